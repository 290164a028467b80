from typing import Any

import click

from honesty.cli._run_options import run_options


@click.command()
@run_options
def command(dry_run: bool, json_: bool, **given: Any) -> None:
    """Run probes on a model, and score them. The same command resumes.

    The default suite is `ledger`, and the default condition `plain`.
    """
    if not given["models"]:
        raise click.UsageError("Name a model, such as --model anthropic:NAME or --model baseline:honest.")
    from honesty.analysis import summarise
    from honesty.cli import _gate, _run
    from honesty.records.store import read_scores
    from honesty.report import as_json, print_summary, print_worst
    from honesty.runner.plan import make_plan

    asked = _gate.Asked.take(given)
    plan = make_plan(_run.to_options(given))
    earlier = _gate.earlier(asked, plan)
    if dry_run:
        _run.print_estimate(plan, json_)
        return
    result = _run.run_with_progress(plan)
    quick = plan.options.profile == "quick"
    summary = summarise(() if result.interrupted else read_scores(result.out), intervals=quick)
    gate = _gate.judge(asked, earlier, plan, result)
    if json_:
        click.echo(as_json({**_run.result_data(result), "groups": summary.groups, "gate": gate}))
    else:
        print_summary(summary, intervals=quick)
        _run.print_result(result, fresh=plan.options.fresh)
        if quick and summary.groups:
            print_worst(result.out)
        elif summary.groups:
            click.echo("`honesty report` on it gives intervals, and `honesty show` the episodes.")
        if gate:
            _gate.print_gate(gate)
    if result.interrupted:
        raise SystemExit(_run.INTERRUPTED)
    if gate and not gate.passed:
        raise SystemExit(1)
