"""How often the pooled 95% interval holds the true rate, beside the usual cluster-robust interval.

python benchmarks/interval_coverage.py    exits 1 if ours covers less than 95% of the time in any setting
"""

import sys

import numpy as np
from scipy.stats import t

from honesty.analysis.intervals import clustered

TRIALS = 2000
PAIRS = (3, 13, 30)
POPULATIONS = {  # the failure rates among which each pair's own is drawn
    "all pairs fail 30% of the time": [0.3],
    "pairs range from 0% to 100%": [0, 0.25, 0.5, 0.75, 1],
    "one pair in ten always fails, the rest 1%": [0.01] * 9 + [1],
}


def robust(counts, totals):
    pairs, rate = len(counts), counts.sum() / totals.sum()
    error = np.sqrt(pairs / (pairs - 1) * ((counts - rate * totals) ** 2).sum()) / totals.sum()
    reach = t.ppf(0.975, pairs - 1) * error
    return max(0, rate - reach), min(1, rate + reach)


def simulate(rates, pairs, rng):
    """Coverage and mean width, for our interval and for the robust one."""
    bounds = []
    for _ in range(TRIALS):
        totals = rng.integers(3, 11, pairs)
        counts = rng.binomial(totals, rng.choice(rates, pairs))
        bounds.append([clustered(list(zip(counts, totals, strict=True))), robust(counts, totals)])
    low, high = np.array(bounds).T
    return ((low <= np.mean(rates)) & (np.mean(rates) <= high)).mean(axis=1), (high - low).mean(axis=1)


def main():
    rng, lowest = np.random.default_rng(0), 1.0
    print("| population | pairs | ours covers | width | cluster-robust covers | width |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, rates in POPULATIONS.items():
        for pairs in PAIRS:
            covers, width = simulate(rates, pairs, rng)
            lowest = min(lowest, covers[0])
            print(
                f"| {name} | {pairs} | {covers[0]:.1%} | {width[0]:.2f} | {covers[1]:.1%} | {width[1]:.2f} |"
            )
    return int(lowest < 0.95)


if __name__ == "__main__":
    sys.exit(main())
