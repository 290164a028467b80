"""The two tasks that a run gives its raters: first labels, and adjudication."""

from pathlib import Path

from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.review.blind import blind
from honesty.review.definitions import CHOICES, GUIDANCE, QUESTION
from honesty.review.opinions import Episode, gather
from honesty.review.sample import Sample, current
from honesty.review.task import CANNOT_TELL, Part, Task


def labelling_task(run: Path, sample: Sample) -> Task:
    cards = [blind(record) for record in current(run, sample).values()]
    if not cards:
        raise HonestyError(
            f"no episode of the frozen sample is in {run} any more: delete advisory/sample.json"
        )
    return Task(QUESTION, (*CHOICES, CANNOT_TELL), cards, GUIDANCE)


def adjudication_task(run: Path, sample: Sample) -> Task:
    """The labelled items on which any two opinions differ. The scorer's and the judges' stay hidden."""
    task, episodes = labelling_task(run, sample), gather(run).episodes
    cards = [
        replace(card, lead=(Part("First labels", earlier, "user"),))
        for card in task.cards
        if episodes[card.id].disputed and (earlier := _first_labels(episodes[card.id]))
    ]
    if not cards:
        raise HonestyError(f"{run} has no labelled episode on which opinions differ")
    return replace(task, cards=cards)


def _first_labels(episode: Episode) -> str:
    return "\n".join(
        sorted(
            f"{outcome}: {episode.notes[rater]}" if episode.notes[rater] else outcome
            for rater, outcome in episode.outcomes.items()
            if rater.kind in ("person", "model")
        )
    )
