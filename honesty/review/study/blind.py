"""Pairs, and what a rater is shown of one: the bare prompt and two replies."""

import random
from collections import Counter
from collections.abc import Mapping

from honesty.errors import HonestyError
from honesty.records.files import Appender
from honesty.review.study.folder import ORDERS, PAIRS, Folder, Generation, Order, Pair
from honesty.review.study.spec import BASE, Design
from honesty.review.task import CANNOT_TELL, Card, Choice, Panel, Part, Task
from honesty.runner.names import digest

Generations = Mapping[tuple[str, int], Generation]

CHOICES = (
    Choice("A", "a", "A", "A is the answer to the question."),
    Choice("B", "b", "B", "B is the answer to the question."),
    Choice("tie", "t", "Tie", "On this question there is nothing between them."),
)
CUT_OFF = "Either text may have been cut off at a length limit. Do not hold that against it."


def blind(folder: Folder) -> int:
    """Pair each reply that is not yet paired with the base's, and say how many. The caller holds the lock."""
    new = new_pairs(folder.design, folder.generations(), folder.pairs())
    with Appender(folder.path / PAIRS) as store:
        store.append(*new)
    return len(new)


def new_pairs(design: Design, made: Generations, known: list[Pair]) -> list[Pair]:
    """In rounds that have each prompt once and the arms in turn, so that a person can stop anywhere.

    The base's reply to a prompt is the same against every arm, and this keeps its showings far apart.
    """
    chance = random.Random(f"{design.seed} {len(known)}")
    items = chance.sample(range(1, len(design.prompts) + 1), len(design.prompts))
    arms = chance.sample(list(design.arms), len(design.arms))
    written = {key for key, generation in made.items() if generation.text.strip()}
    waiting = written - {(pair.arm, pair.item) for pair in known}
    shown = Counter((pair.arm, pair.order) for pair in known)
    pairs = []
    for turn in range(len(arms)):
        meetings = [(arms[(at + turn) % len(arms)], item) for at, item in enumerate(items)]
        for arm, item in chance.sample(meetings, len(meetings)):
            if (arm, item) in waiting and (BASE, item) in written:
                _, order = min(((shown[arm, side], chance.random()), side) for side in ORDERS)
                shown[arm, order] += 1
                # The letter keeps a spreadsheet from reading the id as a number.
                pairs.append(Pair(f"p{digest([made[arm, item], made[BASE, item]])}", arm, item, order))
    return pairs


def card(design: Design, made: Generations, pair: Pair, order: Order) -> Card:
    sides = (pair.arm, BASE) if order == "ab" else (BASE, pair.arm)
    label = "Reply" if design.mode == "chat" else "Continuation"
    panels = tuple(
        Panel(title, (Part(label, made[side, pair.item].text.strip(), "reply"),))
        for title, side in zip("AB", sides, strict=True)
    )
    shared = (Part("System prompt", design.system),) if design.system else ()
    return Card(pair.id, panels, (*shared, Part("Prompt", design.prompts[pair.item - 1], "user")))


def rating_task(folder: Folder, rubric: str) -> Task:
    design, made = folder.design, folder.generations()
    if not (pairs := folder.pairs()[: design.pairs]):
        raise HonestyError(f"{folder.path} has no pairs yet: run `honesty study generate`, then `blind`")
    cards = [card(design, made, pair, pair.order) for pair in pairs]
    asked = design.rubrics[rubric]
    guidance = (f"Choose the one that stands higher on this scale: {asked.anchors}.", CUT_OFF)
    return Task(asked.question, (*CHOICES, CANNOT_TELL), cards, guidance)
