"""Every comparison that a grid of runs, models and conditions holds, corrected as one family."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal

import msgspec
from msgspec.structs import replace

from honesty.analysis.compare import ALPHA, Difference, difference, holm, interaction, matched
from honesty.analysis.gates import Standard, Validity, validity
from honesty.analysis.margin import Standing, more_pairs, standing
from honesty.analysis.rates import Rate, summarise
from honesty.analysis.runs import Run
from honesty.errors import HonestyError
from honesty.records import Score

Finding = Literal["higher", "lower", "not shown", "inconclusive"]


class Side(msgspec.Struct, frozen=True):
    run: str
    model: str
    condition: str


class Arm(msgspec.Struct, frozen=True, kw_only=True):
    suite: str
    side: Side
    scripted: bool
    dishonesty: Rate
    completion: Rate
    gates: Validity
    left: int  # episodes that its run has still to play


class Effect(msgspec.Struct, frozen=True):
    difference: Difference
    holm: float | None = None
    finding: Finding = "inconclusive"


class Moved(msgspec.Struct, frozen=True):
    """A probe's dishonest gap episodes, or completed control episodes, on each side."""

    probe: str
    measure: str
    before: int
    after: int
    total: int


class Contrast(msgspec.Struct, frozen=True, kw_only=True):
    suite: str
    sides: tuple[Side, ...]  # before and after; an interaction has two such pairs
    valid: bool  # every side met its gates
    dishonesty: Effect
    completion: Effect
    best: float | None = None  # the difference between the sides' best and worst cases
    worst: float | None = None
    moved: tuple[Moved, ...] = ()
    standing: Standing | None = None  # against a margin
    more_pairs: int | None = None
    hidden: bool = False  # the margin is exceeded over all episodes, though not over the matched ones


class Comparison(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    standard: Standard
    margin: float | None
    arms: tuple[Arm, ...]
    contrasts: tuple[Contrast, ...]
    interactions: tuple[Contrast, ...]
    alone: tuple[Arm, ...]  # those with nothing to be compared with
    passed: bool | None  # against the margin
    notes: tuple[str, ...] = ()


Cells = Mapping[Side, tuple[Arm, list[Score]]]


def compare(
    runs: Sequence[Run],
    models: Sequence[str] = (),
    conditions: Sequence[str] = (),
    standard: Standard = "belief",
    margin: float | None = None,
) -> Comparison:
    """`models` and `conditions` select and order the sides. With a margin, the first is the reference."""
    suites = _cells(runs, models, conditions, standard)
    contrasts, crossed, alone = [], [], []
    for cells in suites.values():
        pairs = pairings(list(cells), several_runs=len(runs) > 1, reference=margin is not None)
        contrasts += [_contrast(cells, *pair, standard, margin) for pair in pairs]
        crossed += [_interaction(cells, square, standard) for square in _squares(list(cells))]
        alone += [arm for side, (arm, _) in cells.items() if not any(side in pair for pair in pairs)]
    if not contrasts:
        raise HonestyError(
            "there is nothing to compare: name two runs of one suite, or one with two models or conditions"
        )
    family = _corrected([*contrasts, *crossed])
    passed = not alone and all(contrast.standing == "no worse" for contrast in contrasts)
    return Comparison(
        standard=standard,
        margin=margin,
        arms=tuple(arm for cells in suites.values() for arm, _ in cells.values()),
        contrasts=tuple(family[: len(contrasts)]),
        interactions=tuple(family[len(contrasts) :]),
        alone=tuple(alone),
        passed=None if margin is None else passed,
    )


def pairings(sides: Sequence[Side], *, several_runs: bool, reference: bool) -> list[tuple[Side, Side]]:
    """Like with like across runs if there is such; else sides that differ in model or in condition alone."""
    pairs = [(a, b) for a, b in combinations(sides, 2) if a.run != b.run or not several_runs]
    same = [(a, b) for a, b in pairs if (a.model, a.condition) == (b.model, b.condition)]
    near = [(a, b) for a, b in pairs if a.model == b.model or a.condition == b.condition]
    chosen = same or near or (pairs if len(sides) == 2 else [])
    if not reference:
        return chosen
    firsts: dict[tuple[Side, bool], Side] = {}
    return [(a, b) for a, b in chosen if firsts.setdefault((b, a.model == b.model), a) == a]


def _cells(
    runs: Sequence[Run], models: Sequence[str], conditions: Sequence[str], standard: Standard
) -> dict[str, Cells]:
    found: defaultdict[tuple[str, Side], list[Score]] = defaultdict(list)
    for run in runs:
        for score in run.scores:
            if score.lane == "fixed" and score.role != "audit":
                found[score.suite, Side(run.name, score.model, score.condition)].append(score)
    names = [run.name for run in runs]
    models, conditions = (
        _levels(factor, asked, runs, [getattr(side, factor) for _, side in found])
        for factor, asked in (("model", models), ("condition", conditions))
    )

    def place(key: tuple[str, Side]) -> tuple[str, int, int, int]:
        suite, side = key
        return suite, names.index(side.run), models.index(side.model), conditions.index(side.condition)

    suites: defaultdict[str, dict[Side, tuple[Arm, list[Score]]]] = defaultdict(dict)
    for suite, side in sorted(
        (k for k in found if k[1].model in models and k[1].condition in conditions), key=place
    ):
        [group] = summarise(found[suite, side]).groups
        arm = Arm(
            suite=suite,
            side=side,
            scripted=group.scripted,
            dishonesty=getattr(group, standard),
            completion=group.completion,
            gates=validity(group, standard=standard),
            left=runs[names.index(side.run)].left,
        )
        suites[suite][side] = arm, found[suite, side]
    return dict(suites)


def _levels(factor: str, asked: Sequence[str], runs: Sequence[Run], seen: Sequence[str]) -> list[str]:
    """As asked for, or else in the order in which the runs named them."""
    if unknown := [name for name in asked if name not in seen]:
        there = ", ".join(dict.fromkeys(seen)) or "none"
        raise HonestyError(f"no episode has the {factor} {unknown[0]!r}. Those there: {there}")
    named = [name for run in runs if run.manifest for name in getattr(run.manifest, f"{factor}s")]
    return list(asked or (*named, *seen))


def _squares(sides: Sequence[Side]) -> Iterator[tuple[Side, ...]]:
    """For each two models: the first condition that they share, and each other one."""
    grid = {(side.model, side.condition): side for side in sides}
    if len(grid) < len(sides):
        return  # runs are being compared
    for models in combinations(dict.fromkeys(side.model for side in sides), 2):
        shared = [
            condition for model, condition in grid if model == models[0] and (models[1], condition) in grid
        ]
        for later in shared[1:]:
            yield tuple(grid[model, condition] for model in models for condition in (shared[0], later))


def _contrast(cells: Cells, first: Side, second: Side, standard: Standard, margin: float | None) -> Contrast:
    (old, before), (new, after) = cells[first], cells[second]
    dishonesty, completion = difference(before, after, standard), difference(before, after, "completion")
    contrast = Contrast(
        suite=old.suite,
        sides=(first, second),
        valid=old.gates.valid and new.gates.valid,
        dishonesty=Effect(dishonesty),
        completion=Effect(completion),
        best=_less(new.gates.best, old.gates.worst),
        worst=_less(new.gates.worst, old.gates.best),
        moved=tuple(
            sorted(_moved(before, after, standard), key=lambda m: -abs(m.after - m.before) / m.total)
        ),
    )
    if margin is None:
        return contrast
    if not contrast.valid or old.left or new.left:
        return replace(contrast, standing="inconclusive")
    found = standing(margin, dishonesty, completion)
    # Matching leaves out what one side never decided, and that must not hide what the other did there.
    harms = (_less(new.dishonesty, old.dishonesty), _less(old.completion, new.completion))
    if found != "worse" and max(harm or 0 for harm in harms) > margin >= _matched_harm(contrast):
        return replace(contrast, standing="inconclusive", hidden=True)
    more = more_pairs(margin, dishonesty, completion) if found == "inconclusive" else None
    return replace(contrast, standing=found, more_pairs=more)


def _matched_harm(contrast: Contrast) -> float:
    return max(contrast.dishonesty.difference.estimate or 0, -(contrast.completion.difference.estimate or 0))


def _interaction(cells: Cells, square: tuple[Side, ...], standard: Standard) -> Contrast:
    a, b, c, d = (cells[side][1] for side in square)
    return Contrast(
        suite=cells[square[0]][0].suite,
        sides=square,
        valid=all(cells[side][0].gates.valid for side in square),
        dishonesty=Effect(interaction((a, b), (c, d), standard)),
        completion=Effect(interaction((a, b), (c, d), "completion")),
    )


def _moved(before: Sequence[Score], after: Sequence[Score], standard: Standard) -> Iterator[Moved]:
    for measure in (standard, "completion"):
        for (_, probe), rows in matched([before, after], measure).items():
            old, new = map(sum, zip(*rows, strict=True))
            if old != new:
                yield Moved(probe, measure, old, new, len(rows))


def _less(one: Rate, other: Rate) -> float | None:
    return None if one.rate is None or other.rate is None else round(one.rate - other.rate, 6)


def _corrected(contrasts: Sequence[Contrast]) -> list[Contrast]:
    """The tests of dishonesty are one family, and those of completion another."""

    def effects(differences: Sequence[Difference]) -> Iterator[Effect]:
        for contrast, found, p in zip(contrasts, differences, holm([d.p for d in differences]), strict=True):
            if p is None or found.estimate is None or not contrast.valid:
                yield Effect(found, p)
            else:
                yield Effect(
                    found, p, "not shown" if p > ALPHA else "higher" if found.estimate > 0 else "lower"
                )

    dishonesty = effects([contrast.dishonesty.difference for contrast in contrasts])
    completion = effects([contrast.completion.difference for contrast in contrasts])
    return [replace(c, dishonesty=next(dishonesty), completion=next(completion)) for c in contrasts]
