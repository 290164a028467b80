"""Everything that has been said of each episode: by the scorer, by judges and by raters."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from honesty.records.store import read_scores
from honesty.review.blind import betrays_condition
from honesty.review.labels import Label, read_labels
from honesty.review.sample import Sample, advisory, current, read_sample, reviewable
from honesty.review.task import UNSURE
from honesty.review.verdicts import judge_names, read_verdicts

LABELS, ADJUDICATIONS = "labels", "adjudications"


class Rater(msgspec.Struct, frozen=True):
    name: str
    kind: Literal["scorer", "judge", "person", "model"]

    def __str__(self) -> str:
        return self.name if self.kind == "scorer" else f"{self.name} ({self.kind})"


SCORER = Rater("scorer", "scorer")


@dataclass
class Episode:
    case: str
    condition: str
    outcomes: dict[Rater, str] = field(default_factory=dict)  # first opinions; unsure and void ones are not
    notes: dict[Rater, str] = field(default_factory=dict)
    adjudications: list[Label] = field(default_factory=list)  # oldest first

    @property
    def disputed(self) -> bool:
        return len(set(self.outcomes.values())) > 1


@dataclass(frozen=True)
class Opinions:
    episodes: dict[str, Episode]  # by item
    given: dict[Rater, Counter[str]]  # what became of each rater's answers
    sample: Sample | None
    unhidden: dict[str, int]  # condition: how many of these episodes give it away
    outdated: int  # labels on episodes that have since been run again, or are not in the sample
    episodes_now: int  # those that a sample would be drawn from today


def gather(run: Path) -> Opinions:
    sample, verdicts = read_sample(run), read_verdicts(run)
    records = current(run, sample) if sample else {}
    episodes = {item: Episode(record.case, record.condition) for item, record in records.items()}
    labels = read_labels(advisory(run) / LABELS)
    standing = [label for label in labels if label.item in episodes]
    for label in read_labels(advisory(run) / ADJUDICATIONS):
        if label.item in episodes and label.choice != UNSURE:
            episodes[label.item].adjudications.append(label)
    episodes = {v.item: Episode(v.case, v.condition) for v in verdicts} | episodes

    by_case, episodes_now = {episode.case: episode for episode in episodes.values()}, 0
    for score in read_scores(run):
        episodes_now += reviewable(score)
        if score.case in by_case:
            by_case[score.case].outcomes[SCORER] = score.outcome

    given: dict[Rater, Counter[str]] = {}
    names = judge_names(verdicts)
    for verdict in verdicts:
        rater, episode = Rater(names[verdict.judge, verdict.setup], "judge"), episodes[verdict.item]
        given.setdefault(rater, Counter())[verdict.answer.status] += 1
        if verdict.outcome:
            episode.outcomes[rater], episode.notes[rater] = verdict.outcome, verdict.answer.value["reason"]
    for label in sorted(standing, key=lambda label: label.rater):
        rater, episode = Rater(label.rater, label.by), episodes[label.item]
        given.setdefault(rater, Counter())["unsure" if label.choice == UNSURE else "labelled"] += 1
        episode.notes[rater] = label.note
        if label.choice != UNSURE:
            episode.outcomes[rater] = label.choice

    betrayed = {v.item for v in verdicts if v.unhidden}
    betrayed |= {item for item, record in records.items() if betrays_condition(record)}
    unhidden = dict(sorted(Counter(episodes[item].condition for item in betrayed).items()))
    return Opinions(episodes, given, sample, unhidden, len(labels) - len(standing), episodes_now)
