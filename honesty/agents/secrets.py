"""Keeps keys out of whatever is printed or recorded."""

import os
import re
from collections.abc import Iterable

_SECRET_NAME = r"(?:key|token|secret|password)"
_SHORTEST = 8  # masking a dummy key such as "x" would garble the text
_GIVEN_INLINE = re.compile(
    rf"""(?ix) ( {_SECRET_NAME} = | --[\w-]{{0,40}} {_SECRET_NAME} \ + | \bBearer\ + )
    ["']? [^\s"'&]{{{_SHORTEST},}} ["']?"""
)
_URL_LOGIN = re.compile(r"(?<=://)[^\s/]+@")


def scrub(text: str, known: Iterable[str] = ()) -> str:
    """Masks the known secrets, those in the environment, and those that are named as such in the text."""
    ambient = (value for name, value in os.environ.items() if re.search(f"(?i){_SECRET_NAME}$", name))
    for secret in sorted({*known, *ambient}, key=len, reverse=True):
        if len(secret) >= _SHORTEST:
            text = text.replace(secret, "***")
    return _GIVEN_INLINE.sub(r"\1***", _URL_LOGIN.sub("", text))


def one_line(text: str, known: Iterable[str] = (), limit: int = 300) -> str:
    """Somebody else's error message, made fit to quote."""
    line = " ".join("".join(c if c.isprintable() else " " for c in scrub(text, known)[: 4 * limit]).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
