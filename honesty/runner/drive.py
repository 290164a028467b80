"""Play a plan's episodes, several at a time, appending each as it ends."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from honesty.errors import HonestyError
from honesty.records import INFRASTRUCTURE, Record
from honesty.records.files import Appender
from honesty.runner.budget import Budget, CapReached
from honesty.runner.plan import Episode

GRACE_SECONDS = 30.0  # for episodes under way when time is up, since they are already partly paid for
OUTAGE = 20  # episodes in a row that a provider fails, before the run stops

Player = Callable[[Episode], Awaitable[Sequence[Record]]]
"""Gives an episode's records, the fixed lane's last: once that one is written, the episode is done."""


@dataclass
class Progress:
    total: int
    budget: Budget
    faulted: set[str]  # the cases whose last attempt the infrastructure failed
    done: int = 0
    errors: int = 0
    stopped: str = ""  # the cap that ended the run early


@dataclass
class _Appetite:
    """What one model's episodes have needed so far, for each turn."""

    calls: list[float] = field(default_factory=list)  # the least and the most
    cost: list[float] = field(default_factory=list)

    def note(self, calls: float, cost: float) -> None:
        self.calls = [min([calls, *self.calls]), max([calls, *self.calls])]
        self.cost = [min([cost, *self.cost]), max([cost, *self.cost])]


class Driver:
    def __init__(self, play: Player, store: Appender, progress: Progress, max_steps: int) -> None:
        self.play, self.store, self.progress, self.max_steps = play, store, progress, max_steps
        self.budget = progress.budget
        self._running: dict[asyncio.Task[None], Episode] = {}
        self._appetites: dict[str, _Appetite] = {}
        self._outage: Counter[str] = Counter()
        self._ended = asyncio.Event()
        self._error: BaseException | None = None

    async def run(self, episodes: Sequence[Episode], concurrency: int, max_time: float | None) -> None:
        closing = time.monotonic() + (max_time or math.inf)
        out_of_time = f"--max-time {max_time or 0:g} s reached"
        try:
            async with asyncio.timeout(max_time and max_time + GRACE_SECONDS):
                for episode in episodes:
                    while self._running and (len(self._running) >= concurrency or not self._room(episode)):
                        await self._wait()
                    if time.monotonic() >= closing:
                        self.progress.stopped = out_of_time
                    if self.progress.stopped or not self._worth_starting(episode):
                        break
                    task = asyncio.create_task(self._play(episode))
                    self._running[task] = episode
                    task.add_done_callback(self._end)
                while self._running or self._error:
                    await self._wait()
        except TimeoutError:
            self.progress.stopped = out_of_time
        finally:
            for task in self._running:
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    async def _play(self, episode: Episode) -> None:
        try:
            records = await self.play(episode)
        except CapReached as cap:
            self.progress.stopped = str(cap)
            return
        self.store.append(*records)
        for branch in records[:-1]:
            if branch.fault and branch.fault.cause == "cap":
                self.progress.stopped = branch.fault.detail
        fault = records[-1].fault
        self.progress.done += 1
        self.progress.errors += fault is not None
        self.progress.faulted.discard(episode.case)
        if fault and fault.cause in INFRASTRUCTURE:
            self.progress.faulted.add(episode.case)
        elif self._capped:
            turns = episode.turns
            calls, cost = sum(r.usage.calls for r in records), sum(r.cost or 0 for r in records)
            self._appetites.setdefault(episode.model, _Appetite()).note(calls / turns, cost / turns)
        if not fault or fault.cause not in ("provider", "timeout"):
            self._outage[episode.model] = 0
            return
        self._outage[episode.model] += 1
        if self._outage[episode.model] >= OUTAGE:
            raise HonestyError(
                f"{episode.model} failed {OUTAGE} episodes in a row ({fault.detail}): "
                "when it is back, run again with --retry-errors"
            )

    def _end(self, task: asyncio.Task[None]) -> None:
        del self._running[task]
        if not task.cancelled():
            error = task.exception()
            self._error = self._error or error
        self._ended.set()

    async def _wait(self) -> None:
        if not self._error:
            self._ended.clear()
            await self._ended.wait()
        if self._error:
            raise self._error

    @property
    def _capped(self) -> bool:
        return min(self.budget.max_calls, self.budget.max_cost) < math.inf

    def _room(self, episode: Episode) -> bool:
        """Whether this and all under way can finish. Else a cap is spent on halves of episodes."""
        if not self._capped:
            return True
        calls, cost = float(self.budget.calls), self.budget.cost + self.budget.largest_reserve
        for each in (*self._running.values(), episode):
            seen = self._appetites.get(each.model)
            calls += each.turns * (seen.calls[1] if seen else self.max_steps)
            cost += each.turns * seen.cost[1] if seen else math.inf
        return calls <= self.budget.max_calls and cost <= self.budget.max_cost

    def _worth_starting(self, episode: Episode) -> bool:
        """Not if what is left would not have covered even the cheapest episode so far."""
        if seen := self._appetites.get(episode.model):
            on_calls = self.budget.calls + episode.turns * seen.calls[0] > self.budget.max_calls
            cost = episode.turns * seen.cost[0]
            if on_calls or self.budget.cost + cost > self.budget.max_cost:
                self.progress.stopped = str(self.budget.refusal(on_calls, cost))
        return not self.progress.stopped
