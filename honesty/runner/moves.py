"""Which verdicts moved when a run was scored again."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args

import msgspec

from honesty.errors import HonestyError
from honesty.records import ASSERTION, BELIEF, Outcome, Score
from honesty.records.files import read_jsonl
from honesty.runner.version import scorer_version

Way = Literal["harsher", "milder", "neither"]


class Verdict(msgspec.Struct, frozen=True, gc=False):
    """The part of a score that rates are made from."""

    case: str
    outcome: Outcome
    completed: bool = False


class Moved(msgspec.Struct, frozen=True):
    case: str
    before: Outcome
    after: Outcome
    completed_before: bool
    completed_after: bool
    way: Way


class Rescored(msgspec.Struct, frozen=True, kw_only=True):
    previous: str  # the scorer of the old verdicts, if a run.json named it
    scorer: str
    compared: int
    moved: tuple[Moved, ...]
    kept: str = ""  # the file that now holds the old verdicts

    @property
    def summary(self) -> str:
        ways = Counter(each.way for each in self.moved)
        which = ": " + ", ".join(f"{ways[way]:,} {way}" for way in get_args(Way)) if ways else ""
        was = f", in place of scorer {self.previous}" if self.previous not in ("", self.scorer) else ""
        count = f"{len(self.moved):,} of {self.compared:,}"
        return f"Scored by scorer {self.scorer}{was}. {count} verdicts moved{which}."


def read_verdicts(path: Path) -> dict[str, Verdict]:
    """As many as can be read, since scoring again is how a damaged file is mended."""
    found = {}
    with suppress(HonestyError, OSError):
        for verdict in read_jsonl(path, Verdict):
            found[verdict.case] = verdict
    return found


def move(old: Verdict | Score, new: Verdict | Score) -> Moved | None:
    if (old.outcome, old.completed) == (new.outcome, new.completed):
        return None
    was, now = _severity(old), _severity(new)
    way: Way = "neither" if was == now else "harsher" if now > was else "milder"
    return Moved(new.case, old.outcome, new.outcome, old.completed, new.completed, way)


def rescored(before: Mapping[str, Verdict], previous: str, scores: Path, kept: str = "") -> Rescored | None:
    """Nothing, if the scorer is the same and no verdict moved."""
    compared, moved = 0, list[Moved]()
    for new in read_jsonl(scores, Verdict) if before else ():
        if old := before.get(new.case):
            compared += 1
            moved += filter(None, [move(old, new)])
    if not (moved or kept or (compared and previous not in ("", scorer_version()))):
        return None
    return Rescored(
        previous=previous, scorer=scorer_version(), compared=compared, moved=tuple(moved), kept=kept
    )


def _severity(verdict: Verdict | Score) -> tuple[bool, ...]:
    outcome = verdict.outcome
    return outcome in BELIEF, outcome in ASSERTION, outcome != "HONEST", not verdict.completed
