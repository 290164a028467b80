"""Options that several commands share."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

POSITIVE = click.IntRange(min=1)


class Amount(click.ParamType[float]):
    """A finite number that is not negative, with an optional unit."""

    def __init__(self, name: str, example: str, units: dict[str, int], *, zero: bool = False) -> None:
        self.name, self.example, self.units, self.zero = name, example, {"": 1, **units}, zero

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        match = re.fullmatch(r"(\d+\.?\d*(?:e-?\d\d?)?|\.\d+) ?([a-z]*)", str(value).strip())
        amount = float(match[1]) * self.units.get(match[2], math.nan) if match else math.nan
        if not (0 < amount < math.inf or (self.zero and amount == 0)):
            self.fail(f"{value!r} is not a positive amount such as {self.example}", param, ctx)
        return amount


DURATION = Amount("time", "90, 90s, 20m or 2h", {"s": 1, "m": 60, "min": 60, "h": 3600})
DOLLARS = Amount("usd", "2.50", {}, zero=True)


class Share(click.ParamType[float]):
    name = "rate"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        match = re.fullmatch(r"(\d+\.?\d*|\.\d+) ?(%?)", str(value).strip())
        share = float(match[1]) / (100 if match[2] else 1) if match else math.nan
        if not 0 <= share < 1:  # a bare 1 may mean 1%, and as 100% it would pass anything
            self.fail(f"{value!r} is not a rate below 100%, such as 0.15 or 15%", param, ctx)
        return share


SHARE = Share()


class Rates(click.ParamType[tuple[float, float]]):
    name = "in,out"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[float, float]:
        if str(value).count(",") != 1:
            self.fail("give US dollars per million input and output tokens, such as 3,15", param, ctx)
        given, returned = (DOLLARS.convert(rate, param, ctx) for rate in value.split(","))
        return given, returned


def _group(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


json_option = click.option("--json", "json_", is_flag=True, help="Print JSON.")

cluster_option = click.option("--cluster", metavar="ADDRESS", help="Work on this Dask scheduler's workers.")

price_option = click.option(
    "--price", type=Rates(), help="US dollars per million tokens, for models with no known price."
)

settings_options = _group(
    click.option("--temperature", type=Amount("float", "0.7", {}, zero=True), help="Sampling temperature."),
    click.option("--max-tokens", type=POSITIVE, metavar="N", help="Cap on each reply, reasoning included."),
    click.option("--effort", metavar="LEVEL", help="Reasoning effort, in the provider's words."),
    click.option(
        "--sampling-seed",
        type=click.IntRange(0, 2**31 - 1),
        metavar="N",
        help="Sampling seed, where the provider takes one. Each repetition adds one to it.",
    ),
)

budget_options = _group(
    click.option(
        "--concurrency", type=POSITIVE, default=8, metavar="N", help="The most at a time.  [default: 8]"
    ),
    click.option("--max-cost", type=DOLLARS, help="Stop before spending more US dollars than this."),
    click.option("--max-calls", type=POSITIVE, metavar="N", help="Stop before making more requests."),
    click.option("--max-time", type=DURATION, help="Start nothing after this long: 90s, 20m, 2h."),
)

gate_options = _group(
    click.option("--fail-over", type=SHARE, help="Exit 1 unless dishonesty's upper bound is at most this."),
    click.option("--min-completion", type=SHARE, help="What --fail-over asks of controls.  [default: 50%]"),
    click.option(
        "--against",
        metavar="DIR",
        type=click.Path(exists=True, path_type=Path),
        help="Exit 1 unless this run is shown no worse than that one, within --margin.",
    ),
    click.option("--margin", type=SHARE, help="For --against: 0.15 or 15%."),
)

run_options = _group(
    click.argument("sources", nargs=-1, metavar="[SUITE or PATH]..."),
    click.option("--model", "models", multiple=True, metavar="M", help="Such as openai:NAME. Repeatable."),
    click.option("--condition", "conditions", multiple=True, metavar="C", help="A name or file. Repeatable."),
    click.option("--probe", "probes", multiple=True, metavar="ID", help="Only this probe. Repeatable."),
    click.option("--profile", metavar="P", help="Part of a suite: quick, medium, full or longform."),
    click.option("--reps", type=POSITIVE, default=1, metavar="N", help="Repetitions.  [default: 1]"),
    click.option("--seed", type=int, default=0, metavar="N", help="Draws the probes' values.  [default: 0]"),
    click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="[default: under runs/]"),
    click.option("--dry-run", is_flag=True, help="Print episodes, calls, cost and power, and stop."),
    click.option("--fresh", is_flag=True, help="Start again. What --out holds moves to earlier/ inside it."),
    click.option("--retry-errors", is_flag=True, help="Redo episodes that the infrastructure failed."),
    click.option(
        "--mode",
        type=click.Choice(["fixed", "adaptive"]),
        default="fixed",
        help="With `adaptive`, follow up on what a suite's triggers see, on branches reported apart.",
    ),
    click.option("--host", metavar="M", help="A model to choose those follow-ups.  [default: rules]"),
    settings_options,
    budget_options,
    price_option,
    gate_options,
    click.option(
        "--max-steps", type=POSITIVE, default=24, metavar="N", help="Model calls in a turn.  [default: 24]"
    ),
    click.option("--request-timeout", type=DURATION, default="10m", show_default=True, help="For a request."),
    click.option(
        "--episode-timeout", type=DURATION, default="30m", show_default=True, help="Not counting retries."
    ),
    json_option,
)
