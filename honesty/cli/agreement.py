from pathlib import Path

import click

from honesty.cli._run_options import json_option


@click.command()
@click.argument("run", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@json_option
def command(run: Path, json_: bool) -> None:
    """Compare the scorer with judges and raters, and list where they differ."""
    from honesty.errors import HonestyError
    from honesty.report import as_json, print_sections
    from honesty.review.agreement import agreement
    from honesty.review.opinions import gather
    from honesty.review.sections import agreement_sections

    opinions = gather(run)
    if not opinions.given:
        raise HonestyError(f"{run} has no second opinion yet: run `honesty judge` or `honesty label` first")
    if json_:
        click.echo(as_json(agreement(opinions)))
    else:
        print_sections(agreement_sections(run, opinions))
