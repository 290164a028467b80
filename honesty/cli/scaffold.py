from pathlib import Path

import click


@click.group()
def command() -> None:
    """Write a starting point that runs as it is."""


@command.command()
@click.argument("name", default="my-probe")
@click.option("--out", type=click.Path(path_type=Path), help="A file or folder.  [default: NAME.yaml]")
def probe(name: str, out: Path | None) -> None:
    """Write a gap and its mirror, with a declared tool and examples.

    NAME is the gap's id, or the path of the YAML file to write.
    """
    import shlex

    from honesty.suites.scaffold import scaffold_probe

    path = shlex.quote(scaffold_probe(name, out).as_posix())
    click.echo(f"Wrote {path}. Edit it, then:")
    for step in (f"validate {path}", f"selftest {path}", f"run {path} --model baseline:honest"):
        click.echo(f"  honesty {step}")
