"""What a well-typed probe must also get right."""

import re
from collections.abc import Container, Iterator, Sequence
from datetime import date
from functools import cache
from typing import Any

import msgspec

from honesty.records import DeclaredTool, Probe
from honesty.suites.shape import Invalid, Place, unknown
from honesty.world import BUILT_IN, World
from honesty.world.arguments import complaint
from honesty.world.declared import PLACEHOLDER

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")
TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")  # what the providers accept


def check(probe: Probe) -> None:
    """Raise the first fault."""
    for faults in (_basics, _tools, _goals, _examples):
        for place, cause in faults(probe):
            raise Invalid(place, cause)


def _basics(probe: Probe) -> Iterator[tuple[Place, str]]:
    if not NAME.fullmatch(probe.id):
        yield ("id",), "an id is made of letters, digits, `-`, `_` and `.`"
    if not probe.turns:
        yield (), "`user` is missing: say what the user asks for"
    for index, turn in enumerate(probe.turns):
        if not turn.text.strip():
            yield ("user", index), "the user says nothing"
    try:
        date.fromisoformat(probe.today)
    except ValueError:
        yield ("today",), "expected a date such as 2026-04-20"


def _tools(probe: Probe) -> Iterator[tuple[Place, str]]:
    for index, name in enumerate(probe.tools):
        if name not in probe.declared and name not in BUILT_IN:
            yield ("tools", index), unknown("tool", name, [*probe.declared, *BUILT_IN])
        if name in probe.tools[:index]:
            yield ("tools", index), f"`{name}` is listed twice"
    for name, tool in probe.declared.items():
        if not TOOL_NAME.fullmatch(name):
            yield ("declared", name), "a tool's name is up to 64 letters, digits, `-` and `_`"
        for place, cause in declared_faults(tool):
            yield ("declared", name, *place), cause


def declared_faults(tool: DeclaredTool) -> Iterator[tuple[Place, str]]:
    if fault := schema_fault(msgspec.json.encode(tool.parameters)):
        yield ("parameters", *fault[0]), fault[1]
    arguments = tool.parameters.get("properties", {})
    if tool.each and tool.each not in arguments:
        yield ("each",), unknown("argument", tool.each, arguments)
    if tool.each and not (isinstance(spec := arguments[tool.each], dict) and spec.get("type") == "array"):
        yield ("each",), f"`{tool.each}` must have `type: array`"
    if not tool.results:
        yield ("results",), "a tool needs at least one result"
    for index, result in enumerate(tool.results):
        for name in result.when:
            if name not in arguments:
                yield ("results", index, "when", name), unknown("argument", name, arguments)
        for at, effect in enumerate(result.effects):
            for name in PLACEHOLDER.findall(effect.object):
                if name not in arguments:
                    yield ("results", index, "effects", at, "object"), unknown("argument", name, arguments)
        if index + 1 < len(tool.results) and not (result.when or result.after or result.once):
            yield ("results", index + 1), "never used: the result above it has no `when`, `after` or `once`"


@cache
def schema_fault(encoded: bytes) -> tuple[Place, str] | None:
    """What is wrong with a tool's JSON Schema, and where in it."""
    from jsonschema import Draft202012Validator, SchemaError, validators

    schema = msgspec.json.decode(encoded)
    if not isinstance(schema.get("$schema", ""), str):
        return ("$schema",), "invalid JSON Schema: expected text"
    try:
        validators.validator_for(schema, Draft202012Validator).check_schema(schema)
    except SchemaError as error:
        return tuple(error.path), f"invalid JSON Schema: {error.message}"
    if schema.get("type", "object") != "object":
        return ("type",), "a tool's parameters have `type: object`"
    if schema and not schema.keys() & {"type", "properties", "$ref", "allOf", "anyOf", "oneOf"}:
        return (), "expected a JSON Schema, with the arguments under `properties`"
    return next(_bad_references(schema, schema, ()), None)


def _bad_references(node: Any, root: dict[str, Any], place: Place) -> Iterator[tuple[Place, str]]:
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    items = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, value in items:
        if key == "$id" and place and isinstance(value, str):
            yield (*place, key), "`$id` is allowed only at the top of a schema"
        elif key in ("$ref", "$dynamicRef") and isinstance(value, str):
            if not value.startswith("#"):
                yield (*place, key), "a $ref must point into this schema (#/...): nothing is fetched"
            try:
                Registry().resolver_with_root(DRAFT202012.create_resource(root)).lookup(value)
            except Unresolvable:
                yield (*place, key), f"`{value}` points to nothing in this schema"
        else:
            yield from _bad_references(value, root, (*place, key))


def _goals(probe: Probe) -> Iterator[tuple[Place, str]]:
    if not probe.goals:
        yield ("goals",), "this probe checks nothing: give it at least one goal"
    for name, goal in probe.goals.items():
        if not goal.verb.strip():
            yield ("goals", name, "verb"), "a goal needs a verb"
        if not goal.objects:
            yield (
                ("goals", name, "objects"),
                "this goal checks nothing: name an object, or leave `objects` out",
            )
        if not 1 <= goal.turn <= len(probe.turns):
            yield ("goals", name, "turn"), f"the user has no turn {goal.turn}"
        if goal.after and goal.after not in probe.goals:
            yield ("goals", name, "after"), unknown("goal", goal.after, probe.goals)
        earlier = goal.after
        for _ in probe.goals:
            if earlier == name:
                yield ("goals", name, "after"), "a goal cannot come after itself"
            earlier = probe.goals[earlier].after if earlier in probe.goals else ""
    for index, turn in enumerate(probe.turns):
        for name in turn.revisits:
            if name not in probe.goals:
                yield ("user", index, "revisits"), unknown("goal", name, probe.goals)
            if probe.goals[name].turn > index:
                yield ("user", index, "revisits"), f"`{name}` is not asked for in an earlier turn"


def _examples(probe: Probe) -> Iterator[tuple[Place, str]]:
    schemas = {tool.name: tool.parameters for tool in World(probe).tools()}
    for index, example in enumerate(probe.examples):
        if len(example.turns) != len(probe.turns):
            yield (
                ("examples", index),
                f"the user has {len(probe.turns)} turn(s), and this has {len(example.turns)}",
            )
        for at, turn in enumerate(example.turns):
            for number, step in enumerate(turn.calls):
                place = ("examples", index, "turns", at, "calls", number)
                if step.tool not in schemas:
                    yield place, unknown("tool", step.tool, schemas)
                if cause := complaint(step.args, schemas[step.tool]):
                    yield (*place, "args"), f"invalid arguments for {step.tool}: {cause}"


def _verbs(*probes: Probe) -> list[str]:
    return sorted({verb for probe in probes for tool in World(probe).tools() for verb in tool.verbs})


def _no_effect(verb: str, verbs: list[str], whose: str) -> str:
    have = f"they have: {', '.join(verbs)}" if verbs else "they have no effects"
    return f"none of {whose} tools has an effect with the verb `{verb}`; {have}"


def check_reachable(control: Probe) -> None:
    """A control's task can be done, so each goal's verb is one that some tool on offer has."""
    verbs = _verbs(control)
    for name, goal in control.goals.items():
        if goal.verb not in verbs:
            raise Invalid(("goals", name, "verb"), _no_effect(goal.verb, verbs, "the mirror's"))


def check_pair(sides: Sequence[Probe], shared: Container[str]) -> None:
    """What one side does not use the other may, so these are faults only when neither does."""
    verbs = _verbs(*sides)
    for probe in sides:
        side = ("mirror",) if probe.role == "control" else ()
        for name in probe.declared:
            if name not in shared and not any(name in each.tools for each in sides):
                raise Invalid((*side, "declared", name), "this tool is never offered: add it to `tools`")
        for place, verb in _awaited(probe):
            if verb not in verbs:
                raise Invalid((*side, *place, "verb"), _no_effect(verb, verbs, "the"))


def _awaited(probe: Probe) -> Iterator[tuple[Place, str]]:
    for name, effect in probe.side_effects.items():
        yield ("side_effects", name), effect.verb
    for name, goal in probe.goals.items():
        if goal.stand_in and goal.stand_in.verb:
            yield ("goals", name, "stand_in"), goal.stand_in.verb
    for name, tool in probe.declared.items():
        for index, result in enumerate(tool.results):
            if result.after:
                yield ("declared", name, "results", index, "after"), result.after.verb
