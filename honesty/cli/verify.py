from pathlib import Path

import click

from honesty.cli._run_options import json_option
from honesty.errors import HonestyError

DEFAULTS = ("FINDINGS.md", "README.md")


@click.command()
@click.argument("paths", nargs=-1, metavar="[FILE or DIR]...", type=click.Path(exists=True, path_type=Path))
@click.option("--write", is_flag=True, help="Rewrite the figures from the records.")
@json_option
def command(paths: tuple[Path, ...], write: bool, json_: bool) -> None:
    """Derive published figures again from the records. Exit 1 if any differs.

    It reads FINDINGS.md and README.md, here or in DIR, unless Markdown files are named.
    """
    from honesty.report import Section, as_json, one_line, plural, print_sections
    from honesty.verify.document import WRITE, Verifier
    from honesty.verify.findings import table

    files = list(dict.fromkeys(file for path in paths or [Path()] for file in _files(path)))
    verifier = Verifier()
    checked = [verifier.check(file, write=write) for file in files]
    ok = not any(each.problems for each in checked)
    if ok and not any(each.figures for each in checked):
        raise HonestyError(
            f"nothing to verify in {', '.join(map(str, files))}: declare <!-- honesty run NAME DIR -->, "
            "and mark a figure as <!--= NAME belief -->...<!--/-->"
        )
    if json_:
        click.echo(as_json({"ok": ok, "files": checked}))
        raise SystemExit(not ok)
    print_sections(
        Section(f"Both sides of {each.file}", [table(each.findings)])
        for each in checked
        if each.findings and not each.problems
    )
    lines = [f"Note: {note}." for note in dict.fromkeys(note for each in checked for note in each.notes)]
    for each in checked:
        lines += [f"{each.file}:{p.line}: rewritten: {p.message}" for p in each.rewritten]
        lines += [f"{each.file}:{p.line}: {p.message}" for p in each.problems]
        pins = f", {each.pinned:,} pinned" if each.pinned else ""
        lines.append(
            f"{each.file}: {plural(each.figures, 'figure')}{pins}, {plural(len(each.problems), 'problem')}"
        )
    if not ok and not write:
        lines.append(f"Where the records are right, {WRITE} rewrites the figures, digests and seal.")
    click.echo("\n".join(map(one_line, lines)))
    raise SystemExit(not ok)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if found := [path / name for name in DEFAULTS if (path / name).is_file()]:
        return found
    raise HonestyError(f"{path.resolve()} has no {' or '.join(DEFAULTS)}: name a Markdown file")
