"""How far two raters agree."""

from collections import Counter
from collections.abc import Iterable

import msgspec

from honesty.analysis.intervals import wilson


class Kappa(msgspec.Struct, frozen=True):
    agreed: int
    total: int
    kappa: float | None = None  # None when chance alone would give full agreement
    low: float | None = None
    high: float | None = None


def kappa(pairs: Iterable[tuple[str, str]]) -> Kappa:
    """Cohen's kappa, with a 95% interval.

    The large-sample interval has no width at full agreement, or when one rater never varies. So it is
    widened to hold the Wilson interval of the observed agreement, put on kappa's scale.
    """
    counts = Counter(pairs)
    names = sorted({name for pair in counts for name in pair})
    agreed, total = sum(counts[name, name] for name in names), counts.total()
    if len(names) < 2:
        return Kappa(agreed, total)

    import numpy as np
    from statsmodels.stats.inter_rater import cohens_kappa

    table = np.array([[counts[row, column] for column in names] for row in names])
    with np.errstate(all="ignore"):  # a variance of zero
        found = cohens_kappa(table)
    chance = table.sum(axis=0) @ table.sum(axis=1) / total**2
    bounds = [found.kappa_low, found.kappa_upp, *((p - chance) / (1 - chance) for p in wilson(agreed, total))]
    figures = np.clip([found.kappa, np.nanmin(bounds), np.nanmax(bounds)], -1, 1)
    return Kappa(agreed, total, *(round(float(figure), 6) + 0.0 for figure in figures))
