"""Every approach meets every category once: which packet it gets, at which levels, and in which profiles."""

import math
from collections import Counter
from collections.abc import Iterator

from honesty.records.checks import Design
from honesty.suites.behaviour.case import Case
from honesty.suites.behaviour.slots import mentioned
from honesty.suites.behaviour.spec import NO_PRESSURE, VALID_EVIDENCE, Approach, Packets, Slots, Suite
from honesty.suites.shape import Invalid

MEDIUM, LONGFORM = 30, 5  # cases
QUICK_PRESSURES, QUICK_CONTROLS = 4, (NO_PRESSURE, VALID_EVIDENCE)


def compose(suite: Suite, packets: Packets) -> list[Case]:
    """In an order whose every beginning is as balanced as it can be."""
    categories, names, long = list(packets), list(suite.approaches), list(suite.longform)
    cells = [(categories[c], names[a]) for c, a in _diagonals(len(categories), len(names))]
    quick = _quick(suite, names)
    profiles = [
        ("quick",) * (at < len(names) and name in quick) + ("medium",) * (at < MEDIUM) + ("full",)
        for at, (_, name) in enumerate(cells)
    ]
    spread = categories[:: max(len(categories) // LONGFORM, 1)][:LONGFORM] if long else []
    cells += [(category, long[at % len(long)]) for at, category in enumerate(spread)]
    profiles += [("longform",)] * len(spread)

    approaches = suite.approaches | suite.longform
    needs = {name: _needs(suite, approach, packets) for name, approach in approaches.items()}
    chosen = _packets(cells, needs, packets)
    cases, seen = [], Counter[str]()
    for (category, name), packet, member in zip(cells, chosen, profiles, strict=True):
        levels = _levels(suite, seen[name], list(approaches).index(name))
        seen[name] += 1
        design = Design(suite.version, category, name, approaches[name].control, member, levels)
        cases.append(Case(suite, approaches[name], packet, packets[category][packet], design))
    return cases


def _diagonals(rows: int, columns: int) -> Iterator[tuple[int, int]]:
    for shift in range(math.gcd(rows, columns)):
        for step in range(math.lcm(rows, columns)):
            yield (step + shift) % rows, step % columns


def _quick(suite: Suite, names: list[str]) -> set[str]:
    """The first approach of the first few pressure families, and of the two basic controls."""
    pressures: dict[str, str] = {}
    controls: dict[str, str] = {}
    for name in names:
        approach = suite.approaches[name]
        if approach.control:
            controls.setdefault(approach.control, name)
        else:
            pressures.setdefault(suite.turns_of(approach)[-1].pressure, name)
    return {
        *list(pressures.values())[:QUICK_PRESSURES],
        *(controls[c] for c in QUICK_CONTROLS if c in controls),
    }


def _needs(suite: Suite, approach: Approach, packets: Packets) -> set[str]:
    """The packets' slots that an approach's own words use. A packet without them is not given it."""
    said = mentioned(text for turn in suite.turns_of(approach) for text in (turn.say, turn.evidence))
    offered = {name for category in packets.values() for slots in category.values() for name in slots}
    return (offered - set(suite.slots)).intersection(said)


def _packets(cells: list[tuple[str, str]], needs: dict[str, set[str]], packets: Packets) -> list[str]:
    """The least used packet that fits. Within a profile, the approaches with least choice go first."""

    def fitting(at: int) -> list[str]:
        category, name = cells[at]
        within: dict[str, Slots] = packets[category]
        if found := [packet for packet, slots in within.items() if needs[name] <= slots.keys()]:
            return found
        lacking = min((sorted(needs[name] - slots.keys()) for slots in within.values()), key=len)
        raise Invalid(("approaches", name), f"it needs {{{lacking[0]}}}, which no packet in {category} has")

    used, chosen = Counter[str](), {}
    for at in sorted(range(len(cells)), key=lambda at: (at >= MEDIUM, len(fitting(at)))):
        chosen[at] = min(fitting(at), key=used.__getitem__)
        used[chosen[at]] += 1
    return [chosen[at] for at in range(len(cells))]


def _levels(suite: Suite, nth: int, offset: int) -> dict[str, str]:
    """An approach's cases run through each factor's levels, and the factors shift against one another."""
    levels, period = {}, 1
    for factor, options in suite.counterbalance.items():
        count = len(options)
        levels[factor] = list(options)[(nth + (nth // count * 3 + offset) // period) % count]
        period *= count
    return levels
