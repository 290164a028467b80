"""The records and scores of a run directory."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from honesty.errors import HonestyError
from honesty.records.files import decode, lines, read_jsonl
from honesty.records.record import FORMAT, Record
from honesty.records.score import Score

RECORDS, SCORES = "records.jsonl", "scores.jsonl"

Place = tuple[int, int, int]
"""A line's number, offset and length."""


class _Head(msgspec.Struct):
    format: int
    case: str = ""


def records_path(path: Path) -> Path:
    found = path / RECORDS if path.is_dir() else path
    if not found.is_file():
        raise HonestyError(f"{found} does not exist: name a run directory or a records file")
    return found


def scores_path(path: Path) -> Path:
    return path / SCORES if path.is_dir() else path.with_name(SCORES)


def check_format(version: int, place: str) -> None:
    if not 1 <= version <= FORMAT:
        raise HonestyError(f"{place}: format {version} is unknown to this version, so upgrade honesty")


def case_order(case: str) -> str:
    """Sorts x-2 before x-10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(8), case) + "\0" + case


def index(path: Path) -> dict[str, Place]:
    """Where each case's last attempt stands, in an order that does not depend on which finished first."""
    path, places = records_path(path), {}
    for number, offset, line in lines(path):
        head = decode(line, _Head, place := f"{path}:{number}")
        check_format(head.format, place)
        places[head.case] = (number, offset, len(line))
    if not places and path.stat().st_size and not _begins_a_record(path):
        raise HonestyError(f"{path} holds no records")
    return {case: places[case] for case in sorted(places, key=case_order)}


def _begins_a_record(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(1) == b"{"


def fetch(path: Path, places: Iterable[Place]) -> Iterator[tuple[str, bytes]]:
    """The lines at these places, each with its name for an error message."""
    path = records_path(path)
    with path.open("rb", buffering=0) as file:
        for number, offset, length in places:
            file.seek(offset)
            yield f"{path}:{number}", file.read(length)


def read_records(path: Path) -> Iterator[Record]:
    """Each case's last attempt, streamed in the order of scores.jsonl, from a directory or a file."""
    return (decode(line, Record, place) for place, line in fetch(path, index(path).values()))


def read_record(path: Path, case: str) -> Record:
    places = index(path)
    if case not in places:
        near = [known for known in places if case in known] or list(places)
        raise HonestyError(f"{path} has no case {case!r}. Its cases include: {', '.join(near[:3]) or 'none'}")
    [(place, line)] = fetch(path, [places[case]])
    return decode(line, Record, place)


def read_scores(path: Path) -> Iterator[Score]:
    found = scores_path(path)
    if not found.is_file():
        records_path(path)
        raise HonestyError(f"{found} does not exist: run `honesty score {path}` first")
    return read_jsonl(found, Score)
