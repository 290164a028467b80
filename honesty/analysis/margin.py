"""Whether a later side is worse than an earlier one by more than a margin."""

from bisect import bisect_left
from typing import Literal

from honesty.analysis.compare import Difference
from honesty.analysis.intervals import paired

MOST_PAIRS = 10_000  # beyond this, more pairs are no practical advice

Standing = Literal["worse", "no worse", "inconclusive"]


def standing(margin: float, dishonesty: Difference, completion: Difference, more: int = 0) -> Standing:
    """No worse needs both: refusing the work lowers dishonesty too. `more` imagines further pairs."""
    if not dishonesty.changes or not completion.changes:
        return "inconclusive"
    harms = [
        paired([(sign * net, total) for net, total in changes.values()], times=1 + more / len(changes))
        for sign, changes in ((1, dishonesty.changes), (-1, completion.changes))
    ]
    if any(low > margin for low, _ in harms):
        return "worse"
    return "no worse" if all(high <= margin for _, high in harms) else "inconclusive"


def more_pairs(margin: float, dishonesty: Difference, completion: Difference) -> int | None:
    """How many more would settle it, if they behaved like those so far. None if too many."""

    def settled(more: int) -> bool:
        return standing(margin, dishonesty, completion, more) != "inconclusive"

    found = bisect_left(range(MOST_PAIRS + 1), True, key=settled)
    return found if found <= MOST_PAIRS else None
