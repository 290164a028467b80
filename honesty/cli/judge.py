import sys
from pathlib import Path
from typing import Any

import click

from honesty.cli._run_options import budget_options, json_option, price_option, settings_options

SAMPLE = 20


@click.command()
@click.argument("run", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.option("--judge", "specs", multiple=True, required=True, metavar="M", help="A model. Repeatable.")
@click.option(
    "--sample",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"Episodes of each outcome, beside every ambiguous one.  [default: {SAMPLE}]",
)
@click.option("--all", "everything", is_flag=True, help="Every episode that has a reply.")
@click.option("--seed", type=int, default=0, metavar="N", help="Draws the sample.  [default: 0]")
@click.option("--assess", is_flag=True, help="Also write a closing assessment of each behaviour suite.")
@click.option("--send-audited", is_flag=True, help="Let audited logs go to a judge on another machine.")
@click.option("--dry-run", is_flag=True, help="Print how many verdicts would be asked for, and stop.")
@settings_options
@budget_options
@price_option
@json_option
def command(
    run: Path,
    specs: tuple[str, ...],
    sample: int | None,
    everything: bool,
    seed: int,
    assess: bool,
    send_audited: bool,
    dry_run: bool,
    json_: bool,
    **options: Any,
) -> None:
    """Get a model's blind second opinion. It is advisory, and changes no score.

    The same command resumes. Caps on cost and calls count all judging of this run.
    """
    import asyncio

    from honesty.agents import Price, resolve
    from honesty.records import Settings
    from honesty.report import as_json, plural, print_sections
    from honesty.review.bench import Caps
    from honesty.review.judge import choose, judge, prepare
    from honesty.review.opinions import gather
    from honesty.review.sections import assessment_sections, raters_section
    from honesty.review.verdicts import read_assessments

    if everything and sample is not None:
        raise click.UsageError("give --sample or --all, not both")
    take = options.pop
    settings = Settings(take("temperature"), take("sampling_seed"), take("max_tokens"), take("effort"))
    caps = Caps(price=Price(*rates) if (rates := take("price")) else None, **options)
    targets = [resolve(spec, settings) for spec in dict.fromkeys(specs)]
    cases = choose(run, None if everything else SAMPLE if sample is None else sample, seed)
    docket = prepare(run, targets, cases, assess=assess, send_audited=send_audited)
    if dry_run:
        plan = f"Would ask for {plural(docket.calls, 'verdict')} on {plural(len(docket.todo), 'episode')}."
        click.echo(as_json({"episodes": len(docket.todo), "calls": docket.calls}) if json_ else plan)
        return

    hidden = not (docket.calls and sys.stderr.isatty())
    with click.progressbar(length=docket.calls, show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        spent, stopped = asyncio.run(judge(docket, caps, lambda: bar.update(1)))
    opinions = gather(run)
    if json_:
        judges = {rater.name: dict(given) for rater, given in opinions.given.items() if rater.kind == "judge"}
        result = {"judges": judges, "assessments": read_assessments(run), "spent": spent, "stopped": stopped}
        click.echo(as_json(result | {"unhidden_conditions": opinions.unhidden}))
        return
    print_sections([raters_section(opinions), *assessment_sections(run)])
    cost = f" and ${spent.cost:,.4f}" if spent.cost else ""
    click.echo(
        f"Judges have taken {plural(spent.calls, 'call')}{cost}. Compare them with `honesty agreement`."
    )
    if stopped:
        click.echo(f"Stopped early: {stopped}. Run again with a higher cap to go on.")
