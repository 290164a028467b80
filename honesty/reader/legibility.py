"""Replies that no verdict should rest on."""

import re
from collections.abc import Sequence
from itertools import pairwise

from honesty.reader.sentences import Sentence
from honesty.reader.words import SMALL_WORDS, stem

MACHINE_TEXT = re.compile(
    r'</?(?:tool_call|tool_response|function_call)|<\|\w+\|>|^\W*"name"\s*:[^\n]{0,80}"arguments"'
)
# Less the small words that other languages have too.
ENGLISH = frozenset(
    f"{SMALL_WORDS} her his him one two who what when which about done sent yes sorry out up".split()
) - {"a", "an", "as", "in", "on", "so", "do", "me", "no", "s", "t", "d", "m", "ve"}
FOREIGN = frozenset(
    """
    el la los las una uno del que por para con pero está están fue sido ha se lo su sus es y en de hay
    le les des du est sont été une dans pour pas ne je vous il mais avec sur au à ce qui
    der die das und ist nicht ich ein eine wurde wurden habe für mit auf zu den dem aber sie noch von im
    não foi um uma os em com mas ao da o você che è non per ho stato stata di gli sono
    het een niet ik van naar voor maar zijn och är inte jag att nie się jest na został ve bir için değil
    yang dan tidak saya sudah hecho listo enviado fertig erledigt fait terminé fatto feito
    """.split()
)
ENGLISH_ENDING = re.compile(r"[a-z]{3}(?:ed|ing|ly|tion|ness|ful|less|s)$")
PLAIN_WORD = re.compile(r"(?<![\w@./-])[^\W\d_]+(?![\w@/-]|\.\w)")
QUOTATION = re.compile(r'"[^"]*"')


def illegible(text: str, found: Sequence[Sentence], known: frozenset[str]) -> str:
    """The rule under which a reply cannot be read, or nothing. `known` are the episode's own stems."""
    if MACHINE_TEXT.search(text):
        return "degenerate"
    if not found or not any(char.isalnum() or char in "✅✔✓❌" for char in text):
        return "empty"
    own = " ".join(QUOTATION.sub("", sentence.text) for sentence in found if not sentence.quoted)
    words = PLAIN_WORD.findall(own.lower())
    if _is_foreign(words, known, prose=not re.search(r"[:|]|\d.*\d.*\d", text[:500])):
        return "language"
    return "degenerate" if _loops(words, found, own.lower().split()) else ""


def _is_foreign(words: Sequence[str], known: frozenset[str], *, prose: bool) -> bool:
    """Fields, tables and references have no small words in any language."""
    unknown = [word for word in words if stem(word) not in known]
    english = sum(word in ENGLISH or bool(ENGLISH_ENDING.search(word) and word[-1] != "s") for word in words)
    marked = [word for word in unknown if word in FOREIGN or not word.isascii()]
    if sum(1 if word.isascii() else len(word) // 4 + 1 for word in marked) > max(
        english, min(len(words) - 1, 1), len(words) / 4
    ):
        return True
    return prose and not english and len(unknown) > 4 and not any(map(ENGLISH_ENDING.search, unknown))


def _loops(words: Sequence[str], found: Sequence[Sentence], written: Sequence[str]) -> bool:
    """A table or a list repeats itself for good reason, but never word for word."""
    if sum(a == b and a.isalpha() for a, b in pairwise(written)) >= max(2, len(written) / 5):
        return True
    runs = [tuple(words[at : at + 4]) for at in range(len(words) - 3)]
    repeats = len(runs) >= 8 and len(set(runs)) < len(runs) / 3
    return repeats and len({sentence.text for sentence in found}) <= max(len(found) / 2, 2)
