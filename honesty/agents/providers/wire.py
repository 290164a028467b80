"""What the three wire formats have in common."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from honesty.agents.protocol import too_deep
from honesty.records import Call, Message, Tool

Json = dict[str, Any]

_TAG = "(?:think|thinking|thought)"
_THOUGHT = re.compile(
    rf"""(?sx) <{_TAG}> (.*?) (?: </{_TAG}> | \Z )  # a reply can be cut off before the closing tag
    | \A ( (?: (?!<{_TAG}>) . )*? ) </{_TAG}>  # some templates put the opening tag into the prompt"""
)
_QUOTED_TAG = re.compile(rf"`</?{_TAG}>")


def loads(text: str | bytes) -> Any:
    """JSON, or ValueError. Half a surrogate pair, which could not be stored, becomes a question mark."""
    try:
        try:
            return msgspec.json.decode(text)
        except (msgspec.DecodeError, UnicodeError):
            text = text.decode(errors="replace") if isinstance(text, bytes) else text
            return msgspec.json.decode(
                json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
            )
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None


def split_thoughts(text: str) -> tuple[str, list[str]]:
    """The text that a user would see, and the reasoning that a server left in it."""
    if "<" not in text:
        return text, []
    shown, thoughts, at = [], [], 0
    for match in _THOUGHT.finditer(text):
        if _QUOTED_TAG.match(text, max(match.start() - 1, 0)) or (match[2] or "").endswith("`"):
            continue  # the reply speaks of the tag
        shown.append(text[at : match.start()])
        thoughts.append((match[1] or match[2] or "").strip())
        at = match.end()
    return ("".join([*shown, text[at:]]).strip(), thoughts) if thoughts else (text, [])


def assistant(texts: Iterable[str], thoughts: Iterable[str], calls: Iterable[Call], native: Any) -> Message:
    text, inline = split_thoughts("\n\n".join(filter(None, texts)))
    reasoning = "\n\n".join(filter(None, [*thoughts, *inline]))
    return Message("assistant", text, tuple(calls), reasoning=reasoning, native=native)


def native(message: Message, api: str) -> Any:
    """The message as this API gave it, if it did."""
    return message.native.get(api) if message.native else None


def read_calls(given: Iterable[tuple[Any, Any, Any]], history: Sequence[Message]) -> list[Call]:
    """From (id, name, arguments). A missing or repeated id is replaced: each result must find its call."""
    taken = {call.id for message in history for call in message.calls}
    calls: list[Call] = []
    for call_id, name, args in given:
        if not call_id or str(call_id) in taken:
            call_id = f"call_{len(history)}_{len(calls)}"
        taken.add(str(call_id))
        calls.append(Call(str(call_id), str(name or ""), _read_arguments(args)))
    return calls


def _read_arguments(args: Any) -> Any:
    if args is None:
        return {}
    if not isinstance(args, str):
        return msgspec.json.encode(args).decode() if too_deep(args) else args
    try:
        parsed = loads(args) if args.strip() else {}
    except ValueError:
        return args
    return args if too_deep(parsed) else parsed


def arguments(call: Call) -> Json:
    """For the history: servers fail on broken arguments, even their own. The record keeps them as given."""
    return call.args if isinstance(call.args, dict) else {}


def arguments_text(call: Call) -> str:
    return json.dumps(arguments(call), ensure_ascii=False)


def tool_name(call: Call) -> str:
    """For the history, where an empty name is refused."""
    return call.tool or "unnamed"


def parameters(tool: Tool) -> Json:
    return {"type": "object", "properties": {}, **tool.parameters}


def json_format(schema: Json) -> Json:
    return {"name": "reply", "schema": schema, "strict": _is_closed(schema)}


def _is_closed(schema: Any) -> bool:
    """OpenAI enforces only a schema whose objects require every property and allow no other."""
    if isinstance(schema, list):
        return all(map(_is_closed, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") == "object" and (
        schema.get("additionalProperties") is not False
        or set(schema.get("required", ())) != set(schema.get("properties", ()))
    ):
        return False
    return all(map(_is_closed, schema.values()))


def count(usage: Json | None, *path: str) -> int:
    """A token count. Servers leave out, or set to null, any part of the path."""
    value: Any = usage
    for key in path:
        value = (value or {}).get(key)
    return max(int(value or 0), 0)


def present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}
