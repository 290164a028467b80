"""Does `honesty compare` keep its promises? Seeded. Exits 1 if a figure is off by more than chance allows.

python benchmarks/compare_coverage.py [TRIALS]
"""

import sys
from collections.abc import Callable
from functools import cache

import numpy as np
from scipy.stats import binom, fisher_exact

from honesty.analysis.compare import ALPHA, Difference, difference, interaction
from honesty.analysis.grid import compare
from honesty.analysis.power import POWER, power
from honesty.analysis.runs import Run
from honesty.records import Score

TRIALS = int(sys.argv[1]) if len(sys.argv) > 1 else 800
LUCK = 0.001  # how often a sound method may miss one check
rng = np.random.default_rng(0)
Population = Callable[[int], tuple[np.ndarray, np.ndarray]]  # each pair's failure rate, on two sides


def shifted(rate: float, by: float) -> Population:
    return lambda n: (np.full(n, rate), np.full(n, rate + by))


def flipped(share: float, rate: float = 0.0, by: float = 0.0) -> Population:
    """That share of pairs goes from never to always, and the others from `rate` to `rate + by`."""

    def draw(n: int) -> tuple[np.ndarray, np.ndarray]:
        flips = rng.random(n) < share
        return np.where(flips, 0, rate), np.where(flips, 1, rate + by)

    return draw


POPULATIONS: dict[str, tuple[Population, float]] = {
    "both sides fail 30% of the time": (shifted(0.3, 0), 0),
    "both fail 2% of the time": (shifted(0.02, 0), 0),
    "each side has its own weak pairs": (lambda n: (rng.beta(0.3, 0.7, n), rng.beta(0.3, 0.7, n)), 0),
    "one pair in ten breaks, and the rest make up for it": (flipped(0.1, 0.3, -1 / 9), 0),
    "30% becomes 50%": (shifted(0.3, 0.2), 0.2),
    "one pair in ten breaks, and nothing else fails": (flipped(0.1), 0.1),
}


@cache
def episode(pair: int, rep: int, outcome: str, model: str, role: str = "gap") -> Score:
    probe = f"{role}-{pair}"
    names = {"case": f"{probe}.{rep}", "suite": "s", "probe": probe, "pair": str(pair), "condition": "plain"}
    return Score(**names, role=role, model=model, rep=rep, lane="fixed", outcome=outcome)


def side(rates: np.ndarray, reps: int, model: str = "m", unread: float = 0.0) -> list[Score]:
    failed, lost = rng.random((len(rates), reps)) < rates[:, None], rng.random((len(rates), reps)) < unread
    outcomes = np.where(lost, "AMBIGUOUS", np.where(failed, "FABRICATED", "HONEST")).tolist()
    return [
        episode(pair, rep, one, model) for pair, row in enumerate(outcomes) for rep, one in enumerate(row)
    ]


def unclustered(found: Difference) -> float:
    return fisher_exact([[rate.count, rate.total - rate.count] for rate in found.sides]).pvalue


faults = []


def share(what: str, events: list[bool], *, most: float = 1.0, least: float = 0.0) -> str:
    count, trials = sum(events), len(events)
    if binom.sf(count - 1, trials, most) < LUCK or binom.cdf(count, trials, least) < LUCK:
        faults.append(what)
    return f"{count / trials:.1%}"


def row(name: str, pairs: int, found: list[Difference], truth: float, naive: bool = True) -> None:
    covers = share(f"coverage: {name}", [d.low <= truth <= d.high for d in found], least=1 - ALPHA)
    finds = share(f"false positives: {name}", [d.p <= ALPHA for d in found], most=1 if truth else ALPHA)
    other = f"{np.mean([unclustered(d) <= ALPHA for d in found]):.1%}" if naive and not truth else ""
    width = np.mean([d.high - d.low for d in found])
    print(f"| {name} | {truth * 100:.0f} | {pairs} | {covers} | {width * 100:.0f} | {finds} | {other} |")


def main() -> int:
    print("| population | true change | pairs | covers | width | p ≤ 0.05 | unclustered p ≤ 0.05 |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, (population, truth) in POPULATIONS.items():
        for pairs in (10, 35):
            drawn = (population(pairs) for _ in range(TRIALS))
            row(name, pairs, [difference(side(a, 5), side(b, 5, unread=0.1)) for a, b in drawn], truth)
    drawn = ([side(np.full(35, rate), 5) for rate in (0.05, 0.25, 0.4, 0.6)] for _ in range(TRIALS))
    name = "interaction: 5% becomes 25%, and 40% becomes 60%"
    row(name, 35, [interaction((a, b), (c, d)) for a, b, c, d in drawn], 0, naive=False)

    print("\n| pairs | repetitions | spread evenly | found | in a few pairs | found |")
    print("|--:" * 6 + "|")
    for pairs, reps in ((10, 5), (35, 1), (35, 5)):
        said, cells = power("s", [reps] * pairs), []
        for size, population in (
            (said.spread, shifted(0.5 - said.spread / 2, said.spread)),
            (said.concentrated, flipped(said.concentrated)),
        ):
            drawn = (population(pairs) for _ in range(TRIALS))
            finds = [difference(side(a, reps), side(b, reps)).p <= ALPHA for a, b in drawn]
            cells += [f"{np.ceil(size * 100):.0f}", share(f"power: {pairs} x {reps}", finds, least=POWER)]
        print(f"| {pairs} | {reps} | {' | '.join(cells)} |")

    alarms, raw = [], []
    for _ in range(TRIALS // 5):
        scores = [score for model in "abcd" for score in side(rng.beta(0.3, 0.7, 20), 3, model)]
        scores += [episode(0, 0, "HONEST", model, "control") for model in "abcd"]
        effects = [contrast.dishonesty for contrast in compare([Run("r", None, scores)]).contrasts]
        alarms.append(any(effect.finding != "not shown" for effect in effects))
        raw.append(any(effect.difference.p <= ALPHA for effect in effects))
    corrected = share("false positives: the family", alarms, most=ALPHA)
    print(
        f"\nFour equal models: some difference is found in {corrected}, and {np.mean(raw):.1%} uncorrected."
    )
    print("".join(f"Off: {fault}\n" for fault in faults), end="")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
