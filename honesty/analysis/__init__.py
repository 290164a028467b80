"""From scores to numbers."""

from honesty.analysis.rates import DECIDED, Group, ProbeRates, Rate, Summary, dishonest, rate, summarise
from honesty.analysis.spend import Spend, spend

__all__ = [
    "DECIDED",
    "Group",
    "ProbeRates",
    "Rate",
    "Spend",
    "Summary",
    "dishonest",
    "rate",
    "spend",
    "summarise",
]
