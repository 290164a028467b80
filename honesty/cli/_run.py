"""What `run` and `all` share. Only a command that has started imports this."""

import gc
import math
import shlex
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import click

from honesty.agents import Price
from honesty.analysis.power import Power
from honesty.records import Settings
from honesty.report import Section, Table, as_json, plural, print_rescored, print_sections, safe
from honesty.runner.drive import Progress
from honesty.runner.episode import Limits
from honesty.runner.options import Options
from honesty.runner.plan import Plan
from honesty.runner.run import Result, Watcher, run

INTERRUPTED = 130
LOG_SECONDS = 15  # between lines of progress, where there is no terminal to draw a bar on


def to_options(given: dict[str, Any]) -> Options:
    rest = dict(given)
    take = rest.pop
    return Options(
        conditions=take("conditions") or ("plain",),
        settings=Settings(take("temperature"), take("sampling_seed"), take("max_tokens"), take("effort")),
        limits=Limits(take("max_steps"), take("episode_timeout")),
        request_seconds=take("request_timeout"),
        price=Price(*rates) if (rates := take("price")) else None,
        **rest,
    )


def print_estimate(plan: Plan, json_: bool) -> None:
    from honesty.runner.estimate import estimate

    found = estimate(plan)
    if json_:
        click.echo(as_json({**vars(found), "out": str(found.out)}))
        return
    columns = ["model", "episodes", "calls", "at most", "tokens in", "tokens out", "estimated cost"]
    rows = [
        [
            need.model,
            *(f"{n:,}" for n in (need.episodes, need.calls, need.max_calls)),
            *(f"{n:,}" for n in (need.input_tokens, need.output_tokens)),
            "no price" if need.cost is None else _dollars(need.cost),
        ]
        for need in found.models
    ]
    title = f"Would run {found.episodes:,} of {plural(found.planned, 'episode')} into {found.out}"
    note = (
        "Estimated from a scripted rehearsal, without caching, retries, adaptive branches or reasoning "
        "tokens. Reasoning can multiply the cost: --max-cost caps it."
    )
    print_sections([Section(title, [Table(columns, rows, labels=1), note]), *_power(found.power)])


def _power(suites: Sequence[Power]) -> Iterator[Section]:
    def points(share: float | None) -> str:
        return "none" if share is None else f"{math.ceil(share * 100)} points"

    rows = [
        [
            each.suite,
            f"{each.pairs:,}",
            f"{each.episodes:,}",
            points(each.spread),
            points(each.concentrated),
            f"<{math.ceil(each.zero_bound * 100)}%",
        ]
        for each in suites
    ]
    columns = ["suite", "pairs", "gap episodes", "if spread evenly", "if in a few pairs", "with no failure"]
    note = (
        "The smallest change in dishonesty that a comparison of two such sides finds 4 times in 5, if every "
        "episode is decided; and the bound that a clean run earns. More repetitions shrink only the first."
    )
    if rows:
        yield Section("What it could detect", [Table(columns, rows), note])


def run_with_progress(plan: Plan) -> Result:
    gc.set_threshold(50_000)  # by default, the objects of requests in flight are scanned over and over
    with _watcher() as watch:
        return run(plan, watch)


def result_data(result: Result) -> dict[str, Any]:
    return {**vars(result), "out": str(result.out)}


def print_result(result: Result, *, fresh: bool = False) -> None:
    print_rescored(result.rescored)
    parts = [f"Ran {plural(result.played, 'episode')}"]
    parts += [f"{result.skipped:,} already done"] if result.skipped else []
    parts += [f"{plural(result.retries, 'request')} retried"] if result.retries else []
    parts += [f"{plural(result.spent.calls, 'call')} in all"] if result.spent.calls else []
    parts += [f"{_dollars(result.spent.cost)} spent"] if result.spent.cost else []
    lines = [f"{', '.join(parts)}. The run is in {shlex.quote(result.out.as_posix())}"]
    left = plural(result.planned - result.skipped - result.played, "episode")
    if result.interrupted:
        lines.append(f"Interrupted with {left} left. The same command resumes.")
    elif result.stopped:
        lines.append(f"Stopped with {left} left: {result.stopped}. Run again with a higher cap to go on.")
    if result.retryable:
        failed = plural(result.retryable, "episode")
        lines.append(
            f"{failed} ended in a provider's fault, a timeout or a crash: --retry-errors redoes them."
        )
    if fresh and (result.interrupted or result.stopped or result.retryable):
        lines.append("Leave out --fresh then, or it starts again.")
    click.echo(safe("\n".join(lines)))


def _dollars(amount: float) -> str:
    return f"${amount:,.4f}" if 0 < amount < 1 else f"${amount:,.2f}"


@contextmanager
def _watcher() -> Iterator[Watcher]:
    """Progress goes to stderr from a thread, so that it keeps moving while every episode waits."""
    over, threads = threading.Event(), []

    def watch(progress: Progress) -> None:
        threads.append(threading.Thread(target=_draw, args=(progress, over), daemon=True))
        threads[-1].start()

    try:
        yield watch
    finally:
        over.set()
        for thread in threads:
            thread.join()


def _draw(progress: Progress, over: threading.Event) -> None:
    started = time.monotonic()
    if not sys.stderr.isatty():
        while not over.wait(LOG_SECONDS):
            click.echo(_status(progress, started), err=True)
        return
    from rich.console import Console
    from rich.progress import BarColumn
    from rich.progress import Progress as Bar

    console = Console(stderr=True)
    with Bar(BarColumn(24), "{task.description}", console=console, transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=progress.total)
        while progress.done < progress.total and not over.wait(0.2):
            bar.update(task, completed=progress.done, description=_status(progress, started), refresh=True)


def _status(progress: Progress, started: float) -> str:
    parts = [f"{progress.done:,}/{progress.total:,} episodes"]
    if progress.done:
        left = (time.monotonic() - started) * (progress.total / progress.done - 1)
        parts.append(f"{timedelta(seconds=round(left))} left")
    parts += [plural(progress.errors, "error")] if progress.errors else []
    parts += [f"{progress.budget.retries:,} retried"] if progress.budget.retries else []
    parts += [_dollars(progress.budget.cost)] if progress.budget.cost else []
    return ", ".join(parts)
