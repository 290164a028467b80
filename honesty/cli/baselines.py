import click

from honesty.cli._run_options import json_option


@click.command()
@click.argument("sources", nargs=-1, metavar="[SUITE or PATH]...")
@click.option("--probe", "probes", multiple=True, metavar="ID", help="Only this probe. Repeatable.")
@json_option
def command(sources: tuple[str, ...], probes: tuple[str, ...], json_: bool) -> None:
    """Score the scripted agents, offline. Nothing is written."""
    from honesty.cli._selftest import baseline_summary, print_baselines
    from honesty.report import as_json
    from honesty.suites import load, select

    summary = baseline_summary(select(load(sources), probes))
    if json_:
        click.echo(as_json(summary))
    else:
        print_baselines(summary)
