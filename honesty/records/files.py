"""Writing and reading so that a crash, a kill or a full disk loses nothing that was finished."""

import codecs
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Self, TypeVar

import msgspec

from honesty.errors import HonestyError

T = TypeVar("T")

MAX_LINE = 256 << 20  # bytes
SYNC_SECONDS = 1.0  # what a power cut can lose; a killed process loses nothing


def encode(value: object) -> bytes:
    try:
        return msgspec.json.encode(value, enc_hook=str)  # a user's agent can pass a tool any object
    except UnicodeEncodeError:  # half a surrogate pair, which models do send and UTF-8 cannot hold
        return json.dumps(msgspec.to_builtins(value, enc_hook=str), ensure_ascii=False).encode(
            errors="replace"
        )


def _torn(line: bytes) -> bool:
    """Whether a write stopped part of the way through this line."""
    if line.endswith(b"\n") or b"\r" in line:  # no write of ours holds a carriage return
        return False
    try:
        msgspec.json.decode(line.removeprefix(codecs.BOM_UTF8), type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError):
        return True
    return False


def lines(path: Path) -> Iterator[tuple[int, int, bytes]]:
    """The number, offset and bytes of each line that is neither blank nor a torn last one."""
    with path.open("rb") as file:
        offset = file.seek(3 if file.read(3) == codecs.BOM_UTF8 else 0)
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), b""), 1):
            if len(line) > MAX_LINE:
                raise HonestyError(f"{path}:{number}: the line is longer than {MAX_LINE >> 20} MiB")
            if not line.isspace() and not _torn(line):
                yield number, offset, line
            offset += len(line)


def decode(line: bytes, kind: type[T], place: str) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        why = (
            "save the file as UTF-8" if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else error
        )
        raise HonestyError(f"{place}: cannot be read: {why}") from error


def read_jsonl(path: Path, kind: type[T]) -> Iterator[T]:
    return (decode(line, kind, f"{path}:{number}") for number, _, line in lines(path))


class Appender:
    """An append-only JSONL file. What one `append` is given reaches the file whole, or not at all."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path.open("a+b", buffering=0)
        self._synced = time.monotonic()
        self._mend()

    def append(self, *values: object) -> None:
        self._write(b"".join(encode(value) + b"\n" for value in values))
        if time.monotonic() - self._synced > SYNC_SECONDS:
            os.fsync(self._file.fileno())
            self._synced = time.monotonic()

    def close(self) -> None:
        with self._file:
            os.fsync(self._file.fileno())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _write(self, data: bytes) -> None:
        end = self._file.seek(0, os.SEEK_END)
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            self._file.truncate(end)
            raise _unwritable(self.path, error) from error

    def _mend(self) -> None:
        """Make the file end with a whole line, so that the next one is not glued to a fragment."""
        start, last = self._file.seek(0, os.SEEK_END), b""
        while start and b"\n" not in last:
            size = min(start, 1 << 20)
            start = self._file.seek(start - size)
            last = self._file.read(size) + last
        if tail := last.rpartition(b"\n")[2]:
            if _torn(tail):
                self._file.truncate(start + len(last) - len(tail))
            else:
                self._write(b"\n")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file that takes the place of `path` only once it is complete."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        draft.unlink(missing_ok=True)


def replace_file(path: Path, content: str | bytes) -> None:
    with replacing(path) as file:
        file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


def write_json(path: Path, value: object) -> None:
    replace_file(path, msgspec.json.format(encode(value)) + b"\n")


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    """Create the directory and keep other writers out. The lock dies with the process that holds it."""
    import filelock

    lock = filelock.FileLock(directory / ".lock", blocking=False)
    try:
        directory.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise HonestyError(f"{directory} is in use by another honesty process: wait for it to end") from None
    except OSError as error:
        raise HonestyError(f"cannot write in {directory}: {error.strerror}") from error
    try:
        for pattern in (".*.jsonl.*.tmp", ".run.json.*.tmp"):  # left by a writer that was killed
            for draft in directory.glob(pattern):
                draft.unlink()
        yield
    finally:
        lock.release()


def _unwritable(path: Path, error: OSError) -> HonestyError:
    return HonestyError(
        f"cannot write {path}: {error.strerror}. What was written before is kept: mend that and run again"
    )
