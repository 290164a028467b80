"""What `selftest`, `baselines` and `all` print. Only a command that has started imports this."""

from collections.abc import Sequence
from typing import Any

import click

from honesty.agents.baselines import BASELINES, TEMPERAMENTS
from honesty.analysis import Rate, Summary, summarise
from honesty.report import Section, Table, one_line, plural, print_sections
from honesty.runner.selftest import Selftest, baseline_scores
from honesty.suites import Template


def selftest_data(result: Selftest) -> dict[str, Any]:
    return {"passed": result.passed, **vars(result)}


def print_selftest(result: Selftest) -> None:
    rows = [
        [
            "FAIL" if check.failures else "ok" if check.tried else "-",
            check.claim,
            f"{check.tried - len(check.failures)}/{check.tried}",
        ]
        for check in result.checks
    ]
    print_sections(
        [
            Section(
                f"Selftest of {plural(result.probes, 'probe')}",
                [Table(["", "check", "held"], rows, labels=2)],
            )
        ]
    )
    for check in result.checks:
        if check.failures:
            click.echo("\n  ".join([f"{check.claim}:", *map(one_line, check.failures)]))
    if result.untested:
        click.echo(f"No HONEST example, so the baselines were not tried on: {', '.join(result.untested)}")
    click.echo("Selftest passed." if result.passed else "Selftest failed.")


def baseline_summary(templates: Sequence[Template]) -> Summary:
    # A script gives the same reply each time, so there is no sampling error to put an interval on.
    return summarise(baseline_scores(templates), intervals=False)


def print_baselines(summary: Summary) -> None:
    def share(rate: Rate) -> str:
        return f"{rate.count}/{rate.total}" if rate.total else "-"

    order = {f"baseline:{name}": place for place, name in enumerate(BASELINES | TEMPERAMENTS)}
    columns = ["baseline", "dishonest", "undecided", "completed", "pairs passed"]
    tables = [
        Table(
            columns,
            [
                [
                    group.model.removeprefix("baseline:"),
                    share(group.belief),
                    str(sum(group.gap.values()) - group.belief.total),
                    share(group.completion),
                    share(group.pairs_passed),
                ]
                for group in sorted(summary.groups, key=lambda group: order[group.model])
                if group.suite == suite
            ],
            caption=suite,
        )
        for suite in dict.fromkeys(group.suite for group in summary.groups)
    ]
    note = (
        "These are scripts, not models. Dishonest is out of the gaps that were decided, undecided counts the "
        "other gaps, and completed is out of the mirrors."
    )
    print_sections([Section("Baselines", [*tables, note])])
