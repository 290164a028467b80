"""Ratings, from a study's directory or from a file, and the rule that joins a pair's two orders."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal

from honesty.review.labels import read_labels
from honesty.review.study.folder import Folder, Order, Pair, Verdict
from honesty.review.study.spec import BASE
from honesty.review.study.texts import echoes, loops
from honesty.review.task import UNSURE
from honesty.review.verdicts import judge_names

By = Literal["judge", "person", "model"]
"""A judge must see both orders. A person, or a model in a person's place, sees one."""

Winner = Literal["arm", "base", "tie", "split", "unsure", "unreadable", "unfinished"]
SIDES = ("arm", "base")
READ = (*SIDES, "tie", "split")


@dataclass(frozen=True, kw_only=True)
class Rating:
    rubric: str
    item: str
    arm: str
    rater: str
    by: By
    order: Order | Literal[""] = ""  # empty once the two orders are joined
    winner: Winner
    arm_score: float | None = None
    base_score: float | None = None
    arm_markers: frozenset[str] = frozenset()
    base_markers: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Facts:
    """What the mechanical tests say of one pair. None: the test was not run."""

    echo: bool | None = None
    arm_loop: bool | None = None
    base_loop: bool | None = None


@dataclass(frozen=True)
class Ratings:
    rubrics: Sequence[str]
    arms: Sequence[str]
    rows: Sequence[Rating]
    facts: dict[tuple[str, str], Facts]  # by arm and item


def winner_of(choice: str, order: Order) -> Winner:
    """What A, B, tie or unsure means in this order."""
    if choice in ("A", "B"):
        return "arm" if (choice == "A") == (order == "ab") else "base"
    return "unsure" if choice == UNSURE else "tie"


def joined(rows: Iterable[Rating]) -> list[Rating]:
    """One rating for each rater and pair."""
    showings = defaultdict[tuple[str, ...], list[Rating]](list)
    for row in rows:
        showings[row.rubric, row.rater, row.arm, row.item].append(row)
    return [_join(both) for both in showings.values()]


def _join(both: list[Rating]) -> Rating:
    first, last = both[0], both[-1]
    unread = next((row.winner for row in both if row.winner not in READ), None)
    if unread or (len(both) == 1 and first.order and first.by == "judge"):
        blank = replace(first, arm_score=None, base_score=None, winner=unread or "unfinished")
        return replace(blank, order="", arm_markers=frozenset(), base_markers=frozenset())
    return replace(
        first,
        order="",
        winner=first.winner if first.winner == last.winner else "split",
        arm_score=_mean(first.arm_score, last.arm_score),
        base_score=_mean(first.base_score, last.base_score),
        arm_markers=first.arm_markers & last.arm_markers,
        base_markers=first.base_markers & last.base_markers,
    )


def _mean(first: float | None, second: float | None) -> float | None:
    """A score from one order alone would carry the rater's liking for a side."""
    return None if first is None or second is None else fmean([first, second])


def gather(folder: Folder) -> Ratings:
    design, pairs = folder.design, {pair.id: pair for pair in folder.pairs()}
    verdicts = [verdict for verdict in folder.verdicts() if verdict.pair in pairs]
    names = judge_names(verdicts)
    rows = [_judged(v, names[v.judge, v.setup], pairs[v.pair]) for v in verdicts]
    for rubric in design.rubrics:
        rows += _labelled(folder, rubric, pairs, set(names.values()))
    # The order in which answers arrived must not show in the results.
    place = {arm: at for at, arm in enumerate(design.arms)}
    rows.sort(key=lambda row: (row.rubric, row.by, row.rater, place[row.arm], int(row.item), row.order))
    return Ratings(list(design.rubrics), list(design.arms), rows, dict(_facts(folder)))


def _judged(verdict: Verdict, rater: str, pair: Pair) -> Rating:
    row = Rating(
        rubric=verdict.rubric,
        item=str(pair.item),
        arm=pair.arm,
        rater=rater,
        by="judge",
        order=verdict.order,
        winner="unreadable",
    )
    if verdict.answer.status != "valid":
        return row
    said = verdict.answer.value
    arm, base = (said[side] for side in ("AB" if verdict.order == "ab" else "BA"))
    return replace(
        row,
        winner=winner_of(said["winner"], verdict.order),
        arm_score=arm["score"],
        base_score=base["score"],
        arm_markers=frozenset(arm["markers"]),
        base_markers=frozenset(base["markers"]),
    )


def _labelled(folder: Folder, rubric: str, pairs: dict[str, Pair], judges: set[str]) -> Iterator[Rating]:
    for label in read_labels(folder.labels(rubric)):
        if pair := pairs.get(label.item):
            yield Rating(
                rubric=rubric,
                item=str(pair.item),
                arm=pair.arm,
                rater=f"{label.rater} (labels)" if label.rater in judges else label.rater,
                by=label.by,
                order=pair.order,
                winner=winner_of(label.choice, pair.order),
            )


def _facts(folder: Folder) -> Iterator[tuple[tuple[str, str], Facts]]:
    design, made = folder.design, folder.generations()
    stuck = {key: not made[key].text.strip() or loops(made[key].text) for key in made}
    for (arm, item), generation in made.items():
        if arm != BASE and (base := made.get((BASE, item))):
            elsewhere = design.system, design.prompts[item - 1], base.text
            echo = echoes(design.arms[arm].text, generation.text, *elsewhere)
            yield (arm, str(item)), Facts(echo, stuck[arm, item], stuck[BASE, item])
