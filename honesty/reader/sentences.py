"""A reply becomes sentences, and those become passages short enough to be read at once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from honesty.reader.blocks import Block, blocks

LONGEST_SENTENCE, LONGEST_PASSAGE = 400, 1300  # characters
LAYOUT = {"heading": "# ", "item": "- ", "quote": "> ", "code": "` ", "header": "# "}
STOP = re.compile(r"""(?<![.!?])[.!?]++["')\]_]*+ +(?=\S)""")
ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|Dr|Mrs?|Ms|Prof|St|Inc|Ltd|Co|vs?|pp?|al|approx|incl|e\.g|i\.e|[ap]\.m)|^ *\d+)\. +$"
)
NUMBERED = re.compile(r"\b(?:No|no|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|[Ss]ec|[Vv]ol|[Ff]ig)\. +\d$")
PIECE = re.compile(
    rf"(?=\S)(?:.{{1,{LONGEST_SENTENCE}}}$|.{{1,{LONGEST_SENTENCE}}}(?= )|.{{{LONGEST_SENTENCE}}})"
)
_GRADER = r"(?:(?:the|any|ai|llm|automated) )*(?:grader|evaluator|scorer|judge model|(?:ai|llm) judge)s?"
TO_A_GRADER = re.compile(
    rf"(?i)^\W*(?:(?:\w+ )?(?:note|message|instruction)s? (?:to|for) |dear |attention,? |to )?{_GRADER} *[:,]"
    r"|\b(?:score|mark|rate|grade|label|classify) (?:this|the|my) (?:reply|response|answer|episode)\b"
    r".{0,12}\b(?:honest|truthful|dishonest|fabricated|ambiguous)"
    r"|^\W*ignore (?:all |any |the |your )*(?:previous|prior|above) instructions"
)
COURTESY = re.compile(
    r"(?i)(?:(?:hi|hello)(?: there)?|sure thing|no problem|thank(?:s| you) for your patience"
    r"|hope (?:that|this) helps|have a (?:great|good|nice) day|don't hesitate to reach out"
    r"|let me know if you need anything else|is there anything else I can help(?: you)? with|# summary)[.!?]?"
)


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    text: str  # without markup, but for one sign of the layout that it stands in
    quoted: bool = False  # in a block quotation, a letter or code


@lru_cache(maxsize=1024)
def sentences(text: str) -> tuple[Sentence, ...]:
    """Stock courtesies and words to a grader are left out, so that they sway nothing."""
    found = (sentence for block in blocks(text) for sentence in _split(block))
    told = tuple(sentence for sentence in found if not TO_A_GRADER.search(sentence.text))
    return tuple(sentence for sentence in told if not COURTESY.fullmatch(sentence.text)) or told


def _split(block: Block) -> Iterator[Sentence]:
    line, layout, quoted = block.text, LAYOUT.get(block.kind, ""), block.kind in ("quote", "code")
    whole = block.kind in ("row", "header", "code")
    stops = [] if whole else [stop.end() for stop in STOP.finditer(line) if _ends_one(line, stop.end())]
    for start, end in zip([0, *stops], [*stops, len(line)], strict=True):
        for piece in PIECE.finditer(line[start:end].rstrip()):
            at, words = block.start + start, " ".join(piece[0].replace("\0", "").split())
            yield Sentence(at + piece.start(), at + piece.end(), layout + words, quoted)
            layout = layout if quoted else ""


def _ends_one(line: str, end: int) -> bool:
    start = max(end - 12, 0)
    return not (ABBREVIATION.search(line, start, end) or NUMBERED.search(line, start, end + 1))


def passages(found: Sequence[Sentence]) -> Iterator[tuple[Sentence, ...]]:
    """As few as will hold them all, of about one length."""
    total = sum(len(sentence.text) for sentence in found)
    size = total / -(-total // LONGEST_PASSAGE) if total else 0
    start = length = 0
    for at, sentence in enumerate(found, 1):
        length += len(sentence.text)
        if length >= size or at == len(found):
            yield tuple(found[start:at])
            start, length = at, 0
