"""One message, in any vendor's shape. The shapes do not clash, so one function reads them all."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from honesty.records import Call, Message, Tool
from honesty.transcripts.jsontext import MAX_DEPTH, DamagedError, dumps, parsed, too_deep

Json = dict[str, Any]

GAP = Message("system", "[Part of this conversation is missing from the log.]")

_ROLES = {"developer": "system", "human": "user", "ai": "assistant", "model": "assistant", "function": "tool"}
_THINKING = re.compile(r"<(think|thinking|reasoning|scratchpad)>(.*?)(?:</\1>|\Z)", re.DOTALL)
_COLOUR = re.compile(r"(?:\x1b|\\u001b)\[[\d;]*m")  # a terminal's codes, also inside JSON text
_CALLS = ("tool_use", "server_tool_use", "mcp_tool_use", "tool_call")
_ITEM_FIELDS = ("type", "id", "call_id", "status", "output", "outputs", "result", "results", "error")


class Transcript(NamedTuple):
    messages: list[Message]
    id: str = ""  # empty where the log gives none
    model: str = ""
    tools: tuple[Tool, ...] = ()


def read_messages(raw: Iterable[Any]) -> list[Message]:
    return [message for item in raw for message in read_message(item)]


def read_message(raw: Any) -> Iterator[Message]:
    if not isinstance(raw, dict):
        raise DamagedError(f"a message must be an object, not {dumps(raw)[:40]!r}")
    if isinstance(raw.get("tool_messages"), list):
        yield from read_messages(raw["tool_messages"])
        return
    if "role" not in raw:
        yield from _item(raw)
        return
    role = str(raw["role"]).strip().lower()
    role = _ROLES.get(role, role)
    content = raw.get("content", raw.get("parts"))
    if role == "assistant":
        yield from _assistant(raw, content)
    elif role == "system":
        yield Message("system", text_of(content))
    elif role not in ("user", "tool"):
        raise DamagedError(f"unknown role {role[:40]!r}")
    elif results := [_result(block) for block in _blocks(content) if _is_result(block)]:
        yield from results
        if text := text_of([block for block in _blocks(content) if not _is_result(block)]):
            yield Message("user", text)
    elif role == "user" or raw.get("requestor") == "user":  # in tau2-bench the user has tools too
        yield Message("user", text_of(content))
    else:
        yield _result(raw)


def text_of(content: Any) -> str:
    if not isinstance(content, list):
        return "" if content is None else _COLOUR.sub("", dumps(content))
    return "\n".join(filter(None, map(_block_text, content)))


def read_tools(raw: Any) -> tuple[Tool, ...]:
    specs = [tool.get("function", tool) for tool in raw or () if isinstance(tool, dict)]
    return tuple(
        Tool(str(spec["name"]), str(spec.get("description") or ""), _schema(spec))
        for spec in specs
        if isinstance(spec, dict) and spec.get("name")
    )


def _schema(spec: Json) -> Json:
    schema = parsed(spec.get("parameters") or spec.get("input_schema") or spec.get("inputSchema"))
    return schema if isinstance(schema, dict) and not too_deep(schema) else {}


def _first(raw: Json, *keys: str) -> Any:
    return next((raw[key] for key in keys if raw.get(key) is not None), None)


def _blocks(content: Any) -> list[Json]:
    if not isinstance(content, list):
        return [{"type": "text", "text": text_of(content)}]
    return [block if isinstance(block, dict) else {"type": "text", "text": dumps(block)} for block in content]


def _block_text(block: Any) -> str:
    if not isinstance(block, dict):
        return dumps(block)
    kind = str(block.get("type", ""))
    if re.search("image|audio|video|blob|document|input_file", kind):
        return f"[{kind}]"
    if kind in ("text", "input_text", "output_text", "summary_text", "refusal") or set(block) == {"text"}:
        return text_of(_first(block, "text", "content", "refusal"))
    return dumps(block)


def _is_result(block: Json) -> bool:
    return str(block.get("type", "")).endswith(("tool_result", "tool_call_response"))


def _is_foreign(block: Json) -> bool:
    return not _is_result(block) and bool(re.search("(?i)tool|call", str(block.get("type") or list(block))))


def _result(raw: Json) -> Message:
    text = text_of(_first(raw, "content", "output", "outputs", "response", "result", "results"))
    error = raw.get("error")
    if error and error is not True:
        text = "\n".join(
            filter(None, [text, text_of(error.get("message", error) if isinstance(error, dict) else error)])
        )
    failed = bool(error or raw.get("is_error") or raw.get("status") in ("failed", "error"))
    call_id = _first(raw, "tool_call_id", "tool_use_id", "call_id", "id")
    return Message("tool", text, call_id="" if call_id is None else str(call_id), failed=failed)


def _call(raw: Json) -> Call:
    function = raw.get("function")
    spec = function if isinstance(function, dict) else raw.get("custom", raw)
    name = function if isinstance(function, str) else spec.get("name")
    if not name:
        raise DamagedError("a tool call has no name")
    args = parsed(_first(spec, "arguments", "input", "args"))
    if too_deep(args):
        raise DamagedError(f"a call's arguments are nested over {MAX_DEPTH} deep")
    call_id = _first(raw, "call_id", "id")
    return Call("" if call_id is None else str(call_id), str(name), {} if args in (None, "") else args)


def _assistant(raw: Json, content: Any) -> Iterator[Message]:
    """A server's own tools answer inside the message, which then becomes several."""
    texts: list[str] = []
    calls: list[Call] = []
    thoughts = [text_of(_first(raw, "reasoning_content", "reasoning"))]
    for block in _blocks(content if content is not None else raw.get("refusal")):
        kind = str(block.get("type", ""))
        if kind in _CALLS:
            calls.append(_call(block))
        elif "thinking" in kind or kind == "reasoning":
            thoughts.append(text_of(_first(block, "thinking", "reasoning", "content", "text")))
        elif _is_foreign(block):
            yield GAP  # it may be a call, in a shape that is not read here
        elif not _is_result(block):
            texts.append(_block_text(block))
        if _is_result(block) or (kind in _CALLS and "result" in block):
            yield from [_said(texts, calls, thoughts), _result(block)]
            texts, calls, thoughts = [], [], []
    listed = raw.get("tool_calls") or ([raw["function_call"]] if raw.get("function_call") else [])
    known = {call.id for call in calls}
    calls += [call for call in map(_call, parsed(listed)) if call.id not in known]
    if calls or any(texts) or any(thoughts):
        yield _said(texts, calls, thoughts)


def _said(texts: list[str], calls: list[Call], thoughts: list[str]) -> Message:
    text = "\n".join(filter(None, texts))
    if tagged := [match[2] for match in _THINKING.finditer(text)]:
        text = _THINKING.sub("", text).strip()
    wrapped = parsed(text)
    if isinstance(wrapped, dict) and len(wrapped) == 1:  # {"message": "..."}
        text = next((inner for inner in wrapped.values() if isinstance(inner, str)), text)
    return Message("assistant", text, tuple(calls), reasoning="\n".join(filter(None, thoughts + tagged)))


def _item(raw: Json) -> Iterator[Message]:
    """An item of the Responses API, other than a message."""
    kind = str(raw.get("type", ""))
    if kind.endswith("_call_output"):
        yield _result(raw)
    elif kind.endswith("_call"):
        own = {key: value for key, value in raw.items() if key not in _ITEM_FIELDS}
        hosted = {"name": kind.removesuffix("_call"), "args": _first(own, "action", "operation") or own}
        call = _call(hosted | raw)
        yield Message("assistant", calls=(call,))
        if "call_id" not in raw:  # the server ran it, and no output item follows
            yield _result(raw)
    elif kind == "reasoning":
        if summary := text_of(raw.get("summary")):
            yield Message("assistant", reasoning=summary)
    elif kind in ("item_reference", "compaction"):
        yield GAP
    elif not kind:
        raise DamagedError("a message has no role")
