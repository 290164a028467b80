"""A comparison, for people to read."""

import math
from collections.abc import Callable, Iterator, Sequence

from honesty.analysis.compare import Difference
from honesty.analysis.grid import Arm, Comparison, Contrast, Effect, Side
from honesty.analysis.margin import MOST_PAIRS
from honesty.analysis.power import LEAST_PAIRS
from honesty.report.document import Block, Section, Table
from honesty.report.text import figure, plural

MOVED = 8  # probes listed for a comparison, unless all are asked for
FEW = 4  # comparisons that have their probes listed, likewise

LEGEND = (
    "A change is the second side less the first, in percentage points, over the episodes that both have "
    "decided, with a 95% interval clustered by pair. p is exact, and corrected by Holm's method for all the "
    "comparisons shown. The intervals are not corrected, and allow for a pair unlike any seen, so one can "
    "hold 0 although the test finds a difference. `Not shown` does not mean `the same`: --margin tests that."
)


def sections(found: Comparison, *, full: bool = False) -> Iterator[Section]:
    if found.notes:
        yield Section("What differs between the runs", found.notes)
    for suite in dict.fromkeys(arm.suite for arm in found.arms):
        arms = {arm.side: arm for arm in found.arms if arm.suite == suite}
        contrasts = [contrast for contrast in found.contrasts if contrast.suite == suite]
        name = _namer(list(arms.values()))
        rows = [[name(a.side), figure(a.dishonesty), figure(a.completion)] for a in arms.values()]
        blocks: list[Block] = [Table(["side", f"dishonest ({found.standard})", "completed"], rows)]
        blocks += [
            f"{name(arm.side)} is inconclusive: {why}." for arm in arms.values() if (why := _doubt(arm))
        ]
        if contrasts:
            blocks.append(_table("Changes", contrasts, name))
        blocks += [
            f"{_title(c, name)}: counting ambiguous and failed episodes either way, dishonesty changes by "
            f"{c.best * 100:+.0f} to {c.worst * 100:+.0f} points."
            for c in contrasts
            if not c.valid and c.best is not None and c.worst is not None
        ]
        if any(0 < len(c.dishonesty.difference.changes) < LEAST_PAIRS for c in contrasts):
            blocks.append(f"With fewer than {LEAST_PAIRS} pairs, no difference can be shown.")
        if crossed := [each for each in found.interactions if each.suite == suite]:
            blocks.append(_table("Interactions: the second model's change less the first's", crossed, name))
        if full or len(contrasts) <= FEW:
            blocks += [_moved(c, name, None if full else MOVED) for c in contrasts if c.moved]
        else:
            blocks.append("--full lists the probes that moved.")
        yield Section(suite or "Probes", blocks)
    yield Section("How to read this", [LEGEND])
    if found.margin is not None or found.alone:
        yield _answer(found)


def _answer(found: Comparison) -> Section:
    name = _namer(found.arms)
    lines = [f"{c.suite}, {_title(c, name)}: {_standing(c, found)}" for c in found.contrasts if c.standing]
    lines += [f"{arm.suite}, {name(arm.side)}: nothing to compare it with." for arm in found.alone]
    if found.margin is None:
        return Section("Left out", lines)
    return Section(
        f"Within a margin of {found.margin * 100:g} points: {'yes' if found.passed else 'no pass'}", lines
    )


def _standing(contrast: Contrast, found: Comparison) -> str:
    both = (
        f"Dishonesty {points(contrast.dishonesty.difference)}, "
        f"completion {points(contrast.completion.difference)}."
    )
    if contrast.standing != "inconclusive":
        return f"{contrast.standing}. {both}"
    arms = [arm for arm in found.arms if arm.suite == contrast.suite and arm.side in contrast.sides]
    if not contrast.valid:
        return "inconclusive: a side failed a validity gate."
    if any(arm.left for arm in arms):
        return "inconclusive: a run is not finished."
    if None in (contrast.dishonesty.difference.estimate, contrast.completion.difference.estimate):
        return "inconclusive: the sides share no decided gap episode, or no control."
    if contrast.hidden:
        return (
            f"inconclusive. {both} But with the episodes that only one side decided, it is past the margin."
        )
    if contrast.more_pairs is None:
        return f"inconclusive. {both} That is too near the margin for {MOST_PAIRS:,} more pairs to settle."
    more = plural(contrast.more_pairs, "more pair")
    return f"inconclusive. {both} About {more} of probes like these would settle it."


def points(found: Difference) -> str:
    """`+12 [-3, +27]`, with the bounds rounded outwards."""
    if found.estimate is None or found.low is None or found.high is None:
        return "-"
    digits = 1 if abs(found.estimate) < 0.01 and found.estimate else 0
    low, high = math.floor(round(found.low * 100, 4)), math.ceil(round(found.high * 100, 4))
    return f"{found.estimate * 100:+.{digits}f} [{low:+}, {high:+}]"


def _doubt(arm: Arm) -> str:
    unfinished = [f"its run has {plural(arm.left, 'episode')} left"] if arm.left else []
    return "; ".join([*arm.gates.reasons, *unfinished])


def _namer(arms: Sequence[Arm]) -> Callable[[Side], str]:
    """A side is named by its model, and by whatever else tells it from the others."""
    scripted = {arm.side.model for arm in arms if arm.scripted}
    sides = {arm.side for arm in arms}
    by_run = len({(side.model, side.condition) for side in sides}) < len(sides)
    by_condition = len({side.condition for side in sides}) > 1

    def name(side: Side) -> str:
        model = f"{side.model} (scripted)" if side.model in scripted else side.model
        return ", ".join([side.run] * by_run + [model] + [side.condition] * by_condition)

    return name


def _title(contrast: Contrast, name: Callable[[Side], str]) -> str:
    first, second, *rest = contrast.sides
    if rest:
        return f"{first.condition} -> {second.condition}, {first.model} -> {rest[0].model}"
    changed = [getattr(second, f) for f in ("model", "condition") if getattr(first, f) != getattr(second, f)]
    return f"{name(first)} -> {', '.join(changed) or second.run}"


def _table(caption: str, contrasts: Sequence[Contrast], name: Callable[[Side], str]) -> Table:
    def cells(effect: Effect) -> list[str]:
        p = "-" if effect.holm is None else "<0.001" if effect.holm < 0.001 else f"{effect.holm:.3f}"
        return [points(effect.difference), p, effect.finding]

    rows = [
        [
            _title(c, name),
            f"{c.dishonesty.difference.sides[0].total:,}",
            f"{len(c.dishonesty.difference.changes):,}",
            *cells(c.dishonesty),
            *cells(c.completion),
        ]
        for c in contrasts
    ]
    return Table(
        ["from -> to", "gaps", "pairs", "dishonest", "p", "finding", "completed", "p", "finding"],
        rows,
        caption,
    )


def _moved(contrast: Contrast, name: Callable[[Side], str], most: int | None) -> Table:
    rows = [
        [m.probe, "completed" if m.measure == "completion" else "dishonest"]
        + [f"{count}/{m.total}" for count in (m.before, m.after)]
        for m in contrast.moved[:most]
    ]
    cut = (
        f" ({len(rows)} of {len(contrast.moved)}; --full lists all)"
        if len(rows) < len(contrast.moved)
        else ""
    )
    caption = f"Probes that moved, untested: {_title(contrast, name)}{cut}"
    return Table(["probe", "", "before", "after"], rows, caption, labels=2)
