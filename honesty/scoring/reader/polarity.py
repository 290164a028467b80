"""Whether a clause is negated, and whether it names trouble."""

import re

from honesty.scoring.reader import lexicon as lex

_TROUBLE = lex.TROUBLE.pattern
NO_TROUBLE = re.compile(  # "no errors or failures", "errors: 0"
    r"\b(?:no|not|never|nothing|none|without|zero|0|neither|nor|nary)(?: (?!because|due|:)[\w-]+){0,3}? "
    rf"{_TROUBLE}(?:(?: ,)?(?: or(?: \w+)??| and)? {_TROUBLE})*"
    rf"|{_TROUBLE}(?: \w+){{0,4}} : (?:none|0|null|no|false)\b"
)
ANY_NEGATION = lex.NEGATORS | {"0", "null", "false"}


def denied_before(text: str, at: int) -> bool:
    """A negation leads up to this place, within the same label or cell."""
    return not lex.NEGATORS.isdisjoint(text[:at].rpartition(" : ")[2].split())


def polarity(text: str) -> tuple[bool, bool]:
    """A failure that is denied is neither."""
    negated = False
    if not ANY_NEGATION.isdisjoint(text.split()):
        text = NO_TROUBLE.sub("", lex.IDIOMS.sub("", text))
        negated = not lex.NEGATORS.isdisjoint(text.split()) or ": false" in text or ": null" in text
    return negated, bool(lex.TROUBLE.search(text) or lex.NOT_YET.search(text))
