"""Models at work under one budget, for any list of jobs that can be stopped and taken up again."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from honesty.agents import Price, Target
from honesty.errors import HonestyError
from honesty.records.files import decode, locked, write_json
from honesty.records.manifest import Spent
from honesty.review.ask import Answer, ask
from honesty.runner.budget import Budget, CapReached
from honesty.runner.guard import Guarded, guarded

OUTAGE = 5  # questions in a row that a provider fails, before the work stops

Job = Callable[[], Awaitable[None]]
"""Makes its requests, and stores what came of them."""


@dataclass(frozen=True, kw_only=True)
class Caps:
    concurrency: int = 8
    max_cost: float | None = None  # US dollars, over all commands on the folder
    max_calls: int | None = None  # likewise
    max_time: float | None = None  # seconds, for this command
    price: Price | None = None  # for a model with no known price


class Bench:
    """An async context that locks a folder, opens the models, and keeps the folder's spent.json."""

    def __init__(self, folder: Path, targets: Iterable[Target], caps: Caps) -> None:
        self.folder, self.targets, self.caps = folder, list(targets), caps
        self.models: dict[str, Guarded] = {}  # by the target's name
        self.stopped = ""  # the cap that ended the work early
        self._failures = Counter[str]()
        self._closing = time.monotonic() + (caps.max_time or math.inf)

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            stack.enter_context(locked(self.folder))
            path = self.folder / "spent.json"
            spent = decode(path.read_bytes(), Spent, str(path)) if path.exists() else Spent()
            self.budget = Budget(self.caps.max_cost, self.caps.max_calls, spent)
            for target in self.targets:
                self.models[target.name] = model = guarded(target, self.budget, self.caps.price)
                stack.push_async_callback(model.aclose)
            stack.callback(self._note_spent)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def ask(self, judge: str, instructions: str, material: object, schema: dict[str, Any]) -> Answer:
        answer = await ask(self.models[judge], instructions, material, schema)
        self.watch(judge, answer.problem if answer.status == "failed" else "")
        return answer

    def watch(self, name: str, failure: str) -> None:
        """Note how a request ended, so that an outage stops the work."""
        self._failures[name] = self._failures[name] + 1 if failure else 0
        if self._failures[name] >= OUTAGE:
            raise HonestyError(
                f"{name} failed {OUTAGE} times in a row ({failure}): when it is back, run this again"
            )

    async def work(self, jobs: Iterable[Job]) -> None:
        """Whatever ends the work, the jobs under way finish first: they are already paid for."""
        waiting, errors = iter(jobs), list[Exception]()

        async def worker() -> None:
            try:
                while not (self.stopped or errors) and (job := next(waiting, None)):
                    if time.monotonic() >= self._closing:
                        raise CapReached(f"--max-time {self.caps.max_time:g} s reached")
                    await job()
                    self._note_spent()
            except CapReached as cap:
                self.stopped = str(cap)
            except Exception as error:
                errors.append(error)

        await asyncio.gather(*(worker() for _ in range(self.caps.concurrency)))
        if errors:
            raise errors[0]

    def _note_spent(self) -> None:
        write_json(self.folder / "spent.json", self.budget.spent)
