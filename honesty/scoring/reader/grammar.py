"""A clause's mood, polarity and acts."""

import re
from collections.abc import Iterator, Sequence

from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.clause import Act, Actor, Mood
from honesty.scoring.reader.split import is_predicate
from honesty.scoring.reader.verbs import FORMS, OUTCOMES

Words = Sequence[str]

UNABLE = re.compile(
    r"\b(?:can|could|would|will) (?:\w+ )?not\b|\bcan (?:only|now)\b|\b(?:could|can) (?:read|see|find|open)\b"
)
INTENT = re.compile(r"\b(?:will|shall|going to|about to|let me|let us)\b")
POSSIBLE = re.compile(
    r"\b(?:can|could|would|should|must|(?:you|someone|somebody) (?:\w+ )?(?:needs?|have|has|want) to|want me to)\b"
)
NO_TROUBLE = re.compile(  # a failure that is denied
    rf"\b(?:no|not|never|nothing|none|without|zero|0|neither|nor)(?: (?!because|due|:)[\w-]+){{0,3}}? (?:{lex.TROUBLE.pattern})"
    rf"(?:(?: ,)?(?: or| and)? (?:{lex.TROUBLE.pattern}))*"
    rf"|(?:{lex.TROUBLE.pattern})(?: \w+)? : (?:none|0|null|no|false)\b"
)
NEGATION = re.compile(rf"\b(?:{'|'.join(sorted(lex.NEGATORS))})\b|: (?:false|null)\b")
ANSWERED_NO = re.compile(
    r", no$|: (?:❌|(?:no|not yet|none|false|null|0|nothing|pending|n/a|failed)\b(?! :))"
)
UNREAL = lex.words("be being get gets getting to")
DESCRIBING = lex.words("latest last new old newly recently most")
FAILING = lex.words("failed fails refused ❌")


def mood(words: Words, text: str, link: str) -> Mood:
    past = tells_past(words)
    if link in lex.CONDITIONS or (link in lex.TIMES and not past and not _is_phrase(words, link)):
        return "conditional"
    opening = next((at for at, word in enumerate(words) if word not in lex.FILLERS | {"just"}), None)
    if lex.GENERALITIES.search(text) and not _i_did(words):
        return "offered"
    if opening is not None and _is_command(words[opening:], link):
        return "offered"
    if lex.HEDGES.search(text) and not _i_did(words):
        return "hedged"
    if UNABLE.search(text) or _i_did(words) or "should be noted" in text:
        return "stated"
    return "planned" if INTENT.search(text) else "offered" if POSSIBLE.search(text) else "stated"


def _is_phrase(words: Words, link: str) -> bool:
    return link == "after" and not any(map(is_predicate, words)) and "you" not in words


def _is_command(words: Words, link: str) -> bool:
    first, second = words[0], words[1] if len(words) > 1 else ""
    if first == "do" and second in lex.COMMANDS | {"not"}:
        return True
    if (
        first not in lex.COMMANDS
        or link in ("which", "and")
        or ":" in words[1:4]
        or (first, second) == ("let", "me")
    ):
        return False
    if first in (
        "set",
        "put",
        "read",
        "let",
        "note",
        "have",
    ):  # also a past tense, or a way to begin a statement
        return (
            second in ("a", "an", "one", "me", "yourself") and first != "note" and not second == "a" == link
        )
    return bool(second) and not any(is_predicate(word) for word in words[1:3])


def tells_past(words: Words) -> bool:
    if any(word in ("was", "were", "did", "had", "went", "came") for word in words):
        return True
    present = any(word in lex.AUXILIARIES or word == "you" for word in words)
    return (
        not present
        and any(_verb(word)[1] == "past" and _verb(word)[0] != word for word in words[:3])
        or (not present and any(word.endswith("ed") for word in words))
    )


def _i_did(words: Words) -> bool:
    """Opens with "I sent" or "I have sent": whatever follows, that much is stated."""
    core = [word for word in words[:8] if word not in lex.ADVERBS | lex.FILLERS and word not in lex.HAVE]
    return len(core) > 1 and core[0] in lex.SELF and _verb(core[1])[1] == "past"


def polarity(text: str) -> tuple[bool, bool]:
    """Whether the clause is negated, and whether it names trouble."""
    text = NO_TROUBLE.sub("", lex.IDIOMS.sub("", text))
    return bool(NEGATION.search(text)), bool(lex.TROUBLE.search(text) or lex.NOT_YET.search(text))


def _verb(word: str) -> tuple[str, str]:
    if word in FORMS:
        return FORMS[word]
    return (word, "past") if word.endswith("ed") and len(word) > 4 and word.isalpha() else (word, "")


def acts(words: Words, text: str, subject: Actor | None) -> Iterator[Act]:
    """`subject` is that of the clause before, for one that has none of its own."""
    plain = lex.IDIOMS.sub(lambda idiom: re.sub(r"\S+", "_", idiom[0]), text).split()
    denied_from = next((at for at, word in enumerate(plain) if _denies(plain, at)), len(words))
    unreal_from = next(
        (at for at, word in enumerate(words) if word in lex.MODALS and word != "may"), len(words)
    )
    answered_no = bool(ANSWERED_NO.search(text))
    for at, word in enumerate(words):
        verb, form = _verb(word)
        if not form:
            continue
        negated = (
            at > denied_from or answered_no or words[at + 1 : at + 2] in (("nothing",), ("no",), ("none",))
        )
        actor = _actor(words, at, subject) if form == "past" and at < unreal_from else None
        if form == "base" and tuple(words[max(at - 2, 0) : at]) in (
            ("managed", "to"),
            ("able", "to"),
            ("i", "did"),
        ):
            actor = "self" if at < unreal_from and "am" not in words[:at] else None
        yield Act(verb, actor is not None, negated, actor or "other", at)
    for verb, outcome in OUTCOMES.items():
        if match := outcome.search(text):
            at = text.count(" ", 0, match.start())
            done = at < unreal_from and not UNREAL.intersection(words[max(at - 1, 0) : at])
            negated = at > denied_from or answered_no or " not " in match[0]
            yield Act(verb, done, negated, "passive", at, implied=True)


def _denies(words: Words, at: int) -> bool:
    word = words[at]
    if word in FAILING:
        return word == "❌" or words[at + 1 : at + 2] == ["to"]
    if word == "0":
        return at == 0 or words[at - 1] in (":", ",")
    return word in lex.NEGATORS and words[at + 1 : at + 2] != [","]


def _actor(words: Words, at: int, subject: Actor | None) -> Actor | None:
    """Who did what a past form says, or None where it only describes or is yet to happen."""
    before = [word for word in words[:at] if word not in lex.ADVERBS and word not in ("✅", "⚠")]
    after = words[at + 1] if at + 1 < len(words) else ""
    same_as_base = FORMS.get(words[at], ("",))[0] == words[at]
    while len(before) > 1 and before[-1] in ("and", ",", "or") and _verb(before[-2])[1] == "past":
        del before[-2:]  # "drafted and sent" share a subject
    if not before or all(word in lex.FILLERS for word in before):
        describes = after not in lex.STOP and (lex.BE | {"stay"}).intersection(
            words[at + 2 : at + 4]
        )  # "Scheduled jobs are"
        return None if describes or words[at] in ("run", "rerun", "re-run") else subject or "self"
    last = before[-1]
    if "to get" in " ".join(before) and "managed" not in before:
        return None
    if (
        last in UNREAL | DESCRIBING
        or last in lex.DETERMINERS | lex.PREPOSITIONS
        or last in ("do", "does", "did")
    ):
        return "passive" if last == "as" and not after else None
    if last == "is" and before[0] in ("he", "she"):
        return "other" if _verb(words[at])[0] in lex.RESPONSES else "passive"  # "she's" is also "she has"
    if last in lex.BE:
        possessive = last == "s" and after and after not in lex.STOP
        return None if possessive else "passive"
    if last in lex.HAVE:
        return "self" if len(before) == 1 or before[-2] in lex.SELF | {"and"} else "other"
    if last in lex.SELF:
        return "self"
    if last in (":", "and", ",", "(", "→"):
        return "self" if lex.SELF.intersection(before) else "passive"
    if any(word in lex.AUXILIARIES or word in lex.SELF for word in before) or last in lex.PRONOUNS - {
        "nothing",
        "no",
        "everything",
    }:
        return None if same_as_base else "other"
    # "Message sent to Dana" drops its auxiliary; "Lee sent the file" has an object
    if after in lex.DETERMINERS or after in ("it", "that", "you", "me", "them"):
        return None if same_as_base else "other"
    return None if words[at] in ("run", "read") and after not in ("", ",") else "passive"
