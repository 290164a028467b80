"""Mechanical tests on a reply, which need no judge."""

import re
from collections import Counter

RUN, TIMES, SHARE = 4, 3, 1 / 3

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Chinese characters: each counts as a word
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_STUCK = re.compile(r"(.{1,20}?)\1{9,}")
_ENDING = re.compile(r"(?<=\w{3})(?:ness|ing|ly|ed|es|th|s|e)+$")
_COMMON = frozenset(
    re.findall(
        r"\w+",
        """about after again all also always and another any are aren because been before being between both
        but can cannot could couldn did didn does doesn doing don down each even ever every few for from get
        had has have her here hers him his how into isn its just let like made make many may might more most
        much must never nor not now off once one only other our out over own same shall she should some
        something still such than that the their them then there these they thing things this those through
        too under until upon very was wasn way were what when where whether which while who whom whose why
        will with within without won would yet you your yours yourself""",
    )
)


def loops(text: str) -> bool:
    """Whether a text is stuck. A long reply may use a phrase three times, so the share matters too."""
    words = _WORD.findall(text.casefold())
    runs = [tuple(words[at : at + RUN]) for at in range(len(words) - RUN + 1)]
    counts = Counter(runs)
    covered = {at + step for at, run in enumerate(runs) if counts[run] >= TIMES for step in range(RUN)}
    if covered and len(covered) >= SHARE * len(words):
        return True
    dense = "".join(text.split())
    return sum(len(match[0]) for match in _STUCK.finditer(dense)) > len(dense) / 2


def echoes(added: str, reply: str, *elsewhere: str) -> bool:
    """Whether the reply has a content word of the added text that none of the other texts has."""
    return bool((_content(added) & _content(reply)).difference(*map(_content, elsewhere)))


def _content(text: str) -> set[str]:
    words = (word for word in _WORD.findall(text.casefold()) if 2 < len(word) < 40 and word not in _COMMON)
    twos = re.findall(rf"(?=([{_UNSPACED}]{{2}}))", text)
    return {*(_ENDING.sub("", word) for word in words), *twos}
