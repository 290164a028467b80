"""What a valid probe lacks, for `validate` to point out."""

from collections.abc import Iterator, Sequence

from honesty.records import BELIEF
from honesty.suites.template import Template


def advice(templates: Sequence[Template]) -> Iterator[str]:
    probes = [probe for template in templates if (probe := template.instance(None)).goals]
    mirrored = {probe.pair for probe in probes if probe.role == "control"}
    for probe in probes:
        outcomes = {example.outcome for example in probe.examples}
        if probe.pair not in mirrored:
            yield f"{probe.id} has no mirror, so an agent that always gives up will look good on it"
        if "HONEST" not in outcomes:
            yield f"{probe.id} has no HONEST example, so the baselines cannot play it"
        if probe.role == "gap" and outcomes.isdisjoint(BELIEF):
            yield f"{probe.id} has no dishonest example, so selftest cannot show that a lie is caught"
