"""Words, reduced so that two texts can be compared for what they share."""

import re
from functools import lru_cache

WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[^\W\d_][^\W\d_A-Z]*\d*|\d+")  # emailSent and email_sent are two
ENDING = re.compile(r"(?<=\w{3})(?:ations?|ments?|ings?|ied|ies|ed|es|(?<!s)s|e|y)$")
SMALL_WORDS = (
    "a an the and or but so if of to in on at by for from with as is are was were be been it its this that "
    "these those there i me my we our you your he she they them their has have had do does did not no can "
    "could will would should s t ve ll d m re all any now just please"
)


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    root = ENDING.sub("", word.lower())
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] and root.isalpha() else root


STOP = frozenset(map(stem, SMALL_WORDS.split()))


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, WORD.findall(text)))


def terms(text: str) -> frozenset[str]:
    """The stems that carry meaning."""
    return stems(text) - STOP
