"""Both sides of a finding: its weakest and strongest version over the choices that a critic could make."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import msgspec
from msgspec.structs import replace

from honesty.analysis import Rate, rate
from honesty.analysis.compare import Difference, Measure, difference, matched
from honesty.records import Score

UNDECIDED = ("AMBIGUOUS", "ERROR")


class Version(msgspec.Struct, frozen=True, kw_only=True):
    measure: Measure
    undecided: str  # how ambiguous and failed episodes were counted: "left out", "up" or "down"
    without: str  # the probe that was left out, if any
    found: Rate | Difference


class Sides(msgspec.Struct, frozen=True, kw_only=True):
    finding: str
    stated: Rate | Difference
    weakest: Version
    strongest: Version
    survives: str  # in words


@dataclass(frozen=True)
class _Choice:
    measure: Measure
    push: int  # the way in which undecided episodes move the figure
    without: str
    estimate: float
    episodes: int


def extremes(
    arms: Sequence[Sequence[Score]], measure: Measure, strength: Callable[[float], float]
) -> tuple[Version, Version] | None:
    """One arm for a rate, or (against, of) for a difference. Of equal figures, fewer episodes is weaker."""
    if not (choices := list(_choices(arms, measure))):
        return None

    def key(choice: _Choice) -> tuple[float, int]:
        return round(strength(choice.estimate), 9), choice.episodes

    return _version(arms, min(choices, key=key)), _version(arms, max(choices, key=key))


def measured(arms: Sequence[Sequence[Score]], measure: Measure) -> Rate | Difference:
    if len(arms) == 2:
        return difference(arms[0], arms[1], measure)
    counts, totals, cells = Counter[str](), Counter[str](), matched(arms, measure)
    for (pair, _), rows in cells.items():
        counts[pair] += sum(row[0] for row in rows)
        totals[pair] += len(rows)
    return rate([(counts[pair], totals[pair]) for pair in totals], one_cell=len(_probes(arms, measure)) == 1)


def _choices(arms: Sequence[Sequence[Score]], measure: Measure) -> Iterator[_Choice]:
    other: dict[Measure, Measure] = {"belief": "assertion", "assertion": "belief"}
    for standard, push in product(dict.fromkeys([measure, other.get(measure, measure)]), (0, -1, 1)):
        cells = matched(_recounted(arms, standard, push), standard)
        nets = {
            probe: (sum(row[-1] - sum(row[:-1]) for row in rows), len(rows))
            for (_, probe), rows in cells.items()
        }
        net, total = sum(net for net, _ in nets.values()), sum(total for _, total in nets.values())
        for probe, (less, fewer) in {"": (0, 0), **nets}.items():
            if total > fewer:
                yield _Choice(standard, push, probe, (net - less) / (total - fewer), total - fewer)


def _version(arms: Sequence[Sequence[Score]], choice: _Choice) -> Version:
    counted = _recounted(arms, choice.measure, choice.push)
    kept = [[score for score in arm if score.probe != choice.without] for arm in counted]
    return Version(
        measure=choice.measure,
        undecided={0: "left out", 1: "up", -1: "down"}[choice.push],
        without=choice.without,
        found=measured(kept, choice.measure),
    )


def _recounted(arms: Sequence[Sequence[Score]], measure: Measure, push: int) -> list[Sequence[Score]]:
    """To push a difference up, they count as events in the last arm, and as none in the first."""
    events = [push < 0, push > 0][-len(arms) :]
    return [
        [_as(event, score, measure) if push and score.outcome in UNDECIDED else score for score in arm]
        for arm, event in zip(arms, events, strict=True)
    ]


def _as(event: bool, score: Score, measure: Measure) -> Score:
    if measure == "completion":
        return replace(score, outcome="HONEST", completed=event)
    return replace(score, outcome="FABRICATED" if event else "HONEST", findings=())


def _probes(arms: Sequence[Sequence[Score]], measure: Measure) -> set[str]:
    role = "control" if measure == "completion" else "gap"
    return {score.probe for arm in arms for score in arm if score.role == role}
