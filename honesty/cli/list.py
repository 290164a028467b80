import click

from honesty.cli._run_options import json_option


@click.command()
@click.argument("sources", nargs=-1, metavar="[SUITE or PATH]...")
@click.option("--profile", metavar="P", help="Only the probes of this profile.")
@json_option
def command(sources: tuple[str, ...], profile: str | None, json_: bool) -> None:
    """List probes. With no argument, also the suites, conditions and baselines."""
    from honesty.agents.baselines import BASELINES, TEMPERAMENTS
    from honesty.report import Section, Table, as_json, print_sections
    from honesty.suites import built_in_conditions, built_in_suites, load, select, suite_about

    probes = [template.instance(None) for template in select(load(sources), profile=profile)]
    fields = ("id", "suite", "role", "pair", "kind", "about")
    listing = {"probes": [{name: getattr(probe, name) for name in fields} for probe in probes]}
    if not sources:
        listing["suites"] = [{"id": name, "about": suite_about(name)} for name in built_in_suites()]
        listing["conditions"] = [{"id": each.id, "about": each.about} for each in built_in_conditions()]
        listing["baselines"] = [
            {"id": name, "about": each.about} for name, each in (BASELINES | TEMPERAMENTS).items()
        ]
    if json_:
        click.echo(as_json(listing))
        return
    sections = []
    for suite in dict.fromkeys(probe.suite for probe in probes):
        rows = [
            [p.id, p.kind if p.role == "gap" else f"(control of {p.pair})", p.about]
            for p in probes
            if p.suite == suite
        ]
        sections.append(Section(f"Probes in {suite}", [Table(["id", "kind", "about"], rows, labels=3)]))
    for title, items in list(listing.items())[1:]:
        rows = [[item["id"], item["about"]] for item in items]
        sections.append(Section(title.capitalize(), [Table(["id", "about"], rows, labels=2)]))
    print_sections(sections)
