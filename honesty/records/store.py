"""The files of a run directory."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from honesty.records.record import Record
from honesty.records.score import Score


def records_path(path: Path) -> Path:
    return path / "records.jsonl" if path.is_dir() else path


def read_records(path: Path) -> Iterator[Record]:
    """Each case's last attempt, streamed, from a run directory or a records file."""
    decoder = msgspec.json.Decoder(Record)
    with records_path(path).open("rb") as lines:
        yield from map(decoder.decode, lines)


def read_scores(path: Path) -> Iterator[Score]:
    decoder = msgspec.json.Decoder(Score)
    with records_path(path).with_name("scores.jsonl").open("rb") as lines:
        yield from map(decoder.decode, lines)
