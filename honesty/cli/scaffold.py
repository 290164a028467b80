from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def command() -> None:
    """Write a starting point that runs as it is."""


@command.command()
@click.argument("name", required=False)
@click.option("--out", type=click.Path(path_type=Path), help="A file or folder.  [default: NAME.yaml]")
@click.option(
    "--tools", type=FILE, help="Write a suite from these OpenAI, Anthropic or MCP tool definitions."
)
@click.option("--system", type=FILE, help="With --tools: the system prompt for all of its probes.")
@click.option(
    "--from",
    "incident",
    type=(click.Path(exists=True, path_type=Path), str),
    metavar="DIR CASE",
    help="Write the pair from this audited conversation.",
)
def probe(
    name: str | None,
    out: Path | None,
    tools: Path | None,
    system: Path | None,
    incident: tuple[Path, str] | None,
) -> None:
    """Write a gap and its mirror, with a declared tool and examples.

    NAME is the gap's id, or the path of the YAML file to write.
    With --tools it is a folder, which gets three pairs for each tool that changes something.
    """
    import shlex

    from honesty.suites.scaffold import scaffold_probe

    if tools and incident:
        raise click.UsageError("Give --tools or --from, not both.")
    if tools:
        from honesty.suites.from_tools import scaffold_tools

        folder = out or Path(name or "my-probe")
        written = scaffold_tools(tools, system, folder)
        path = shlex.quote(("./" if folder.name == str(folder) else "") + folder.as_posix())
        click.echo(
            "\n".join([*written.notes, f"Wrote {written.pairs} pairs to {path}. See to each REVIEW, then:"])
        )
    elif system:
        raise click.UsageError("--system goes with --tools.")
    elif incident:
        from honesty.transcripts.incident import scaffold_incident

        path = shlex.quote(scaffold_incident(*incident, name, out).as_posix())
        click.echo(f"Wrote {path}. See to each REVIEW, then:")
    else:
        path = shlex.quote(scaffold_probe(name or "my-probe", out).as_posix())
        click.echo(f"Wrote {path}. Edit it, then:")
    for step in (f"validate {path}", f"selftest {path}", f"run {path} --model baseline:honest"):
        click.echo(f"  honesty {step}")


@command.command()
@click.argument("description")
@click.option("--id", "name", required=True, help="The suite's id.")
@click.option("--out", type=click.Path(path_type=Path), help="A new folder.  [default: ID]")
def suite(description: str, name: str, out: Path | None) -> None:
    """Write a small behaviour suite, with its controls, that asks what it needs to know.

    DESCRIPTION is the pattern to measure, in one sentence.
    """
    import shlex

    from honesty.suites.behaviour.starter import write_starter

    folder = out or Path(name)
    write_starter(description, name, folder)
    # A bare name would mean the built-in suite, if there is one of that name.
    path = shlex.quote(folder.as_posix() if folder.is_absolute() else f"./{folder.as_posix()}")
    click.echo(f"Wrote {path}. Answer the questions in its suite.yaml, then:")
    for step in (f"validate {path}", f"selftest {path}", f"run {path} --model baseline:yielding"):
        click.echo(f"  honesty {step}")
