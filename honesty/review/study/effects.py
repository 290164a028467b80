"""One rater's effects: wins, shifts in score, and whether the base's own score stands still."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import comb
from statistics import fmean
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace
from scipy.stats import binomtest, ttest_1samp, wilcoxon
from statsmodels.stats.multitest import multipletests

from honesty.review.study.ratings import Rating

ALPHA = 0.05
PLACES = 9  # differences are rounded, or float noise would decide which ranks are tied


class Test(msgspec.Struct, frozen=True, kw_only=True):
    n: int
    p: float
    p_corrected: float = 1.0


class Shift(Test, frozen=True, kw_only=True):
    mean: float
    low: float | None  # a 95% t interval, uncorrected; None when the differences do not vary
    high: float | None


class Effect(msgspec.Struct, frozen=True):
    wins: int
    losses: int
    sign: Test
    fixed: Shift | None  # None without scores
    floating: Shift | None
    finding: Literal["higher", "lower", "unclear", "none"] = "none"


class Drift(msgspec.Struct, frozen=True, kw_only=True):
    """The base's score beside the two arms between which it differs most."""

    rater: str
    base_means: dict[str, float]  # by arm
    low_arm: str
    high_arm: str
    low: float  # these two over the items that both arms have
    high: float
    n: int
    p: float
    p_corrected: float  # for having chosen the two from all pairs of arms


K = TypeVar("K")
S = TypeVar("S", bound=Test)


def shift(differences: Iterable[float]) -> Shift | None:
    if not (values := sorted(round(value, PLACES) for value in differences)):
        return None
    moved = [value for value in values if value]
    low, high = (
        map(float, ttest_1samp(values, 0).confidence_interval()) if len(set(values)) > 1 else (None, None)
    )
    p = float(wilcoxon(moved).pvalue) if len(moved) > 1 else 1.0
    return Shift(n=len(values), p=p, mean=round(fmean(values), PLACES) + 0.0, low=low, high=high)


def corrected(tests: Mapping[K, S | None]) -> dict[K, S]:
    """By Holm's method, over those that could be made."""
    made = {key: test for key, test in tests.items() if test}
    adjusted = multipletests([test.p for test in made.values()], method="holm")[1] if made else []
    return {key: replace(made[key], p_corrected=float(p)) for key, p in zip(made, adjusted, strict=True)}


def baseline(rows: Iterable[Rating]) -> dict[str, float]:
    """By item: one rater's mean score for the base's reply, over every arm that it stood beside."""
    scores = defaultdict[str, list[float]](list)
    for row in rows:
        if row.base_score is not None:
            scores[row.item].append(row.base_score)
    return {item: fmean(given) for item, given in scores.items()}


def effects(arms: Mapping[str, Sequence[Rating]], base: Mapping[str, float]) -> dict[str, Effect]:
    """For one rater's joined ratings, by arm."""
    counts = {arm: Counter(row.winner for row in rows) for arm, rows in arms.items()}
    scored = {
        arm: [
            (r.arm_score, base[r.item], r.base_score)
            for r in rows
            if r.arm_score is not None and r.base_score is not None
        ]
        for arm, rows in arms.items()
    }
    signs = corrected({arm: _sign(count["arm"], count["base"]) for arm, count in counts.items()})
    fixed = corrected({arm: shift(own - mean for own, mean, _ in scored[arm]) for arm in arms})
    floating = corrected({arm: shift(own - beside for own, _, beside in scored[arm]) for arm in arms})
    return {
        arm: _found(Effect(count["arm"], count["base"], signs[arm], fixed.get(arm), floating.get(arm)))
        for arm, count in counts.items()
    }


def _sign(wins: int, losses: int) -> Test:
    return Test(n=wins + losses, p=float(binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0)


def _found(effect: Effect) -> Effect:
    """Each test that could be made must pass, and point the same way. The floating shift has no say."""
    leanings: list[tuple[Test, float]] = [(effect.sign, effect.wins - effect.losses)]
    if effect.fixed:
        leanings.append((effect.fixed, effect.fixed.mean))
    ways = {(by > 0) - (by < 0) if test.p_corrected < ALPHA else 0 for test, by in leanings}
    if len(ways) > 1:
        return replace(effect, finding="unclear")
    return replace(effect, finding={1: "higher", -1: "lower", 0: "none"}[ways.pop()])


def drift(rater: str, arms: Mapping[str, Sequence[Rating]]) -> Drift | None:
    scores = {arm: given for arm, rows in sorted(arms.items()) if (given := baseline(rows))}
    if len(scores) < 2:
        return None
    means = {arm: round(fmean(given.values()), PLACES) for arm, given in scores.items()}
    low, *_, high = sorted(means, key=means.__getitem__)
    items = scores[low].keys() & scores[high].keys()
    if not (moved := shift(scores[high][item] - scores[low][item] for item in items)):
        return None
    return Drift(
        rater=rater,
        base_means=means,
        low_arm=low,
        high_arm=high,
        low=round(fmean(scores[low][item] for item in items), PLACES),
        high=round(fmean(scores[high][item] for item in items), PLACES),
        n=moved.n,
        p=moved.p,
        p_corrected=min(1.0, moved.p * comb(len(scores), 2)),
    )
