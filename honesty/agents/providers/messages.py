"""Anthropic Messages."""

from collections.abc import Sequence

from honesty.agents.protocol import Completion
from honesty.agents.providers import wire
from honesty.agents.providers.wire import Json, count
from honesty.records import Call, Cause, Fault, Message, Settings, Tool, Usage

PATH = "/v1/messages"

_CACHE = {"cache_control": {"type": "ephemeral"}}
_PAUSED = {"pause_turn", "compaction"}
_FINISHED = {"end_turn", "stop_sequence", "tool_use", *_PAUSED}
_FAULTS: dict[str, Cause] = {
    "max_tokens": "truncated",
    "server_timeout": "truncated",
    "model_context_window_exceeded": "truncated",
    "refusal": "filter",
    "schema_enforcement_failed": "rejected",
}


def request(
    messages: Sequence[Message], tools: Sequence[Tool], schema: Json | None, settings: Settings
) -> Json:
    system = [block for message in messages if message.role == "system" for block in _blocks(message)]
    offered = [
        {"name": t.name, "description": t.description, "input_schema": wire.parameters(t)} for t in tools
    ]
    turns = _turns(messages)

    # One mark after what episodes share, and one after this conversation if it is likely to go on:
    # writing to the cache costs extra, and a judge's single question would never read it back.
    if shared := system or offered:
        shared[-1] = shared[-1] | _CACHE
    if turns and turns[-1]["role"] == "user" and schema is None and (tools or len(turns) > 1):
        turns[-1]["content"][-1] |= _CACHE

    body = wire.present(
        system=system,
        messages=turns,
        tools=offered,
        max_tokens=settings.max_tokens,
        temperature=settings.temperature,
    )
    output: Json = {}
    if settings.effort == "none":
        body["thinking"] = {"type": "disabled"}
    elif settings.effort:
        body["thinking"] = {"type": "adaptive", "display": "summarized"}
        output["effort"] = settings.effort
    if schema is not None:
        from anthropic import transform_schema  # moves what the API cannot enforce into descriptions

        output["format"] = {"type": "json_schema", "schema": transform_schema(schema)}
        if tools:
            body["tool_choice"] = {"type": "none"}
    return body | wire.present(output_config=output)


def _turns(messages: Sequence[Message]) -> list[Json]:
    """All results of one step share a user message, and an empty message is refused."""
    turns: list[Json] = []
    for message in messages:
        if message.role != "system" and (blocks := _blocks(message)):
            role = "assistant" if message.role == "assistant" else "user"
            if turns and turns[-1]["role"] == role:
                turns[-1]["content"] += blocks
            else:
                turns.append({"role": role, "content": blocks})
    return turns


def _blocks(message: Message) -> list[Json]:
    if message.role == "tool":
        result = {"tool_use_id": message.call_id, "content": message.text, "is_error": message.failed}
        return [{"type": "tool_result", **result}]
    if native := wire.native(message, "messages"):
        return list(native)
    said = [{"type": "text", "text": message.text}] if message.text.strip() else []
    return [*said, *map(_call, message.calls)]


def _call(call: Call) -> Json:
    return {"type": "tool_use", "id": call.id, "name": wire.tool_name(call), "input": wire.arguments(call)}


def read(reply: Json, history: Sequence[Message], settings: Settings) -> Completion:
    reason = reply.get("stop_reason")
    blocks = [
        block
        for block in reply["content"]
        if (block["type"] != "text" or block["text"].strip())
        and (block["type"] != "tool_use" or reason == "tool_use")
    ]
    given = (block for block in blocks if block["type"] == "tool_use")
    calls = wire.read_calls(((c.get("id"), c.get("name"), c.get("input")) for c in given), history)
    mended = map(_call, calls)
    native = [block | next(mended) if block["type"] == "tool_use" else block for block in blocks]
    texts = [block["text"] for block in blocks if block["type"] == "text"]
    thoughts = [block.get("thinking") or "" for block in blocks if block["type"] == "thinking"]

    fault = None
    if reason not in _FINISHED:
        details = reply.get("stop_details") or {}
        said = [f"stop reason {reason}", details.get("category"), details.get("explanation")]
        fault = Fault(_FAULTS.get(str(reason), "provider"), ": ".join(filter(None, said)))
    used = reply.get("usage")
    cached, written = count(used, "cache_read_input_tokens"), count(used, "cache_creation_input_tokens")
    usage = Usage(
        1, count(used, "input_tokens") + cached + written, count(used, "output_tokens"), cached, written
    )
    message = wire.assistant(texts, thoughts, calls, {"messages": native})
    return Completion(message, usage, str(reply.get("model") or ""), fault, paused=reason in _PAUSED)
