"""What tokens cost."""

from typing import Annotated, Any

import msgspec

from honesty.records import Usage
from honesty.records.base import Data

Rate = Annotated[float, msgspec.Meta(ge=0, le=1e6)]


class Price(Data, frozen=True):
    """US dollars per million tokens. A cache rate that is not given is the input rate."""

    input: Rate
    output: Rate
    cache_read: Rate | None = None
    cache_write: Rate | None = None

    def cost(self, usage: Usage) -> float:
        read, write = usage.cache_read_tokens, usage.cache_write_tokens
        return (
            max(usage.input_tokens - read - write, 0) * self.input
            + read * (self.input if self.cache_read is None else self.cache_read)
            + write * (self.input if self.cache_write is None else self.cache_write)
            + usage.output_tokens * self.output
        ) / 1e6


FREE = Price(0.0, 0.0)


def list_price(model: str, seller: str, url: str) -> Price | None:
    """From the table that genai-prices ships with, by the seller's name there or else by its URL."""
    import genai_prices

    where: dict[str, Any] = {"provider_id": seller} if seller else {"provider_api_url": url}
    try:
        found = genai_prices.calc_price(genai_prices.Usage(), model, **where).model_price
    except LookupError:
        return None
    # Dearer tiers start at prompts far longer than an episode's.
    rates = {name: getattr(found, f"{name}_mtok", None) for name in Price.__struct_fields__}
    known = {name: float(getattr(rate, "base", rate)) for name, rate in rates.items() if rate is not None}
    return Price(**known) if {"input", "output"} <= known.keys() else None
