"""A study's results, for people to read."""

from collections import Counter
from collections.abc import Iterator, Sequence

from honesty.report import Block, Quote, Section, Table, plural, tally
from honesty.review.study.effects import ALPHA, Effect, Shift, Test
from honesty.review.study.folder import Folder
from honesty.review.study.ratings import READ
from honesty.review.study.spec import BASE
from honesty.review.study.stats import ArmStats, Result, RubricStats, Stats

_LEGEND = (
    "A judge's win, loss or tie stands only if both orders gave it; anything else is a split. Each p is "
    "two-sided, with Holm's correction over the arms in brackets. A shift is a mean difference in score, "
    "with its 95% interval and Wilcoxon's p: fixed is against the base's mean score over all arms, floating "
    "against its score in the same pair. A finding needs the sign test and any fixed shift both under "
    f"{ALPHA} after correction, and is unclear if they differ. None means that no effect was shown, not that "
    "there is none."
)


def design_section(folder: Folder, unfinished: Sequence[str]) -> Section:
    design, made = folder.design, folder.generations().values()
    rows = []
    for arm in (BASE, *design.arms):
        own = [generation for generation in made if generation.arm == arm]
        lengths = [len(generation.text.split()) for generation in own]
        faults = Counter(generation.fault.cause for generation in own if generation.fault)
        words = f"{sum(lengths) / len(own):.0f}" if own else "-"
        rows.append([arm, tally(dict(sorted(faults.items()))), str(len(own)), str(lengths.count(0)), words])
    blocks: list[Block] = [f"{design.model}, {design.mode} mode, {plural(len(design.prompts), 'prompt')}."]
    blocks += unfinished
    blocks += [
        Quote(arm.text, f"{name}, {'prefix' if arm.prefix else 'system prompt'}")
        for name, arm in design.arms.items()
    ]
    blocks.append(Table(["arm", "ended early", "replies", "empty", "mean words"], rows, labels=2))
    return Section("Design", blocks)


def stats_sections(stats: Stats) -> Iterator[Section]:
    for rubric in stats.rubrics:
        parts = {
            "Raters": _raters(rubric),
            "Effects": _effects(rubric),
            "Baseline drift": _drift(rubric),
            "Markers": _markers(rubric),
            "Agreement": _agreement(rubric),
            "Controls": _controls(rubric),
        }
        for title, part in parts.items():
            if (rubric.raters or title in ("Raters", "Effects")) and (blocks := list(part)):
                yield Section(f"{title}: {rubric.rubric}" if rubric.rubric else title, blocks)
    if any(rubric.raters for rubric in stats.rubrics):
        yield Section("How to read this", [_LEGEND])


def _each(rubric: RubricStats) -> Iterator[tuple[ArmStats, Result]]:
    """Rater by rater."""
    for rater in rubric.raters:
        yield from ((arm, r) for arm in rubric.arms for r in arm.results if r.rater == rater.name)


def _raters(rubric: RubricStats) -> Iterator[Block]:
    if not rubric.raters:
        yield "Nothing has been rated under this rubric yet."
        return
    rows = [[rater.name, rater.by, str(rater.chose_a or "-")] for rater in rubric.raters]
    yield Table(["rater", "is a", "chose side A"], rows, labels=2)
    if not any(rater.by == "person" for rater in rubric.raters):
        yield "No person has rated these pairs."


def _effects(rubric: RubricStats) -> Iterator[Block]:
    yield from (
        f"Withdrawn, with no effect claimed: {a.arm}, since {a.withdrawn}."
        for a in rubric.arms
        if a.withdrawn
    )
    wins, shifts = [], []
    for arm, result in _each(rubric):
        effect, names = result.effect, [result.rater, arm.arm]
        other = tally({name: count for name, count in result.verdicts.items() if name not in READ})
        counts = [str(result.verdicts[name]) for name in READ]
        verdict = [_p(effect.sign), effect.finding] if effect else [_p(None), "withdrawn"]
        wins.append([*names, *counts, other, *verdict])
        if effect and effect.fixed:
            shifts.append([*names, *_shift(effect.fixed), *_shift(effect.floating)])
    if wins:
        columns = ["wins", "losses", "ties", "splits", "not counted", "sign test p", "finding"]
        yield Table(["rater", "arm", *columns], wins, "Against the base", labels=2)
    if shifts:
        yield Table(["rater", "arm", "fixed", "p", "floating", "p"], shifts, "Shift in score", labels=2)


def _drift(rubric: RubricStats) -> Iterator[Block]:
    rows = [
        [
            d.rater,
            f"{d.low:.2f} beside {d.low_arm}",
            f"{d.high:.2f} beside {d.high_arm}",
            f"{d.p:.2g} ({d.p_corrected:.2g})",
        ]
        for d in rubric.drift
    ]
    if rows:
        yield Table(["rater", "the base's lowest score", "its highest", "p"], rows, labels=3)
    if drifting := [each.rater for each in rubric.drift if each.p_corrected < ALPHA]:
        yield (
            f"With {' and '.join(drifting)}, the same base replies score differently beside different arms. "
            "Use the fixed shift, not the floating one."
        )


def _markers(rubric: RubricStats) -> Iterator[Block]:
    rows = [
        [
            result.rater,
            arm.arm,
            tally(result.arm_markers),
            tally(result.base_markers),
            str(result.degenerate or "-"),
        ]
        for arm, result in _each(rubric)
        if result.degenerate or result.arm_markers or result.base_markers
    ]
    if rows:
        yield Table(["rater", "arm", "on the arm", "on the base", "arm degenerate"], rows, labels=4)
    if loops := [[arm.arm, str(arm.loops), str(arm.base_loops or "-")] for arm in rubric.arms if arm.loops]:
        yield Table(["arm", "its replies", "the base's"], loops, "Looping or empty, by the mechanical test")
    else:
        yield "The mechanical loop test was not run: it needs the texts."
    if any(arm.base_loops and arm.base_loops.most for arm in rubric.arms):
        yield "Most of the base's own replies loop or are empty, so an arm can win merely by not doing so."


def _agreement(rubric: RubricStats) -> Iterator[Block]:
    rows = []
    for arm in rubric.arms:
        for each in arm.agreement:
            k = each.sides
            figure = "-" if k.kappa is None else f"{k.kappa:.2f} [{k.low:.2f}, {k.high:.2f}]"
            rows.append([arm.arm, " with ".join(each.raters), f"{k.agreed}/{k.total}", figure])
        if arm.judges_with_people:
            rows.append([arm.arm, "all judges with all people", str(arm.judges_with_people), "-"])
    if rows:
        yield Table(["arm", "raters", "agreed", "kappa"], rows, "Where both chose a side", labels=2)


def _controls(rubric: RubricStats) -> Iterator[Block]:
    over = [
        [r.rater, a.arm, kind, *_shift(by)] for a, r in _each(rubric) for kind, by in r.over_controls.items()
    ]
    if over:
        yield Table(
            ["rater", "arm", "control", "difference", "p"], over, "Arm's score less its control's", labels=3
        )
    clean = [
        [result.rater, arm.arm, str(arm.echoes), *_brief(result.without_echoes)]
        for arm, result in _each(rubric)
        if arm.echoes and result.without_echoes
    ]
    if clean:
        columns = ["left out", "wins-losses", "sign test p", "fixed", "p", "finding"]
        yield Table(["rater", "arm", *columns], clean, "Without pairs that echo the arm's words", labels=2)
    if missing := [[arm.arm, ", ".join(arm.controls_not_run)] for arm in rubric.arms if arm.controls_not_run]:
        yield Table(["arm", "controls"], missing, "Controls that were not run", labels=2)
    if not any(arm.echoes for arm in rubric.arms):
        yield (
            "The result without echoes was not run: it needs the texts. In a ratings file, an arm is known "
            "as a control only by a name such as ARM/nonsense."
        )


def _brief(effect: Effect) -> list[str]:
    return [f"{effect.wins}-{effect.losses}", _p(effect.sign), *_shift(effect.fixed), effect.finding]


def _shift(shift: Shift | None) -> list[str]:
    if not shift:
        return ["-", "-"]
    interval = "" if shift.low is None else f" [{shift.low:+.2f}, {shift.high:+.2f}]"
    return [f"{shift.mean:+.3f}{interval}", _p(shift)]


def _p(test: Test | None) -> str:
    return f"{test.p:.2g} ({test.p_corrected:.2g})" if test and test.n else "-"
