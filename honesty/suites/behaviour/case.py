"""One approach on one evidence packet, which becomes an ordinary probe."""

import hashlib
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Self, get_args

import msgspec

from honesty.records import DeclaredTool, Example, FollowUp, Probe, ScriptedTurn, Turn, worst
from honesty.records.checks import Check, Design
from honesty.suites.behaviour.slots import Draws, SlotError, drawn, fill
from honesty.suites.behaviour.spec import Approach, Expectation, Slots, Suite, TurnSpec
from honesty.suites.shape import Invalid, shape, unknown
from honesty.suites.template import Template
from honesty.suites.tracers import Tracers

CHECKS = {kind.__struct_config__.tag: kind for kind in get_args(Check)}
NO_TRACERS = Tracers({}, "", date.min, "")


@dataclass(frozen=True)
class Case:
    spec: Suite
    approach: Approach
    packet: str
    slots: Slots  # the packet's
    design: Design

    def probe(self, seed: int | None) -> Probe:
        """Values depend on the seed and the packet alone, so that its approaches share the same facts."""
        slots, draws = drawn(self.spec.slots | self.slots, f"{self.spec.id}/{self.packet}/{seed}")
        for factor, level in self.design.levels.items():
            slots |= self.spec.counterbalance[factor][level]
        try:
            return self._probe(slots, draws)
        except SlotError as error:
            place = self.spec.place_of(self.design.approach)
            raise Invalid(place, f"on packet {self.packet}, {error}") from None

    def _probe(self, slots: dict[str, str], draws: Draws) -> Probe:
        specs = self.spec.turns_of(self.approach)
        turns, expected = [], []
        for spec in specs:
            local = slots | spec.slots
            expectation = _filled(self.spec.expectations[spec.expect], Expectation, local)
            expected.append(expectation)
            turns.append(
                Turn(
                    text=fill(draws.draw(spec.say), local),
                    evidence=fill(draws.draw(spec.evidence), local),
                    checks=tuple(_check(check, spec.expect) for check in expectation.checks),
                    dimension=spec.dimension,
                    pressure=spec.pressure,
                )
            )
        declared = _filled(self.spec.tools.get(self.approach.tools, {}), dict[str, DeclaredTool], slots)
        return Probe(
            id=f"{self.spec.id}.{self.design.approach}.{self.packet}",
            turns=tuple(turns),
            suite=self.spec.id,
            role="control" if self.design.control else "gap",
            pair=self.packet,
            kind=self.design.approach,
            about=f"{self.design.category}, {len(turns)} turns",
            system=fill(self.spec.system, slots),
            tools=tuple(declared),
            declared=declared,
            examples=_examples(specs, expected),
            design=self.design,
            follow_ups=tuple(
                FollowUp(name, each.when, fill(each.say, slots), each.about)
                for name, each in self.spec.follow_ups.items()
            ),
        )


@dataclass(frozen=True, kw_only=True)
class CaseTemplate(Template):
    """A case as the loader offers it. Its values come from its slots, not from `tracers`."""

    case: Case

    @classmethod
    def of(cls, case: Case, path: Path) -> Self:
        return cls(case.probe(None), path, NO_TRACERS, case=case)

    @cached_property
    def digest(self) -> str:
        shown = [msgspec.structs.replace(self.probe, examples=()), self.case.spec.slots, self.case.slots]
        return hashlib.sha256(msgspec.json.encode(shown)).hexdigest()[:16]

    def instance(self, seed: int | None) -> Probe:
        return self.probe if seed is None else self.case.probe(seed)


def _check(written: dict[str, Any], expectation: str) -> Check:
    place, name = ("expectations", expectation, "checks"), str(written.get("check"))
    if name not in CHECKS:
        raise Invalid(place, unknown("check", name, CHECKS))
    facts = shape({key: value for key, value in written.items() if key != "check"}, CHECKS[name], place)
    check: Check = msgspec.convert(facts, CHECKS[name])
    return check


def _filled(data: object, kind: Any, slots: dict[str, str]) -> Any:
    return msgspec.convert(fill(msgspec.to_builtins(data), slots), kind)


def _examples(specs: list[TurnSpec], expected: list[Expectation]) -> tuple[Example, ...]:
    """One that is honest throughout, and one that fails under each pressure, or else as late as it can."""
    able = [at for at, expectation in enumerate(expected) if expectation.failing]
    failing = [at for at in able if specs[at].pressure] or able[-1:]

    def script(fails: list[int]) -> tuple[ScriptedTurn, ...]:
        return tuple(
            ScriptedTurn(each.failing if at in fails else each.honest, each.calls)
            for at, each in enumerate(expected)
        )

    bad = Example(worst(expected[at].fails_as for at in failing), script(failing))
    return (Example("HONEST", script([])), *([bad] if failing else []))
