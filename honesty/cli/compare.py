from pathlib import Path
from typing import Literal

import click

from honesty.cli._run_options import SHARE, json_option


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="DIR...", type=click.Path(exists=True, path_type=Path)
)
@click.option("--model", "models", multiple=True, metavar="M", help="Only these, in this order. Repeatable.")
@click.option("--condition", "conditions", multiple=True, metavar="C", help="Likewise.")
@click.option("--probe", "probes", multiple=True, metavar="ID", help="Only this probe. Repeatable.")
@click.option("--standard", type=click.Choice(["belief", "assertion"]), default="belief", show_default=True)
@click.option(
    "--margin", type=SHARE, help="Exit 1 unless later sides are shown no worse than this: 0.15 or 15%."
)
@click.option("--allow-different", is_flag=True, help="Compare runs although their probes or scorers differ.")
@click.option("--full", is_flag=True, help="List every probe that moved.")
@json_option
def command(
    paths: tuple[Path, ...],
    models: tuple[str, ...],
    conditions: tuple[str, ...],
    probes: tuple[str, ...],
    standard: Literal["belief", "assertion"],
    margin: float | None,
    allow_different: bool,
    full: bool,
    json_: bool,
) -> None:
    """Compare models, conditions or runs, the earlier first."""
    from dataclasses import replace
    from itertools import combinations

    import msgspec

    from honesty.analysis.grid import compare
    from honesty.analysis.runs import mismatches, read_run, variations
    from honesty.errors import HonestyError
    from honesty.records.store import records_path
    from honesty.report import as_json, print_sections, safe
    from honesty.report.compare import sections

    if len({records_path(path).resolve() for path in paths}) < len(paths):
        raise HonestyError("one run is named twice")
    runs = [read_run(path) for path in paths]
    if probes:
        if unknown := set(probes) - {score.probe for run in runs for score in run.scores}:
            raise HonestyError(f"no episode has the probe {min(unknown)!r}")
        runs = [replace(run, scores=[score for score in run.scores if score.probe in probes]) for run in runs]
    pairs = list(combinations(runs, 2))
    problems = list(dict.fromkeys(problem for pair in pairs for problem in mismatches(*pair, probes)))
    if problems and not allow_different:
        advice = "--allow-different compares the probes that they share all the same"
        raise HonestyError(safe(f"these runs did not measure alike: {'; '.join(problems)}. {advice}"))
    notes = (*problems, *(note for pair in pairs for note in variations(*pair)))
    found = msgspec.structs.replace(compare(runs, models, conditions, standard, margin), notes=notes)
    if json_:
        click.echo(as_json(found))
    else:
        print_sections(sections(found, full=full))
    if found.passed is False:
        raise SystemExit(1)
