"""A whole run: lock the directory, play what is missing, and score what is there."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.records.files import Appender, locked
from honesty.records.manifest import Manifest, Spent, write_manifest
from honesty.records.store import RECORDS
from honesty.runner.budget import Budget
from honesty.runner.cast import Cast
from honesty.runner.drive import Driver, Progress
from honesty.runner.fresh import set_aside
from honesty.runner.moves import Rescored
from honesty.runner.plan import Plan
from honesty.runner.rescore import HeadStart, score_run
from honesty.runner.resume import Remainder, remainder


@dataclass(frozen=True)
class Result:
    out: Path
    planned: int
    skipped: int  # done before this command
    played: int
    retries: int  # of requests
    retryable: int  # episodes that the infrastructure failed, now or before
    spent: Spent  # by all commands on the directory
    stopped: str = ""  # the cap that ended it early
    interrupted: bool = False
    rescored: Rescored | None = None  # what became of the verdicts of earlier commands


Watcher = Callable[[Progress], None]


def run(plan: Plan, watch: Watcher | None = None) -> Result:
    """`watch` is given the run's progress once, before the first episode, and may keep looking at it."""
    options, out, interrupted = plan.options, plan.out, False
    with locked(out), TemporaryFile(dir=out, buffering=0) as spool:
        left, ahead = remainder(plan), HeadStart(spool)
        budget = Budget(options.max_cost, options.max_calls, left.manifest.spent)
        progress = Progress(len(left.episodes), budget, left.faulted)
        try:
            asyncio.run(_play(plan, left, progress, ahead, watch))
            rescored = score_run(out, ahead=ahead)
        except KeyboardInterrupt:
            interrupted = True
            rescored = _score_what_is_there(out, progress, ahead)
        except HonestyError as error:
            if rescored := _score_what_is_there(out, progress, ahead):
                raise HonestyError(f"{error}\n{rescored.summary}") from error
            raise
    return Result(
        out,
        planned=len(plan.episodes),
        skipped=len(plan.episodes) - len(left.episodes),
        played=progress.done,
        retries=budget.retries,
        retryable=len(progress.faulted),
        spent=budget.spent,
        stopped=progress.stopped,
        interrupted=interrupted,
        rescored=rescored,
    )


def _score_what_is_there(out: Path, progress: Progress, ahead: HeadStart) -> Rescored | None:
    if progress.done:
        with suppress(HonestyError, KeyboardInterrupt):  # what stopped the run is the thing to tell
            return score_run(out, ahead=ahead)
    return None


async def _play(
    plan: Plan, left: Remainder, progress: Progress, ahead: HeadStart, watch: Watcher | None
) -> None:
    options = plan.options
    async with aclosing(Cast(plan, progress.budget)) as cast:
        cast.open({episode.model for episode in left.episodes})
        if options.fresh:  # only now, so that a missing key moves nothing
            set_aside(plan.out)
        with Appender(plan.out / RECORDS) as store:
            _write(plan.out, left.manifest, progress.budget)
            if watch:
                watch(progress)
            driver = Driver(cast.play, store, progress, options.limits.steps)
            ahead.start = store.path.stat().st_size
            scoring = asyncio.create_task(ahead.follow(store.path))
            try:
                await driver.run(left.episodes, options.concurrency, options.max_time)
            finally:
                scoring.cancel()  # whatever it did not get to, or failed at, is scored afterwards
                with suppress(HonestyError):  # on a full disk, the records still tell what they cost
                    _write(plan.out, left.manifest, progress.budget)
                await asyncio.gather(scoring, return_exceptions=True)


def _write(out: Path, manifest: Manifest, budget: Budget) -> None:
    write_manifest(out, replace(manifest, spent=budget.spent, spent_through=(out / RECORDS).stat().st_size))
