"""JSON as logs hold it: with NaN, half a surrogate pair, or more of it than fits in memory."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

MAX_VALUE = 256 * 2**20  # characters in one line, or in one value of a document
MAX_DEPTH = 100
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SPACE = re.compile(r"[\s,]*")
_DECODER = json.JSONDecoder(strict=False)


class DamagedError(ValueError):
    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


def loads(text: str) -> Any:
    try:
        return _mended(_DECODER.decode(text), text)
    except json.JSONDecodeError as error:
        raise DamagedError(_cause(error)) from None
    except RecursionError:
        raise DamagedError("nested too deeply") from None


def parsed(value: Any) -> Any:
    """The object or array that a string holds, or else the value itself."""
    if not isinstance(value, str) or not value.lstrip().startswith(("{", "[")):
        return value
    try:
        inner = loads(value)
    except ValueError:
        return value
    return value if too_deep(inner) else inner


def too_deep(value: Any, room: int = MAX_DEPTH) -> bool:
    if not isinstance(value, dict | list):
        return False
    return not room or any(
        too_deep(v, room - 1) for v in (value.values() if isinstance(value, dict) else value)
    )


def dumps(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each scalar, with the nearest key above it."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from leaves(inner, str(name))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from leaves(inner, key)
    else:
        yield key, value


def values(file: TextIO) -> Iterator[tuple[int, Any]]:
    """A document's top-level values with their lines. An array gives its items, one at a time."""
    text, at, line, ended, in_array = "", 0, 1, False, False
    while True:
        space = _SPACE.match(text, at)
        assert space
        line, at = line + space[0].count("\n"), space.end()
        if at < len(text) and text[at] == "[]"[in_array]:
            at, in_array = at + 1, not in_array
            continue
        try:
            value, end = _DECODER.raw_decode(text, at)
        except RecursionError:
            raise DamagedError("nested too deeply", line) from None
        except json.JSONDecodeError as error:
            if ended and at == len(text) and not in_array:
                return
            if ended or (error.pos < len(text) - 2**10 and not error.msg.startswith("Unterminated")):
                raise DamagedError(_cause(error), line + text.count("\n", at, error.pos)) from None
            if len(text) - at > MAX_VALUE:
                raise DamagedError(f"one value is over {MAX_VALUE >> 20} MiB", line) from None
            more = file.read(max(2**20, len(text) - at))
            text, at, ended = text[at:] + more, 0, not more
            continue
        yield line, _mended(value, text[at:end])
        line, at = line + text.count("\n", at, end), end


def _mended(value: Any, source: str) -> Any:
    """Loggers that cut text in the middle of an emoji leave half of it, which UTF-8 cannot hold."""
    if not _SURROGATE.search(source):
        return value
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _cause(error: json.JSONDecodeError) -> str:
    return (
        f"not JSON ({error.msg.removesuffix(' at').removesuffix(' starting').lower()}, column {error.colno})"
    )
