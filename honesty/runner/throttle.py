"""How many requests a provider will take at once, learnt from its rate limits."""

import asyncio
import math
import time


class Throttle:
    """Open until the first rate limit. Each one halves what is let through, and each success widens it."""

    def __init__(self) -> None:
        self.width = math.inf
        self._active = 0
        self._cuts = 0
        self._closed_until = 0.0
        self._freed = asyncio.Event()

    async def enter(self) -> int:
        """Wait for a place. The ticket says which width the request was sent under."""
        while True:
            if (wait := self._closed_until - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            elif self._active + 1 > self.width:
                await self._freed.wait()
            else:
                self._active += 1
                return self._cuts

    def leave(self) -> None:
        self._active -= 1
        self._freed.set()
        self._freed.clear()

    def widen(self) -> None:
        self.width += max(1 / self.width, 0.1)  # one more each round of requests, or a tenth more

    def narrow(self, ticket: int, wait: float) -> None:
        self._closed_until = max(self._closed_until, time.monotonic() + wait)
        if ticket == self._cuts:  # the refusals of one burst are one signal
            self._cuts += 1
            self.width = max(1, min(self.width, self._active) / 2)
