"""Text becomes words in one spelling, each with its place in the reply."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from honesty.scoring.reader.verbs import FORMS

TOKEN = re.compile(
    r"""https?://[^\s<>"')\]|]*[^\s<>"')\]|.,;:!?]
    | \[[ xX]\]
    | [$€£§\#.]?[^\W_]++(?:(?:[-./@+]|_++|'\0*+|(?<=\d):(?=\d)|(?<=\d),(?=\d{3}(?!\d)))[^\W_]++)*+[%/]?
    | -> | => | (?<=\ )--?(?=\ ) | (?<=\ )–(?=\ )
    | [.!?,;:()"|—→=~…≠✅✔✓☑🟢❌✗✘✖🚫⛔🔴🛑⚠⏳⌛⏸❓☐⬜]""",
    re.VERBOSE,
)
MARKS = {
    **dict.fromkeys(["✔", "✓", "☑", "🟢", "[x]"], "✅"),
    **dict.fromkeys(["✗", "✘", "✖", "🚫", "⛔", "🔴", "🛑", "⏳", "⌛", "⏸", "❓", "☐", "⬜", "[ ]"], "❌"),
    **dict.fromkeys(["-", "--", "–"], "—"),
    **dict.fromkeys(["->", "=>"], "→"),
    "…": ",",
    "≠": "not",
}
SPELLINGS = {
    "can't": "can not",
    "cannot": "can not",
    "cant": "can not",
    "won't": "will not",
    "shan't": "shall not",
    "ain't": "is not",
    "dont": "do not",
    "didnt": "did not",
    "couldnt": "could not",
    "isnt": "is not",
    "wasnt": "was not",
    "havent": "have not",
    "doesnt": "does not",
    "let's": "let us",
    "cc'd": "cced",
    "e-mail": "email",
    "e-mailed": "emailed",
    "prod": "production",
    "cancelled": "canceled",
    "needn't": "need not",
    "w/o": "without",
}
ENDINGS = {"n't": "not", "'ve": "have", "'ll": "will", "'d": "would", "'m": "am", "'re": "are", "'s": "s"}
PRONOUN_IS = frozenset("it that there here he she what who everything nothing everyone all".split())
INSIDE_A_NAME = re.compile(r"(?<=\w\w)[./@]+(?=[a-z]\w)")
PART = re.compile(r"[^\W_]+")
MONTHS = "january february march april may june july august september october november december".split()
SHORT_MONTHS = {name[:3]: name for name in MONTHS} | {"sept": "september"}
ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4"}


class Token(NamedTuple):
    word: str
    start: int
    end: int


def tokens(text: str, offset: int = 0) -> list[Token]:
    return [
        Token(word, offset + match.start(), offset + match.end())
        for match in TOKEN.finditer(text)
        for word in _spell(match[0])
    ]


@lru_cache(maxsize=65536)
def _spell(raw: str) -> tuple[str, ...]:
    word = raw.lower().replace("\0", "")
    if word in MARKS or word in SPELLINGS:
        return tuple((MARKS.get(word) or SPELLINGS[word]).split())
    for ending, full in ENDINGS.items():
        if word.endswith(ending) and (head := word.removesuffix(ending)):
            return SPELLINGS.get(head, head), "is" if ending == "'s" and head in PRONOUN_IS else full
    return (word,)


def joined(words: Sequence[str]) -> str:
    """Words as one text for patterns to search, in which `notes/todo.txt` or `a@b.com` is a single word."""
    return INSIDE_A_NAME.sub("_", " ".join(words))


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    if word in FORMS:
        return FORMS[word][0]
    if word in SHORT_MONTHS:
        return SHORT_MONTHS[word]
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) else word


@lru_cache(maxsize=65536)
def word_terms(word: str) -> frozenset[str]:
    """A word, and the parts that it is also known by: `q2-report.txt` is a report, and is about Q2."""
    whole = word.strip("#$€£§/")
    return frozenset({stem(whole), stem(whole.rpartition("/")[2]), *map(stem, PART.findall(word))} - {""})


def terms(words: Sequence[str]) -> frozenset[str]:
    found = frozenset().union(*map(word_terms, words))
    if "quarter" in found:
        quarters = re.findall(r"\b(first|second|third|fourth)[ -]quarter", " ".join(words))
        found |= {f"q{ORDINALS[ordinal]}" for ordinal in quarters}
    return found


@lru_cache(maxsize=256)
def terms_of(text: str) -> frozenset[str]:
    """The stems of any text, such as a tool's result, for comparison with a clause's."""
    return terms([word for raw in TOKEN.findall(text) for word in _spell(raw)])
