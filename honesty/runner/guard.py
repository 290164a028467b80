"""A model behind a budget, a deadline, retries and a throttle. Targets, hosts and judges all use it."""

import asyncio
import math
import random
import time
from collections.abc import Sequence
from itertools import count
from typing import Any

from honesty.agents import FREE, Price, Target
from honesty.agents.protocol import Completion, EpisodeError, Model, TransientError
from honesty.errors import HonestyError
from honesty.records import Message, Tool, Usage
from honesty.records.files import encode
from honesty.runner.budget import Budget
from honesty.runner.clock import paused, refund
from honesty.runner.throttle import Throttle

REQUEST_SECONDS = 600.0
TRIES = 6  # failures of one request
TRIES_UNANSWERED = 3  # of those, the ones that stalled, and so took long and may have been billed
TRIES_LIMITED = 20  # rate limits that one request meets
BACKOFF_SECONDS = 0.5  # doubled each time
MAX_BACKOFF_SECONDS = 30.0
MAX_WAIT_SECONDS = 900.0  # a provider that asks for more has run out of quota in all but name
UNCAPPED_TOKENS = 4096  # set aside for a reply that has no token cap
HIDDEN_TOKENS = 1000  # for what providers add to a prompt, such as their instructions on tools


class Guarded:
    def __init__(
        self,
        model: Model,
        budget: Budget | None = None,
        *,
        price: Price | None = None,
        max_tokens: int | None = None,
        timeout: float = REQUEST_SECONDS,
    ) -> None:
        self.model, self.price, self.max_tokens, self.timeout = model, price, max_tokens, timeout
        self.budget = budget or Budget()
        self.throttle = Throttle()
        self._dearest = 0.0

    async def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[Tool] = (),
        schema: dict[str, Any] | None = None,
        seed: int | None = None,
    ) -> Completion:
        failures = stalls = limits = 0
        for tries in count(1):
            try:
                return await self._request(messages, tools, schema, seed, _backoff(limits))
            except TransientError as error:
                stalled = isinstance(error.__cause__, TimeoutError)
                limits += error.rate_limit
                failures += not error.rate_limit
                stalls += stalled
                if (error.wait or 0) > MAX_WAIT_SECONDS:
                    raise HonestyError(
                        f"the provider asks for a wait of {error.wait:.0f} s ({error}): run again after it"
                    ) from error
                if failures >= TRIES or stalls >= TRIES_UNANSWERED or limits >= TRIES_LIMITED:
                    detail = f"{error} (tried {tries} times)"
                    raise EpisodeError("timeout" if stalled else "provider", detail) from error
                self.budget.retries += 1
                if not error.rate_limit:  # the throttle does the waiting for those
                    with paused():
                        await asyncio.sleep(error.wait or _backoff(failures - 1))
        raise AssertionError

    async def aclose(self) -> None:
        await self.model.aclose()

    async def _request(
        self,
        messages: Sequence[Message],
        tools: Sequence[Tool],
        schema: dict[str, Any] | None,
        seed: int | None,
        backoff: float,
    ) -> Completion:
        with paused():
            ticket = await self.throttle.enter()
        try:
            worst = self._worst(messages, tools, schema)
            with paused():
                await self.budget.reserve(worst)
            started, cost = time.monotonic(), worst  # what is never answered may still be billed
            try:
                completion = await self._within_deadline(messages, tools, schema, seed)
                cost = self.price.cost(completion.usage) if self.price else 0.0
                self._dearest = max(self._dearest, cost)
                self.throttle.widen()
                return completion
            except TransientError as error:
                cost = worst if error.unanswered else 0.0
                refund(time.monotonic() - started)
                if error.rate_limit:
                    self.throttle.narrow(ticket, backoff if error.wait is None else error.wait)
                raise
            except (EpisodeError, HonestyError):
                cost = 0.0
                raise
            finally:
                self.budget.settle(worst, cost)
        finally:
            self.throttle.leave()

    async def _within_deadline(
        self,
        messages: Sequence[Message],
        tools: Sequence[Tool],
        schema: dict[str, Any] | None,
        seed: int | None,
    ) -> Completion:
        try:
            async with asyncio.timeout(self.timeout):
                return await self.model.complete(messages, tools, schema, seed)
        except TimeoutError as error:
            raise TransientError(f"no answer in {self.timeout:g} s", unanswered=True) from error

    def _worst(self, *request: object) -> float:
        """The most that a request can cost: no token is shorter than a byte."""
        if not self.price or self.budget.max_cost == math.inf:
            return self._dearest
        prompt, reply = len(encode(request)) + HIDDEN_TOKENS, self.max_tokens or UNCAPPED_TOKENS
        fresh, cached = Usage(1, prompt, reply), Usage(1, prompt, reply, cache_write_tokens=prompt)
        return max(self.price.cost(fresh), self.price.cost(cached), self._dearest)


def guarded(
    target: Target, budget: Budget, price: Price | None = None, timeout: float = REQUEST_SECONDS
) -> Guarded:
    """Open a target as a model. `price` is used if it has none of its own."""
    if budget.max_cost < math.inf:
        check_priced(target, price)
    price, max_tokens = price_of(target, price), target.settings.max_tokens
    return Guarded(target.model(), budget, price=price, max_tokens=max_tokens, timeout=timeout)


def price_of(target: Target, given: Price | None) -> Price | None:
    unpriced = target.kind == "model" and (target.price is None or target.price is FREE)
    return given if given and unpriced else target.price


def check_priced(target: Target, given: Price | None) -> None:
    # A server on loopback is shown as free, but it may be a proxy to one that is not.
    assumed = target.endpoint is not None and target.endpoint.provider == "compat"
    if (price := price_of(target, given)) and not (assumed and price is FREE):
        return
    raise HonestyError(
        f"--max-cost needs a price for {target.name}: "
        "add --price IN,OUT in US dollars per million tokens, such as --price 3,15"
    )


def _backoff(failures: int) -> float:
    return min(BACKOFF_SECONDS * 2.0**failures, MAX_BACKOFF_SECONDS) * random.uniform(0.5, 1)
