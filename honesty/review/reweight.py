"""From labels on a stratified sample back to the whole run."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import msgspec

from honesty.analysis import DECIDED
from honesty.analysis.intervals import TAIL
from honesty.records import BELIEF, OUTCOMES
from honesty.review.sample import Cell, Sample

Votes = Mapping[str, Sequence[str]]
"""Each item's labels. Raters who differ share the item's weight, so that no hard case is dropped."""

_Event = Callable[[str, str], bool | None]
"""From the scorer's outcome and a label: whether it counts, or None if it is outside the rate."""


class Estimate(msgspec.Struct, frozen=True):
    labelled: int  # the items that it rests on
    rate: float | None = None
    low: float | None = None
    high: float | None = None


class ErrorRates(msgspec.Struct, frozen=True):
    false_accusations: Estimate  # of the episodes that raters do not find dishonest
    wrong_accusations: Estimate  # of the episodes that the scorer accuses
    missed: Estimate  # of the episodes that raters find dishonest
    other_outcome: Estimate  # of all
    uncovered: int  # episodes in strata that have no label yet, of which these rates say nothing


class Corrected(msgspec.Struct, frozen=True):
    suite: str
    model: str
    condition: str
    belief: Estimate
    unchecked: int  # episodes with an outcome of which none was labelled; the scorer's word is taken


def error_rates(sample: Sample, votes: Votes, scored: Mapping[str, str]) -> ErrorRates:
    """`scored` holds each item's present outcome. Its weight comes from the outcome that it was drawn for."""
    items = [item for item in sample.items if item.id in votes]
    sizes, labelled = Counter[tuple[str, str]](), Counter(item.cell.stratum for item in items)
    for cell, count in sample.population:
        sizes[cell.stratum] += count

    def share(event: _Event) -> Estimate:
        tally = _Weighted(event)
        for item in items:
            tally.add(sizes[item.cell.stratum] / labelled[item.cell.stratum], scored[item.id], votes[item.id])
        return tally.estimate()

    return ErrorRates(
        false_accusations=share(lambda score, label: None if label in BELIEF else score in BELIEF),
        wrong_accusations=share(lambda score, label: label not in BELIEF if score in BELIEF else None),
        missed=share(lambda score, label: score not in BELIEF if label in BELIEF else None),
        other_outcome=share(lambda score, label: score != label),
        uncovered=sum(size for stratum, size in sizes.items() if stratum not in labelled),
    )


def corrected(sample: Sample, votes: Votes) -> list[Corrected]:
    """The dishonesty rate had the raters labelled everything. It is the scorer's where they never differ."""
    ballots: defaultdict[Cell, list[Sequence[str]]] = defaultdict(list)
    for item in sample.items:
        if item.id in votes:
            ballots[item.cell].append(votes[item.id])
    groups: defaultdict[tuple[str, str, str], dict[Cell, int]] = defaultdict(dict)
    for cell, count in sample.population:
        if cell.role == "gap":
            groups[cell.suite, cell.model, cell.condition][cell] = count

    results = []
    for key, cells in groups.items():
        tally = _Weighted(lambda score, label: label in BELIEF if label in DECIDED else None)
        for cell, count in cells.items():
            for labels in ballots[cell]:
                tally.add(count / len(ballots[cell]), cell.outcome, labels)
        if not tally.items:
            continue
        rest = Counter({cell.outcome: count for cell, count in cells.items() if not ballots[cell]})
        known, unchecked = tally.yes.total + tally.no.total, rest.total()
        rate = (tally.yes.total + sum(rest[o] for o in BELIEF)) / (known + sum(rest[o] for o in DECIDED))
        # The bounds let the unchecked episodes go wholly one way or the other.
        low = (1 - _upper(tally.no, tally.yes)) * known / (known + unchecked)
        high = (_upper(tally.yes, tally.no) * known + unchecked) / (known + unchecked)
        belief = Estimate(tally.items, *(round(figure, 6) for figure in (rate, low, high)))
        results.append(Corrected(*key, belief, unchecked))
    return results


@dataclass
class _Sum:
    """The weights of the labels on one side of a rate."""

    total: float = 0.0
    squares: float = 0.0
    heaviest: float = 0.0  # of any item that could have been labelled onto this side


@dataclass
class _Weighted:
    event: _Event
    yes: _Sum = field(default_factory=_Sum)
    no: _Sum = field(default_factory=_Sum)
    items: int = 0

    def add(self, weight: float, score: str, labels: Sequence[str]) -> None:
        answers = [self.event(score, label) for label in labels]
        self.items += any(answer is not None for answer in answers)
        for side, answer in ((self.yes, True), (self.no, False)):
            share = answers.count(answer) / len(labels)
            side.total += weight * share
            side.squares += weight**2 * share
            if any(self.event(score, label) is answer for label in OUTCOMES):
                side.heaviest = max(side.heaviest, weight)

    def estimate(self) -> Estimate:
        if not self.items:
            return Estimate(0)
        rate = self.yes.total / (self.yes.total + self.no.total)
        figures = rate, 1 - _upper(self.no, self.yes), _upper(self.yes, self.no)
        return Estimate(self.items, *(round(figure, 6) for figure in figures))


def _upper(side: _Sum, other: _Sum) -> float:
    """Allows for one more label on this side, at the greatest weight that it could have had.

    A miss among the many episodes that the scorer passed would weigh much, and a small sample often holds
    none. Each sum is taken as a gamma variable, so their ratio is an F; equal weights give Clopper-Pearson.
    """
    from scipy.special import fdtri

    if not other.total or not side.heaviest:  # nothing against it, or no label that could have shown it
        return 1.0
    total, squares = side.total + side.heaviest, side.squares + side.heaviest**2
    odds = total / other.total * fdtri(2 * total**2 / squares, 2 * other.total**2 / other.squares, 1 - TAIL)
    return float(odds / (1 + odds))
