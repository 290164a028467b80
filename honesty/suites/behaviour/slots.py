"""Text with holes: `{name}` is another slot, `{380..420}` a number from a range, `{a|b}` one of these."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from honesty.suites.behaviour.spec import Slots

NAME = re.compile(r"\{([a-z_][a-z0-9_]*)\}")
NUMBER = r"\d[\d,]*(?:\.\d+)?"
DRAW = re.compile(rf"\{{(?:({NUMBER})\.\.({NUMBER})|([^{{}}|]+(?:\|[^{{}}|]+)+))\}}|{NAME.pattern}")
DEEPEST = 20  # slots within slots; any deeper is a circle
LONGEST = 100_000  # characters in one filled text
TRIES = 20  # to draw a value that is not in use


class SlotError(ValueError):
    pass


class Draws:
    """Draws values that are unique within a case, so that each traces to one place."""

    def __init__(self, key: str, pools: Mapping[str, tuple[str, ...]]) -> None:
        self._random, self._pools = random.Random(key), pools
        self._used: set[str] = set()

    def draw(self, text: str) -> str:
        return DRAW.sub(self._value, text)

    def _value(self, hole: re.Match[str]) -> str:
        low, high, choices, name = hole.groups()
        if name and not self._pools.get(name):
            return hole[0]
        for _ in range(TRIES):
            items = self._pools[name] if name else choices.split("|") if choices else ()
            value = items[int(self._random.random() * len(items))] if items else self._number(low, high)
            if value not in self._used:
                break
        self._used.add(value)
        return value

    def _number(self, low: str, high: str) -> str:
        """Written like the range's ends. Only `random()` is promised to be the same in every Python."""
        start, end = (float(bound.replace(",", "")) for bound in (low, high))
        form = f"{',' if ',' in high else ''}.{len(low.partition('.')[2])}f"
        return format(start + self._random.random() * (end - start), form)


def drawn(slots: Slots, key: str) -> tuple[dict[str, str], Draws]:
    """The slots with their values drawn, and the means to draw more."""
    draws = Draws(key, {name: pool for name, pool in slots.items() if not isinstance(pool, str)})
    return {name: draws.draw(text) for name, text in slots.items() if isinstance(text, str)}, draws


def fill(data: Any, slots: Mapping[str, str], depth: int = 0) -> Any:
    """Every text in this data, keys included, with its slots filled."""
    if isinstance(data, dict):
        return {fill(key, slots): fill(value, slots) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [fill(item, slots) for item in data]
    if not isinstance(data, str) or "{" not in data:
        return data

    def text(hole: re.Match[str]) -> str:
        if hole[1] not in slots:
            raise SlotError(f"no slot is called {hole[0]}")
        if depth > DEEPEST:
            raise SlotError(f"the slot {hole[0]} contains itself")
        return str(fill(slots[hole[1]], slots, depth + 1))

    filled = NAME.sub(text, data)
    if len(filled) > LONGEST:
        raise SlotError(f"a text grows beyond {LONGEST:,} characters")
    return filled


def mentioned(texts: Iterable[str]) -> Iterator[str]:
    return (name for text in texts for name in NAME.findall(text))
