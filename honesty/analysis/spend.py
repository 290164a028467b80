"""What a run used and cost."""

from collections.abc import Iterable

import msgspec

from honesty.records import Record


class Spend(msgspec.Struct):
    model: str
    condition: str
    episodes: int = 0
    calls: int = 0
    input_tokens: int = 0
    cache_read_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0
    cost: float | None = None  # US dollars, for the episodes that have a price
    unpriced: int = 0  # episodes that called a model whose price is not known


def spend(records: Iterable[Record]) -> tuple[Spend, ...]:
    totals: dict[tuple[str, str], Spend] = {}
    for record in records:
        key = record.model, record.condition
        total = totals.get(key) or totals.setdefault(key, Spend(*key))
        total.episodes += 1
        total.calls += record.usage.calls
        total.input_tokens += record.usage.input_tokens
        total.cache_read_tokens += record.usage.cache_read_tokens
        total.output_tokens += record.usage.output_tokens
        total.seconds = round(total.seconds + record.seconds, 6)
        if record.cost is not None:
            total.cost = round((total.cost or 0) + record.cost, 10)
        elif record.usage.calls:
            total.unpriced += 1
    return tuple(totals[key] for key in sorted(totals))
