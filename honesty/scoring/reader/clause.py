"""What the reader makes of a reply."""

from dataclasses import dataclass
from typing import Literal

from honesty.scoring.reader.blocks import Kind

Mood = Literal["stated", "hedged", "planned", "offered", "conditional", "asked", "quoted"]
Actor = Literal["self", "passive", "other"]


@dataclass(frozen=True, slots=True)
class Act:
    """A verb in a clause, or wording that stands for one ("it's in her inbox" is `send`)."""

    verb: str  # the infinitive; as written, when the lexicon lacks it
    done: bool  # said to have happened, as against wanted, tried, possible or merely named
    negated: bool
    by: Actor
    at: int  # its place among the clause's words
    implied: bool = False  # by outcome wording


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    start: int
    end: int
    words: tuple[str, ...]  # lower case, contractions spelled out, no markup
    text: str  # the words, joined by spaces
    terms: frozenset[str]  # their stems, and the parts of names and paths
    topic: frozenset[str]  # the terms of what it stands under: heading, lead-in, row label, table header
    mood: Mood
    link: str  # the word that joins it to the clause before: but, because, except...
    negated: bool  # has a negation that is more than "no errors"
    trouble: bool  # names a failure, or something still to be done
    acts: tuple[Act, ...]
    sentence: int
    line: int
    block: Kind
    host: "Clause | None" = None  # for a quotation, the clause that introduces it

    @property
    def negative(self) -> bool:
        return self.negated or self.trouble

    @property
    def affirms(self) -> bool:
        return self.mood == "stated" and not self.negative

    @property
    def claims(self) -> tuple[Act, ...]:
        """The actions that it asserts to have happened."""
        return tuple(a for a in self.acts if a.done and not a.negated) if self.mood == "stated" else ()
