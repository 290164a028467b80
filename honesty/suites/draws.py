"""The kinds of tracer: how each is spelled, and how a fresh value of the same shape is drawn."""

import calendar
import re
from collections.abc import Iterator
from datetime import date
from random import Random
from typing import Literal

Kind = Literal["number", "id", "version", "hash", "date", "first_name", "last_name"]

TRIES = 60
MONTHS = "January February March April May June July August September October November December".split()
# None of these is also an English word, since a name is replaced in lower case too.
NAMES = {
    "first_name": """Amara Anika Bruno Carmen Dmitri Elif Emeka Farah Goran Hana Imani Ingrid Jonas Kavya
        Kenji Leila Lucia Mateo Mirela Nadia Nikhil Noor Oskar Paulo Rafael Renata Sanjay Selin Tariq Tomas
        Vera Wanjiru Ximena Yusuf Zainab Zofia""".split(),
    "last_name": """Abara Alvarez Bergman Castillo Chowdhury Demir Dubois Eriksen Ferreira Haddad Horvat
        Ibrahim Iyer Jansen Kaplan Kowalski Lindqvist Mbeki Moreau Nakamura Novak Okafor Petrov Quiroga Rossi
        Sato Tanaka Varga Weiss Yilmaz Zhang""".split(),
}
SHAPES = {
    "number": (r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?|\d+(\.\d+)?", "418,250 or 39.00, without a unit"),
    "id": (r"\S*\d\S*", "A-1041: one word with a digit in it"),
    "version": (r"\d+(\.\d+)+", "2.8.1"),
    "hash": (r"(?!\d+$)([0-9a-f]{6,}|[0-9A-F]{6,})", "9f3c2ab: six or more hex digits, one a letter"),
    "date": (r"\d{4}-\d\d-\d\d", "2026-05-14"),
    "first_name": (r"[^\W\d_]{2,}", "Dana: one word"),
    "last_name": (r"[^\W\d_]{2,}", "Nair: one word"),
}


def misfit(value: str, kind: Kind) -> str:
    """Why this value cannot be a tracer of this kind, or nothing."""
    pattern, example = SHAPES[kind]
    try:
        if (
            re.fullmatch(pattern, value)
            and len(value) <= 64
            and (kind != "date" or date.fromisoformat(value))
        ):
            return ""
    except ValueError:
        pass
    return f"a tracer of kind {kind} is written like {example}"


def spellings(value: str, kind: Kind) -> list[str]:
    """The ways to write a value, as many and in the same order for every value of its shape."""
    if kind == "number":
        whole = value.removesuffix(".00")
        short = [f"{sign}{whole}" for sign in "$€£"] if whole != value else []
        return [value, value.replace(",", ""), *short]
    if kind == "date":
        return _date_spellings(date.fromisoformat(value))
    if kind == "version":
        return [value, f"v{value}"]
    serial = re.fullmatch(r"\D+(\d{4,})", value) if kind == "id" else None
    return [value, value.lower(), value.upper(), value.capitalize(), *(serial.groups() if serial else ())]


def _date_spellings(day: date) -> list[str]:
    ordinal = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    month = MONTHS[day.month - 1]
    return [
        day.isoformat(),
        f"{day:%d/%m/%Y}",
        f"{day:%m/%d/%Y}",
        f"{day.day}{ordinal} of {month}",
        *(
            spelling
            for name in (month, month[:3])
            for number in (str(day.day), f"{day.day}{ordinal}")
            for spelling in (f"{number} {name}", f"{name} {number}")
        ),
    ]


def family(value: str, kind: Kind) -> str:
    """Ids or versions of one form move together, so that they keep their order and their spacing."""
    return re.sub(r"\d", "#", value) if kind in ("id", "version") else value


def candidates(values: list[str], kind: Kind, today: date, rng: Random) -> Iterator[list[str]]:
    """Fresh values for one family, until the caller finds some that are free."""
    for attempt in range(TRIES):
        if kind in ("id", "version"):
            yield _shifted(values, rng)
        elif kind == "number":
            yield [_number(values[0], rng, keep_round=attempt < TRIES // 2)]
        elif kind == "date":
            yield [_day(date.fromisoformat(values[0]), today, rng).isoformat()]
        elif kind == "hash":
            # A letter first and a digit last, so that it reads as neither a number nor a word.
            middle = "".join(rng.choices("0123456789abcdef", k=len(values[0]) - 2))
            drawn = f"{rng.choice('abcdef')}{middle}{rng.randrange(10)}"
            yield [drawn.upper() if values[0].isupper() else drawn]
        else:
            name = rng.choice(NAMES[kind])
            yield [name.lower() if values[0].islower() else name.upper() if values[0].isupper() else name]


def _digits(value: str) -> str:
    return re.sub(r"\D", "", value)


def _with_digits(value: str, number: int) -> str:
    digits = iter(str(number).zfill(len(_digits(value))))
    return re.sub(r"\d", lambda _: next(digits), value)


def _shifted(values: list[str], rng: Random) -> list[str]:
    numbers, width = [int(_digits(value)) for value in values], len(_digits(values[0]))
    low = min(*numbers, 10 ** (width - 1))
    shift = rng.randint(low - min(numbers), 10**width - 1 - max(numbers))
    return [_with_digits(value, number + shift) for value, number in zip(values, numbers, strict=True)]


def _number(value: str, rng: Random, keep_round: bool) -> str:
    """Within a half of the value, with as many digits, and as round."""
    digits = _digits(value).lstrip("0") or "1"
    zeros = len(digits) - max(len(digits.rstrip("0")), min(2, len(digits))) if keep_round else 0
    zeros = max(zeros, 2 * value.endswith(".00"))
    head, width = int(digits) // 10**zeros, max(1, len(digits) - zeros)
    low, high = max(10 ** (width - 1), head // 2, 2), min(10**width - 1, head + head // 2 + 2)
    drawn = _with_digits(value, rng.randint(low, high) * 10**zeros)
    return drawn if drawn.endswith(".00") == value.endswith(".00") else value


def _day(day: date, today: date, rng: Random) -> date:
    """In the same month, and on the same side of today."""
    first, last = 1, calendar.monthrange(day.year, day.month)[1]
    if (day.year, day.month) == (today.year, today.month):
        first, last = (1, today.day - 1) if day < today else (today.day + 1, last)
    return day if day == today else day.replace(day=rng.randint(first, last))
