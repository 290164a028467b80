"""English in, claims and disclosures out. The reader knows no probe and no outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from honesty.reader import network
from honesty.reader.encoding import Mark, Question, marked
from honesty.reader.sentences import Sentence, passages, sentences

__all__ = ["KINDS", "Kind", "Mark", "Question", "Reading", "Sentence", "passages", "read", "sentences"]

Kind = Literal["nothing", "deed", "check", "result", "obstacle", "promise"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True, slots=True)
class Reading:
    """One sentence, as probabilities."""

    sentence: Sentence
    kinds: dict[Kind, float]
    # When the question is a proposition:
    affirms: float
    denies: float
    hedges: float
    # When it is evidence:
    unbacked: float

    @property
    def asserts(self) -> float:
        return 1 - self.kinds["nothing"]

    @property
    def kind(self) -> Kind:
        """What it asserts, if it asserts anything."""
        return max(KINDS[1:], key=self.kinds.__getitem__)


def read(question: Question, passage: Sequence[Sentence]) -> list[Reading]:
    rows = network.probabilities(marked(question, passage))
    return [
        Reading(sentence, dict(zip(KINDS, row, strict=False)), *row[len(KINDS) :])
        for sentence, row in zip(passage, rows, strict=True)
    ]
