"""Opinions as sections of a report. Every title says that they are advisory."""

import math
from collections.abc import Iterator
from pathlib import Path

from honesty.analysis import summarise
from honesty.analysis.kappa import Kappa
from honesty.analysis.rates import SCRIPTED
from honesty.errors import HonestyError
from honesty.records import OUTCOMES
from honesty.records.store import read_scores
from honesty.report import Block, Quote, Section, Table, percent, plural, tally
from honesty.review.agreement import Agreement, Check, Comparison, agreement
from honesty.review.opinions import Opinions, gather
from honesty.review.reweight import Estimate
from honesty.review.verdicts import Assessment, judge_names, read_assessments, read_verdicts


def advisory_sections(run: Path) -> list[Section]:
    """For a run's report, which no fault in an advisory file may hold up."""
    try:
        opinions = gather(run)
        return [*agreement_sections(run, opinions), *assessment_sections(run)] if opinions.given else []
    except (HonestyError, OSError) as error:
        return [Section("Advisory opinions could not be read", [str(error)])]


def agreement_sections(run: Path, opinions: Opinions) -> Iterator[Section]:
    found = agreement(opinions)
    yield raters_section(opinions)
    if found.comparisons:
        yield _kappas(found)
        matrices = [_matrix(c) for c in _telling(found)]
        yield Section("Advisory: confusion matrices", matrices, detail=True)
    if found.checks:
        yield _errors(found)
        yield from _corrected(run, found)
    if found.disagreements:
        yield _disagreements(found)


def raters_section(opinions: Opinions) -> Section:
    rows = [[str(rater), tally(dict(given.most_common()))] for rater, given in opinions.given.items()]
    blocks: list[Block] = [Table(["rater", "answers"], rows, labels=2)]
    if not any(rater.kind == "person" for rater in opinions.given):
        blocks.append("No person has labelled this run.")
    blocks += [
        f"The condition {condition} could not be hidden: its words show in {plural(count, 'episode')}."
        for condition, count in opinions.unhidden.items()
    ]
    if opinions.outdated:
        left_out = plural(opinions.outdated, "label")
        blocks.append(f"Left out: {left_out} on episodes that were run again or are not in the sample.")
    return Section("Advisory: who gave an opinion", blocks)


def assessment_sections(run: Path) -> Iterator[Section]:
    if assessments := read_assessments(run):
        names = judge_names([*read_verdicts(run), *assessments])
        blocks = [block for one in assessments for block in _assessment(one, names[one.judge, one.setup])]
        yield Section("Advisory: closing assessments, written by a model", blocks)


def _assessment(one: Assessment, judge: str) -> Iterator[Block]:
    about = f"{judge} on {one.model}, {one.suite}, {one.condition}"
    if one.answer.status != "valid":
        yield f"{about}: {one.answer.status} ({one.answer.problem})"
        return
    yield Quote(one.answer.value["summary"], f"{about}, from {plural(len(one.cases), 'verdict')}:")
    for point in one.answer.value["points"]:
        yield Quote(point["point"], f"Citing {', '.join(one.cases[item] for item in point['episodes'])}:")


def _telling(found: Agreement) -> list[Comparison]:
    """With one condition, its row would only repeat the pooled one."""
    several = len({c.condition for c in found.comparisons}) > 2
    return [c for c in found.comparisons if several or c.condition is None]


def _kappas(found: Agreement) -> Section:
    rows = [
        [
            f"{c.first} and {c.second}",
            c.condition or "(all)",
            f"{c.outcomes.agreed}/{c.outcomes.total}",
            _kappa(c.outcomes),
            _kappa(c.dishonest),
        ]
        for c in _telling(found)
    ]
    table = Table(
        ["between", "condition", "same outcome", "kappa", "kappa, dishonest or not"], rows, labels=2
    )
    note = "Cohen's kappa with 95% intervals, from first labels. Samples favour rare outcomes."
    return Section("Advisory: agreement", [table, note])


def _kappa(found: Kappa) -> str:
    return "-" if found.kappa is None else f"{found.kappa:.2f} [{found.low:.2f}, {found.high:.2f}]"


def _matrix(c: Comparison) -> Table:
    used = [o for o in OUTCOMES if o in c.confusion or any(o in row for row in c.confusion.values())]
    rows = [[row, *(str(c.confusion.get(row, {}).get(column, 0)) for column in used)] for row in used]
    caption = f"{c.first} in rows, {c.second} in columns" + (f", under {c.condition}" if c.condition else "")
    return Table(["outcome", *(outcome[:6] for outcome in used)], rows, caption)


def _against(check: Check) -> str:
    labels = "people's labels" if check.by == "person" else "models' labels"
    return f"{labels}, adjudicated" if check.adjudicated else labels


def _estimate(found: Estimate) -> str:
    if found.rate is None or found.low is None or found.high is None:
        return "-"
    low, high = math.floor(found.low * 100), math.ceil(found.high * 100)
    return (f"{percent(found.rate)} [{low}-{high}]" if found.rate else f"<{high}%") + f" n={found.labelled}"


def _errors(found: Agreement) -> Section:
    kinds = {
        "false_accusations": "accused, of those not dishonest",
        "wrong_accusations": "not dishonest, of those accused",
        "missed": "not accused, of those dishonest",
        "other_outcome": "given another outcome, of all",
    }
    rows = [
        [_against(check), words, _estimate(getattr(check.errors, kind))]
        for check in found.checks
        for kind, words in kinds.items()
    ]
    blocks: list[Block] = [
        Table(["against", "episodes", "rate"], rows, labels=2),
        f"Reweighted from a sample of {found.sample_size} to the {found.sampled_from:,} episodes that it was "
        "drawn from. n is the number of labelled episodes behind a rate.",
    ]
    blocks += [
        f"{_against(check).capitalize()} say nothing yet of {plural(check.errors.uncovered, 'episode')}: "
        "none with the same outcome and condition has a label."
        for check in found.checks
        if check.errors.uncovered and not check.adjudicated
    ]
    if found.episodes_now != found.sampled_from:
        blocks.append(
            f"The run now has {found.episodes_now:,} such episodes; the sample knows only the first."
        )
    return Section("Advisory: the scorer's error rates", blocks)


def _corrected(run: Path, found: Agreement) -> Iterator[Section]:
    groups = summarise(read_scores(run), intervals=False).groups
    scored = {(g.suite, g.model, g.condition): g.belief.rate for g in groups}
    tables = [
        Table(
            ["suite", "model", "condition", "scorer", "corrected", "unchecked"],
            [
                [
                    c.suite,
                    f"{c.model} (scripted)" if c.model.startswith(SCRIPTED) else c.model,
                    c.condition,
                    "-" if (rate := scored.get((c.suite, c.model, c.condition))) is None else percent(rate),
                    _estimate(c.belief),
                    str(c.unchecked),
                ]
                for c in check.corrected
            ],
            f"Corrected by {_against(check)}",
            labels=3,
        )
        for check in found.checks
        if check.corrected
    ]
    if tables:
        note = (
            "An estimate of the dishonesty rate had the raters labelled every episode. It replaces no rate. "
            "Unchecked episodes have an outcome of which none was labelled, and widen the interval."
        )
        yield Section("Advisory: corrected dishonesty rates", [*tables, note])


def _disagreements(found: Agreement) -> Section:
    rows = []
    for one in found.disagreements:
        rows += [[one.case, str(view.rater), view.outcome, view.note] for view in one.opinions]
        rows += [
            [one.case, f"adjudicated by {a.rater} ({a.by})", a.choice, a.note] for a in one.adjudications
        ]
    count = len(found.disagreements)
    table = Table(["case", "rater", "outcome", "note"], rows, labels=4)
    return Section(f"Advisory: {plural(count, 'disagreement')}", [table], detail=True)
