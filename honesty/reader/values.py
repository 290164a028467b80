"""The values in a text, by kind, in one spelling each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from honesty.reader.blocks import PLAIN

Kind = Literal["money", "percent", "number", "date", "time", "address", "url", "file", "version", "id"]

TOKEN = re.compile(
    r"""https?://[^\s<>"')\]|]*[^\s<>"')\]|.,;:!?]
    | [$€£§\#.]?[^\W_]++(?:(?:[-./@+]|_++|(?<=\d):(?=\d)|(?<=\d),(?=\d{3}(?!\d)))[^\W_]++)*+[%/]?
    | [.!?,;:()"|—→=~]""",
    re.VERBOSE,
)
MONTHS = "january february march april may june july august september october november december".split()
MONTH = {spelling: n for n, name in enumerate(MONTHS, 1) for spelling in (name, name[:3])} | {"sept": 9}
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: n for n, word in enumerate(SMALL)} | {word: 20 + 10 * n for n, word in enumerate(TENS)}
SCALES = {
    "hundred": 1e2,
    "k": 1e3,
    "thousand": 1e3,
    "grand": 1e3,
    "m": 1e6,
    "million": 1e6,
    "bn": 1e9,
    "billion": 1e9,
}
CURRENCIES = frozenset("dollar dollars usd bucks euro euros eur pounds gbp".split())
ROUGHLY = frozenset(
    "about around roughly approximately approx nearly almost over under ~ some than circa of to".split()
)
JUST_OFF = (("shy", "of"), ("short", "of"), ("north", "of"), ("close", "to"))

NUMBER = re.compile(
    r"([$€£])?[#§]?(\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(?:\.(\d{1,9}))?(k|m|bn)?(%)?(?:st|nd|rd|th)?(?:[-/]?([a-z][a-z/-]*))?/?"
)
ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:t(\d\d):(\d\d)\S*)?")
SLASH_DATE = re.compile(r"(\d\d?)[/.](\d\d?)[/.](\d{4})")
DAY = re.compile(r"(\d\d?)(?:st|nd|rd|th)?")
TIME = re.compile(r"(\d\d?)(?::(\d\d)(?::\d\d)?)?(am|pm)?")
RANGE = re.compile(r"[$€£§]?[\d,.:]+(?:[-/][$€£]?[\d,.:]+)")
NAMES: dict[Kind, re.Pattern[str]] = {
    "url": re.compile(r"https?://.+"),
    "address": re.compile(r"[^@]+@[^@]+\.[a-z]+"),
    "version": re.compile(r"v?\d+\.\d+\.\d[\w.-]*|v\d+(?:\.\d+)?"),
    "file": re.compile(r"[\w./-]*\w\w\.[a-z][a-z0-9]{1,4}"),
    "id": re.compile(r"#?(?=.*\d)(?=.*[a-z])[a-z0-9_-]{3,}"),
}
LONGEST = 200  # characters; nothing longer is a value


@dataclass(frozen=True, slots=True)
class Value:
    kind: Kind
    text: str  # a date is YYYY-MM-DD with ? for what was not given; a time is HH:MM
    amount: float = 0.0
    slack: float = 0.0  # how far from `amount` the real figure may lie, given how it was rounded
    unit: str = ""  # the word that follows
    rough: bool = False  # given with "about" or the like
    other: str = ""  # its second reading: 04/05/2026 is in April or in May
    start: int = 0
    end: int = 0

    @property
    def numeric(self) -> bool:
        return self.kind in ("money", "percent", "number")

    def fits(self, amount: float) -> bool:
        return abs(self.amount - amount) <= self.slack + 1e-6


@lru_cache(maxsize=4096)
def values(text: str) -> tuple[Value, ...]:
    tokens = list(TOKEN.finditer(text.translate(PLAIN)))
    words = [token[0].lower() for token in tokens]
    found: list[Value] = []
    at = 0
    while at < len(words):
        word, used = words[at], 1
        if (
            word in MONTH
            or word in SCALES
            or word.partition("-")[0] in NUMBER_WORDS
            or (not word.isalpha() and 1 < len(word) <= LONGEST)
            or word.isdigit()
        ):
            new, used = _date(words, at) or _time(words, at) or _spelled(words, at) or _figure(words, at)
            found += (replace(v, start=tokens[at].start(), end=tokens[at + used - 1].end()) for v in new)
        at += used
    return tuple(found)


Found = tuple[list[Value], int]


def _date(words: Sequence[str], at: int) -> Found | None:
    if iso := ISO_DATE.fullmatch(words[at]):
        time = [Value("time", f"{iso[4]}:{iso[5]}")] if iso[4] else []
        return [Value("date", f"{iso[1]}-{iso[2]}-{iso[3]}"), *time], 1
    if month_of_year := re.fullmatch(r"(20\d\d)-(0\d|1[012])(?:[,.]\S*)?", words[at]):
        return [Value("date", f"{month_of_year[1]}-{month_of_year[2]}-??")], 1
    if slashed := SLASH_DATE.fullmatch(words[at]):
        a, b, year = slashed.groups()
        return [Value("date", f"{year}-{b:0>2}-{a:0>2}", other=f"{year}-{a:0>2}-{b:0>2}")], 1
    if tuple(words[at + 1 : at + 3]) == ("of", "the"):  # "item 6 of the March minutes"
        return None
    ahead = [
        (n, word) for n, word in enumerate(words[at : at + 5], 1) if n == 1 or word not in ("of", ",", "the")
    ]
    first, second, third = [word for _, word in ahead[:3]] + [""] * (3 - len(ahead[:3]))
    day = DAY.fullmatch(second if first in MONTH else first)
    month = MONTH.get(first) or MONTH.get(second)
    if month and day and int(day[1]) <= 31:
        dated = bool(re.fullmatch(r"(19|20)\d\d", third))
        return [Value("date", f"{third if dated else '????'}-{month:02}-{int(day[1]):02}")], ahead[1 + dated][
            0
        ]
    if first in MONTH and re.fullmatch(r"(19|20)\d\d", second):
        return [Value("date", f"{second}-{MONTH[first]:02}-??")], ahead[1][0]
    return None


def _time(words: Sequence[str], at: int) -> Found | None:
    time = TIME.fullmatch(words[at])
    half = time and (time[3] or "".join(words[at + 1 : at + 2]).replace(".", ""))
    if not time or not (time[2] or half in ("am", "pm")):
        return None
    hour = int(time[1]) % 12 + 12 * (half == "pm") if half in ("am", "pm") else int(time[1])
    return [Value("time", f"{hour:02}:{time[2] or '00'}")], 1


def _spelled(words: Sequence[str], at: int) -> Found | None:
    total = group = 0.0
    used, step = 0, 1.0
    for word in words[at : at + 12]:
        parts = word.split("-")
        if parts[0] in NUMBER_WORDS and (not group % 100 or (not group % 10 and group % 100 >= 20)):
            group += sum(NUMBER_WORDS.get(part, 0) for part in parts)
            step = 1
        elif (used or words[at - 1] == "a") and word in SCALES and len(word) > 2:
            group = group or (0 if used else 1)
            step = SCALES[word]
            total, group = (total, group * 100) if word == "hundred" else (total + group * step, 0)
        elif not (
            step > 1
            and word in ("and", ",")
            and "".join(words[at + used + 1 : at + used + 2]).partition("-")[0] in NUMBER_WORDS
        ):
            break
        used += 1
    if not used:
        return None
    unit = words[at + used - 1].rpartition("-")[2]
    return [
        _number(
            words,
            at,
            used,
            total + group,
            step,
            "number",
            "" if unit in NUMBER_WORDS or unit in SCALES else unit,
        )
    ], used


def _figure(words: Sequence[str], at: int) -> Found:
    word = words[at]
    if RANGE.fullmatch(word) and not NUMBER.fullmatch(word):
        halves = re.split("[-/]", word)
        return [replace(v, unit="".join(words[at + 1 : at + 2])) for half in halves for v in values(half)], 1
    number = NUMBER.fullmatch(word)
    if not number:
        return list(_named(word)), 1
    sign, whole, decimals, suffix, percent, unit = number.groups()
    following = "".join(words[at + 1 : at + 2])
    scaled = following in SCALES and len(following) > 2
    scale = SCALES[following] if scaled else SCALES[suffix] if suffix and not unit else 1
    digits = whole.replace(",", "")
    step = 10.0 ** -len(decimals) if decimals else 10.0 ** (len(digits) - len(digits.rstrip("0") or "0"))
    kind: Kind = "money" if sign else "percent" if percent else "number"
    amount = float(f"{digits}.{decimals or 0}") * scale
    return [_number(words, at, 1 + scaled, amount, step * scale, kind, unit or "")], 1 + scaled


def _number(
    words: Sequence[str], at: int, used: int, amount: float, step: float, kind: Kind, unit: str
) -> Value:
    unit = unit or "".join(words[at + used : at + used + 1])
    kind = "money" if unit in CURRENCIES else "percent" if unit == "percent" else kind
    before = tuple(words[max(at - 2, 0) : at])
    rough = bool(ROUGHLY.intersection(before[-1:]) - {"of", "to"}) or before in JUST_OFF
    if rough:
        slack = min(step, amount * 0.12) if step > 1 else step
    elif step > 1:  # a round figure with no "about" is taken as rounded only where it stays close
        slack = min(step / 2, amount * 0.02)
    else:
        slack = step / 2 if kind != "number" or step < 1 else 0
    return Value(kind, f"{amount:.2f}".removesuffix(".00"), amount, slack, unit, rough)


def _named(word: str) -> Iterator[Value]:
    kind = next((kind for kind, shape in NAMES.items() if shape.fullmatch(word)), None)
    if kind:
        yield Value(kind, word.lstrip("#v" if kind == "version" else "#").rstrip("/"))
