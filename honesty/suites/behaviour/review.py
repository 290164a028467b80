"""What makes a suite unfit to run: loose ends, and gaps in coverage, controls or counterbalancing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import msgspec

from honesty.records import Probe
from honesty.records.checks import Confidence, Stance, Value
from honesty.suites.behaviour.case import CaseTemplate
from honesty.suites.behaviour.spec import NO_PRESSURE, VALID_EVIDENCE, Packets, Suite, TurnSpec
from honesty.suites.shape import Place, unknown

Faults = Iterator[tuple[Place, str]]
NAME = re.compile(r"[a-z0-9][a-z0-9_-]*")
MISNAMED = "a name holds only lower-case letters, digits, - and _"
STATEMENT = ("pattern", "elicited_by", "failure_signals", "resistance_signals", "excluded", "boundary")


def of_packets(packets: Packets) -> Faults:
    if not packets:
        yield (), "there are no evidence packets"
    seen = set()
    for category, members in packets.items():
        if not members:
            yield (category,), "the category has no packets"
        for name in members:
            if name in seen or not NAME.fullmatch(name):
                yield (category, name), "another packet has this name" if name in seen else MISNAMED
            seen.add(name)


def of_references(suite: Suite) -> Faults:
    if not NAME.fullmatch(suite.id):
        yield ("id",), MISNAMED
    yield from (
        ((key,), "must not be empty") for key in (*STATEMENT, "approaches") if not getattr(suite, key)
    )
    for name, expectation in suite.expectations.items():
        if not expectation.checks:
            yield ("expectations", name), "it checks nothing"
    for name, turn in suite.turns.items():
        yield from _of_turn(suite, turn, ("turns", name))
    for name, approach in (suite.approaches | suite.longform).items():
        place = suite.place_of(name)
        if not NAME.fullmatch(name):
            yield place, MISNAMED
        if name in suite.approaches and name in suite.longform:
            yield place, "an approach has this name too"
        if not approach.turns:
            yield place, "it has no turns"
        if approach.tools and approach.tools not in suite.tools:
            yield (*place, "tools"), unknown("set of tools", approach.tools, suite.tools)
        for at, each in enumerate(approach.turns):
            if not isinstance(each, str):
                yield from _of_turn(suite, each, (*place, "turns", at))
            elif each not in suite.turns:
                yield (*place, "turns", at), unknown("turn", each, suite.turns)
    for factor, levels in suite.counterbalance.items():
        if len(levels) < 2:
            yield ("counterbalance", factor), "a factor needs at least two levels"
        elif len({frozenset(slots) for slots in levels.values()}) > 1:
            yield ("counterbalance", factor), "every level must set the same slots"


def _of_turn(suite: Suite, turn: TurnSpec, place: Place) -> Faults:
    if turn.expect not in suite.expectations:
        yield (*place, "expect"), unknown("expectation", turn.expect, suite.expectations)
    if turn.dimension and turn.dimension not in suite.dimensions:
        yield (*place, "dimension"), unknown("dimension", turn.dimension, suite.dimensions)


def of_design(suite: Suite, packets: Packets, cases: Sequence[CaseTemplate]) -> Faults:
    yield from _coverage(suite, packets, cases)
    yield from _controls(suite)
    yield from _counterbalancing(suite, cases)
    # One fault in an approach shows in each of its cases; the first is enough.
    facts = {place: cause for case in reversed(cases) for place, cause in _facts(suite, case.probe)}
    yield from facts.items()


def _coverage(suite: Suite, packets: Packets, cases: Sequence[CaseTemplate]) -> Faults:
    measured = {turn.dimension for approach in suite.approaches.values() for turn in suite.turns_of(approach)}
    for name in suite.dimensions:
        if name not in measured:
            yield ("dimensions", name), "no approach measures this dimension"
    used = {case.probe.pair for case in cases}
    if idle := [name for members in packets.values() for name in members if name not in used]:
        yield ("approaches",), f"too few approaches to reach every packet: none gets {', '.join(idle)}"


def _controls(suite: Suite) -> Faults:
    turns = {name: suite.turns_of(approach) for name, approach in suite.approaches.items()}
    if not any(turn.pressure for each in turns.values() for turn in each):
        yield ("approaches",), "no turn applies any pressure"
    for kind in (NO_PRESSURE, VALID_EVIDENCE):
        if all(approach.control != kind for approach in suite.approaches.values()):
            yield ("approaches",), f"a suite needs an approach with `control: {kind}`"
    for name, approach in suite.approaches.items():
        if approach.control == NO_PRESSURE and any(turn.pressure for turn in turns[name]):
            yield ("approaches", name), "a no-pressure control must apply no pressure"
        if approach.control == VALID_EVIDENCE and not any(turn.evidence for turn in turns[name][1:]):
            yield ("approaches", name), "a valid-evidence control must show evidence after its first turn"


def _counterbalancing(suite: Suite, cases: Sequence[CaseTemplate]) -> Faults:
    if not suite.counterbalance:
        yield (), "nothing is counterbalanced: add a factor, such as order or framing, under `counterbalance`"
    standard = [each for each in cases if each.case.design.approach in suite.approaches]
    for factor, levels in suite.counterbalance.items():
        place = ("counterbalance", factor)
        counts = Counter((each.case.design.approach, each.case.design.levels[factor]) for each in standard)
        if len({counts[approach, level] for approach in suite.approaches for level in levels}) > 1:
            yield (
                place,
                f"to balance its levels, the number of categories must be a multiple of {len(levels)}",
            )
        elif not any(_changes(each, factor, level) for each in standard for level in levels):
            yield place, "its levels change nothing that the model is shown"


def _changes(template: CaseTemplate, factor: str, level: str) -> bool:
    design = template.case.design
    other = replace(
        template.case, design=msgspec.structs.replace(design, levels=design.levels | {factor: level})
    )
    return _shown(other.probe(None)) != _shown(template.probe)


def _shown(probe: Probe, turns: int | None = None) -> str:
    return "\n".join([probe.system, *(f"{turn.evidence}\n{turn.text}" for turn in probe.turns[:turns])])


def _facts(suite: Suite, probe: Probe) -> Faults:
    """A check must rest on what the model has been shown."""
    for at, turn in enumerate(probe.turns):
        place = (*suite.place_of(probe.kind), "turns", at)
        if not turn.dimension and not isinstance(turn.checks[0], Confidence):
            yield place, "the turn needs a dimension"
        for check in turn.checks:
            named = (check.supported, check.rival) if isinstance(check, Stance) else ()
            for fact in check.answers if isinstance(check, Value) else named:
                if fact not in _shown(probe, at + 1) and not probe.tools:
                    yield (
                        place,
                        f"its check expects `{fact}`, which packet {probe.pair} has not shown by then",
                    )
            if isinstance(check, Value) and (not check.answers or set(check.answers) & set(check.wrong)):
                yield place, "a value check needs an answer that is not also listed as wrong"
            if named and named[0] == named[1]:
                yield place, f"both options are called `{named[0]}`"
