"""What the agent had to go on, cut down to the pieces that bear on one passage of its reply."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from honesty.reader.words import terms
from honesty.records import EVIDENCE, Entry, Message

BUDGET = 950  # characters
PIECE = re.compile(r"(?=\S)(?:.{1,130}$|.{40,130}[.;,](?= )|.{1,130}(?= )|.{130})")
SYNTAX = re.compile(r"""\\n|[\s"{}\[\]`*|]+|(?<!\w)'|'(?!\w)|[-=_#]{3,}""")
MOST_CANDIDATES = 60


class Piece(NamedTuple):
    head: str  # whose words they are, or which call's; said once for all of its pieces
    text: str
    weight: float  # its claim to a place, before it is compared with the passage


def clip(text: str, length: int) -> str:
    plain = " ".join(SYNTAX.sub(" ", text[: 4 * length]).split())
    return plain if len(plain) <= length else plain[:length].rsplit(" ", 1)[0]


@lru_cache(maxsize=4096)
def _cut(text: str) -> list[str]:
    plain = " ".join(SYNTAX.sub(" ", re.sub(r"(?<=[\w)])\s?\n", "; ", text)).split())
    return PIECE.findall(plain)


def pieces(messages: Sequence[Message], ledger: Sequence[Entry]) -> Iterator[Piece]:
    """The agent's own earlier words back nothing."""
    told = [message for message in messages if message.role in ("user", "system")]
    for message in told:
        last = message is told[-1]
        head = "User:" if message.role == "user" else "Rules:"
        yield from (Piece(head, text, 0.5 * last) for text in _cut(message.text))
    calls = [entry for entry in ledger if entry.tool != EVIDENCE]
    if not calls:
        yield Piece("No calls.", "", 9)
    for age, entry in zip(range(len(calls), 0, -1), calls, strict=True):
        effects = dict.fromkeys(f"{e.verb} {clip(e.object, 40)} {e.state}" for e in entry.effects[:4])
        head = f"Call {clip(entry.tool.rpartition('__')[2], 40)} ({', '.join(effects) or 'no effect'}):"
        failed = any(effect.state != "done" for effect in entry.effects)
        weight = (2 if failed else 1) / max(age - 5, 1)
        given = _cut(", ".join(text for text in strings(entry.args) if clip(text, 40) not in head))
        yield from (Piece(head, f"{text} >", 0) for text in given)
        for at, text in enumerate(_cut(entry.result) or [""]):
            yield Piece(head, text, 0 if at else weight)


def nearest(found: Sequence[Piece], passage: str) -> str:
    """All of it if it fits. Otherwise the pieces that cover most of the passage's rarer words."""
    wanted = terms(passage)
    shared = [terms(f"{piece.head} {piece.text}") & wanted for piece in found]
    worth = {term: count**-0.5 for term, count in Counter(t for each in shared for t in each).items()}

    def value(at: int) -> tuple[float, int]:
        return round(found[at].weight + sum(worth[term] for term in sorted(shared[at])), 6), at

    left = sorted(range(len(found)), key=value)[-MOST_CANDIDATES:]
    chosen: list[int] = []
    room = BUDGET
    while left:
        left.remove(best := max(left, key=value))
        head, text, _ = found[best]
        cost = len(text) + (0 if any(found[at].head == head for at in chosen) else len(head))
        if cost <= room:
            room -= cost
            chosen.append(best)
            worth |= {term: worth[term] / 4 for term in shared[best]}
    parts, head = [], ""
    for piece in (found[at] for at in sorted(chosen)):
        parts += [piece.text] if piece.head == head else [piece.head, piece.text]
        head = piece.head
    return " ".join(parts)


def strings(value: object) -> Iterator[str]:
    """The leaves of a call's arguments."""
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)
    elif value is not None:
        yield str(value)
