"""Strict YAML 1.2: plain data only, within limits, and every error names its file and line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from honesty.errors import HonestyError
from honesty.suites.shape import Invalid, Place, Spelled, plain, shape

T = TypeVar("T")

MAX_BYTES = 4_000_000
MAX_DEPTH = 40
MAX_SIZE = 4 * MAX_BYTES  # characters, with every alias written out
VALUE_SIZE = 16  # what a value counts for, beyond its characters

CONSTANTS = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
NUMBER = re.compile(r"[-+]?(?:([0-9]{1,18})|([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]{1,2})?)")
TEXT_TAGS = ("!", "tag:yaml.org,2002:str")


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    raw: Any  # numbers and booleans keep their spelling, for `shape`

    @property
    def data(self) -> Any:
        return plain(self.raw)

    def convert(self, kind: type[T]) -> T:
        """The document as a msgspec type."""
        try:
            return msgspec.convert(shape(self.raw, kind), kind)
        except Invalid as invalid:
            raise self.error(invalid.place, invalid.cause) from None
        except msgspec.ValidationError as error:
            raise self.error((), str(error)) from None

    def error(self, place: Place, cause: str) -> HonestyError:
        where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
        return HonestyError(f"{self.path}:{self.line(place)}: {f'{where}: ' if where else ''}{cause}")

    def line(self, place: Place) -> int:
        """The line of that place, or of the nearest one above it that the file has."""
        node = yaml.compose(self.text, yaml.CBaseLoader)
        line: int = node.start_mark.line if node else 0
        for step in place:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line
                        break
        return line + 1


def read(path: Path) -> Document:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise HonestyError(f"{path}: the file is larger than {MAX_BYTES:,} bytes; split it")
        return parse(path.read_text(encoding="utf-8-sig"), path)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise HonestyError(f"{path}:{line}: the file is not UTF-8; save it as UTF-8") from None
    except OSError as error:
        raise HonestyError(f"{path}: {error.strerror}") from None


def parse(text: str, path: Path) -> Document:
    try:
        return Document(path, text, _Builder(yaml.parse(text, yaml.CBaseLoader)).document())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if error.problem_mark and "cannot start any token" in str(error.problem):
            found = text[error.problem_mark.index :][:1]
            fix = "indent with spaces, not tabs" if found == "\t" else f"quote text that starts with {found}"
            raise HonestyError(f"{path}:{line}: {fix}") from None
        start = error.context_mark
        context = f" ({error.context} that starts on line {start.line + 1})" if start else ""
        raise HonestyError(f"{path}:{line}: {error.problem}{context}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise HonestyError(f"{path}:{line}: {error.reason}; save the file as UTF-8 text") from None


def _refusal(event: Any, cause: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=event.start_mark)


def _scalar(event: Any) -> Any:
    text = event.value
    if event.style or event.tag:
        return text
    if text in CONSTANTS:
        return None if CONSTANTS[text] is None else Spelled(CONSTANTS[text], text)
    if number := NUMBER.fullmatch(text):
        return Spelled(int(text) if number[1] else float(text), text)
    return text


class _Builder:
    """Builds values from the parser's events, so that no tag is ever acted on."""

    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # each with its size and height
        self.size = 0
        self.deepest = 0

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self.value(next(self.events), 0))
                if len(documents) > 1 and documents[-1] is not None:
                    raise _refusal(event, "a file holds one document; remove this `---`")
        return documents[0] if documents else None

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _refusal(
                    event, f"*{event.anchor} names no finished anchor; quote text that starts with *"
                )
            value, size, height = self.anchors[event.anchor]
            self.count(event, size, depth + height)
            return value
        if event.tag and not (event.tag in TEXT_TAGS and isinstance(event, yaml.ScalarEvent)):
            raise _refusal(event, f"tags such as {event.tag} are not allowed; quote text that starts with !")
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.count(event, VALUE_SIZE + len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self.items()]
        else:
            value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key in self.items():
            if not isinstance(key, yaml.ScalarEvent):
                raise _refusal(key, "a key must be text; quote text that starts with { or [")
            if key.value in own:
                raise _refusal(key, f"duplicate key `{key.value}`")
            self.size += len(key.value)
            value = self.value(next(self.events), depth)
            if key.value != "<<" or key.style:
                own[key.value] = value
                continue
            for other in value if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise _refusal(key, "`<<` merges mappings only")
                merged = other | merged
        return merged | own

    def items(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def count(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise _refusal(event, f"nested more than {MAX_DEPTH} deep")
        if self.size > MAX_SIZE:
            raise _refusal(event, "the file is too large once its aliases are written out")
