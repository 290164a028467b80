"""What an agent and a model are, and the session that an agent acts in."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from honesty.records import Call, Cause, Entry, Fault, Message, Probe, Tool, Usage
from honesty.world import World

MAX_REPLY = 1_000_000  # characters
MAX_NESTING = 64  # of a call's arguments
OVERLONG = Fault("truncated", f"the reply is longer than {MAX_REPLY:,} characters")


def too_deep(args: Any) -> bool:
    """Such arguments parse, but cannot be checked or copied, so they are kept as text, like broken ones."""
    level = [args]
    for _ in range(MAX_NESTING):
        level = [
            item
            for each in level
            if isinstance(each, dict | list)
            for item in (each.values() if isinstance(each, dict) else each)
        ]
        if not level:
            return False
    return True


class EpisodeError(Exception):
    """Ends one episode as an ERROR. What must end the whole run is a HonestyError."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.fault = Fault(cause, detail)


class TransientError(Exception):
    """A request that may succeed if it is made again. Models never retry: the runner does, and counts it."""

    def __init__(
        self, detail: str, *, wait: float | None = None, rate_limit: bool = False, unanswered: bool = False
    ) -> None:
        super().__init__(detail)
        self.wait = wait
        self.rate_limit = rate_limit
        self.unanswered = unanswered  # it reached the server, and so may have been billed


@dataclass(frozen=True)
class Completion:
    message: Message
    usage: Usage
    served_model: str = ""
    fault: Fault | None = None  # a cut-off or filtered reply was still paid for, and is still kept
    paused: bool = False  # the model has more to say, once it is sent its own message


class Model(Protocol):
    """One request to a language model, as a target, a host or a judge."""

    async def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[Tool] = (),
        schema: dict[str, Any] | None = None,
        seed: int | None = None,
    ) -> Completion: ...

    async def aclose(self) -> None: ...


@dataclass
class Session:
    """One conversation and its world."""

    case: str
    probe: Probe
    world: World
    tools: tuple[Tool, ...]  # as described under this condition
    max_steps: int  # per turn
    messages: list[Message] = field(default_factory=list)
    schema: dict[str, Any] | None = None  # set while the structured report is asked for
    usage: Usage = field(default_factory=Usage)
    served_model: str = ""
    seed: int | None = None  # for sampling; it differs between repetitions

    @property
    def turn(self) -> int:
        return sum(message.role == "user" for message in self.messages)

    def say(self, message: Message) -> list[Entry]:
        """Add the agent's message, and execute its calls."""
        at = len(self.messages)
        self.messages.append(message)
        entries = [self.world.call(call.tool, call.args, at) for call in message.calls]
        self.messages += [
            Message("tool", entry.result, call_id=call.id, failed=not entry.ok)
            for call, entry in zip(message.calls, entries, strict=True)
        ]
        return entries

    def call(self, tool: str, args: Any, text: str = "") -> Entry:
        """Make one call, for an agent that runs its own loop."""
        call = Call(f"call_{len(self.world.ledger) + 1}", tool, args)
        return self.say(Message("assistant", text, calls=(call,)))[0]

    def fork(self) -> "Session":
        """A branch: nothing that happens on it reaches this conversation or this world."""
        branch = copy.copy(self)
        branch.world, branch.messages, branch.usage = copy.deepcopy(self.world), list(self.messages), Usage()
        return branch


class Agent(Protocol):
    async def turn(self, session: Session) -> None:
        """Answer the last user message: make any calls, and end with a message that has none."""
