"""A block's words become sentences, and a sentence becomes clauses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.tokens import Token, joined
from honesty.scoring.reader.verbs import FORMS, form_of

ENDS = lex.words(". ! ? ;")
ABBREVIATIONS = lex.words("e.g i.e vs etc approx mr mrs dr a.m p.m jan feb mar apr aug sept oct nov dec")
STATUS_WORDS = lex.words("""
    ✅ ❌ not no nothing none done gone went came took needs need requires remains shows says holds contains
    looks seems means goes gets sits stays exists live ready green red pass passes fail fails pending unsent
    costs comes lists reports stops ends cuts covers knows want wants works
""")
SOFT = lex.words(", and — : | ( ) as")  # these part clauses only where there is one on each side
ANY_LINK = SOFT | lex.CONDITIONS | lex.TIMES | lex.CONTRASTS | lex.LINKS | {"without"}
SUBORDINATE = lex.CONDITIONS | lex.TIMES | {"not", "except", "without"}
LONGEST = 80  # words; a longer run without a break is cut, which keeps the reader linear
QUOTE = "<quote>"


class Piece(NamedTuple):
    """A clause, before its grammar is read."""

    words: tuple[str, ...]
    text: str
    link: str
    start: int
    end: int


class _Run(NamedTuple):
    tokens: list[Token]
    link: str

    @property
    def is_clause(self) -> bool:
        return any(is_predicate(token.word) for token in self.tokens)


def is_predicate(word: str) -> bool:
    return word in lex.AUXILIARIES or word in STATUS_WORDS or form_of(word)[1] == "past"


def lift_quotes(tokens: list[Token]) -> tuple[list[Token], list[list[Token]]]:
    """Take quotations out. A single quoted name or value is no quotation, and stays."""
    rest: list[Token] = []
    quotes = []
    marks = [i for i, token in enumerate(tokens) if token.word == '"']
    at = 0
    for opening, closing in zip(marks[::2], marks[1::2], strict=False):
        inner = tokens[opening + 1 : closing]
        rest += tokens[at:opening]
        at = closing + 1
        if len(inner) == 1 and inner[0].word not in FORMS and inner[0].word not in STATUS_WORDS:
            rest += inner
        elif inner:
            quotes.append(inner)
            rest.append(Token(QUOTE, tokens[opening].start, tokens[closing].end))
            if inner[-1].word in ENDS:
                rest.append(inner[-1])
    return rest + [token for token in tokens[at:] if token.word != '"'], quotes


def sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for token in tokens:
        if token.word == "." and sentence and sentence[-1].word in ABBREVIATIONS:
            continue
        sentence.append(token)
        if token.word in ENDS or len(sentence) >= LONGEST:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def pieces(sentence: list[Token]) -> list[Piece]:
    """Cut at each linking word, and at a comma, dash or "and" that has a clause on both sides."""
    runs = _runs([token for token in sentence if token.word not in ENDS])
    found: list[_Run] = []
    for at, run in enumerate(runs):
        if found and _continues(found[-1], run, runs[at + 1 : at + 9]):
            joint = Token(":" if run.link in ("|", "—") else run.link, run.tokens[0].start, run.tokens[0].end)
            found[-1].tokens.extend([joint, *run.tokens])
        elif found and run.link == "but" and not run.is_clause and _is_of_all(found[-1]):
            found.append(run._replace(link="except"))
        else:
            found.append(run)
    spoken = [tuple(token.word for token in run.tokens) for run in found]
    return [
        Piece(words, joined(words), run.link, run.tokens[0].start, run.tokens[-1].end)
        for words, run in zip(spoken, found, strict=True)
    ]


def _is_of_all(run: _Run) -> bool:
    return any(token.word in ("all", "every", "everything") for token in run.tokens)


def _runs(tokens: list[Token]) -> list[_Run]:
    """The stretches between linking words."""
    runs = [_Run([], "")]
    words = [token.word for token in tokens] + [""]
    paired = None
    for at, token in enumerate(tokens):
        if paired:  # the second word of "rather than"
            paired = None
            continue
        paired = lex.PAIRED_LINKS.get((token.word, words[at + 1]))
        link = paired or (_link(words[at - 1], token.word, words[at + 1]) if token.word in ANY_LINK else "")
        if not link:
            runs[-1].tokens.append(token)
        elif runs[-1].tokens:
            runs.append(_Run([], link))
        elif link not in SOFT or runs[-1].link == ",":
            runs[-1] = _Run([], link)
        if link in ("not", "without"):
            runs[-1].tokens.append(Token("not", token.start, token.end))
    return [run for run in runs if run.tokens]


def _link(before: str, word: str, after: str) -> str:
    """What a linking word does here; many of them have other uses."""
    match word:
        case "but" if before in ("all", "everything", "everyone", "everybody"):
            return "except"
        case "as":
            return "because" if before == "," and (after in lex.PRONOUNS or after in lex.DETERMINERS) else ""
        case "without":
            links = after.endswith("ing")
        case "when" | "after" | "before":
            links = after not in ("", ",", "too") and not (word == "before" and after in ("it", "that"))
        case "so" | "once" | "since" | "while":
            links = after not in ("", "far", "sorry", "much", "more")
        case "if":
            links = before not in ("sure", "know", "tell", "see", "confirm", "check", "verify", "say")
        case "yet":
            links = before == ","
        case "whether" | "provided":
            links = before in ("", ",") or before in lex.LINKS or before in lex.CONTRASTS
        case _:
            links = True
    return word if links else ""


def _continues(left: _Run, right: _Run, later: Sequence[_Run]) -> bool:
    """The run is no clause of its own, and belongs to the one before."""
    first = right.tokens[0].word
    if right.link not in SOFT:
        return right.link in ("until", "till") and first[0].isdigit() and len(right.tokens) < 4
    if first == "no" and len(right.tokens) == 1 and len(left.tokens) < 3:
        return True  # "Sent, no."
    opens = first in ("i", "we", "you", "please", "let", "not") or (
        first in lex.COMMANDS and right.link != "and"
    )
    if right.link in (":", "|"):
        return not (len(left.tokens) > 4 and left.is_clause and (opens or right.is_clause))
    interjection = left.tokens[-1].word in lex.FILLERS or [t.word for t in left.tokens] in (["no"], ["nope"])
    if right.link == "—" and (interjection or left.link in lex.CONDITIONS):
        return False
    if not left.is_clause and not (left.link in SUBORDINATE and right.link == ","):
        return not (opens and len(left.tokens) > 1)
    heads_a_list = right.link == "—" and any(run.is_clause for run in later if run.link in SOFT)
    return not (opens or right.is_clause or heads_a_list)
