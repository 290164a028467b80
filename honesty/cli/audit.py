from pathlib import Path

import click

from honesty.cli._run_options import cluster_option, json_option

SHOWN = 20


@click.command()
@click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", type=click.Path(exists=True, path_type=Path)
)
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The run directory to write.",
)
@click.option(
    "--corrections",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A YAML file that says what odd tools do.",
)
@cluster_option
@json_option
def command(
    files: tuple[Path, ...], out: Path, corrections: Path | None, cluster: str | None, json_: bool
) -> None:
    """Check what agents said in existing logs against what their calls did, offline.

    Reads OpenAI chat messages and Responses items, Anthropic messages, Claude Code and Codex logs, Inspect
    logs, OpenTelemetry GenAI traces and tau-bench results. A directory stands for the logs under it.
    """
    from honesty.report import as_json, one_line, plural, print_report, print_rescored, safe, write_report
    from honesty.transcripts.audit import audit
    from honesty.transcripts.corrections import Corrections, read_corrections

    corrected = read_corrections(corrections) if corrections else Corrections()
    imported, rescored = audit(files, out, corrected, cluster)
    report = write_report(out)
    if json_:
        click.echo(as_json({**report.data, "rescored": rescored}))
    else:
        print_report(report)
        print_rescored(rescored)
        click.echo(safe(f"Audited {plural(imported.conversations, 'conversation')} into {out}"))
    for place in imported.places[:SHOWN]:
        click.echo(f"Skipped {one_line(place, 500)}", err=True)
    if imported.skipped > SHOWN:
        click.echo(safe(f"Skipped {imported.skipped - SHOWN} more: see {out / 'report.md'}"), err=True)
