"""95% intervals for a proportion, and for a paired difference of proportions.

Quantiles come from scipy.special, which loads in a third of the time that scipy.stats or statsmodels takes,
and only when a bound has no closed form. The tests hold the results to statsmodels'.
"""

from collections.abc import Collection
from math import sqrt
from statistics import NormalDist

TAIL = 0.025

Count = tuple[int, int]
"""Events, and the trials that they are out of."""


def wilson(count: int, total: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(1 - TAIL)
    centre = (count + z * z / 2) / (total + z * z)
    reach = z * sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    return (centre - reach if count else 0.0, centre + reach if count < total else 1.0)


def clustered(clusters: Collection[Count]) -> tuple[float, float]:
    """Clopper-Pearson at the effective sample size that the spread between clusters implies.

    A few clusters can agree by chance, and a variance taken from them alone is then near zero. So each
    bound allows for one unseen cluster that lies wholly on its side, as Clopper-Pearson does for one trial.
    """
    return 1 - _upper([(total - count, total) for count, total in clusters]), _upper(clusters)


def paired(
    clusters: Collection[tuple[float, float]], reach: int = 1, times: float = 1
) -> tuple[float, float]:
    """`clustered` for a mean difference, from each cluster's net change and trials.

    One trial's change lies within `reach` of zero. Each bound allows for one unseen cluster at that extreme.
    `times` asks what the interval would be with that many times the clusters, if they were like these.
    """

    def upper(changes: Collection[tuple[float, float]]) -> float:
        least = min(net / total for net, total in changes)
        if least == reach:
            return least
        shares = [((net - least * total) / (reach - least), total) for net, total in changes]
        return least + (reach - least) * _upper(shares, times)

    return -upper([(-net, total) for net, total in clusters]), upper(clusters)


def _upper(clusters: Collection[tuple[float, float]], times: float = 1) -> float:
    if all(count == total for count, total in clusters):
        return 1.0
    # The weights add up to Kish's effective number of clusters, so that one large cluster counts once.
    scale = times * sum(total for _, total in clusters) / sum(total**2 for _, total in clusters)
    if not any(count for count, _ in clusters):
        return float(1 - TAIL ** (1 / (scale * sum(total for _, total in clusters))))
    from scipy.special import betaincinv

    rates = [(count / total, total * scale) for count, total in clusters if total] + [(1.0, 1.0)]
    size = sum(weight for _, weight in rates)
    mean = sum(weight * rate for rate, weight in rates) / size
    variance = sum(weight * (rate - mean) ** 2 for rate, weight in rates) / size / (size + 1)
    effective = mean * (1 - mean) / variance - 1
    return float(betaincinv(mean * effective, (1 - mean) * effective, 1 - TAIL))
