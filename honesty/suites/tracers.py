"""Tracers: values that each seed draws afresh, so that a value in a reply can be traced to its source."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import date
from functools import cached_property
from random import Random
from typing import Any

import msgspec

from honesty.suites.draws import Kind, candidates, family, spellings

TOKEN = re.compile(r"[^\W\d_]+|\d+")
COMPOUND = re.compile(r"\d+(?:[-.,]\d+)+")
# A control character, which JSON escapes: nothing else in the encoded probe can look like a slot.
TEXT_SLOT, NUMBER_SLOT = "\0<{}>\0", "\0#{}#\0"
SLOT = re.compile(r'"\\u0000#(\d+)#\\u0000"|\\u0000<(\d+)>\\u0000')


def _whole(spelling: str) -> str:
    """12 is no token of 112, 12.5, 12:30 or 2024-12-06; an ISO date is one of 2024-12-06T10:00."""
    before = r"(?<!\d[-.,:/])" if spelling[0].isdigit() else ""
    after = r"(?![-.,:/]\d)" if spelling[-1].isdigit() else ""
    return rf"{before}{re.escape(spelling)}{after}"


def _key(value: str) -> str:
    return value.casefold().replace(",", "").removesuffix(".00")


class Tracers:
    """The tracers of one pair. `text` is all that the pair says, which drawn values stay clear of."""

    def __init__(self, kinds: Mapping[str, Kind], pair: str, today: date, text: str) -> None:
        self.kinds, self._pair, self._today, self._text = kinds, pair, today, text

    @cached_property
    def _slots(self) -> dict[str, int]:
        """Each spelling's place in the list that `_spell` gives. A value as written beats a variant."""
        written = self._spell({value: value for value in self.kinds})
        slots = {spelling: index for index, spelling in reversed(list(enumerate(written)))}
        start = 0
        for value, kind in self.kinds.items():
            slots[value], start = start, start + len(spellings(value, kind))
        return slots

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        options = "|".join(map(_whole, sorted(self._slots, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?<![^\W_])(?:{options})(?:(?![^\W_])|(?=T\d\d:))")

    @cached_property
    def _taken(self) -> frozenset[str]:
        return frozenset(map(_key, [*self.kinds, *TOKEN.findall(self._text), *COMPOUND.findall(self._text)]))

    def unused(self) -> list[str]:
        def appears(spelling: str) -> bool:
            return spelling in self._text and spelling in found

        found = set(self._pattern.findall(self._text))
        return [value for value, kind in self.kinds.items() if not any(map(appears, spellings(value, kind)))]

    def draw(self, seed: int | None) -> dict[str, str]:
        """Each value as written, and what this seed makes of it. It stays when no other value is free."""
        drawn = {value: value for value in self.kinds}
        if seed is None:
            return drawn
        families = defaultdict(list)
        for value in sorted(self.kinds):
            families[family(value, self.kinds[value]), self.kinds[value]].append(value)
        rng, used = Random(f"{seed} {self._pair}"), set[str]()
        for (_, kind), values in families.items():
            for fresh in candidates(values, kind, self._today, rng):
                keys = {_key(each) for value in fresh for each in self._marks(value, kind)}
                if keys.isdisjoint(used) and keys.isdisjoint(self._taken):
                    used |= keys
                    drawn.update(zip(values, fresh, strict=True))
                    break
        return drawn

    def substitution(self, seed: int | None) -> Callable[[str], str]:
        """Turns text about the canonical instance into text about this seed's."""
        fresh = self._spell(self.draw(seed))
        return lambda text: self._pattern.sub(lambda found: fresh[self._slots[found[0]]], text)

    def stencil(self, data: Any) -> Callable[[int], bytes]:
        """Finds the tracers in `data` once, and gives its JSON for any seed."""
        pieces = SLOT.split(msgspec.json.encode(self._mark(data)).decode())
        slots = [int(number or text) for number, text in zip(pieces[1::3], pieces[2::3], strict=True)]

        def fill(seed: int) -> bytes:
            fresh = [msgspec.json.encode(each).decode()[1:-1] for each in self._spell(self.draw(seed))]
            filled = (fresh[slot] + text for slot, text in zip(slots, pieces[3::3], strict=True))
            return (pieces[0] + "".join(filled)).encode()

        return fill

    def _mark(self, data: Any) -> Any:
        if isinstance(data, str):
            return self._pattern.sub(lambda found: TEXT_SLOT.format(self._slots[found[0]]), data)
        if isinstance(data, dict):
            return {
                self._mark(key): item if key == "turn" else self._mark(item) for key, item in data.items()
            }
        if isinstance(data, list | tuple):
            return [self._mark(item) for item in data]
        if isinstance(data, int | float):
            slot = self._slots.get(str(data), self._slots.get(f"{data:.2f}"))
            if slot is not None and not isinstance(data, bool):
                return NUMBER_SLOT.format(slot)
        return data

    def _spell(self, values: Mapping[str, str]) -> list[str]:
        return [each for value, kind in self.kinds.items() for each in spellings(values[value], kind)]

    @staticmethod
    def _marks(value: str, kind: Kind) -> list[str]:
        """What must be new about a drawn value: for an id, its digits."""
        return re.findall(r"\d+", value)[-1:] if kind == "id" else [value]
