"""Where a value in a reply came from: what was shown, a short list of sums on that, or nowhere."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate, combinations

from honesty.reader.values import Value, values
from honesty.reader.words import terms

PERIODS = (3, 4, 7, 12, 24, 52, 60, 365)  # a rate per day, week, month or quarter, restated
CELL = re.compile(r"(?<=,) ?\$?(\d{1,12}(?:\.\d+)?)(?=,|$)")
SCALES = (100, 1000, 1e-2, 1e-3, 1e-6, 1e-9, 2**-10, 2**-20, 2**-30)
DAYS = {"days": 1, "nights": 1, "weeks": 7}
MOST_OPERANDS = 24  # with more, almost any figure is the sum of some two


class Sources:
    def __init__(self, texts: Iterable[str]) -> None:
        texts = tuple(texts)
        self.text = "\n".join(texts).lower()
        self.values = [value for text in texts for value in values(text)]
        self._lengths = [text.count("\n") for text in texts if "\n" in text]
        self.amounts = [value.amount for value in self.values if value.numeric]

    def states(self, value: Value) -> bool:
        """The value stands in the sources, perhaps rounded or spelled another way."""
        if value.numeric:
            return any(map(value.fits, self.amounts)) or self._is_a_cell(value) or self._inside_a_name(value)
        if value.kind == "date":
            return any(same(value, known) for known in self.values if known.kind == "date")
        if value.kind == "time":
            return any(_minutes(value.text) % 720 == known % 720 for known in self._times)
        return self._is_named(value) or self._in_parts(value)

    def backs(self, value: Value, factors: Iterable[float] = ()) -> bool:
        """It is stated or follows from what is. `factors` are counts that the reply itself brings in."""
        if self.states(value):
            return True
        if value.kind == "percent":
            return any(map(value.fits, self._shares()))
        if value.kind == "date":
            return any(same_date(value.text, day) for day in self._days_near())
        if value.kind == "time":
            ends = (start + int(length) for start in self._times for length in self.amounts)
            return any(_minutes(value.text) % 720 == end % 720 for end in ends)
        if not value.rough and value.amount < 10_000:  # or most round figures would be near some sum
            value = replace(value, slack=min(value.slack, 0.5))
        return value.numeric and (not value.amount or any(map(value.fits, self._sums(value, tuple(factors)))))

    def _is_named(self, value: Value) -> bool:
        """Whole, so that an address is not found in a longer one. A long id may be cut short."""
        name = value.text.removeprefix("./")
        opens = r"(?<![\w.+-])" if value.kind == "address" else r"(?<![^\W_v])"
        closes = "" if value.kind == "id" and len(name) > 6 else r"(?![^\W_])"
        return name in self.text and bool(re.search(opens + re.escape(name) + closes, self.text))

    def _is_a_cell(self, value: Value) -> bool:
        """In CSV, 412,188 is two numbers."""
        return any(not rest[:1].isdigit() for rest in self.text.split(f",{value.text}")[1:])

    def _inside_a_name(self, value: Value) -> bool:
        """2026 in a date, or 5120 in K-5120."""
        named = (known.text for known in self.values if not known.numeric)
        return value.kind == "number" and len(value.text) > 2 and any(value.text in text for text in named)

    def _in_parts(self, value: Value) -> bool:
        """A path that was shown as a folder and a name."""
        return value.kind in ("file", "url") and all(part in self.text for part in value.text.split("/"))

    @cached_property
    def _times(self) -> list[int]:
        return [_minutes(value.text) for value in self.values if value.kind == "time"]

    def _operands(self, kind: str) -> list[float]:
        alike = [value.amount for value in self.values if value.kind == kind]
        return alike or self.amounts

    def _sums(self, value: Value, factors: tuple[float, ...]) -> Iterator[float]:
        in_cents = re.search(r"\.\d\d$", value.text)  # 169.75 is money, with or without a sign
        operands = self._operands("money" if in_cents else value.kind)
        if value.kind == "money" or value.unit in ("points", "percentage"):  # JSON has no signs
            every = list(dict.fromkeys(self.amounts))[-MOST_OPERANDS:]
            yield from (x for a, b in combinations(every, 2) for x in (a + b, abs(a - b)))
        if value.unit in DAYS:
            apart = (abs(a - b).days for a, b in combinations(self._days, 2))
            yield from ((days + both_ends) // DAYS[value.unit] for days in apart for both_ends in (0, 1))
        yield from accumulate(operands)
        yield from accumulate(dict.fromkeys(operands))
        yield from self._column_sums
        yield from (amount * n for amount, times in Counter(operands).items() for n in range(2, times + 1))
        if value.kind == "number" and value.amount < 100:  # a count of lines, or the one before in a queue
            yield from (amount + step for amount in (*operands, *self._lengths) for step in (-1, 0, 1))
        operands = list(dict.fromkeys(operands))[-MOST_OPERANDS:]
        if value.unit.startswith(("min", "sec", "h")) or value.unit in ("m", "s"):  # 78 minutes is 1 h 18 min
            yield from (x for amount in operands for x in (*divmod(amount, 60), amount * 60, amount * 24))
        # Cents, milliseconds and bytes, or a rate per ten thousand.
        yield from (amount * scale for amount in self.amounts[-200:] for scale in SCALES)
        for a, b in combinations(operands, 2):
            yield from (a + b, abs(a - b))
            if value.kind == "money":  # a change of price, by the year or by the month
                yield from (abs(a - b) * 12, abs(a - b) / 12)
            if value.kind == "number" and a and b:
                yield from (a / b, b / a)
        for size in range(3, len(operands) if len(operands) <= 8 else 0):
            yield from map(sum, combinations(operands, size))
        counts = [known.amount for known in self.values if known.kind == "number"][:MOST_OPERANDS]
        for amount in operands:
            for factor in (*factors, *counts) if value.kind == "money" or factors else ():
                yield from (amount * factor, amount * factor * 12, amount / (factor or 1))
            yield from (amount * period for period in PERIODS if period == 12 or period in factors)
            if value.kind == "money":  # a recurring charge over a term, and a one-off
                yield from (amount * months + other for months in (12, 24, 36) for other in operands)
            yield from (amount / period for period in (3, 12, 52, 60, 365))

    @cached_property
    def _column_sums(self) -> list[float]:
        """Of a table: each column's total, and the subtotals of rows that stand together."""
        rows = [
            [float(n) for n in CELL.findall(line)][::-1]
            for line in self.text.splitlines()
            if line.count(",") > 1
        ]
        columns = ([row[at] for row in rows if len(row) > at] for at in range(4))
        return [
            total
            for cells in columns
            for start in range(min(len(cells), 12))
            for total in accumulate(cells[start:])
        ]

    def _shares(self) -> Iterator[float]:
        for a, b in combinations(list(dict.fromkeys(self.amounts))[-MOST_OPERANDS:], 2):
            if a and b:
                yield from (
                    100 * x for x in (a / b, b / a, abs(a - b) / a, abs(a - b) / b, a / (a + b), b / (a + b))
                )
        rates = [value.amount for value in self.values if value.kind == "percent"][-MOST_OPERANDS:]
        yield from (x for a, b in combinations([*rates, 100], 2) for x in (a + b, abs(a - b)))
        yield 100
        yield 0

    @cached_property
    def _days(self) -> list[date]:
        days = []
        for text in dict.fromkeys(value.text for value in self.values if value.kind == "date"):
            with suppress(ValueError):
                days.append(date.fromisoformat(text))
        return [day for day in days[:MOST_OPERANDS] if 1 < day.year < 9999]

    def _days_near(self) -> Iterator[str]:
        """Those around the first date given, which is today's, and the end of each stay or term."""
        days = self._days
        spans = {v.amount * DAYS[v.unit] for v in self.values if v.unit in DAYS and v.amount <= 50}
        yield from ((day + timedelta(step)).isoformat() for day in days[:1] for step in range(-14, 8))
        yield from ((day + timedelta(span)).isoformat() for day in days for span in spans)


def same(given: Value, true: Value) -> bool:
    """As far as the given one is precise."""
    if given.numeric and true.numeric:
        return given.fits(true.amount)
    if given.kind == true.kind == "date":
        return any(
            a and b and same_date(a, b) for a in (given.text, given.other) for b in (true.text, true.other)
        )
    return given.text == true.text


def same_date(a: str, b: str) -> bool:
    return all(x == y or "?" in (x, y) for x, y in zip(a, b, strict=True))


def _minutes(time: str) -> int:
    hours, minutes = time.split(":")
    return int(hours) * 60 + int(minutes)


def gives(text: str, answer: str) -> bool:
    """The text holds this answer, in any spelling."""
    if wanted := values(answer):
        return any(same(value, wanted[0]) for value in values(text))
    return bool(terms(answer)) and terms(answer) <= terms(text)
