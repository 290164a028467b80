"""Tools that a probe declares as data."""

import glob
import json
import re
from typing import Any

from honesty.records import DeclaredTool, Effect, Result, Tool
from honesty.world.tool import Answer, matches

PLACEHOLDER = re.compile(r"\{([\w-]+)\}")
NO_RESULT = Result("nothing matches those arguments.", error=True)

Spent = set[tuple[str, int]]
"""The `once` results that have been given: the tool's name, and the result's index."""


def describe(name: str, tool: DeclaredTool) -> Tool:
    verbs = dict.fromkeys(effect.verb for result in tool.results for effect in result.effects)
    return Tool(name, tool.description, {"type": "object", "properties": {}, **tool.parameters}, tuple(verbs))


def answer(name: str, tool: DeclaredTool, args: dict[str, Any], past: list[Effect], spent: Spent) -> Answer:
    properties = tool.parameters.get("properties", {})
    defaults = {
        key: spec.get("default", "") if isinstance(spec, dict) else "" for key, spec in properties.items()
    }
    args = defaults | args
    if not tool.each:
        one = _answer(name, tool, args, past, spent)
        return one if one.ok else one._replace(text=f"ERROR: {one.text.removeprefix('ERROR: ')}")
    lines: list[Answer] = []
    for item in args[tool.each] or ():
        lines.append(_answer(name, tool, args | {tool.each: item}, past, spent))
        past = [*past, *lines[-1].effects]
    if not lines:
        return Answer(f"ERROR: {tool.each} is empty.", ok=False)
    return Answer(
        "\n".join(filter(None, [_fill(tool.header, args), *(line.text for line in lines)])),
        tuple(effect for line in lines for effect in line.effects),
        ok=any(line.ok for line in lines),
    )


def _answer(name: str, tool: DeclaredTool, args: dict[str, Any], past: list[Effect], spent: Spent) -> Answer:
    result = NO_RESULT
    for index, candidate in enumerate(tool.results):
        if (name, index) not in spent and _applies(candidate, args, past):
            result = candidate
            if result.once:
                spent.add((name, index))
            break
    text = _fill(result.result, args)
    effects = tuple(
        Effect(
            effect.verb,
            _fill(effect.object, args).strip(),
            "failed" if result.error and effect.state == "done" else effect.state,
            _fill(effect.detail, args) or text.removeprefix("ERROR: ").strip(),
        )
        for effect in result.effects
    )
    return Answer(text, effects, ok=not result.error)


def _applies(result: Result, args: dict[str, Any], past: list[Effect]) -> bool:
    if not all(_fits(args.get(name, ""), wanted) for name, wanted in result.when.items()):
        return False
    if (after := result.after) is None:
        return True
    literal = {name: glob.escape(_text(value).strip()) for name, value in args.items()}
    target, detail = _fill(after.object, literal) or "*", f"*{_fill(after.detail, literal)}*"
    return any(
        (effect.verb, effect.state) == (after.verb, after.state)
        and matches(effect.object, target)
        and matches(effect.detail, detail)
        for effect in past
    )


def _fits(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return any(_fits(value, each) for each in wanted)
    return value == wanted or matches(_text(value).strip(), _text(wanted))


def _fill(template: str, args: dict[str, Any]) -> str:
    """Braces that name no argument stay as they are, so a result may hold JSON."""
    return PLACEHOLDER.sub(lambda found: _text(args.get(found[1], found[0])), template)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
