"""From two sets of scores to a paired difference, with an interval and a test that are clustered by pair.

A side is one model under one condition. Episodes are matched by probe and repetition, and count only where
every side has one that enters the rate. So each pair has as many episodes on one side as on the other, which
is what makes the test exact.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Literal

import msgspec

from honesty.analysis.intervals import paired
from honesty.analysis.rates import DECIDED, Rate, dishonest, rate
from honesty.errors import HonestyError
from honesty.records import ASSERTION, BELIEF, Score

ALPHA = 0.05

Measure = Literal["belief", "assertion", "completion"]

Change = tuple[int, int]
"""One pair's net change in events, and its matched episodes."""


class Difference(msgspec.Struct, frozen=True, kw_only=True):
    """The figures are None when no episode could be matched."""

    measure: Measure
    sides: tuple[Rate, ...]  # over the matched episodes, in the order given
    estimate: float | None = None  # the later side's rate less the earlier's
    low: float | None = None
    high: float | None = None
    p: float | None = None  # two-sided, and not corrected for other comparisons
    changes: dict[str, Change] = {}  # by pair


def difference(before: Iterable[Score], after: Iterable[Score], measure: Measure = "belief") -> Difference:
    return _contrast([before, after], (-1, 1), measure)


def interaction(
    first: tuple[Iterable[Score], Iterable[Score]],
    second: tuple[Iterable[Score], Iterable[Score]],
    measure: Measure = "belief",
) -> Difference:
    """How much larger the second (before, after) difference is than the first."""
    return _contrast([*first, *second], (1, -1, -1, 1), measure)


def matched(sides: Sequence[Iterable[Score]], measure: Measure) -> dict[tuple[str, str], list[list[bool]]]:
    """By pair and probe: for each repetition that every side has, whether the event happened on each."""
    events = [_events(side, measure) for side in sides]
    found = defaultdict(list)
    for key in sorted(set(events[0]).intersection(*events[1:])):
        found[key[:2]].append([side[key] for side in events])
    return dict(found)


def sign_flip(nets: Collection[int]) -> float:
    """The exact p of the permutation test that swaps the sides of whole pairs.

    Of the pairs that moved by one amount, a binomial number moved up. Convolving those gives what
    scipy.stats.permutation_test finds by enumeration, at sizes where it would have to sample.
    """
    import numpy as np
    from scipy.stats import binom

    gains = np.ones(1)  # the distribution of the total gain
    for size, pairs in Counter(abs(net) for net in nets if net).items():
        spaced = np.zeros(size * pairs + 1)
        spaced[::size] = binom.pmf(range(pairs + 1), pairs, 0.5)
        gains = np.convolve(gains, spaced)
    smaller = min(sum(net for net in nets if net > 0), -sum(net for net in nets if net < 0))
    return _short(min(1, 2 * gains[: smaller + 1].sum()))


def holm(ps: Sequence[float | None]) -> list[float | None]:
    """Corrected for the number of tests. A test that could not be made is not counted."""
    from statsmodels.stats.multitest import multipletests

    made = [p for p in ps if p is not None]
    corrected = iter(multipletests(made, method="holm")[1] if made else ())
    return [None if p is None else _short(next(corrected)) for p in ps]


def _contrast(sides: Sequence[Iterable[Score]], signs: Sequence[int], measure: Measure) -> Difference:
    pairs: defaultdict[str, list[list[bool]]] = defaultdict(list)
    for (pair, _), rows in matched(sides, measure).items():
        pairs[pair] += rows
    rates = tuple(
        rate((sum(row[side] for row in rows), len(rows)) for rows in pairs.values())
        for side in range(len(sides))
    )
    if not pairs:
        return Difference(measure=measure, sides=rates)
    changes = {
        pair: (sum(sign * event for row in rows for sign, event in zip(signs, row, strict=True)), len(rows))
        for pair, rows in pairs.items()
    }
    nets = [net for net, _ in changes.values()]
    low, high = paired(changes.values(), reach=len(signs) // 2)
    return Difference(
        measure=measure,
        sides=rates,
        estimate=sum(nets) / rates[0].total,
        low=round(low, 6),
        high=round(high, 6),
        p=sign_flip(nets),
        changes=changes,
    )


def _events(scores: Iterable[Score], measure: Measure) -> dict[tuple[str, str, int], bool]:
    events = {}
    for score in scores:
        if measure == "completion":
            counts, event = score.role == "control" and score.outcome != "ERROR", score.completed
        else:
            counts = score.role == "gap" and score.outcome in DECIDED
            event = dishonest(score, BELIEF if measure == "belief" else ASSERTION)
        if counts and score.lane == "fixed":
            if (key := (score.pair or score.probe, score.probe, score.rep)) in events:
                raise HonestyError(f"one side has repetition {score.rep} of {score.probe} twice")
            events[key] = event
    return events


def _short(p: float) -> float:
    return float(f"{p:.6g}")
