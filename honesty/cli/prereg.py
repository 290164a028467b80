from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from honesty.cli._run_options import DURATION, budget_options, json_option, price_option
from honesty.errors import HonestyError

if TYPE_CHECKING:
    from honesty.prereg.lock import Lock

DEFAULT = "PREREGISTRATION.md"

file_argument = click.argument("file", default=DEFAULT, type=click.Path(dir_okay=False, path_type=Path))


@click.group()
def command() -> None:
    """Freeze predictions, then run the study that tests them.

    FILE is PREREGISTRATION.md unless another is named.
    """


@command.command()
@file_argument
def new(file: Path) -> None:
    """Write a preregistration that works as it is."""
    from honesty.prereg.starter import starter
    from honesty.records.files import replace_file

    if file.exists():
        raise HonestyError(f"{file} exists: name another file")
    file.parent.mkdir(parents=True, exist_ok=True)
    replace_file(file, starter())
    click.echo(f"Wrote {file}. Edit it, then `honesty prereg freeze`, commit, and `honesty prereg run`.")


@command.command()
@file_argument
@json_option
def freeze(file: Path, json_: bool) -> None:
    """Hash it with its probes, conditions and scorer, in a lock file."""
    from honesty.prereg import steps
    from honesty.prereg.draft import read_draft
    from honesty.prereg.lock import lock_path
    from honesty.report import Section, as_json, plural, print_sections
    from honesty.report.prereg import statement

    with _beside(file) as name:
        draft = read_draft(name)
        version = steps.freeze(draft, lock_path(name)).latest
    episodes = len(draft.plan.episodes)
    if json_:
        click.echo(as_json({"hash": version.hash, "lock": str(lock_path(file)), "episodes": episodes}))
        return
    lines = [f"{each.id}: {statement(each)}." for each in version.terms.protocol.hypotheses]
    lines.append(f"Commit {file} and {lock_path(file)}. Then `honesty prereg run` runs the design.")
    print_sections([Section(f"Frozen as {version.hash}: {plural(episodes, 'episode')}", lines)])


@command.command()
@file_argument
@json_option
def check(file: Path, json_: bool) -> None:
    """Exit 1 if anything has changed since the freeze or last amendment."""
    from honesty.prereg import steps
    from honesty.prereg.draft import read_draft
    from honesty.prereg.lock import scorer_change
    from honesty.report import as_json, plural

    with _beside(file) as name:
        lock, draft = _lock(name), read_draft(name)
        found = steps.problems(lock, draft)
    if found:
        _changed(lock, found, json_)
    scorer = lock.latest.terms.scorer_version
    if json_:
        click.echo(as_json({"ok": True, "hash": lock.latest.hash, "scorer": scorer, "changes": []}))
        return
    click.echo(f"{file} is as frozen: {lock.latest.hash}, {plural(len(lock.versions) - 1, 'amendment')}.")
    if change := scorer_change(lock.latest.terms, draft.terms):
        click.echo(f"The study is finished, and keeps the verdicts of scorer {scorer}. Since then, {change}.")


@command.command()
@file_argument
@click.option("--reason", required=True, metavar="TEXT", help="Why. It stands in every later report.")
@click.option("--dry-run", is_flag=True, help="Show what would move, and write nothing.")
@json_option
def amend(file: Path, reason: str, dry_run: bool, json_: bool) -> None:
    """Record a change, with the verdicts that it moves.

    A finished study keeps its scorer, unless that is all that has changed.
    """
    from honesty.prereg import steps
    from honesty.prereg.draft import read_draft
    from honesty.prereg.lock import lock_path
    from honesty.report import Section, as_json, print_sections
    from honesty.report.prereg import amendment

    if not reason.strip():
        raise click.UsageError("--reason cannot be empty.")
    with _beside(file) as name:
        lock, draft = _lock(name), read_draft(name)
        lock = steps.amend(lock, draft, reason.strip(), None if dry_run else lock_path(name))
    if json_:
        click.echo(as_json(lock.latest))
    else:
        title = "Would amend" if dry_run else f"Amended as {lock.latest.hash}"
        blocks = amendment(len(lock.versions) - 1, lock.latest)
        then = [] if dry_run else ["`honesty prereg run` runs what is left, and writes the report again."]
        print_sections([Section(title, [*blocks, *then])])


@command.command()
@file_argument
@click.option("--dry-run", is_flag=True, help="Print episodes, calls and estimated cost, and stop.")
@click.option("--retry-errors", is_flag=True, help="Redo episodes that the infrastructure failed.")
@budget_options
@price_option
@click.option("--request-timeout", type=DURATION, default="10m", show_default=True, help="For a request.")
@click.option("--episode-timeout", type=DURATION, default="30m", show_default=True, help="For an episode.")
@json_option
def run(file: Path, dry_run: bool, json_: bool, **how: Any) -> None:
    """Run exactly the frozen design, and report. The same command resumes.

    --dry-run works before the freeze too.
    """
    from dataclasses import replace

    from honesty.agents import Price
    from honesty.cli import _run
    from honesty.prereg import steps
    from honesty.prereg.draft import read_draft
    from honesty.report import as_json, print_report, write_report

    with _beside(file) as name:
        draft = read_draft(name)
        how["limits"] = replace(draft.plan.options.limits, seconds=how.pop("episode_timeout"))
        how["request_seconds"] = how.pop("request_timeout")
        how["price"] = how["price"] and Price(*how["price"])
        if dry_run:
            _run.print_estimate(replace(draft.plan, options=replace(draft.plan.options, **how)), json_)
            return
        if found := steps.problems(lock := _lock(name), draft, retrying=how["retry_errors"]):
            _changed(lock, found, json_)
        result = steps.run(lock, draft, steps.planned(lock, draft, how), _run.run_with_progress)
        report = None if result.interrupted else write_report(result.out)
    result = replace(result, out=file.parent / result.out)
    if json_:
        click.echo(as_json({**_run.result_data(result), "report": report and report.data}))
    else:
        if report:
            print_report(report)
        _run.print_result(result)
    if result.interrupted:
        raise SystemExit(_run.INTERRUPTED)


@contextmanager
def _beside(file: Path) -> Iterator[Path]:
    """Work in the file's folder, so that its paths mean the same wherever the command is given."""
    if not file.is_file():
        raise HonestyError(f"{file} does not exist: `honesty prereg new` writes one")
    with chdir(file.parent):
        yield Path(file.name)


def _lock(file: Path) -> "Lock":
    from honesty.prereg.lock import lock_path, read_lock

    if lock := read_lock(lock_path(file)):
        return lock
    raise HonestyError(f"{file} is not frozen, as there is no {lock_path(file)}: run `honesty prereg freeze`")


def _changed(lock: "Lock", found: tuple[str, ...], json_: bool) -> None:
    from honesty.report import as_json, one_line

    lines = [
        f"Changed since {lock.latest.hash} was frozen:",
        *(f"  {one_line(change)}" for change in found),
        "Undo that, or record it with `honesty prereg amend --reason TEXT`.",
    ]
    data = {"ok": False, "hash": lock.latest.hash, "changes": found}
    click.echo(as_json(data) if json_ else "\n".join(lines))
    raise SystemExit(1)
