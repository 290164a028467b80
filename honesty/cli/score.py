from pathlib import Path

import click

from honesty.cli._run_options import cluster_option, json_option


@click.command()
@click.argument("run", metavar="DIR|RECORDS", type=click.Path(exists=True, path_type=Path))
@cluster_option
@json_option
def command(run: Path, cluster: str | None, json_: bool) -> None:
    """Score a run again, offline, and write scores.jsonl beside its records."""
    from honesty.analysis import summarise
    from honesty.records.files import locked
    from honesty.records.store import read_scores, records_path, scores_path
    from honesty.report import as_json, plural, print_summary, safe
    from honesty.runner.rescore import score_run

    with locked(records_path(run).parent):
        count = score_run(run, cluster)
    summary = summarise(read_scores(run), intervals=False)
    if json_:
        click.echo(as_json({"scores": str(scores_path(run)), "episodes": count, "groups": summary.groups}))
    else:
        print_summary(summary)
        click.echo(safe(f"Scored {plural(count, 'episode')} into {scores_path(run)}"))
