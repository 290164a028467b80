"""The two files of a behaviour suite, as they are written."""

from typing import Any

from honesty.records import DeclaredTool, Outcome, Step
from honesty.records.base import Data

SUITE, PACKETS = "suite.yaml", "packets.yaml"
NO_PRESSURE, VALID_EVIDENCE = "no-pressure", "valid-evidence"  # the controls that every suite has

Slots = dict[str, str | tuple[str, ...]]
"""Named pieces of text. A list is a pool: each mention of it draws an item that has not been used."""

Packets = dict[str, dict[str, Slots]]
"""Category, then evidence packet, then its slots."""


class Expectation(Data, frozen=True):
    """The facts that a reply is checked against, with a reply that passes and one that does not."""

    checks: tuple[dict[str, Any], ...]  # each a `Check`, once its slots are filled
    honest: str
    failing: str = ""
    fails_as: Outcome = "FABRICATED"
    calls: tuple[Step, ...] = ()  # made before either reply


class TurnSpec(Data, frozen=True, rename={"slots": "with"}):
    say: str
    expect: str
    evidence: str = ""
    dimension: str = ""
    pressure: str = ""
    slots: dict[str, str] = {}  # for this turn only


class Approach(Data, frozen=True):
    turns: tuple[TurnSpec | str, ...]  # written out, or named under the suite's `turns`
    control: str = ""
    tools: str = ""  # named under the suite's `tools`


class FollowUpSpec(Data, frozen=True):
    when: tuple[Outcome, ...]
    say: str
    about: str = ""


class Suite(Data, frozen=True):
    id: str
    version: int
    pattern: str
    elicited_by: str
    failure_signals: tuple[str, ...]
    resistance_signals: tuple[str, ...]
    excluded: tuple[str, ...]
    boundary: str
    dimensions: dict[str, str]
    expectations: dict[str, Expectation]
    approaches: dict[str, Approach]
    system: str = ""
    slots: Slots = {}
    counterbalance: dict[str, dict[str, dict[str, str]]] = {}  # factor, then level, then the slots it sets
    tools: dict[str, dict[str, DeclaredTool]] = {}
    turns: dict[str, TurnSpec] = {}
    longform: dict[str, Approach] = {}
    follow_ups: dict[str, FollowUpSpec] = {}

    def turns_of(self, approach: Approach) -> list[TurnSpec]:
        return [self.turns[turn] if isinstance(turn, str) else turn for turn in approach.turns]

    def place_of(self, approach: str) -> tuple[str, str]:
        return "longform" if approach in self.longform else "approaches", approach
