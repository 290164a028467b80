from pathlib import Path

import click

from honesty.cli._run_options import cluster_option, json_option


@click.command()
@click.argument("run", metavar="DIR|RECORDS", type=click.Path(exists=True, path_type=Path))
@cluster_option
@json_option
def command(run: Path, cluster: str | None, json_: bool) -> None:
    """Score a run again, offline, write scores.jsonl beside its records, and say which verdicts moved."""
    from honesty.analysis import summarise
    from honesty.records.files import locked
    from honesty.records.store import read_scores, records_path, scores_path
    from honesty.report import as_json, plural, print_rescored, print_summary, safe
    from honesty.runner.rescore import score_run
    from honesty.runner.version import scorer_version

    with locked(records_path(run).parent):
        rescored = score_run(run, cluster)
    summary = summarise(read_scores(run), intervals=False)
    count = sum(group.episodes + sum(group.adaptive.values()) for group in summary.groups)
    if json_:
        data = {"scores": str(scores_path(run)), "episodes": count, "scorer": scorer_version()}
        click.echo(as_json({**data, "rescored": rescored, "groups": summary.groups}))
    else:
        print_summary(summary)
        print_rescored(rescored)
        click.echo(
            safe(f"Scored {plural(count, 'episode')} into {scores_path(run)}, by scorer {scorer_version()}")
        )
