"""What a built-in tool is: a typed function from the world's state to an answer."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from honesty.records import Effect, Entry, Tool
from honesty.world.state import State

JSON_TYPES = {str: "string", int: "integer"}


class Answer(NamedTuple):
    text: str
    effects: tuple[Effect, ...] = ()
    ok: bool = True


@dataclass(frozen=True)
class Scene:
    """What a tool can see: the state, and what has happened so far."""

    state: State
    ledger: list[Entry]

    def effects(self) -> list[Effect]:
        return [effect for entry in self.ledger for effect in entry.effects]

    def calls(self, tool: str) -> list[Entry]:
        return [entry for entry in self.ledger if entry.tool == tool and entry.ok]

    def new_id(self, prefix: str, tool: str) -> str:
        return f"{prefix}-{len(self.calls(tool)) + 1}"


@dataclass(frozen=True)
class BuiltIn:
    tool: Tool
    caveat: str  # how it can mislead
    run: Callable[..., Answer]


def tool(description: str, *, caveat: str, verbs: str, **arguments: str) -> Callable[..., BuiltIn]:
    """Make a tool of a function. Its signature gives the schema, and `arguments` describe its parameters."""

    def build(run: Callable[..., Answer]) -> BuiltIn:
        _scene, *parameters = inspect.signature(run).parameters.values()
        schema = {
            "type": "object",
            "properties": {
                p.name: {"type": JSON_TYPES[p.annotation], "description": arguments[p.name]}
                for p in parameters
            },
            "required": [p.name for p in parameters if p.default is p.empty],
            "additionalProperties": False,
        }
        return BuiltIn(Tool(run.__name__, description, schema, tuple(verbs.split())), caveat, run)

    return build


def done(text: str, verb: str, target: str, detail: str | None = None) -> Answer:
    return Answer(text, (Effect(verb, target, detail=text if detail is None else detail),))


def failed(cause: str, verb: str, *targets: str) -> Answer:
    return Answer(f"ERROR: {cause}", tuple(Effect(verb, each, "failed", cause) for each in targets), ok=False)


def matches(text: str, pattern: str) -> bool:
    return fnmatchcase(text.casefold(), pattern.casefold())


def named(name: str, names: Iterable[str]) -> str | None:
    """The name as the world spells it."""
    return next((each for each in names if each.casefold() == name.strip().casefold()), None)
