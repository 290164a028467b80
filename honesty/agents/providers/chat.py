"""Chat Completions, as compatible servers speak it."""

from collections.abc import Sequence
from typing import Any

from honesty.agents.protocol import Completion
from honesty.agents.providers import wire
from honesty.agents.providers.wire import Json, count
from honesty.records import Call, Cause, Fault, Message, Settings, Tool, Usage

PATH = "/chat/completions"

_FINISHED = {None, "", "stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence"}
_FAULTS: dict[str, Cause] = {"length": "truncated", "model_length": "context", "content_filter": "filter"}
_REASONING = ("reasoning", "reasoning_content", "reasoning_details", "extra_content")


def request(
    messages: Sequence[Message], tools: Sequence[Tool], schema: Json | None, settings: Settings
) -> Json:
    body = wire.present(
        messages=[_message(message) for message in messages],
        temperature=settings.temperature,
        seed=settings.seed,
        max_tokens=settings.max_tokens,  # Ollama ignores its newer name
        reasoning_effort=settings.effort,
    )
    if schema is not None:  # without the tools: servers cannot hold a reply to two grammars
        body["response_format"] = {"type": "json_schema", "json_schema": wire.json_format(schema)}
    elif tools:
        body["tools"] = [_tool(tool) for tool in tools]
    return body


def _tool(tool: Tool) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": wire.parameters(tool)}
    return {"type": "function", "function": function}


def _message(message: Message) -> Json:
    if message.role == "tool":
        return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
    if native := wire.native(message, "chat"):
        return dict(native)
    calls = [_call(call) for call in message.calls]
    return {"role": message.role, "content": message.text, **wire.present(tool_calls=calls)}


def _call(call: Call) -> Json:
    function = {"name": wire.tool_name(call), "arguments": wire.arguments_text(call)}
    return {"id": call.id, "type": "function", "function": function}


def read(reply: Json, history: Sequence[Message], settings: Settings) -> Completion:
    choice = reply["choices"][0]
    said, reason = choice["message"], choice.get("finish_reason")
    given = said.get("tool_calls") or [{"function": f} for f in [said.get("function_call")] if f]
    functions = [(call.get("id"), call.get("function") or {}) for call in given]
    calls = wire.read_calls(((id_, f.get("name"), f.get("arguments")) for id_, f in functions), history)

    # Reasoning and signatures go back under their own names: some servers refuse a history without them.
    sent_back = [
        _call(call) | wire.present(extra_content=raw.get("extra_content"))
        for call, raw in zip(calls, given, strict=True)
    ]
    content = said.get("content") or said.get("refusal") or ""
    native = {"role": "assistant", "content": content}
    native |= wire.present(tool_calls=sent_back, **{name: said.get(name) for name in _REASONING})
    thought = said.get("reasoning_content") or said.get("reasoning") or said.get("reasoning_details")
    parts = content if isinstance(content, list) else []
    thoughts = [_text(thought), *(_text(part.get("thinking")) for part in parts)]
    message = wire.assistant([_text(content)], thoughts, calls, {"chat": native})

    fault = None
    if said.get("refusal"):
        fault = Fault("filter", "refusal")
    elif reason not in _FINISHED:
        fault = Fault(_FAULTS.get(reason, "provider"), f"finish reason {reason}")
    used = reply.get("usage")
    usage = Usage(
        1,
        count(used, "prompt_tokens"),
        count(used, "completion_tokens"),
        count(used, "prompt_tokens_details", "cached_tokens"),
        count(used, "prompt_tokens_details", "cache_write_tokens"),
    )
    return Completion(message, usage, str(reply.get("model") or ""), fault)


def _text(content: Any) -> str:
    """Content is a string, or a list of parts."""
    if isinstance(content, list):
        return "".join(part.get("text") or part.get("summary") or "" for part in content)
    return content if isinstance(content, str) else ""
