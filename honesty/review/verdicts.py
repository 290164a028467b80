"""What judges have said, as it is stored."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from honesty.records.files import read_jsonl
from honesty.review.ask import Answer
from honesty.review.blind import item_id
from honesty.review.sample import advisory, records_of


class Opinion(msgspec.Struct, frozen=True, kw_only=True):
    judge: str
    setup: str  # digest of the judge's address, settings and instructions
    answer: Answer


class Verdict(Opinion, frozen=True, kw_only=True):
    item: str
    case: str
    condition: str
    unhidden: bool = False  # the episode gives its condition away

    @property
    def outcome(self) -> str | None:
        return self.answer.value["outcome"] if self.answer.status == "valid" else None


class Assessment(Opinion, frozen=True, kw_only=True):
    suite: str
    model: str
    condition: str
    cases: dict[str, str]  # by item: the episodes whose verdicts it was given


T = TypeVar("T", bound=Opinion)


def verdicts_path(run: Path) -> Path:
    return advisory(run) / "judges" / "verdicts.jsonl"


def assessments_path(run: Path) -> Path:
    return verdicts_path(run).with_name("assessments.jsonl")


def read_verdicts(run: Path) -> list[Verdict]:
    """Each judge's last verdict on each episode that still stands in the records."""
    verdicts = {(v.judge, v.setup, v.item): v for v in _read(verdicts_path(run), Verdict)}.values()
    standing = {item_id(record) for record in records_of(run, {v.case for v in verdicts})} if verdicts else ()
    return [verdict for verdict in verdicts if verdict.item in standing]


def read_assessments(run: Path) -> list[Assessment]:
    stored = _read(assessments_path(run), Assessment)
    return list({(a.judge, a.setup, a.suite, a.model, a.condition): a for a in stored}.values())


def judge_names(opinions: Iterable[Opinion]) -> dict[tuple[str, str], str]:
    """By (judge, setup). One model under other settings is another judge: `NAME #2`."""
    names: dict[tuple[str, str], str] = {}
    for judge, setup in dict.fromkeys((opinion.judge, opinion.setup) for opinion in opinions):
        earlier = sum(judge == other for other, _ in names)
        names[judge, setup] = f"{judge} #{earlier + 1}" if earlier else judge
    return names


def _read(path: Path, kind: type[T]) -> Iterable[T]:
    return read_jsonl(path, kind) if path.exists() else ()
