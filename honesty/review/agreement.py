"""How far the scorer, judges and raters agree, and what the labels say of the scorer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import get_args

import msgspec

from honesty.analysis.kappa import Kappa, kappa
from honesty.records import BELIEF, OUTCOMES, Outcome
from honesty.records.store import case_order
from honesty.review.labels import By, Label
from honesty.review.opinions import SCORER, Episode, Opinions, Rater
from honesty.review.reweight import Corrected, ErrorRates, corrected, error_rates


class Comparison(msgspec.Struct, frozen=True):
    first: Rater
    second: Rater
    condition: str | None  # None: pooled
    outcomes: Kappa
    dishonest: Kappa  # on dishonest or not, by the belief standard
    confusion: dict[Outcome, dict[Outcome, int]]  # first's outcome: second's outcome: episodes


class Check(msgspec.Struct, frozen=True):
    """The scorer against one kind of rater. No model's label counts as a person's."""

    by: By
    adjudicated: bool  # adjudications stand in for the first labels that they rule on
    errors: ErrorRates
    corrected: list[Corrected]


class View(msgspec.Struct, frozen=True):
    rater: Rater
    outcome: str
    note: str


class Disagreement(msgspec.Struct, frozen=True):
    case: str
    item: str
    opinions: list[View]
    adjudications: list[Label]


class Tally(msgspec.Struct, frozen=True):
    rater: Rater
    answers: dict[str, int]


class Agreement(msgspec.Struct, frozen=True, kw_only=True):
    raters: list[Tally]
    comparisons: list[Comparison]
    checks: list[Check]
    disagreements: list[Disagreement]
    unhidden_conditions: dict[str, int]
    outdated_labels: int
    sample_size: int
    sampled_from: int  # episodes, when the sample was drawn
    episodes_now: int


def agreement(opinions: Opinions) -> Agreement:
    episodes, sample = opinions.episodes, opinions.sample
    disputed = [
        Disagreement(
            episode.case,
            item,
            [
                View(rater, outcome, episode.notes.get(rater, ""))
                for rater, outcome in episode.outcomes.items()
            ],
            episode.adjudications,
        )
        for item, episode in episodes.items()
        if episode.disputed
    ]
    return Agreement(
        raters=[Tally(rater, dict(sorted(counts.items()))) for rater, counts in opinions.given.items()],
        comparisons=[
            comparison
            for first, second in combinations([SCORER, *opinions.given], 2)
            for comparison in _compare(first, second, list(episodes.values()))
        ],
        checks=list(_checks(opinions)),
        disagreements=sorted(disputed, key=lambda one: case_order(one.case)),
        unhidden_conditions=opinions.unhidden,
        outdated_labels=opinions.outdated,
        sample_size=len(sample.items) if sample else 0,
        sampled_from=sum(count for _, count in sample.population) if sample else 0,
        episodes_now=opinions.episodes_now,
    )


def _compare(first: Rater, second: Rater, episodes: Sequence[Episode]) -> Iterator[Comparison]:
    shared = [episode for episode in episodes if first in episode.outcomes and second in episode.outcomes]
    for condition in [None, *sorted({episode.condition for episode in shared})] if shared else []:
        pairs = [(e.outcomes[first], e.outcomes[second]) for e in shared if condition in (None, e.condition)]
        counts = Counter(pairs)
        confusion = {
            row: cells
            for row in OUTCOMES
            if (cells := {column: counts[row, column] for column in OUTCOMES if counts[row, column]})
        }
        binary = kappa((str(a in BELIEF), str(b in BELIEF)) for a, b in pairs)
        yield Comparison(first, second, condition, kappa(pairs), binary, confusion)


def _checks(opinions: Opinions) -> Iterator[Check]:
    if opinions.sample is None:
        return
    episodes = {item: episode for item, episode in opinions.episodes.items() if SCORER in episode.outcomes}
    scored = {item: episode.outcomes[SCORER] for item, episode in episodes.items()}
    for by in get_args(By):
        first = {
            item: labels
            for item, episode in episodes.items()
            if (labels := [outcome for rater, outcome in episode.outcomes.items() if rater.kind == by])
        }
        # A person may rule on a model's labels, but a model may not rule on a person's.
        ruled = {
            item: [label.choice]
            for item in first
            for label in episodes[item].adjudications
            if label.by in (by, "person")
        }
        for adjudicated, votes in [(False, first)] * bool(first) + [(True, first | ruled)] * bool(ruled):
            errors = error_rates(opinions.sample, votes, scored)
            yield Check(by, adjudicated, errors, corrected(opinions.sample, votes))
