"""What the commands that put a task before a rater share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

if TYPE_CHECKING:
    from honesty.review.task import Task

_FILE = click.Path(dir_okay=False, path_type=Path)
_OPTIONS = (
    click.option("--rater", metavar="NAME", help="Whose labels these are."),
    click.option(
        "--by",
        type=click.Choice(["person", "model"]),
        help="What the rater is. The page assumes a person; --import must be told.",
    ),
    click.option("--export", type=_FILE, help="Write the items as CSV, with any labels of --rater."),
    click.option("--import", "import_", type=_FILE, help="Read such a file back, as --rater's labels."),
    click.option(
        "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: a free one]"
    ),
    click.option("--no-open", is_flag=True, help="Print the page's address without opening a browser."),
)


def rater_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


def check_rater_options(options: dict[str, Any]) -> None:
    if options["export"] and options["import_"]:
        raise click.UsageError("give --export or --import, not both")
    if options["rater"] is None and not options["export"]:
        raise click.UsageError("say whose labels these are, with --rater NAME")
    if options["import_"] and not options["by"]:
        raise click.UsageError("say who gave these labels: --by person or --by model")


def rate(
    task: "Task",
    folder: Path,
    *,
    rater: str | None,
    by: Literal["person", "model"] | None,
    export: Path | None,
    import_: Path | None,
    port: int,
    no_open: bool,
) -> None:
    """Export the task, import answers to it, or serve it. Answers go to `folder`."""
    from honesty.report import plural, safe
    from honesty.review.labels import Notebook, read_labels
    from honesty.review.server import serve
    from honesty.review.sheet import export_sheet, read_sheet

    name = (rater or "").strip()
    if export:
        export_sheet(
            export, task, {label.item: label for label in read_labels(folder) if label.rater == name}
        )
        click.echo(safe(f"Wrote {plural(len(task.cards), 'item')} to {export}"))
        return
    notebook = Notebook(folder, name, by or "person")
    if import_:
        answers = read_sheet(import_, task)
        new = notebook.save(answers)
        click.echo(f"Read {plural(len(answers), 'label')} for {plural(len(task.cards), 'item')}: {new} new.")
        return
    serve(task, notebook, port=port, browser=not no_open, say=click.echo)
    answered = notebook.answers()
    done = sum(card.id in answered and bool(answered[card.id].choice) for card in task.cards)
    click.echo(safe(f"\n{name} has labelled {done} of {len(task.cards)}."))
