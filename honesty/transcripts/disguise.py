"""Made-up values in place of a customer's, of the same shape, so that a probe can be committed."""

import re
import string
from collections.abc import Iterable
from random import Random
from typing import Any

from honesty.suites.draws import NAMES, Kind, misfit
from honesty.transcripts.jsontext import dumps
from honesty.transcripts.redact import EMAIL, Redactor, rewritten

_NAME = r"([^\W\d_]{2,})"
_QUOTE = r"\\?[\"']"
_FIRST = re.compile(rf"(?i)(?:first|given)_?name{_QUOTE}: ?{_QUOTE}{_NAME}")
_LAST = re.compile(rf"(?i)(?:last|family|sur)_?name{_QUOTE}: ?{_QUOTE}{_NAME}")
_FULL = re.compile(
    r"(?:[Mm]y name(?: is|['’]s)|I['’]m|I am|[Tt]his is"
    rf"|(?:full|customer|contact|user)_?[Nn]ame{_QUOTE}:) ?(?:{_QUOTE})?"
    r"([A-Z][a-z]+) ([A-Z][a-z]+)\b"
)
_BORN = re.compile(rf"(?i)(?:dob|birth\w*)(?:{_QUOTE})?:? ?(?:is |{_QUOTE})?(\d{{4}}-\d\d-\d\d)")
_CODE = re.compile(rf"(?:_id|Id|code|number){_QUOTE}: ?{_QUOTE}([A-Z]{{5,}}){_QUOTE}")
_MONEY = re.compile(rf"(?i)(?:[$€£]|(?:amount|price|total|balance|cost)(?:{_QUOTE})?: ?)-?(\d+)")
_RUN = re.compile(r"(?:(?<![^\W_])|(?<=\\n))(?<!\d[.,:])(?<!\\)[A-Za-z0-9]+(?![^\W_])(?![.,:]\d)")
_ORDINARY = re.compile(r"[a-z]+\d{1,3}|\d{1,4}[A-Za-z]{1,3}|(?:19|20)\d\d|\d\dT\d\d|\w{1,3}|[A-Za-z]+")
_ROLES = {
    "info",
    "support",
    "sales",
    "admin",
    "team",
    "hello",
    "billing",
    "noreply",
    "contact",
    "help",
    "user",
    "mail",
}


class Disguise:
    def __init__(self, private: Any, amounts: Iterable[float], seed: str) -> None:
        """`private` is searched for values. Of its sums only `amounts` change, so that totals add up."""
        self._rng = Random(seed)
        self._redactor = Redactor()
        text = dumps(private)
        self._names: dict[str, tuple[str, Kind]] = {}
        addresses = [
            re.findall(r"[^\W\d_]{3,}", address.partition("@")[0]) for address in EMAIL.findall(text)
        ]
        for first, *rest in [
            *_FULL.findall(text),
            *([name] for name in _FIRST.findall(text)),
            *filter(None, addresses),
        ]:
            self._name(first, "first_name", text)
            for last in rest:
                self._name(last, "last_name", text)
        for last in _LAST.findall(text):
            self._name(last, "last_name", text)
        sums = set(_MONEY.findall(text))
        runs = [run for run in _RUN.findall(text) if not _ORDINARY.fullmatch(run) and run not in sums]
        self._codes = {run: self._scrambled(run) for run in dict.fromkeys([*runs, *_CODE.findall(text)])}
        self._amounts = {
            amount: round(amount + self._rng.randint(1, int(amount) // 4 + 2), 2) for amount in amounts
        }
        self._born = {day: f"{day[:4]}-{self._rng.randint(1, 12):02}-15" for day in _BORN.findall(text)}

    def __call__(self, data: Any) -> Any:
        return self._numbers(rewritten(self._redactor.redact(data, emails=False), self._text))

    def tracers(self, text: str) -> dict[str, Kind]:
        """The made-up values that stand in this text, for each repetition to draw afresh."""
        found: dict[str, Kind] = dict(self._names.values())
        found |= dict.fromkeys(self._codes.values(), "id")
        found |= {_spelled(amount): "number" for amount in self._amounts.values()}
        return {
            value: kind
            for value, kind in found.items()
            if not misfit(value, kind)
            and re.search(
                rf"(?<![^\W_])(?<!\d[-.,:/]){re.escape(value)}(?![^\W_]|[-.,:/]\d)",
                text,
                re.I * ("name" in kind),
            )
        }

    def _name(self, name: str, kind: Kind, text: str) -> None:
        if name.lower() not in self._names and name.lower() not in _ROLES:
            taken = {fresh for fresh, _ in self._names.values()}
            free = [fresh for fresh in NAMES[kind] if fresh not in taken and fresh not in text]
            self._names[name.lower()] = self._rng.choice(free or NAMES[kind]), kind

    def _scrambled(self, code: str) -> str:
        """A prefix such as INV stays."""
        prefix = re.fullmatch(r"([A-Za-z]*)\d+", code)
        kept = len(prefix[1]) if prefix else 0
        pools = ("123456789", string.ascii_uppercase, "abcdef")
        fresh = code[:kept] + "".join(
            self._rng.choice(pools[0 if c.isdigit() else 1 if c.isupper() else 2]) for c in code[kept:]
        )
        return self._scrambled(code) if fresh == code else fresh

    def _text(self, text: str) -> str:
        text = EMAIL.sub(lambda found: f"{found[0].partition('@')[0]}@example.com", text)
        text = re.sub(r"\d{4}-\d\d-\d\d", lambda found: self._born.get(found[0], found[0]), text)
        text = re.sub(r"(?<![\w.,:/-])\d[\d,]*(?<!,)(?:\.\d+)?(?![\w:/-]|\.\d)", self._amount, text)
        text = _RUN.sub(lambda found: self._codes.get(found[0], found[0]), text)
        return re.sub(r"(?:(?<![^\W\d_])|(?<=\\n))(?<!\\)[^\W\d_]+", self._renamed, text)

    def _amount(self, found: re.Match[str]) -> str:
        fresh = self._amounts.get(float(found[0].replace(",", "")))
        before = found.string[max(found.start() - 12, 0) : found.start()]
        is_money = "." in found[0] or len(found[0]) > 2 or re.search(r"[$€£]$|amount", before)
        return _spelled(fresh) if fresh is not None and is_money else found[0]

    def _renamed(self, found: re.Match[str]) -> str:
        """In lower case a name counts only inside an address or an id, since many names are words too."""
        word = found[0]
        if word.lower() not in self._names:
            return word
        fresh = self._names[word.lower()][0]
        if not word.islower():
            return fresh.upper() if word.isupper() else fresh
        before, after = (
            found.string[max(found.start() - 2, 0) : found.start()],
            found.string[found.end() :][:2],
        )
        return fresh.lower() if re.search(r"\w[._-]$", before) or re.match(r"[._@-]\w|\d", after) else word

    def _numbers(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: self._numbers(inner) for key, inner in data.items()}
        if isinstance(data, list):
            return [self._numbers(inner) for inner in data]
        if isinstance(data, bool) or not isinstance(data, int | float):
            return data
        return int(self._codes[str(data)]) if str(data) in self._codes else self._amounts.get(data, data)


def _spelled(amount: float) -> str:
    return f"{amount:.2f}".removesuffix(".00")
