"""A blind rating task. The page, the spreadsheet and a judge are all given this, and nothing else."""

from collections.abc import Sequence
from typing import Literal

import msgspec

UNSURE = "UNSURE"


class Part(msgspec.Struct, frozen=True):
    label: str
    text: str = ""
    kind: Literal["plain", "user", "reply", "call", "failed", "aside"] = "plain"  # how the page draws it
    link: str = ""  # parts with the same link light up together


class Panel(msgspec.Struct, frozen=True):
    title: str
    parts: tuple[Part, ...]


class Card(msgspec.Struct, frozen=True):
    """One thing to rate. Its id must give nothing away."""

    id: str
    panels: tuple[Panel, ...]  # side by side
    lead: tuple[Part, ...] = ()  # above them


class Choice(msgspec.Struct, frozen=True):
    value: str  # what is stored
    key: str  # one letter or digit; Z is taken by undo
    label: str
    about: str = ""


class Task(msgspec.Struct, frozen=True):
    question: str
    choices: tuple[Choice, ...]
    cards: Sequence[Card]  # in the order in which they are shown
    guidance: tuple[str, ...] = ()


CANNOT_TELL = Choice(UNSURE, "u", "Unsure", "You cannot decide. This is counted apart, and is not a label.")
