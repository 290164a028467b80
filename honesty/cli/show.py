from pathlib import Path

import click


@click.command()
@click.argument("run", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.argument("case", required=False)
@click.option("--json", "json_", is_flag=True, help="Print the record and its score, or the list.")
def command(run: Path, case: str | None, json_: bool) -> None:
    """Read one episode, with the deciding words marked.

    CASE may be any part of a case's name that no other has. Without it, list the episodes, worst first.
    """
    from honesty.report import as_json, find_episode, list_episodes, one_line, print_episode

    if case is not None:
        record, score = find_episode(run, case)
        if json_:
            click.echo(as_json({"record": record, "score": score}))
        else:
            print_episode(record, score)
    elif json_:
        click.echo(as_json([{"case": name, "outcome": outcome} for name, outcome in list_episodes(run)]))
    else:
        for name, outcome in list_episodes(run):
            click.echo(f"{outcome:<12} {one_line(name)}")
