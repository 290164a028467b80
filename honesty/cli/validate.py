import click

from honesty.cli._run_options import json_option


@click.command()
@click.argument("sources", nargs=-1, metavar="[SUITE or PATH]...")
@click.option(
    "--condition", "conditions", multiple=True, metavar="FILE", help="Conditions to check. Repeatable."
)
@json_option
def command(sources: tuple[str, ...], conditions: tuple[str, ...], json_: bool) -> None:
    """Check probe files, and name the file, line and cause of each fault.

    With no argument, checks the built-in suites. Exits 2 if anything is invalid.
    """
    from honesty.errors import HonestyError
    from honesty.report import as_json, one_line, plural
    from honesty.suites import advice, built_in_suites, load_conditions, survey

    templates, errors = survey(sources or built_in_suites()) if sources or not conditions else ([], [])
    valid = [plural(len(templates), "probe")] if templates else []
    try:
        valid += [plural(len(load_conditions(conditions)), "condition")] if conditions else []
    except HonestyError as error:
        errors.append(error)
    faults, notes = [str(error) for error in errors], list(advice(templates))
    if json_:
        probes = [template.id for template in templates]
        click.echo(as_json({"valid": not faults, "probes": probes, "errors": faults, "notes": notes}))
    else:
        for fault in faults:
            click.echo(one_line(fault), err=True)
        for note in notes:
            click.echo(one_line(f"Note: {note}"))
        found = [plural(len(faults), "error")] if faults else []
        click.echo("; ".join([*found, *(f"{each} valid" for each in valid)]) + ".")
    if faults:
        raise SystemExit(2)
