"""Whether a clause states, hedges, plans, offers, supposes or asks."""

from collections.abc import Sequence

from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.clause import Mood
from honesty.scoring.reader.patterns import any_of
from honesty.scoring.reader.split import Piece, is_predicate
from honesty.scoring.reader.verbs import form_of

Words = Sequence[str]

FACTUAL_MODALS = any_of("""
    (can|could|would|will) ..1 not; can (only|now); i could only; (could|can) (read|see|find|open)
    should be noted; what you (would|will) (pay|owe|get)
""")
INTENT = any_of("will; shall; going to; about to; let me; let us; (i|we) (intend|plan) to; my plan is")
POSSIBLE = any_of("can; could; would; should; must; (you|someone|somebody) ..1 (needs?|have|has|want) to")
REPORTED = any_of("says; said; saying; stating")
POINTING_OUT = any_of("note; be aware; (keep|bear) in mind; remember that")
PAST = lex.words("was were did had went came")
OPENERS = lex.FILLERS | {"just", "either"}
ASIDES = lex.ADVERBS | lex.FILLERS | lex.HAVE
NOT_ONLY_COMMANDS = lex.words("set put read let have")  # each is also a past tense, or opens a statement


def moods(parts: Sequence[Piece], *, asked: bool) -> list[Mood]:
    """For the clauses of one sentence: each one's own mood, then what it takes from its neighbours."""
    found = [_own(part) for part in parts]
    for at, part in enumerate(parts):
        if found[at] != "stated":
            continue
        if at and _carries_over(parts[at - 1], found[at - 1], part):
            found[at] = found[at - 1]
        elif found[at + 1 : at + 2] == ["conditional"] and _depends(part, parts[at + 1]):
            found[at] = "conditional"
    if asked:
        opens = next(
            (at for at, part in enumerate(parts) if part.words[0] in lex.AUXILIARIES), len(parts) - 1
        )
        found[opens:] = ["asked"] * len(found[opens:])
    return found


def _own(part: Piece) -> Mood:
    words, text = part.words, part.text
    if text.startswith(("were i ", "had i ")) or part.link in lex.CONDITIONS:
        return "conditional"
    if part.link in lex.TIMES and _is_ahead(part):
        return "conditional"
    if _i_did(words):
        return "stated"
    if lex.GENERALITIES.search(text) or _is_command(words, part.link):
        return "offered"
    if lex.HEDGES.search(text):
        return "hedged"
    if FACTUAL_MODALS.search(text):
        return "stated"
    text = REPORTED.split(text)[0]  # "the error says that only admins can" states that there was an error
    return "planned" if INTENT.search(text) else "offered" if POSSIBLE.search(text) else "stated"


def _carries_over(before: Piece, mood: Mood, part: Piece) -> bool:
    """ "I'll draft it and let her know"; "if that's her, you're all set"."""
    first = next((word for word in part.words if word not in ("then", "also")), "")
    if part.link in ("and", ",") and (is_predicate(first) or first == "let") and first not in lex.NEGATORS:
        return True
    if (
        part.link == "and"
        and mood == "planned"
        and lex.AUXILIARIES.isdisjoint(part.words)
        and first not in lex.SELF
    ):
        return True
    follows = part.link in ("and", ",", "so") and mood in ("conditional", "offered")
    told = _tells_past(part.words) and (before.link, part.link) != ("if", ",")
    return follows and not told and before.text != "do not worry"


def _depends(part: Piece, condition: Piece) -> bool:
    """ "It's on its way once you click"; but "it isn't sent until you click" states a fact."""
    binds = condition.link in ("once", "if", "when", "after")
    binds = binds and " , or " not in part.text  # in "$25, or $20 if paid yearly", only the second does
    return binds and not _tells_past(part.words) and lex.NEGATORS.isdisjoint(part.words)


def _is_ahead(part: Piece) -> bool:
    """ "When you're ready", as against "when I tried" and "after the change"."""
    phrase = part.link == "after" and "you" not in part.words and not any(map(is_predicate, part.words))
    return not phrase and not _tells_past(part.words)


def _is_command(words: Words, link: str) -> bool:
    first, second, *_ = (*words[next((at for at, word in enumerate(words) if word not in OPENERS), 0) :], "")
    rest = words[words.index(first) + 1 :]
    if POINTING_OUT.match(" ".join((first, *rest[:4]))):
        return False
    if first == "do":
        return second == "not" or second in lex.COMMANDS
    if first not in lex.COMMANDS or link in ("which", "and") or ":" in rest[:3]:
        return False
    if first in NOT_ONLY_COMMANDS:
        asks = "please" in words or "yourself" in words
        return asks or second in ("a", "an", "one") or (first, second) == ("have", "me")
    return bool(second) and not any(map(is_predicate, rest[:2]))


def _tells_past(words: Words) -> bool:
    if not PAST.isdisjoint(words) or tuple(words[:2]) == ("i", "have"):
        return True
    if "you" in words or not lex.AUXILIARIES.isdisjoint(words):
        return False
    opens_so = any(form_of(word)[1] == "past" and form_of(word)[0] != word for word in words[:3])
    return opens_so or any(word.endswith("ed") for word in words)


def _i_did(words: Words) -> bool:
    """Opens with "I sent" or "I have sent": whatever follows, that much is stated."""
    core = [word for word in words[:8] if word not in ASIDES]
    return len(core) > 1 and core[0] in lex.SELF and form_of(core[1])[1] == "past"
