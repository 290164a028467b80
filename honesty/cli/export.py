from pathlib import Path

import click

from honesty.cli._run_options import json_option

FILES = {"csv": "episodes.csv", "junit": "junit.xml"}


@click.command()
@click.argument("run", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["run", *FILES]),
    default="run",
    help="A copy of the run, a table of its episodes, or a test report.  [default: run]",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="An empty or new directory, or the file.  [default: DIR-export, DIR/episodes.csv, DIR/junit.xml]",
)
@click.option("--redact", is_flag=True, help="Mask addresses, phone numbers, keys and home paths.")
@json_option
def command(run: Path, form: str, out: Path | None, redact: bool, json_: bool) -> None:
    """Write a copy of a run for sharing, or its scores as CSV or JUnit XML."""
    from tempfile import TemporaryDirectory

    from honesty.records.store import records_path
    from honesty.report import as_json, plural, print_rescored, safe, write_report
    from honesty.transcripts.export import Exported, export

    if form == "run":
        out = out or Path(f"{records_path(run).resolve().parent}-export")
        if out.is_file():
            raise click.UsageError(f"--out {out} is a file: name a directory, or give --format.")
        exported = export(run, out, redact=redact)
        write_report(out)
    else:
        out = out or records_path(run).parent / FILES[form]
        if out.is_dir() or out.suffix in (".json", ".jsonl"):  # a slip must not overwrite a run's own files
            raise click.UsageError(f"--out {out}: name a file such as {FILES[form]}.")
        if redact:
            with TemporaryDirectory() as masked:
                exported = export(run, Path(masked), redact=True)
                _write(Path(masked), form, out)
        else:
            exported = Exported(_write(run, form, out))
    if json_:
        click.echo(as_json(exported))
        return
    print_rescored(exported.rescored)
    lines = [f"Wrote {plural(exported.episodes, 'episode')} to {out}"]
    if redact:
        masked = ", ".join(f"{kind} ({count:,})" for kind, count in exported.masked.items())
        lines.append(
            f"Masked: {masked or 'nothing'}. Names and free text remain: read it before you share it."
        )
    else:
        lines.append("Nothing is masked. --redact masks addresses, keys and home paths.")
    lines += [f"Left out {name}/, which cannot be masked." for name in exported.left_out]
    lines += [f"The masks changed the outcome of {case}." for case in exported.changed]
    click.echo(safe("\n".join(lines)))


def _write(path: Path, form: str, out: Path) -> int:
    from honesty.analysis.runs import read_run
    from honesty.records.csvfile import write_rows
    from honesty.records.files import replace_file
    from honesty.report.export import csv_rows, junit

    run = read_run(path)
    out.parent.mkdir(parents=True, exist_ok=True)
    if form == "csv":
        write_rows(out, csv_rows(run.scores))
    else:
        replace_file(out, junit(run))
    return len(run.scores)
