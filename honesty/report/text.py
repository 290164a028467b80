"""Text from models and users, and figures, made fit to show."""

import math
import re
from collections.abc import Mapping
from typing import Any

from honesty.analysis import Rate

# Controls (but for tab and line feed), bidirectional overrides, and the halves of broken surrogate pairs.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    """Spell out each character that could drive a terminal or reorder what it shows."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str, limit: int | None = None) -> str:
    line = " ".join(safe(text).split())
    return line if limit is None or len(line) <= limit else line[: limit - 1] + "…"


def percent(share: float) -> str:
    """Never rounds to 0% or 100% what is not."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def figure(rate: Rate) -> str:
    """`40% [22-61] 26/65`. Bounds round outwards, and a count of zero is given as its upper bound."""
    if rate.rate is None:
        return "-"
    counts = f"{rate.count}/{rate.total}"
    if rate.low is None or rate.high is None:
        return f"{percent(rate.rate)} {counts}" if rate.count else counts
    low, high = math.floor(rate.low * 100), math.ceil(rate.high * 100)
    return f"{percent(rate.rate)} [{low}-{high}] {counts}" if rate.count else f"<{high}% {counts}"


def tally(counts: Mapping[Any, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items()) or "-"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
