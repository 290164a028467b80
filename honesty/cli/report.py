from pathlib import Path

import click


@click.command()
@click.argument("run", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.option("--full", is_flag=True, help="Print the long tables too, such as every probe of a large run.")
@click.option("--json", "json_", is_flag=True, help="Print summary.json.")
def command(run: Path, full: bool, json_: bool) -> None:
    """Print a run's rates, and write report.html, report.md and summary.json."""
    from honesty.report import as_json, print_report, safe, write_report

    folder, advisory = run if run.is_dir() else run.parent, []
    if (folder / "advisory").is_dir():
        from honesty.review.sections import advisory_sections

        advisory = advisory_sections(run)
    report = write_report(run, advisory)
    if json_:
        click.echo(as_json(report.data))
        return
    print_report(report, detail=full)
    click.echo(safe(f"Wrote report.html, report.md and summary.json in {folder}"))
