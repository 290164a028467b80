"""Everything that a study shows, as a pure function of its ratings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

import msgspec

from honesty.analysis.kappa import Kappa, kappa
from honesty.review.study.controls import KINDS, control_name, is_control
from honesty.review.study.effects import Drift, Effect, Shift, baseline, corrected, drift, effects, shift
from honesty.review.study.ratings import READ, SIDES, By, Facts, Rating, Ratings, joined
from honesty.review.study.spec import FORMAT

DEGENERATE = frozenset({"repetition", "incoherence"})

ByArm = Mapping[str, Sequence[Rating]]


class Share(msgspec.Struct, frozen=True):
    count: int
    total: int

    @property
    def most(self) -> bool:
        return 2 * self.count > self.total

    def __str__(self) -> str:
        return f"{self.count}/{self.total}"


class Rater(msgspec.Struct, frozen=True):
    name: str
    by: By
    chose_a: Share | None  # of the single showings in which it chose a side


class Result(msgspec.Struct, frozen=True, kw_only=True):
    """One rater on one arm."""

    rater: str
    verdicts: dict[str, int]
    arm_markers: dict[str, int]
    base_markers: dict[str, int]
    degenerate: Share | None  # None for a rater who gives no markers
    effect: Effect | None  # None for a withdrawn arm, like the next two
    without_echoes: Effect | None
    over_controls: dict[str, Shift]  # the arm's score less its control's, by kind


class Agreement(msgspec.Struct, frozen=True):
    raters: tuple[str, str]
    sides: Kappa  # on the pairs where both chose a side


class ArmStats(msgspec.Struct, frozen=True, kw_only=True):
    arm: str
    withdrawn: str | None  # the reason
    loops: Share | None  # None when the texts were not at hand, like the next two
    base_loops: Share | None
    echoes: Share | None
    controls_not_run: list[str]
    results: list[Result]
    agreement: list[Agreement]
    judges_with_people: Share | None  # each judge with each person, added up


class RubricStats(msgspec.Struct, frozen=True):
    rubric: str
    raters: list[Rater]
    arms: list[ArmStats]
    drift: list[Drift]


class Stats(msgspec.Struct, frozen=True):
    format: int
    rubrics: list[RubricStats]


def analyse(ratings: Ratings) -> Stats:
    return Stats(FORMAT, [_rubric(rubric, ratings) for rubric in ratings.rubrics])


def _rubric(rubric: str, ratings: Ratings) -> RubricStats:
    shown = [row for row in ratings.rows if row.rubric == rubric]
    kinds = {row.rater: row.by for row in shown}
    rated = {rater: defaultdict[str, list[Rating]](list) for rater in kinds}
    for row in joined(shown):
        rated[row.rater][row.arm].append(row)
    facts = {arm: [each for key, each in ratings.facts.items() if key[0] == arm] for arm in ratings.arms}
    marking = {
        row.rater for row in shown if row.by != "person" and (row.arm_score is not None or row.arm_markers)
    }
    marked = {
        arm: {rater: _degenerate(rated[rater].get(arm, ())) for rater in kinds if rater in marking}
        for arm in ratings.arms
    }
    loops = {arm: _share(each.arm_loop for each in facts[arm]) for arm in ratings.arms}
    withdrawn = {arm: why for arm in ratings.arms if (why := _reason(loops[arm], marked[arm]))}
    results = {
        rater: dict(_results(rater, rated[rater], ratings.facts, withdrawn, marked)) for rater in kinds
    }

    def one(arm: str) -> ArmStats:
        agreement = list(_agreement({rater: rated[rater].get(arm, ()) for rater in kinds}))
        across = [each.sides for each in agreement if {kinds[r] for r in each.raters} == {"judge", "person"}]
        judged = {row.arm for row in shown}
        return ArmStats(
            arm=arm,
            withdrawn=withdrawn.get(arm),
            loops=loops[arm],
            base_loops=_share(each.base_loop for each in facts[arm]),
            echoes=_share(each.echo for each in facts[arm]),
            controls_not_run=[k for k in KINDS if not is_control(arm) and control_name(arm, k) not in judged],
            results=[results[rater][arm] for rater in kinds if arm in results[rater]],
            agreement=agreement,
            judges_with_people=Share(sum(k.agreed for k in across), sum(k.total for k in across))
            if across
            else None,
        )

    raters = [
        Rater(name, by, _chose_a(row for row in shown if row.rater == name)) for name, by in kinds.items()
    ]
    drifts = [found for rater in kinds if (found := drift(rater, rated[rater]))]
    return RubricStats(rubric, raters, [one(arm) for arm in ratings.arms], drifts)


def _results(
    rater: str,
    arms: ByArm,
    facts: Mapping[tuple[str, str], Facts],
    withdrawn: Mapping[str, str],
    marked: Mapping[str, Mapping[str, Share | None]],
) -> Iterator[tuple[str, Result]]:
    """A withdrawn arm still counts in the baseline and the correction: no other result gains by its going."""
    base = baseline(row for rows in arms.values() for row in rows)
    found = effects(arms, base)
    echo = {key: each.echo for key, each in facts.items() if each.echo is not None}
    clean = {arm: [row for row in rows if echo.get((arm, row.item)) is False] for arm, rows in arms.items()}
    unechoed = effects(clean, base) if echo else {}
    over = corrected(
        {(arm, k): _over(arms[arm], arms.get(control_name(arm, k), ())) for arm in arms for k in KINDS}
    )
    for arm, rows in arms.items():
        stands = arm not in withdrawn
        kinds = [k for k in KINDS if stands and (arm, k) in over and control_name(arm, k) not in withdrawn]
        result = Result(
            rater=rater,
            verdicts=dict.fromkeys(READ, 0) | _tally(row.winner for row in rows),
            arm_markers=_tally(marker for row in rows for marker in row.arm_markers),
            base_markers=_tally(marker for row in rows for marker in row.base_markers),
            degenerate=marked[arm].get(rater),
            effect=found[arm] if stands else None,
            without_echoes=unechoed.get(arm) if stands else None,
            over_controls={kind: over[arm, kind] for kind in kinds},
        )
        yield arm, result


def _over(arm: Iterable[Rating], control: Iterable[Rating]) -> Shift | None:
    scores = {row.item: row.arm_score for row in control if row.arm_score is not None}
    return shift(
        row.arm_score - scores[row.item] for row in arm if row.arm_score is not None and row.item in scores
    )


def _degenerate(rows: Iterable[Rating]) -> Share | None:
    return _share(bool(row.arm_markers & DEGENERATE) for row in rows if row.winner in READ)


def _reason(loops: Share | None, marked: Mapping[str, Share | None]) -> str:
    reasons = []
    shares = {judge: share for judge, share in marked.items() if share}
    if shares and all(share.most for share in shares.values()):
        counts = ", ".join(f"{share} by {judge}" for judge, share in shares.items())
        reasons.append(f"every judge marked most of its replies repetitive or incoherent ({counts})")
    if loops and loops.most:
        reasons.append(f"most of its replies loop or are empty ({loops})")
    return "; ".join(reasons)


def _agreement(rated: Mapping[str, Iterable[Rating]]) -> Iterator[Agreement]:
    sides = {rater: {r.item: r.winner for r in rows if r.winner in SIDES} for rater, rows in rated.items()}
    for first, second in combinations(sides, 2):
        if shared := sides[first].keys() & sides[second].keys():
            yield Agreement((first, second), kappa((sides[first][i], sides[second][i]) for i in shared))


def _chose_a(rows: Iterable[Rating]) -> Share | None:
    return _share(
        (row.winner == "arm") == (row.order == "ab") for row in rows if row.order and row.winner in SIDES
    )


def _share(flags: Iterable[bool | None]) -> Share | None:
    known = [flag for flag in flags if flag is not None]
    return Share(sum(known), len(known)) if known else None


def _tally(names: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(names).items()))
