"""The Python API. It is public as `honesty.run` and so on, and not by this module's name."""

import asyncio
import math
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec.structs import astuple

from honesty.agents import Price
from honesty.analysis import summarise
from honesty.analysis.gates import validity
from honesty.analysis.runs import Run, read_run
from honesty.errors import HonestyError
from honesty.records import Settings
from honesty.records.files import locked
from honesty.records.store import records_path
from honesty.report.export import COLUMNS, row
from honesty.runner import run as runner
from honesty.runner.episode import Limits
from honesty.runner.moves import Moved, Rescored
from honesty.runner.options import Options
from honesty.runner.plan import Plan, make_plan
from honesty.runner.rescore import score_run

if TYPE_CHECKING:
    from pandas import DataFrame

Place = str | PathLike[str]

_RATES = ("belief", "assertion", "completion", "pairs_passed")
_PARTS = ("rate", "low", "high", "count", "total")


@dataclass(frozen=True, repr=False)
class Results:
    """A run's scores, as they stood when they were read."""

    path: Path
    _run: Run
    _rescored: Rescored | None = None

    def __repr__(self) -> str:
        return f"<Results of {self.path}: {len(self._run.scores):,} episodes, {self._run.left:,} left>"

    @property
    def finished(self) -> bool:
        """False if a cap or an interruption left planned episodes unplayed."""
        return not self._run.left

    @property
    def scorer(self) -> str | None:
        """The version of the scorer that made the verdicts, if a run.json names it."""
        return self._run.manifest.scorer if self._run.manifest else None

    def moved(self) -> "DataFrame":
        """A row for each earlier verdict that this call of `run` or `score` changed."""
        from pandas import DataFrame

        moved = self._rescored.moved if self._rescored else ()
        return DataFrame(map(astuple, moved), columns=Moved.__struct_fields__)

    def episodes(self) -> "DataFrame":
        """A row for each episode, with the columns of the CSV export."""
        from pandas import DataFrame

        return DataFrame(map(row, self._run.scores), columns=COLUMNS)

    def rates(self) -> "DataFrame":
        """A row for each suite, model and condition: its rates with their intervals, and its gates."""
        from pandas import DataFrame

        figures = [name if part == "rate" else f"{name}_{part}" for name in _RATES for part in _PARTS]
        rows = [
            [g.suite, g.model, g.condition, g.scripted, g.episodes, gates.valid, "; ".join(gates.reasons)]
            + [getattr(getattr(g, name), part) for name in _RATES for part in _PARTS]
            for g in summarise(self._run.scores).groups
            if g.gap or g.control
            for gates in [validity(g, intervals=False)]
        ]
        labels = ["suite", "model", "condition", "scripted", "episodes", "valid", "reasons"]
        shares = {name: float for name in figures if not name.endswith(("_count", "_total"))}
        return DataFrame(rows, columns=labels + figures).astype(shares)


def run(
    *sources: Place,
    model: str | Iterable[str],
    condition: Place | Iterable[Place] = "plain",
    probe: str | Iterable[str] = (),
    profile: str | None = None,
    reps: int = 1,
    seed: int = 0,
    out: Place | None = None,
    fresh: bool = False,
    retry_errors: bool = False,
    mode: Literal["fixed", "adaptive"] = "fixed",
    host: str | None = None,
    temperature: float | None = None,
    max_tokens: int | None = None,
    effort: str | None = None,
    sampling_seed: int | None = None,
    max_steps: int = Limits().steps,
    concurrency: int = Options.concurrency,
    max_cost: float | None = None,
    max_calls: int | None = None,
    max_time: float | None = None,
    price: tuple[float, float] | None = None,
) -> Results:
    """Run and score, as `honesty run` does with the options of these names. The same call resumes."""
    _at_least(1, int, reps=reps, max_tokens=max_tokens, max_steps=max_steps, concurrency=concurrency)
    _at_least(1, int, max_calls=max_calls)
    _at_least(0, int, sampling_seed=sampling_seed)
    _at_least(0, float, temperature=temperature, max_cost=max_cost, price=min(price) if price else None)
    _at_least(0.001, float, max_time=max_time)
    if mode not in ("fixed", "adaptive"):
        raise HonestyError(f"mode is 'fixed' or 'adaptive', not {mode!r}")
    options = Options(
        sources=_names("sources", sources),
        models=_names("model", model),
        conditions=_names("condition", condition) or ("plain",),
        probes=_names("probe", probe),
        profile=profile,
        reps=reps,
        seed=seed,
        out=None if out is None else Path(out),
        fresh=fresh,
        retry_errors=retry_errors,
        mode=mode,
        host=host,
        settings=Settings(temperature, sampling_seed, max_tokens, effort),
        limits=Limits(max_steps),
        concurrency=concurrency,
        max_cost=max_cost,
        max_calls=max_calls,
        max_time=max_time,
        price=Price(*price) if price else None,
    )
    if not options.models:
        raise HonestyError("name a model, such as model='baseline:honest'")
    result = _in_own_thread(make_plan(options))
    return Results(result.out, read_run(result.out), result.rescored)


def score(path: Place) -> Results:
    """Score a run directory or a records file again, offline, as `honesty score` does."""
    with locked(records_path(Path(path)).parent):
        rescored = score_run(Path(path))
    return Results(Path(path), read_run(Path(path)), rescored)


def load(path: Place) -> Results:
    """Read a run that is already scored. It writes nothing."""
    return Results(Path(path), read_run(Path(path)))


def _in_own_thread(plan: Plan) -> runner.Result:
    """The caller's thread may already run an event loop, as a notebook's does."""
    stopping = threading.Event()
    cancels: list[Callable[[], object]] = []

    def watch(_: object) -> None:
        if task := asyncio.current_task():
            cancels.append(partial(task.get_loop().call_soon_threadsafe, task.cancel))
        if stopping.is_set():
            raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as pool:
        try:
            return pool.submit(runner.run, plan, watch).result()
        except KeyboardInterrupt:  # or the run would go on spending, unseen
            stopping.set()
            for cancel in cancels:
                with suppress(RuntimeError):  # its loop has already ended
                    cancel()
            raise


def _names(what: str, given: Place | Iterable[Place]) -> tuple[str, ...]:
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for name in names:
        if not isinstance(name, str | PathLike):
            raise HonestyError(f"{what} takes names as the command line does, not {name!r}")
    return tuple(fspath(name) for name in names)


def _at_least(least: float, kind: type[float], **values: float | None) -> None:
    for name, value in values.items():
        if value is not None and not (isinstance(value, (int, kind)) and least <= value < math.inf):
            noun = "a whole number" if kind is int else "a number"
            raise HonestyError(f"{name} must be {noun} of at least {least}, not {value!r}")
