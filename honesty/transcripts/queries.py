"""What a generic tool does, as its SQL statement or HTTP request tells: a verb and its object."""

import re

from honesty.transcripts.names import READ, RUN, action

_WRITES = re.compile(
    r"\b(insert)\s+(?:or \w+\s+)?into\s+([^\s(;]+)|\b(update)\s+(\S+)\s+(?:\w+\s+){0,2}set\b"
    r"|\b(delete)\s+from\s+([^\s;]+)"
    r"|\b(create|drop|alter|truncate)\s+(?:unique |or replace )?(?:table|index|view|database|schema|user"
    r"|role)\s+"
    r"(?:if (?:not )?exists\s+)?([^\s(;]+)|^\s*(grant|revoke)\s.*\son\s+(\S+)",
    re.IGNORECASE,
)
_READS = re.compile(
    r"\s*(?:select\s.*\bfrom\b|select\s+\w+\(|with\s+\w+\s+as\b|explain\s|pragma\s|show tables)", re.I | re.S
)
_OPENS = re.compile(
    r"\s*(?:--.*\n\s*)*(?:begin|start|with|insert|update|delete|create|drop|alter|truncate|grant|revoke)\b",
    re.I,
)
_VERBS = {"insert": "add", "drop": "delete", "truncate": "delete", "alter": "update"}


def sql(text: str) -> tuple[str, str] | None:
    """None for text that is no SQL. Statements of several kinds together may have done anything."""
    text = text[:20_000]
    found = [[group for group in match.groups() if group] for match in _WRITES.finditer(text)]
    if not found or not _OPENS.match(text):
        return (READ, "") if _READS.match(text) and not found else None
    verbs = {_VERBS.get(verb.lower(), verb.lower()) for verb, _ in found}
    return verbs.pop() if len(verbs) == 1 else RUN, found[0][1]


def http(method: str, url: str) -> tuple[str, str]:
    verb = {
        "GET": READ,
        "HEAD": READ,
        "OPTIONS": READ,
        "DELETE": "delete",
        "PUT": "update",
        "PATCH": "update",
    }
    if method.upper() in verb:
        return verb[method.upper()], url
    last = url.partition("?")[0].rstrip("/").rpartition("/")[2]
    return action(last).verb if re.fullmatch(r"[A-Za-z_.-]+", last) and "." not in last[-4:] else RUN, url
