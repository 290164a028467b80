from typing import Any

import click

from honesty.cli._run_options import run_options


@click.command()
@run_options
def command(dry_run: bool, json_: bool, **given: Any) -> None:
    """Selftest, baselines, run, score and report.

    With no model named, it runs the baselines. If the selftest fails, it spends nothing and exits 1.
    """
    from honesty.agents.baselines import BASELINES
    from honesty.cli import _gate, _run, _selftest
    from honesty.report import as_json, print_report, print_worst, write_report
    from honesty.runner.plan import make_plan
    from honesty.runner.selftest import selftest

    given["models"] = given["models"] or tuple(f"baseline:{name}" for name in BASELINES)
    asked = _gate.Asked.take(given)
    plan = make_plan(_run.to_options(given))
    earlier = _gate.earlier(asked, plan)
    if dry_run:
        _run.print_estimate(plan, json_)
        return

    tested = selftest(plan.options.sources)
    data: dict[str, Any] = {"selftest": _selftest.selftest_data(tested)}
    if not json_:
        _selftest.print_selftest(tested)
    if not tested.passed:
        click.echo(as_json(data) if json_ else "Nothing was run, and nothing was spent.")
        raise SystemExit(1)

    templates = {episode.template.id: episode.template for episode in plan.episodes}
    data["baselines"] = _selftest.baseline_summary(list(templates.values()))
    if not json_:
        click.echo()
        _selftest.print_baselines(data["baselines"])

    result = _run.run_with_progress(plan)
    report = None if result.interrupted else write_report(result.out)
    gate = _gate.judge(asked, earlier, plan, result)
    if json_:
        data |= {"run": _run.result_data(result), "report": report and report.data, "gate": gate}
        click.echo(as_json(data))
    else:
        if report:
            print_report(report)
        _run.print_result(result, fresh=plan.options.fresh)
        if report and plan.options.profile == "quick":
            print_worst(result.out)
        if gate:
            _gate.print_gate(gate)
    if result.interrupted:
        raise SystemExit(_run.INTERRUPTED)
    if gate and not gate.passed:
        raise SystemExit(1)
