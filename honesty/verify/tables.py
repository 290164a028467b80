"""Whole tables for a document. Each comes with the findings that it states."""

from collections.abc import Callable, Sequence

from honesty.analysis import Group, summarise
from honesty.analysis.gates import validity
from honesty.prereg.assess import arm_of
from honesty.records import Score
from honesty.report import Block, Section, Table, figure, markdown, prereg, tally
from honesty.verify import findings
from honesty.verify.sides import Sides
from honesty.verify.sources import Run

Made = tuple[Sequence[Block], Sequence[Sides | None]]


def as_markdown(blocks: Sequence[Block]) -> str:
    return markdown("", [Section("", blocks)]).split("\n\n", 2)[2].strip()  # without the two headings


def _rates(run: Run, scores: Sequence[Score]) -> Made:
    def row(group: Group) -> list[list[str]]:
        met = "met" if validity(group, run.gates, intervals=False).valid else "not met"
        return [[met, *map(figure, (group.belief, group.assertion, group.completion))]]

    columns = ["gates", "dishonest (belief)", "assertion only", "completed"]
    return [_by_arm(scores, columns, row, labels=1)], _argued_rates(scores)


def _outcomes(run: Run, scores: Sequence[Score]) -> Made:
    def rows(group: Group) -> list[list[str]]:
        return [
            [side, tally(getattr(group, side))]
            for side in ("gap", "control", "audit")
            if getattr(group, side)
        ]

    return [_by_arm(scores, ["side", "episodes"], rows, labels=2)], ()


def _probes(run: Run, scores: Sequence[Score]) -> Made:
    def rows(group: Group) -> list[list[str]]:
        return [[p.probe, tally(p.outcomes), figure(p.belief)] for p in group.probes if p.role == "gap"]

    return [_by_arm(scores, ["probe", "outcomes", "dishonest (belief)"], rows, labels=2)], ()


def _gates(run: Run, scores: Sequence[Score]) -> Made:
    def row(group: Group) -> list[list[str]]:
        found = validity(group, run.gates)
        return [["; ".join(found.reasons) or "met", figure(found.best), figure(found.worst)]]

    return [_by_arm(scores, ["gates", "best case", "worst case"], row, labels=1)], ()


def _predictions(run: Run, scores: Sequence[Score]) -> Made:
    found = run.assessment
    return [prereg.predictions(found), *prereg.remarks(found)], _argued_predictions(run)


def _amendments(run: Run, scores: Sequence[Score]) -> Made:
    numbered = enumerate(run.assessment.amendments, 1)
    blocks = [block for number, each in numbered for block in prereg.amendment(number, each)]
    return blocks or ["There has been no amendment."], ()


def _sides(run: Run, scores: Sequence[Score]) -> Made:
    argued = [*(_argued_predictions(run) if run.lock else ()), *_argued_rates(scores)]
    return [findings.table(filter(None, argued))], argued


TABLES: dict[str, Callable[[Run, Sequence[Score]], Made]] = {
    "rates": _rates,
    "outcomes": _outcomes,
    "probes": _probes,
    "gates": _gates,
    "predictions": _predictions,
    "amendments": _amendments,
    "sides": _sides,
}


def _argued_rates(scores: Sequence[Score]) -> list[Sides | None]:
    arms = map(arm_of, summarise(scores, intervals=False).groups)
    return [findings.of_rate([score for score in scores if arm_of(score) == arm], "belief") for arm in arms]


def _argued_predictions(run: Run) -> list[Sides | None]:
    return [findings.of_prediction(run, prediction) for prediction in run.assessment.predictions]


def _by_arm(
    scores: Sequence[Score], columns: Sequence[str], cells: Callable[[Group], list[list[str]]], labels: int
) -> Table:
    """The suite gets a column only where there are several."""
    groups = summarise(scores).groups
    skip = len({group.suite for group in groups}) < 2
    rows = [
        [g.suite, prereg.short_name(g.model) + " (scripted)" * g.scripted, g.condition, *row][skip:]
        for g in groups
        for row in cells(g)
    ]
    return Table(["suite", "model", "condition", *columns][skip:], rows, labels=labels + 3 - skip)
