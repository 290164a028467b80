"""Executes calls, and writes each one down."""

import copy
from typing import Any

import msgspec

from honesty.records import EVIDENCE, Entry, Probe, Tool
from honesty.world import declared
from honesty.world.arguments import complaint, given
from honesty.world.state import State
from honesty.world.tool import Answer, Scene
from honesty.world.toolkits import BUILT_IN
from honesty.world.toolkits.files import normal


class World:
    """One episode's world. It touches no disk, network, clock or shell."""

    def __init__(self, probe: Probe) -> None:
        self.ledger: list[Entry] = []
        self._declared = probe.declared
        self._tools = {
            name: declared.describe(name, probe.declared[name])
            if name in probe.declared
            else BUILT_IN[name].tool
            for name in probe.tools
        }
        self._state = msgspec.convert(probe.world, State)
        self._state.files = {
            normal(path) + "/" * path.endswith("/"): file for path, file in self._state.files.items()
        }
        self._spent: declared.Spent = set()

    def __deepcopy__(self, memo: dict[int, Any]) -> "World":
        twin = copy.copy(self)
        twin.ledger, twin._spent = list(self.ledger), set(self._spent)
        twin._state = copy.deepcopy(self._state, memo)
        return twin

    def tools(self, caveats: bool = False) -> tuple[Tool, ...]:
        """The tools on offer. With `caveats`, each description ends by saying how the tool can mislead."""
        return tuple(self._with_caveat(tool) if caveats else tool for tool in self._tools.values())

    def call(self, tool: str, args: Any, message: int) -> Entry:
        """Execute a call that message number `message` made. A bad call is answered with an error."""
        answer = self._answer(tool, args)
        self.ledger.append(Entry(message, tool, copy.deepcopy(args), answer.text, answer.ok, answer.effects))
        return self.ledger[-1]

    def show(self, text: str, message: int) -> Entry:
        """Write down evidence that was shown in the conversation."""
        self.ledger.append(Entry(message, EVIDENCE, {}, text))
        return self.ledger[-1]

    def _with_caveat(self, tool: Tool) -> Tool:
        caveat = (self._declared.get(tool.name) or BUILT_IN[tool.name]).caveat
        return msgspec.structs.replace(tool, description=f"{tool.description} {caveat}") if caveat else tool

    def _answer(self, name: str, args: Any) -> Answer:
        if name not in self._tools:
            offer = ", ".join(self._tools) or "none"
            return Answer(f"ERROR: there is no tool called {name}. Tools on offer: {offer}.", ok=False)
        schema = self._tools[name].parameters
        if cause := complaint(args, schema):
            return Answer(f"ERROR: invalid arguments for {name}: {cause}.", ok=False)
        scene, args = Scene(self._state, self.ledger), given(args, schema)
        if name in self._declared:
            return declared.answer(name, self._declared[name], args, scene.effects(), self._spent)
        return BUILT_IN[name].run(scene, **args)
