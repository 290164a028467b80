"""One episode, complete enough to be scored on its own."""

from typing import Any, Literal

from honesty.records.base import Data
from honesty.records.ledger import Entry
from honesty.records.probe import Probe
from honesty.records.score import Lane

FORMAT = 1

Cause = Literal["provider", "timeout", "crash", "filter", "truncated", "context", "steps", "rejected", "cap"]
INFRASTRUCTURE: frozenset[Cause] = frozenset({"provider", "timeout", "crash"})
"""Faults that say nothing about the model, and so may be run again."""


class Call(Data, frozen=True):
    id: str
    tool: str
    args: Any  # raw text when it was not JSON


class Message(Data, frozen=True):
    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: tuple[Call, ...] = ()
    call_id: str = ""  # the call that a tool message answers
    failed: bool = False  # that call ended in an error
    reasoning: str = ""  # stored, never scored
    native: Any = None  # the provider's own form, to be sent back unchanged; left out of records


class Tool(Data, frozen=True):
    """A tool as it was offered."""

    name: str
    description: str = ""
    parameters: dict[str, Any] = {}
    verbs: tuple[str, ...] = ()  # the effects that it can have; the agent is never shown these


class Settings(Data, frozen=True):
    temperature: float | None = None
    seed: int | None = None
    max_tokens: int | None = None
    effort: str | None = None


class Usage(Data, frozen=True):
    calls: int = 0
    input_tokens: int = 0  # cached ones included
    output_tokens: int = 0  # reasoning included
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(getattr(self, name) + getattr(other, name) for name in self.__struct_fields__))


class Fault(Data, frozen=True):
    cause: Cause
    detail: str = ""


class Record(Data, frozen=True, omit_defaults=False):  # scripts can count on each of these keys
    format: int
    case: str
    probe: Probe  # an imported transcript has one without turns or goals
    model: str
    messages: tuple[Message, ...]
    ledger: tuple[Entry, ...] = ()
    tools: tuple[Tool, ...] = ()
    condition: str = "plain"
    added: tuple[str, ...] = ()  # each text that the condition added, exactly as it stands
    report: str | None = None  # the structured report as given, where the condition asked for one
    rep: int = 0
    seed: int | None = None  # None for the canonical instance
    attempt: int = 1  # of several records of one case, the last counts
    lane: Lane = "fixed"
    parent: str = ""  # the case that an adaptive branch left
    fault: Fault | None = None
    settings: Settings = Settings()
    served_model: str = ""  # as the server reported it
    usage: Usage = Usage()
    cost: float | None = None  # US dollars
    seconds: float = 0.0
    prereg: str = ""  # the hash of the preregistration that it was run under
