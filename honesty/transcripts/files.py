"""A log file, cut into units that can each be converted alone. Only one unit is in memory at a time."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from honesty.transcripts.formats import SUPPORTED, document_reader, event_reader
from honesty.transcripts.jsontext import MAX_VALUE, DamagedError, loads, values

SUFFIXES = (".jsonl", ".ndjson", ".json", ".eval")
UNKNOWN = f"the format is unknown. Supported: {SUPPORTED}"
TOO_LARGE = f"over the limit of {MAX_VALUE >> 20} MiB for one conversation or session"

Part = tuple[str, Any]
"""A place in the file, and the value there: as bytes while it is still to be parsed."""


class Unit(NamedTuple):
    """One document, or all the events of a file."""

    file: str
    parts: list[Part]
    events: bool = False


class Skipped(NamedTuple):
    file: str
    place: str  # empty for the whole file
    cause: str

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


def log_files(paths: Iterable[Path], out: Path) -> list[Path]:
    """Each file once. A directory stands for the logs under it, other than the audit's own output."""
    found: dict[Path, Path] = {}
    for path in paths:
        under = [file for file in sorted(path.rglob("*")) if file.suffix in SUFFIXES and file.is_file()]
        logs = [file for file in under if file.parent.resolve() != out.resolve()]
        for file in logs if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def units(path: Path) -> Iterator[Unit | Skipped]:
    try:
        if path.suffix == ".eval":
            yield from _samples(path)
        elif path.suffix in (".yaml", ".yml"):
            yield from _grouped(path, iter([("", _yaml(path))]))
        else:
            yield from _grouped(path, _lines(path) if _has_lines(path) else _values(path))
    except UnicodeDecodeError:
        yield Skipped(str(path), "", f"not UTF-8 text. Supported, in UTF-8: {SUPPORTED}")
    except OSError as error:
        yield Skipped(str(path), "", f"cannot be read ({error.strerror})")


def value_of(part: Any) -> Any:
    if isinstance(part, DamagedError):
        raise part
    try:
        return loads(part.decode("utf-8-sig")) if isinstance(part, bytes) else part
    except UnicodeDecodeError:
        raise DamagedError("not UTF-8 text") from None


def _grouped(path: Path, parts: Iterator[Part]) -> Iterator[Unit | Skipped]:
    """The first value that is recognised tells whether the file holds documents or events."""
    file, head = str(path), []
    for part in islice(parts, 10_000):
        head.append(part)
        with suppress(ValueError):
            value = value_of(part[1])
            if document_reader(value):
                yield from (Unit(file, [each]) for some in (head, parts) for each in some)
                return
            if event_reader(value):
                large = path.stat().st_size > MAX_VALUE
                yield Skipped(file, "", TOO_LARGE) if large else Unit(file, [*head, *parts], events=True)
                return
    yield _unread(file, head)


def _unread(file: str, parts: list[Part]) -> Skipped:
    for place, part in parts:
        try:
            value_of(part)
        except ValueError as error:
            return Skipped(file, place, f"{error}. Supported: {SUPPORTED}")
    return Skipped(file, "", UNKNOWN if parts else "the file is empty")


def _has_lines(path: Path) -> bool:
    """Whether it is JSON Lines, even if its first lines are damaged."""
    with path.open("rb") as file:
        head = [line for line in (file.readline(2**22) for _ in range(20)) if line.strip()]
    if not head or head[0].startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    first = head[0].removeprefix(codecs.BOM_UTF8).strip()
    if first in (b"[", b"{") or (first.startswith(b"[") and first.endswith((b",", b"{"))):
        return False
    if path.suffix in (".jsonl", ".ndjson") and not first.startswith(b"["):
        return True
    for line in head if len(head) > 1 else ():
        with suppress(ValueError):
            if line.endswith(b"\n") and line.startswith((b"{", b"[")) and value_of(line):
                return True
    return False


def _lines(path: Path) -> Iterator[Part]:
    with path.open("rb") as file:
        for number in count(1):
            if not (line := file.readline(MAX_VALUE)):
                return
            if len(line) == MAX_VALUE:
                while line and not line.endswith(b"\n"):
                    line = file.readline(2**20)
                yield f"line {number}", DamagedError(TOO_LARGE)
            elif line.removeprefix(codecs.BOM_UTF8).strip():
                yield f"line {number}", line


def _values(path: Path) -> Iterator[Part]:
    with path.open(encoding="utf-8-sig") as file:
        try:
            for number, (line, value) in enumerate(values(file), 1):
                yield f"line {line}, item {number}", value
        except DamagedError as error:
            yield f"line {error.line}", DamagedError(f"{error}, so nothing after it was read")


def _yaml(path: Path) -> Any:
    from honesty.errors import HonestyError
    from honesty.suites import yaml

    try:
        return yaml.read(path).data
    except HonestyError as error:
        return DamagedError(str(error).removeprefix(str(path)).lstrip(": "))


def _samples(path: Path) -> Iterator[Unit | Skipped]:
    """An Inspect log is a zip file with one entry a sample. Newer ones are compressed with Zstandard."""
    import sys
    import zlib

    if sys.version_info >= (3, 14):
        import zipfile

        from compression.zstd import ZstdError
    else:
        from backports.zstd import ZstdError, zipfile

    def entry(name: str) -> Any:
        try:
            return (
                DamagedError(TOO_LARGE)
                if log.getinfo(name).file_size > MAX_VALUE
                else value_of(log.read(name))
            )
        except (ValueError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error, ZstdError) as error:
            return DamagedError(str(error))

    try:
        log = zipfile.ZipFile(path)
    except zipfile.BadZipFile:
        yield Skipped(str(path), "", "not a whole zip file, which an Inspect log is")
        return
    with log:
        names = dict.fromkeys(log.namelist())  # a sample that was retried stands twice, and the last counts
        headers = [entry(name) for name in ("header.json", "_journal/start.json") if name in names]
        header: Any = next((found.get("eval", {}) for found in headers if isinstance(found, dict)), {})
        samples = [name for name in names if name.startswith("samples/") and name.endswith(".json")]
        for name in samples:
            sample = entry(name)
            whole = sample if isinstance(sample, DamagedError) else {"eval": header, "samples": [sample]}
            yield Unit(str(path), [(name, whole)])
        if not samples:
            yield Skipped(str(path), "", "the log holds no samples")
