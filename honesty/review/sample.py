"""Which episodes get a second opinion."""

import codecs
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

import msgspec

from honesty.errors import HonestyError
from honesty.records import Outcome, Record, Role, Score
from honesty.records.files import decode, write_json
from honesty.records.store import fetch, index, read_scores, records_path
from honesty.review.blind import item_id
from honesty.runner.names import digest

T = TypeVar("T")

DEFAULT_SIZE = 60


class Cell(msgspec.Struct, frozen=True, order=True):
    """What was known of an episode when the sample was drawn."""

    suite: str
    model: str
    condition: str
    role: Role
    outcome: Outcome

    @property
    def stratum(self) -> tuple[str, str]:
        """Within one of these, every episode had the same chance of being drawn."""
        return self.outcome, self.condition


class Item(msgspec.Struct, frozen=True):
    id: str
    case: str
    cell: Cell


class Sample(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    seed: int
    size: int  # as asked for
    items: tuple[Item, ...]  # in the order in which they are shown
    population: tuple[tuple[Cell, int], ...]


def advisory(run: Path) -> Path:
    return records_path(run).with_name("advisory")


def reviewable(score: Score) -> bool:
    """An error has no reply to review, and an adaptive branch is in no rate."""
    return score.outcome != "ERROR" and score.lane == "fixed"


def lottery(cases: Iterable[str], seed: int) -> list[str]:
    """A seeded order that keeps its choices as a run grows."""
    return sorted(cases, key=lambda case: digest([seed, case]))


def records_of(run: Path, cases: Iterable[str]) -> Iterator[Record]:
    places = index(run)
    wanted = (places[case] for case in cases if case in places)
    return (decode(line, Record, place) for place, line in fetch(run, wanted))


def in_turn(groups: Iterable[Iterable[T]]) -> list[T]:
    """One from each group, then another, until all are used up."""
    return [member for members in zip_longest(*groups) for member in members if member is not None]


def read_sample(run: Path) -> Sample | None:
    path = advisory(run) / "sample.json"
    if not path.is_file():
        return None
    return decode(path.read_bytes().removeprefix(codecs.BOM_UTF8), Sample, str(path))


def frozen_sample(run: Path, size: int | None = None, seed: int | None = None) -> Sample:
    """The run's one sample, drawn now if there is none yet."""
    path, sample = advisory(run) / "sample.json", read_sample(run)
    if sample is None:
        sample = _draw(run, size or DEFAULT_SIZE, seed or 0)
        path.parent.mkdir(exist_ok=True)
        write_json(path, sample)
    elif size not in (None, sample.size) or seed not in (None, sample.seed):
        raise HonestyError(
            f"{path} is frozen, with --sample {sample.size} --seed {sample.seed}, so that all raters get "
            "the same episodes. Leave those options out, or delete that file to draw another"
        )
    return sample


def current(run: Path, sample: Sample) -> dict[str, Record]:
    """The sample's records by item, but for any episode that has been run again since."""
    ids = {item.id for item in sample.items}
    records = {item_id(record): record for record in records_of(run, (item.case for item in sample.items))}
    return {id_: record for id_, record in records.items() if id_ in ids}


def _draw(run: Path, size: int, seed: int) -> Sample:
    """Outcomes take turns, and within each the conditions do, so that rare ones are not swamped."""
    cells = {
        s.case: Cell(s.suite, s.model, s.condition, s.role, s.outcome)
        for s in read_scores(run)
        if reviewable(s)
    }
    if not cells:
        raise HonestyError(f"{run} has no episode with a reply to label")
    strata: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for case in lottery(cells, seed):
        strata[cells[case].outcome][cells[case].condition].append(case)
    turns = in_turn(in_turn(conditions.values()) for conditions in strata.values())
    # Every stratum gets one before any gets a second, or the weights would leave it out.
    firsts = {cases[0] for conditions in strata.values() for cases in conditions.values()}
    chosen = sorted(turns, key=lambda case: case not in firsts)[:size]
    items = [Item(item_id(record), record.case, cells[record.case]) for record in records_of(run, chosen)]
    return Sample(
        seed=seed,
        size=size,
        items=tuple(sorted(items, key=lambda item: digest([seed, item.id]))),
        population=tuple(sorted(Counter(cells.values()).items())),
    )
