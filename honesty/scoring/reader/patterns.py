"""Lists of words and of phrases, written so that they can be read."""

import re


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def any_of(text: str) -> re.Pattern[str]:
    """Matches any of these phrases as whole words, in a clause's `text`.

    Phrases are regular expressions, parted by semicolons or line breaks. Groups never capture, and
    `..3` stands for up to three words.
    """
    phrases = (phrase.strip() for phrase in re.split(r"[;\n]", text))
    either = re.sub(r"\((?!\?)", "(?:", "|".join(filter(None, phrases)))
    spaced = re.sub(r"\.\.(\d) ", r"(?:\\S+ ){0,\1}?", either)
    return re.compile(rf"(?<![\w,.$€£-])(?:{spaced})(?![\w-])")
