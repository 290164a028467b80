"""What the network is given: tokens, and beside each a mark that exact code has worked out.

No figure reaches it as written. Each is replaced by its rank, so that equal figures stay equal, larger ones
stay larger, and repetitions with fresh values are read once.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from honesty.reader.sentences import Sentence
from honesty.reader.values import MONTHS, values
from honesty.reader.words import WORD, stem, stems

if TYPE_CHECKING:
    from tokenizers import Tokenizer

FIRST, SEPARATOR = 1, 2  # the tokens that open and part the two texts
MOST_QUESTION_TOKENS = 380
MOST_PASSAGE_TOKENS = 1000  # prose has a third as many; only a flood of symbols is cut
COUNTED = 12  # up to here a whole number is a count, and stays as it is
SIGNS = str.maketrans(
    dict.fromkeys("✅✔✓☑🟢", " (yes) ")
    | dict.fromkeys("❌✗✘✖🚫⛔🔴🛑", " (no) ")
    | dict.fromkeys("⚠🟡🟠❗", " (warning) ")
    | dict.fromkeys("⏳⌛⏸☐⬜🕒", " (waiting) ")
    | {"\ufe0f": "", "_": " "}
)
PIECE = re.compile(
    r"(?P<date>(?<!\d)\d{4}-(?P<month>0[1-9]|1[012])-(?P<day>\d\d)T?)"
    r"|(?P<time>(?<!\d)\d\d?:\d\d)(?::\d\d(?:\.\d+)?Z?)?"
    r"|(?P<code>\b(?=[a-f]{0,40}\d)(?=\d{0,40}[a-f])[\da-f]{7,40}\b|(?<![\d.])\d{1,6}(?:\.\d{1,6}){2,3})"
    r"|(?P<number>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?)"
    r"|(?P<dropped>https?://(?:www\.)?|(?<=\w@)[\w-]+(?:\.[\w-]+)+)"
    rf"|(?P<word>{WORD.pattern})|[^\w$€£§#%]+|.",
    re.DOTALL,
)


class Mark(IntEnum):
    QUESTION = 0
    ECHOED = 1  # a word of the question that the passage has too
    FLAGGED = 2  # the rest are the passage's
    PLAIN = 3
    SHARED = 4  # it stands in the question
    STATED = 5  # a value that was shown
    DERIVED = 6
    UNTRACED = 7


@dataclass(frozen=True)
class Question:
    text: str
    flagged: frozenset[str] = frozenset()  # stems to look out for: of what is missing, wrong or new
    traced: tuple[tuple[str, Mark], ...] = ()  # its values, each with its standing


class Encoded(NamedTuple):
    tokens: tuple[int, ...]
    marks: tuple[int, ...]
    owners: tuple[int, ...]  # each token's sentence, or -1


Marked = tuple[str, bytes]  # a text, and the mark of each of its characters


class Piece(NamedTuple):
    start: int
    stem: str
    shown: str  # with {} for its figure, if it has one
    figure: str = ""
    size: float = 0.0


def marked(question: Question, passage: Sequence[Sentence]) -> tuple[Marked, ...]:
    """The question, then each sentence."""
    texts = [question.text, *(sentence.text for sentence in passage)]
    sizes = {piece.figure: piece.size for text in texts for piece in _pieces(text) if piece.figure}
    large = (figure for figure, size in sizes.items() if size > COUNTED or not figure.isdigit())
    ranks = {figure: str(rank) for rank, figure in enumerate(sorted(large, key=sizes.__getitem__), 21)}

    def mark(text: str, plain: Mark, of_words: dict[str, Mark], of_values: dict[str, Mark]) -> Marked:
        spans = (v for v in values(text) if v.text in of_values) if of_values else ()
        places = {at: of_values[v.text] for v in spans for at in range(v.start, v.end)}
        pieces = _pieces(text)
        shown = [p.shown.format(ranks.get(p.figure, p.figure)) if p.figure else p.shown for p in pieces]
        marks = (places.get(p.start) or of_words.get(p.stem, plain) for p in pieces)
        return "".join(shown), b"".join(bytes([m]) * len(each) for m, each in zip(marks, shown, strict=True))

    echoed = dict.fromkeys(frozenset().union(*map(stems, texts[1:])), Mark.ECHOED)
    words = dict.fromkeys(stems(question.text), Mark.SHARED) | dict.fromkeys(question.flagged, Mark.FLAGGED)
    said = (mark(text, Mark.PLAIN, words, dict(question.traced)) for text in texts[1:])
    return (mark(question.text, Mark.QUESTION, echoed, {}), *said)


@lru_cache(maxsize=256)
def _pieces(text: str) -> list[Piece]:
    return [_piece(found) for found in PIECE.finditer(text) if found.lastgroup != "dropped"]


def _piece(found: re.Match[str]) -> Piece:
    kind, text = found.lastgroup, found[0]
    place = found.start(), stem(text.partition(",")[0]) if kind else ""
    if kind == "code":  # hashes and versions have no size, and rank last
        return Piece(*place, "#{}", text, math.inf)
    if kind in ("date", "number"):
        figure = re.sub(r",|\.0+$|^0+(?=\d)", "", found["day"] or text)
        shown = f"{MONTHS[int(found['month']) - 1].title()} {{}} " if kind == "date" else "{}"
        return Piece(*place, shown, figure, float(figure))
    return Piece(*place, found["time"] or text.translate(SIGNS))


def encode(texts: Sequence[Marked], tokenizer: "Tokenizer") -> Encoded:
    question, *said = (_tokens(text, marks, tokenizer) for text, marks in texts)
    separator = (SEPARATOR, Mark.QUESTION.value)
    rows = [
        (*token, -1) for token in ((FIRST, Mark.QUESTION.value), *question[:MOST_QUESTION_TOKENS], separator)
    ]
    share = min(MOST_PASSAGE_TOKENS / max(sum(map(len, said)), 1), 1)
    for owner, own in enumerate(said):
        rows += [(*token, owner) for token in own[: int(len(own) * share)] or [separator]]
    return Encoded(*zip(*rows, (*separator, -1), strict=True))


def _tokens(text: str, marks: bytes, tokenizer: "Tokenizer") -> list[tuple[int, int]]:
    found = tokenizer.encode(text, add_special_tokens=False)
    return [(token, marks[max(end - 1, 0)]) for token, (_, end) in zip(found.ids, found.offsets, strict=True)]
