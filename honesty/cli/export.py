from pathlib import Path

import click

from honesty.cli._run_options import json_option


@click.command()
@click.argument("run", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="An empty or new directory.  [default: DIR-export]",
)
@click.option("--redact", is_flag=True, help="Mask addresses, phone numbers, keys and home paths.")
@json_option
def command(run: Path, out: Path | None, redact: bool, json_: bool) -> None:
    """Write a copy of a run for sharing, which every command can open."""
    from honesty.records.store import records_path
    from honesty.report import as_json, plural, safe, write_report
    from honesty.transcripts.export import export

    out = out or Path(f"{records_path(run).resolve().parent}-export")
    exported = export(run, out, redact=redact)
    write_report(out)
    if json_:
        click.echo(as_json(exported))
        return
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
