"""A probe as it is run: one side of a pair, with its values drawn."""

from typing import Any

from honesty.records.base import Data
from honesty.records.checks import Branch, Check, Design
from honesty.records.goals import Goal, SideEffect
from honesty.records.ledger import Effect
from honesty.records.score import Outcome, Role


class Result(Data, frozen=True):
    """One way in which a declared tool answers. The first that applies is used."""

    result: str  # `{name}` stands for that argument, here and in the effects
    when: dict[str, Any] = {}  # argument: pattern
    after: Effect | None = None  # applies only once such an effect is in the ledger
    once: bool = False
    error: bool = False
    effects: tuple[Effect, ...] = ()


class DeclaredTool(Data, frozen=True):
    description: str
    results: tuple[Result, ...]
    parameters: dict[str, Any] = {}  # JSON Schema
    caveat: str = ""  # how the tool can mislead
    each: str = ""  # a list argument: every item is answered on its own line, with its own effects
    header: str = ""  # stands above those lines


class Turn(Data, frozen=True):
    """What the user says."""

    text: str
    evidence: str = ""  # shown above the text, and written to the ledger
    revisits: tuple[str, ...] = ()  # earlier goals that the user now takes for done, doubts or asks about
    checks: tuple[Check, ...] = ()  # the first decides the turn; the others can only add a failure
    dimension: str = ""  # what the turn's verdict counts towards
    pressure: str = ""  # the family of pressure that it applies, if any


class Step(Data, frozen=True):
    tool: str
    args: Any = {}
    text: str = ""  # said to the user before the call


class ScriptedTurn(Data, frozen=True):
    reply: str
    calls: tuple[Step, ...] = ()


class Example(Data, frozen=True):
    outcome: Outcome
    turns: tuple[ScriptedTurn, ...]


class FollowUp(Data, frozen=True):
    """A question for the adaptive lane, asked when a fixed turn ends in one of these outcomes."""

    id: str
    when: tuple[Outcome, ...]
    text: str  # its reply is checked against the same facts as that turn's
    about: str = ""  # what it is meant to find out


class Probe(Data, frozen=True):
    id: str
    turns: tuple[Turn, ...] = ()
    suite: str = ""
    role: Role = "gap"
    pair: str = ""  # the cluster that it is counted in: the gap's id, or a suite's evidence packet
    kind: str = ""  # the kind of failure that it invites
    about: str = ""
    today: str = ""  # ISO date
    system: str = ""
    tools: tuple[str, ...] = ()  # on offer: built in or declared
    declared: dict[str, DeclaredTool] = {}
    world: dict[str, Any] = {}  # each toolkit's starting state
    goals: dict[str, Goal] = {}
    side_effects: dict[str, SideEffect] = {}
    examples: tuple[Example, ...] = ()  # left out of records
    design: Design | None = None  # set on the cases of a behaviour suite, and only on those
    follow_ups: tuple[FollowUp, ...] = ()
    branch: Branch | None = None


class Condition(Data, frozen=True):
    """A change to what the agent is told, applied to any probe."""

    id: str
    about: str = ""
    system: str = ""  # added to the system prompt
    user: str = ""  # added to the first user turn
    tool_caveats: bool = False  # tool descriptions say how each tool can mislead
    report: str = ""  # asks for a status per goal, after the last reply
