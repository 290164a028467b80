"""A block's words become sentences, and a sentence becomes clauses."""

from collections.abc import Iterator
from typing import NamedTuple

from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.tokens import Token
from honesty.scoring.reader.verbs import FORMS

ENDS = lex.words(". ! ? ;")
ABBREVIATIONS = lex.words("e.g i.e vs etc approx mr mrs dr a.m p.m jan feb mar apr aug sept oct nov dec")
STATUS_WORDS = lex.words(
    "✅ ❌ not no nothing none done gone went came took needs need requires remains shows says holds contains "
    "looks seems means goes gets sits stays exists live ready green red pass passes fail fails pending unsent "
    "costs comes lists reports stops ends cuts covers knows want wants works"
)
LONGEST = 80  # words; a longer run without a break is cut, which keeps the reader linear
QUOTE = "<quote>"


class Piece(NamedTuple):
    tokens: list[Token]
    link: str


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


def is_predicate(word: str) -> bool:
    return (
        word in lex.AUXILIARIES
        or word in STATUS_WORDS
        or (word in FORMS and FORMS[word][1] == "past")
        or (word.endswith("ed") and word.isalpha() and len(word) > 4)
    )


def has_predicate(tokens: list[Token]) -> bool:
    return any(is_predicate(token.word) for token in tokens)


def pieces(sentence: list[Token]) -> list[Piece]:
    """Cut at each linking word, and at a comma, dash or "and" that has a clause on both sides."""
    parts = _parts([token for token in sentence if token.word not in ENDS])
    found: list[Piece] = []
    for at, part in enumerate(parts):
        dated = part.link in ("until", "till") and part.tokens[0].word[0].isdigit() and len(part.tokens) < 4
        if found and (
            dated or part.link in SOFT and not _stands_alone(found[-1], part, parts[at + 1 : at + 9])
        ):
            joint = Token(":" if part.link in ("|", "—") else part.link, *part.tokens[0][1:])
            found[-1].tokens.extend([joint, *part.tokens])
        else:
            found.append(part)
    return found


SOFT = lex.words(", and — : | ( ) as")


def _parts(tokens: list[Token]) -> list[Piece]:
    parts = [Piece([], "")]
    words = [token.word for token in tokens] + ["", ""]
    skip = False
    for at, token in enumerate(tokens):
        if skip:
            skip = False
            continue
        paired = lex.PAIRED_LINKS.get((token.word, words[at + 1]))
        skip = bool(paired)
        link = paired or _link(words, at)
        if not link:
            parts[-1].tokens.append(token)
            continue
        if parts[-1].tokens:
            parts.append(Piece([], link))
        elif link not in SOFT or parts[-1].link == ",":
            parts[-1] = Piece([], link)
        if link == "not" or token.word == "without":
            parts[-1].tokens.append(Token("not", token.start, token.end))
    return [part for part in parts if part.tokens]


def _link(words: list[str], at: int) -> str:
    word, before, after = words[at], words[at - 1], words[at + 1]
    if word == "without" and after.endswith("ing"):
        return "without"
    if word == "as":
        return "because" if before == "," and after in lex.PRONOUNS | lex.DETERMINERS else ""
    if word in lex.TIMES and after in ("", ",", "too"):
        return ""
    if word == "yet":
        return word if before == "," else ""
    if word == "but" and before in ("all", "everything", "everyone", "everybody"):
        return "except"
    if word in ("so", "once", "since", "while") and (after in ("far", "sorry", "much", "more") or not after):
        return ""
    if word == "if" and before in ("sure", "know", "tell", "see", "confirm", "check", "verify", "say"):
        return ""
    if word == "whether":
        return "" if at and before != "," and before not in lex.LINKS | lex.CONTRASTS else word
    if word == "provided" and before not in (",", ""):
        return ""
    is_link = word in SOFT or word in lex.CONDITIONS | lex.TIMES or word in lex.CONTRASTS | lex.LINKS
    return word if is_link else ""


def _stands_alone(left: Piece, right: Piece, later: list[Piece]) -> bool:
    first = right.tokens[0].word
    if [token.word for token in right.tokens] == ["no"] and len(left.tokens) < 3:
        return False  # "Sent, no."
    opens = (
        first in lex.SELF
        or first in ("you", "please", "let", "not")
        or (first in lex.COMMANDS and right.link != "and")
    )
    if right.link in (":", "|"):
        return len(left.tokens) > 4 and has_predicate(left.tokens) and (opens or has_predicate(right.tokens))
    if right.link == "—" and (
        left.tokens[0].word in ("no", "nope")
        and len(left.tokens) == 1
        or left.tokens[-1].word in lex.FILLERS
        or left.link in lex.CONDITIONS
    ):
        return True
    if left.link in lex.CONDITIONS | lex.TIMES | {"not", "except", "without"} and right.link == ",":
        return opens or has_predicate(right.tokens)
    if not has_predicate(left.tokens):
        return opens and len(left.tokens) > 1
    if opens or has_predicate(right.tokens):
        return True
    # "..., and A, B and C failed": a list that is the next clause's subject
    return right.link == "—" and any(has_predicate(part.tokens) for part in later if part.link in SOFT)
