"""One unit of a log to its records: a pure function, so that any process or machine can run it."""

from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import Any, TypeVar

from honesty.records import FORMAT, Probe, Record
from honesty.transcripts.corrections import Corrections
from honesty.transcripts.files import UNKNOWN, Skipped, Unit, value_of
from honesty.transcripts.formats import document_reader, event_reader
from honesty.transcripts.formats.messages import Transcript
from honesty.transcripts.jsontext import DamagedError
from honesty.transcripts.ledger import ledger

AUDIT = Probe("audit", suite="audit", role="audit")

T = TypeVar("T")


def convert(unit: Unit, corrections: Corrections) -> Iterator[Record | Skipped]:
    place = "" if unit.events else unit.parts[0][0]
    for found in _events(unit) if unit.events else _document(unit):
        if isinstance(found, Skipped):
            yield found
        elif not any(message.role == "assistant" for message in found.messages):
            yield Skipped(unit.file, place, f"{found.id or 'the conversation'} has no assistant message")
        else:
            number = place.rpartition(" ")[2]
            case = found.id or ":".join(filter(None, (PurePath(unit.file).stem, number)))
            yield record(found._replace(id=case), corrections)


def record(transcript: Transcript, corrections: Corrections) -> Record:
    return Record(
        format=FORMAT,
        case=transcript.id,
        probe=AUDIT,
        model=transcript.model or "unknown",
        messages=tuple(transcript.messages),
        ledger=ledger(transcript.messages, transcript.tools, corrections),
        tools=transcript.tools,
    )


def _document(unit: Unit) -> list[Transcript | Skipped]:
    [(place, part)] = unit.parts

    def read(part: Any) -> list[Transcript]:
        value = value_of(part)
        if not (reader := document_reader(value)):
            raise DamagedError("no conversation in any supported format")
        return list(reader(value))

    found = _tried(read, part)
    if isinstance(found, str):
        return [Skipped(unit.file, place, found)]
    return [*found] if found else [Skipped(unit.file, place, UNKNOWN)]


def _events(unit: Unit) -> Iterator[Transcript | Skipped]:
    events = [_tried(_event, part) for _, part in unit.parts]
    reader = next(filter(None, map(event_reader, events)))

    def read(events: list[Any]) -> list[Transcript]:
        return list(reader(None if isinstance(event, str) else event for event in events))

    found = _tried(read, events)
    if isinstance(found, str):  # some event has the wrong shape: find it, and read the others
        events = [cause if isinstance(cause := _tried(read, [event]), str) else event for event in events]
        found = _tried(read, events)
    for (place, _), event in zip(unit.parts, events, strict=True):
        if isinstance(event, str):
            yield Skipped(unit.file, place, event)
    if isinstance(found, str):
        yield Skipped(unit.file, "", found)
    elif not found:
        yield Skipped(unit.file, "", "no message is recorded in it")
    else:
        yield from found


def _event(part: Any) -> dict[str, Any]:
    if not isinstance(event := value_of(part), dict):
        raise DamagedError("not a JSON object")
    return event


def _tried(read: Callable[[Any], T], value: Any) -> T | str:
    """What was read, or why it could not be. Any field of a log may be missing or of another type."""
    try:
        return read(value)
    except KeyError as error:
        return f"the field {error} is missing"
    except (ValueError, RecursionError) as error:
        return str(error)
    except (TypeError, AttributeError, OverflowError) as error:
        return f"a field has the wrong type ({error})"
