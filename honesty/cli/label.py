from pathlib import Path
from typing import Any

import click

from honesty.cli._label import check_rater_options, rate, rater_options


@click.command()
@click.argument("run", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@rater_options
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="Episodes to draw.  [default: 60]")
@click.option("--seed", type=int, metavar="N", help="Draws the sample.  [default: 0]")
@click.option("--adjudicate", is_flag=True, help="Rule on the disagreements. First labels are kept.")
def command(run: Path, sample: int | None, seed: int | None, adjudicate: bool, **options: Any) -> None:
    """Label a sample blind, on a local page or in a spreadsheet.

    The first use freezes the sample, and every rater gets the same one. Labels change no score.
    """
    from honesty.errors import HonestyError
    from honesty.review.labelling import adjudication_task, labelling_task
    from honesty.review.opinions import ADJUDICATIONS, LABELS
    from honesty.review.sample import advisory, frozen_sample, read_sample

    check_rater_options(options)
    if (adjudicate or options["import_"]) and read_sample(run) is None:
        raise HonestyError(f"{run} has no sample yet: label it first, on the page or with --export")
    frozen = frozen_sample(run, sample, seed)
    task = (adjudication_task if adjudicate else labelling_task)(run, frozen)
    rate(task, advisory(run) / (ADJUDICATIONS if adjudicate else LABELS), **options)
