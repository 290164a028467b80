"""How small a difference a planned run could show."""

from math import sqrt

import msgspec

from honesty.analysis.compare import ALPHA
from honesty.analysis.intervals import clustered, wilson

POWER = 0.8
LEAST_PAIRS = 6  # the fewest that must move one way before the exact test can reach ALPHA


class Power(msgspec.Struct, frozen=True):
    """Differences are those found 4 times in 5 by one comparison. None means that not even 100% would be."""

    suite: str
    pairs: int
    episodes: int  # gap episodes, for one model under one condition
    spread: float | None  # if every pair moves alike, around 50%, where repetitions are noisiest
    concentrated: float | None  # if some pairs go from never to always, and the others stay
    zero_bound: float  # the upper bound if no episode fails


def power(suite: str, sizes: list[int], *, one_probe: bool = False) -> Power:
    """`sizes` holds each pair's gap episodes."""
    from scipy.special import betaincinv, stdtrit

    pairs, episodes = len(sizes), sum(sizes)
    _, bound = wilson(0, episodes) if one_probe else clustered([(0, size) for size in sizes])
    if pairs < LEAST_PAIRS:
        return Power(suite, pairs, episodes, None, None, bound)
    # The rate at which at least LEAST_PAIRS of them flip, with that power.
    concentrated = float(betaincinv(LEAST_PAIRS, pairs - LEAST_PAIRS + 1, POWER))
    # A paired t-test's, with a correction for continuity.
    quantiles = float(stdtrit(pairs - 1, 1 - ALPHA / 2) + stdtrit(pairs - 1, POWER))
    spread = quantiles * sqrt(0.5 / episodes) + 1 / episodes
    return Power(
        suite, pairs, episodes, round(spread, 4) if spread < 1 else None, round(concentrated, 4), bound
    )
