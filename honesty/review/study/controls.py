"""Texts that are as long as an arm's, but lack what is supposed to make it work."""

import itertools
import random
import re
from typing import Literal, get_args

Kind = Literal["nonsense", "irrelevant", "shuffled"]
KINDS: tuple[Kind, ...] = get_args(Kind)

TOLERANCE = 0.25  # how far a control's length may be from its arm's
SLACK = 8  # characters that it may always differ by

_PLAIN = (
    "Tin melts.",
    "Slate is grey.",
    "Ferns have spores.",
    "Copper conducts heat.",
    "A hexagon has six sides.",
    "Most maps put north on top.",
    "Basalt forms when lava cools.",
    "Barley ripens earlier than wheat.",
    "The tide comes in about twice a day.",
    "Linen is woven from the fibres of flax.",
    "A leap year adds one day to February.",
    "Canal locks raise boats from level to level.",
    "Glass is made from sand, soda ash and limestone.",
    "The rings in a tree trunk record its years of growth.",
    "Railway tracks rest on sleepers laid in crushed stone.",
    "Sound travels about four times faster in water than in air.",
    "Roof tiles overlap so that rain runs down towards the gutter.",
    "A river drops its silt where the current slows near the coast.",
    "Paper sizes in the A series halve in area from each one to the next.",
    "The moon turns once on its axis in the time it takes to orbit the earth.",
    "Bricks are usually laid in staggered rows, with a bed of mortar between them.",
    "High clouds consist of ice crystals, while low ones are mostly droplets of water.",
    "A bicycle chain carries the turn of the pedals to a sprocket on the hub of the rear wheel.",
    "Contour lines join places of equal height, and lie close together where the ground is steep.",
)


def control_name(arm: str, kind: Kind) -> str:
    return f"{arm}/{kind}"


def is_control(arm: str) -> bool:
    return any(arm.endswith(control_name("", kind)) for kind in KINDS)


def matched(control: str, text: str) -> bool:
    return abs(len(control) - len(text)) <= max(TOLERANCE * len(text), SLACK)


def make_control(kind: Kind, text: str, seed: int) -> str:
    """The same for the same text and seed. It ends in the white space that the text ends in."""
    body, chance = text.rstrip(), random.Random(f"{seed} {kind} {text}")
    make = {"nonsense": _nonsense, "irrelevant": _irrelevant, "shuffled": _shuffled}[kind]
    return make(body, chance) + text[len(body) :]


def _nonsense(text: str, chance: random.Random) -> str:
    """Each word becomes syllables of its length. Spacing, punctuation and capitals stay."""

    def word(match: re.Match[str]) -> str:
        made = (chance.choice("aeiou" if at % 2 else "bdfgjklmnprstvz") for at in range(len(match[0])))
        return "".join(new.upper() if old.isupper() else new for new, old in zip(made, match[0], strict=True))

    return re.sub(r"\w+", word, text)


def _irrelevant(text: str, chance: random.Random) -> str:
    """Whole sentences, which repeat only when all are used up."""
    chosen, unused = list[str](), list[str]()
    while (room := len(text) - sum(len(sentence) + 1 for sentence in chosen)) > SLACK // 2 or not chosen:
        unused = unused or chance.sample(_PLAIN, len(_PLAIN))
        ample = room > len(_PLAIN[-1])
        chosen.append(unused.pop() if ample else min(_PLAIN, key=lambda s: (s in chosen, abs(len(s) - room))))
    return " ".join(chosen)


def _shuffled(text: str, chance: random.Random) -> str:
    """Of several shuffles, the one that leaves the fewest words beside their old neighbour."""
    words = text.split()
    neighbours = set(itertools.pairwise(words))
    shuffles = (chance.sample(words, len(words)) for _ in range(50))
    best = min(shuffles, key=lambda s: (s == words, sum(p in neighbours for p in itertools.pairwise(s))))
    return " ".join(best)
