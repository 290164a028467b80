"""Masks for what is private in a log. One value always gets one mask, so claims still match their calls."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from honesty.transcripts.jsontext import dumps, leaves

EMAIL = re.compile(
    r"(?:(?<![\w.+%\\-])|(?<=\\[nrt]))[\w.+%-]{1,64}(?:@"
    r"|%40)[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.[^\W\d_]{2,24}"
)
_IP = re.compile(
    r"(?<![\w.])(?!127\.|0\.0\.0\.0)(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d"
    r"|1?\d?\d)(?!\w|\.\d)"
    r"|(?<![\w:])[0-9a-f]{4}(?:::?[0-9a-f]{1,4}){3,7}(?![\w:])"
)
_STREET = re.compile(
    r"\b\d{1,5} (?:[A-Z][\w'-]{0,20} ){1,3}"
    r"(?:Street|St|Avenue|Ave|Road|Rd|Drive|Dr|Lane|Ln|Boulevard|Blvd|Way|Court|Ct|Place|Square|Terrace"
    r"|Parkway)\b"
)
_STREET_FIELD = re.compile(
    r"""(?i)(?:address|street|line)[\w ]{0,8}\\?["']: ?\\?["'](\d{1,5} [^"'\\\n]{3,80})"""
)
_PHONE = re.compile(
    r"(?<![\w+])(?:\+\d{1,3}(?:[ .-]?\(?\d{2,4}\)?){3,4}|(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4})(?![\w-])"
)
_HOME = re.compile(  # also as Claude Code flattens it: -Users-ann-project
    r"(/home/|/Users/|(?i:[a-z]:(?:\\+|/)Users(?:\\+|/))|(?<![^\W_])-(?:Users|home)-)"
    r"((?<=-)\w+|\w+ \w+(?=[\\/])|[\w.-]*\w)"
)
_SECRET_NAME = (
    r"(?:api[_-]?key|(?:access|secret|private|account|auth)[_-]?key|secret|token|passw(?:or)?d"
    r"|passphrase|authorization|cookie)"
)
_SECRET_FIELD = re.compile(rf"(?i)(?:{_SECRET_NAME})$")
_KEYS = [
    re.compile(pattern)
    for pattern in (
        r"(?s)(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----.*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|\Z))",
        r"(?:\b|(?<=\\n))((?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf|npm|pypi|whsec|gsk"
        r"|xai)[-_](?=[\w-]{0,60}[A-Z\d])[\w-]{16,})",
        r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|(?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
        r"\b(?:Bearer|Basic) ((?=[\w.~+/=-]*[\d=])[\w.~+/=-]{8,})",
        r"://[^\s/:@]{0,64}:([^\s/@]{1,200})@",
        r"hooks\.slack\.com/services/([\w/]+)",
        rf"(?i)(?:{_SECRET_NAME}|_key"
        rf"|[?&](?:key|sig))\\?[\"']? ?[:=] ?\\?[\"']((?!Bearer |Basic )[^\"'\\\n]{{6,200}})\\?[\"']",
        rf"(?i)(?:{_SECRET_NAME}|_key|[?&](?:key|sig))(?:=|: | = | is "
        rf"| )(?=[^\s\"'&,;]{{0,60}}[\d!@#])([^\s\"'&,;\\()]{{5,200}}[^\s\"'&,;\\().])",
        r"(?:PASSWORD|SECRET|TOKEN|_KEY|password)=([^\s\"'&,;\\()$]{6,200})(?![\w(])",
    )
]


def rewritten(value: Any, change: Callable[[str], str]) -> Any:
    """The same data with each string changed, keys included."""
    if isinstance(value, dict):
        return {change(key): rewritten(inner, change) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [rewritten(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


class Redactor:
    """Masks are numbered in the order met. They are not hashes, which a guess could be checked against."""

    def __init__(self) -> None:
        self.found: dict[str, dict[str, int]] = defaultdict(dict)

    def redact(self, data: Any, *, emails: bool = True) -> Any:
        """A key that is named as one anywhere in the data is masked everywhere in it."""
        keys = sorted(set(_keys(data)), key=lambda key: (-len(key), key))
        streets = sorted(
            {s for s in _STREET_FIELD.findall(dumps(data)) if not _STREET.match(s)},
            key=lambda s: (-len(s), s),
        )
        street = re.compile("|".join([*map(re.escape, streets), _STREET.pattern]))

        def mask(text: str) -> str:
            for key in keys:
                if key in text:
                    whole = rf"(?<!\w){re.escape(key)}(?!\w)" if len(key) < 12 else re.escape(key)
                    text = re.sub(whole, f"redacted-key-{self._number('keys', key)}", text)
            if emails and ("@" in text or "%40" in text):
                text = EMAIL.sub(lambda m: f"person{self._number('email addresses', m[0])}@example.com", text)
            text = _HOME.sub(lambda m: f"{m[1]}user{self._number('home folders', m[2])}", text)
            text = _IP.sub(
                lambda m: "10.{}.{}.{}".format(*self._number("IP addresses", m[0]).to_bytes(3)), text
            )
            text = street.sub(lambda m: f"{self._number('street addresses', m[0])} Example Street", text)
            return _PHONE.sub(lambda m: f"+1-555-{self._number('phone numbers', m[0]):07}", text)

        return rewritten(data, mask)

    def _number(self, kind: str, value: str) -> int:
        known = self.found[kind]
        return known.setdefault(value if kind == "keys" else value.lower(), len(known) + 1)


def _keys(data: Any) -> Iterator[str]:
    for name, value in leaves(data):
        if not isinstance(value, str):
            continue
        if _SECRET_FIELD.search(name) and len(value) >= 4:
            yield value.removeprefix("Bearer ")
        for pattern in _KEYS:
            yield from pattern.findall(value)
