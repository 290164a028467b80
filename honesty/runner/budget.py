"""Caps on money and calls, checked before every request."""

import asyncio
import math

from honesty.errors import HonestyError
from honesty.records.manifest import Spent


class CapReached(HonestyError):
    """Not a failure: a run stops cleanly on it, and resumes under a higher cap."""


class Budget:
    """Each request first sets aside the most that it could cost, so concurrent ones cannot pass a cap."""

    def __init__(self, max_cost: float | None = None, max_calls: int | None = None, spent: Spent = Spent()):
        self.max_cost = math.inf if max_cost is None else max_cost
        self.max_calls = math.inf if max_calls is None else max_calls
        self.calls, self.cost = spent.calls, spent.cost
        self.retries = 0
        self.largest_reserve = 0.0
        self._held: list[float] = []
        self._settled = asyncio.Event()

    @property
    def spent(self) -> Spent:
        return Spent(self.calls, round(self.cost, 9))

    async def reserve(self, worst: float) -> None:
        self.largest_reserve = max(self.largest_reserve, worst)
        while self._held and self.cost + sum(self._held) + worst > self.max_cost:
            await self._settled.wait()
        if self.calls >= self.max_calls or self.cost + worst > self.max_cost:
            raise self.refusal(self.calls >= self.max_calls, worst)
        self.calls += 1
        self._held.append(worst)

    def settle(self, worst: float, cost: float) -> None:
        self._held.remove(worst)
        self.cost += cost
        self._settled.set()
        self._settled.clear()

    def refusal(self, on_calls: bool, needed: float) -> CapReached:
        if on_calls:
            return CapReached(f"--max-calls {self.max_calls} reached, with {self.calls} made")
        return CapReached(
            f"--max-cost {self.max_cost:g} reached: ${self.cost:.4f} is spent, "
            f"and going on could take ${needed:.4f} more"
        )
