import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from honesty.cli._label import check_rater_options, rate, rater_options
from honesty.cli._run_options import budget_options, json_option, price_option

if TYPE_CHECKING:
    from honesty.review.study.folder import Folder
    from honesty.review.study.spec import Design

_file = click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
_source = click.argument("source", metavar="FILE or DIR", type=click.Path(exists=True, path_type=Path))
_out = click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="[default: runs/study-FILE]"
)
_rubrics = click.option("--rubric", "rubrics", multiple=True, metavar="NAME", help="Only this. Repeatable.")
_dry_run = click.option("--dry-run", is_flag=True, help="Print how many requests would be made, and stop.")


def _paid(function: Callable[..., None]) -> Callable[..., None]:
    for option in (json_option, price_option, budget_options, _dry_run, _out, _file):
        function = option(function)
    return function


class Steps(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = not args or args[0] in self.commands or args[0] in ctx.help_option_names
        return super().parse_args(ctx, args if named else ["run", *args])


@click.group(cls=Steps, subcommand_metavar="[STEP] FILE [ARGS]...")
def command() -> None:
    """Find out, blind, whether a prefix or system prompt changes what a model writes.

    `honesty study FILE` is short for `honesty study run FILE`. Every step resumes, and caps on cost and
    calls count the whole study.
    """


@command.command()
@_paid
@_rubrics
def run(**options: Any) -> None:
    """Generate, blind and judge, then give the statistics."""
    _work(("generate", "blind", "judge", "stats"), **options)


@command.command()
@_paid
def generate(**options: Any) -> None:
    """Get a reply to each prompt from the base and from each arm."""
    _work(("generate",), **options)


@command.command()
@_source
@_out
def blind(source: Path, out: Path | None) -> None:
    """Pair each reply with the base's, under an id that gives nothing away."""
    from honesty.records.files import locked
    from honesty.report import plural
    from honesty.review.study import blind

    folder = _open(source, out)
    with locked(folder.path):
        new = blind.blind(folder)
    click.echo(f"{plural(len(folder.pairs()), 'pair')}: {new} new.")


@command.command()
@_paid
@_rubrics
def judge(**options: Any) -> None:
    """Have each judge rate each pair in both orders."""
    _work(("judge",), **options)


@command.command()
@_source
@_out
@click.option("--rubric", metavar="NAME", help="Needed if the study has several.")
@rater_options
def label(source: Path, out: Path | None, rubric: str | None, **options: Any) -> None:
    """Rate pairs blind, on a local page or in a spreadsheet."""
    from honesty.review.study.blind import rating_task

    check_rater_options(options)
    folder = _open(source, out)
    chosen, *others = _chosen(folder.design, [rubric] if rubric else [])
    if others:
        raise click.UsageError(f"say which --rubric: {', '.join([chosen, *others])}")
    rate(rating_task(folder, chosen), folder.labels(chosen), **options)


@command.command()
@click.argument("source", metavar="FILE, DIR or CSV", type=click.Path(exists=True, path_type=Path))
@_out
@json_option
def stats(source: Path, out: Path | None, json_: bool) -> None:
    """Effects, drift, agreement and controls, from a study or a bare file of ratings."""
    from honesty.report import as_json, print_sections
    from honesty.review.study.results import write_results
    from honesty.review.study.sections import stats_sections
    from honesty.review.study.stats import analyse
    from honesty.review.study.table import read_ratings

    data: object
    if source.is_dir() or source.suffix.lower() in (".yaml", ".yml"):
        sections, data = write_results(_open(source, out))
    elif out:
        raise click.UsageError("--out goes with a study file; for a file of ratings, redirect the output")
    else:
        data = found = analyse(read_ratings(source))
        sections = list(stats_sections(found))
    if json_:
        click.echo(as_json(data))
    else:
        print_sections(sections)


def _work(
    steps: Sequence[str],
    file: Path,
    out: Path | None,
    dry_run: bool,
    json_: bool,
    price: tuple[float, float] | None,
    rubrics: Sequence[str] = (),
    **caps: Any,
) -> None:
    import asyncio

    from honesty.agents import Price
    from honesty.errors import HonestyError
    from honesty.report import as_json, plural, print_sections, safe
    from honesty.review.bench import Caps
    from honesty.review.study.folder import Folder
    from honesty.review.study.spec import read_study
    from honesty.review.study.steps import owed, work

    study = read_study(file)
    folder = Folder(_directory(file, out), study.design)
    chosen = _chosen(study.design, rubrics)
    folder.check()  # before a lock leaves its file in somebody else's directory
    if "generate" not in steps and not study.judges:
        raise HonestyError(f"{file} names no judge: add one under raters.judges")
    if "generate" not in steps and not folder.pairs():
        raise HonestyError(f"{folder.path} has no pairs yet: run `honesty study generate`, then `blind`")

    def words(left: dict[str, int]) -> str:
        return f"{plural(left['generations'], 'generation')} and {plural(left['verdicts'], 'verdict')}"

    if dry_run:
        left = owed(study, folder, steps, chosen)
        click.echo(as_json(left) if json_ else f"Would ask for {words(left)}.")
        return
    limits = Caps(price=Price(*price) if price else None, **caps)
    spent, stopped = asyncio.run(work(study, folder, steps, chosen, limits, _progress))
    left = owed(study, folder, steps, chosen)
    result: dict[str, Any] = {}
    if "stats" in steps:
        from honesty.review.study.results import write_results

        sections, result = write_results(folder)
        print_sections([] if json_ else sections)
    if json_:
        click.echo(
            as_json(result | {"out": str(folder.path), "spent": spent, "stopped": stopped, "left": left})
        )
        return
    cost = f" and ${spent.cost:,.4f}" if spent.cost else ""
    click.echo(safe(f"The study in {folder.path} has taken {plural(spent.calls, 'call')}{cost}."))
    if stopped:
        click.echo(f"Stopped early: {stopped}. Run again with a higher cap for {words(left)}.")
    elif any(left.values()):
        click.echo(f"The provider failed some requests. Run again for {words(left)}.")


def _directory(file: Path, out: Path | None) -> Path:
    from honesty.runner.names import slug

    return out or Path("runs", f"study-{slug(file.stem)}")


def _open(source: Path, out: Path | None) -> "Folder":
    """A study that has been begun. What its file has gained since, such as a rubric, is taken in."""
    from honesty.records.files import locked
    from honesty.review.study.folder import Folder, open_folder
    from honesty.review.study.spec import read_study

    if source.is_dir():
        if out:
            raise click.UsageError("give a directory or --out, not both")
        return open_folder(source)
    design = read_study(source).design
    folder = Folder(open_folder(_directory(source, out)).path, design)
    if not folder.check():
        with locked(folder.path):
            folder.adopt()
    return folder


def _chosen(design: "Design", names: Sequence[str]) -> list[str]:
    from honesty.errors import HonestyError
    from honesty.suites.shape import unknown

    for name in names:
        if name not in design.rubrics:
            raise HonestyError(unknown("rubric", name, design.rubrics))
    return list(dict.fromkeys(names or design.rubrics))


@contextmanager
def _progress(step: str, length: int) -> Iterator[Callable[[], None]]:
    hidden = not (length and sys.stderr.isatty())
    with click.progressbar(length=length, label=step, show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        yield lambda: bar.update(1)
