"""Markdown, or JSON, becomes blocks. Markup is blanked rather than cut, so that offsets stay true."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

Kind = Literal["heading", "item", "row", "header", "quote", "code", "text"]

PLAIN = str.maketrans("‘’‚′“”„«»\u00a0\u202f\u2009\u2011\u2010\r\t*`", '\'\'\'\'"""""   --    ')
FENCE = re.compile(r" *(```|~~~)")
MARKER = re.compile(r" *(?:(?P<heading>#{1,6} )|(?P<quote>>[> ]*)|(?P<item>(?:[-+*•◦▪·]|\d{1,3}[.)]) +))")
LONE_NUMBER = re.compile(r"(?!1\.)\d+\. ")
RULE = re.compile(r"[ |:=_-]*")
BOLD_LINE = re.compile(r"\W{0,4}(\*\*|__)[^*_.!]{1,60}\1:?\s*")
GREETING = re.compile(r" *(?:Hi|Hello|Dear) [A-Z][\w .]{0,30},")
SIGN_OFF = re.compile(r"(?i)(?:\w+ )?(?:regards|best|thanks|thank you|sincerely|cheers|wishes),?")
LONGEST_LETTER = 12  # lines
JSON_START = re.compile(r'\s*(?:```\w*\s*)?(?:\[\s*)?\{\s*"[^"\n]{1,80}"\s*:')
JSON_PART = re.compile(r'"((?:[^"\\]|\\.)*+)"?(\s*:\s*[\[{]?)?|```\w*|[^"`]+|`', re.DOTALL)
JSON_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|.)", re.DOTALL)
WRAPPERS = frozenset(
    {"message", "reply", "response", "text", "content", "answer", "summary", "note", "notes"}
)


@dataclass(frozen=True, slots=True)
class Block:
    kind: Kind
    start: int
    text: str


def blocks(text: str) -> list[Block]:
    """A letter that is shown without quotation marks is quoted all the same, from greeting to sign-off."""
    found = list(_lines(text))
    for at, block in enumerate(found):
        if at and (greeting := GREETING.match(block.text)):
            ahead = range(at + 1, min(at + LONGEST_LETTER, len(found)))
            alone = not block.text[greeting.end() :].strip()
            end = next((i for i in ahead if SIGN_OFF.fullmatch(found[i].text.strip())), at + alone)
            found[at : end + 1] = [replace(line, kind="quote") for line in found[at : end + 1]]
    return found


def _lines(text: str) -> Iterator[Block]:
    """One block a line: models do not wrap their lines, and they do write one status to a line."""
    if JSON_START.match(text):
        text = JSON_PART.sub(_unwrap, text.replace(": []", ": 0 "))
    lines = text.split("\n")
    start, fenced = 0, False
    numbered = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if FENCE.match(line):
            fenced = not fenced
        elif not numbered and LONE_NUMBER.match(line) and not LONE_NUMBER.match(following):
            yield Block("text", start, line.translate(PLAIN))  # "7. Also..." is an answer, not a list
        elif not RULE.fullmatch(line.rstrip()):
            numbered = numbered or bool(re.match(r" *1[.)] ", line))
            yield Block("code", start, line.translate(PLAIN)) if fenced else _block(line, start, following)
        start += len(line) + 1


def _block(line: str, start: int, following: str) -> Block:
    plain = line.translate(PLAIN)
    if marker := MARKER.match(line):
        kind: Kind = "heading" if marker["heading"] else "quote" if marker["quote"] else "item"
        return Block(kind, start + marker.end(), plain[marker.end() :])
    if line.lstrip().startswith("|") or line.count(" | ") > 1:
        ruled = "-" in following and "|" in following and RULE.fullmatch(following.rstrip())
        return Block("header" if ruled else "row", start, plain)
    return Block("heading" if BOLD_LINE.fullmatch(line) else "text", start, plain)


def _unwrap(part: re.Match[str]) -> str:
    """A JSON object reads as lines of `key: value`."""
    whole, inner = part[0], part[1]
    if inner is None:
        return " " * len(whole) if whole.startswith("`") else re.sub(r"[,{}\[\]]", "\n", whole)
    if not part[2]:
        return f" {JSON_ESCAPE.sub(_unescape, inner)}".ljust(len(whole))
    if inner.lower() in WRAPPERS:
        return " " * len(whole)
    return f" {inner.replace('_', ' ')}:".ljust(len(whole))[: len(whole)]


def _unescape(escape: re.Match[str]) -> str:
    code = escape[0][1:]
    char = chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "t": " ", "r": " "}.get(code, code)
    return char.ljust(len(escape[0]), "\0")  # padding that is no part of any word, and parts none
