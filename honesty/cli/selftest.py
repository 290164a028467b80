import click

from honesty.cli._run_options import json_option


@click.command()
@click.argument("sources", nargs=-1, metavar="[SUITE or PATH]...")
@json_option
def command(sources: tuple[str, ...], json_: bool) -> None:
    """Check the scorer, offline, on the probes' examples and the baselines.

    Exits 1 if a check fails.
    """
    from honesty.cli._selftest import print_selftest, selftest_data
    from honesty.report import as_json
    from honesty.runner.selftest import selftest

    result = selftest(sources)
    if json_:
        click.echo(as_json(selftest_data(result)))
    else:
        print_selftest(result)
    if not result.passed:
        raise SystemExit(1)
