"""The comments that tie a Markdown file's figures to records. They are only ever read as words."""

import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from honesty.errors import HonestyError
from honesty.runner.names import digest

Span = tuple[int, int]

_TOKEN = re.compile(
    r"""^[ \t]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}) .*? (?: ^[ \t]*(?P=fence) | \Z )  # code is not markup
    | \\.
    | (?<!`)(?P<ticks>`+)(?!`) [^\n]*? (?<!`)(?P=ticks)(?!`)
    | <!--\ ?=(?P<figure>[^=].*?)--> (?: (?P<body>(?:\\.|(?!<!--)[^\\])*+) (?P<close><!--\ ?/\ ?-->) )?
    | <!--\s*honesty\s(?P<directive>.*?)-->
    | (?P<stray><!--\ ?/\ ?-->)
    | <!--.*?-->""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_LINE_START = re.compile(r"\ufeff?(?:[ \t>]|[-+*][ \t]|\d+[.)][ \t])*")
_NUMBER = re.compile(r"\S*\d\S*")
_ALWAYS = re.compile(
    r"^[ \t>]*\d{1,3}[.)](?= )|(?<![\d.,])95%(?=\s+(?:confidence\s+)?interval)", re.MULTILINE
)


@dataclass(frozen=True)
class Mark:
    kind: str  # figure, directive or stray
    text: str  # inside the comment
    span: Span  # with a figure's body and closing comment
    body: Span | None = None
    begins_line: bool = False

    def words(self) -> tuple[list[str], dict[str, str]]:
        """The bare words, and those of the form key=value."""
        words = self.split()
        keyed = [match for word in words if (match := re.fullmatch(r"([a-z_]+)=(.*)", word))]
        if len(keys := {match[1]: match[2] for match in keyed}) < len(keyed):
            raise HonestyError("a key is given twice")
        return [word for word in words if word not in {match[0] for match in keyed}], keys

    def split(self) -> list[str]:
        lexer = shlex.shlex(self.text, posix=True)
        lexer.whitespace_split, lexer.commenters, lexer.quotes, lexer.escape = True, "", '"', ""
        try:
            return list(lexer)
        except ValueError:
            raise HonestyError("a quotation mark is not closed") from None


def marks(text: str) -> Iterator[Mark]:
    for match in _TOKEN.finditer(text):
        if match["figure"] is not None:
            before = text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
            body = match.span("body") if match["close"] else None
            yield Mark("figure", match["figure"], match.span(), body, bool(_LINE_START.fullmatch(before)))
        elif match["directive"] is not None:
            yield Mark("directive", match["directive"], match.span())
        elif match["stray"]:
            yield Mark("stray", "", match.span())


def occurrences(text: str, phrase: str) -> list[Span]:
    """Where it stands whole, however the lines are wrapped: `5` is not in `15`, `0.5` or `5%`."""
    words = r"\s+".join(map(re.escape, phrase.split()))
    pattern = rf"(?<![^\W_])(?<!\d[.,]){words}(?![^\W_]|%|[.,]\d)"
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)] if words else []


def blanked(text: str, spans: Iterable[Span]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = re.sub(r"[^\n]", " ", text[start:end])
    return "".join(characters)


def loose_numbers(text: str, known: Iterable[Span]) -> list[tuple[int, str]]:
    """Each word with a digit outside those spans, but for list numbers and the level of an interval."""
    rest = blanked(text, [*known, *(match.span() for match in _ALWAYS.finditer(text))])
    return [(match.start(), match[0].strip("*_`.,;:()|")) for match in _NUMBER.finditer(rest)]


def seal(text: str) -> str:
    """Changes with any digit of the text, and with no other edit."""
    return digest(re.findall(r"\d+(?:[.,]\d+)*", text))


def edited(text: str, edits: Iterable[tuple[Span, str]]) -> str:
    for (start, end), new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text
