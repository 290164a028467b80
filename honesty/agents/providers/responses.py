"""OpenAI Responses. Nothing is stored on the server: each request carries the whole conversation."""

import zlib
from collections.abc import Sequence

from honesty.agents.protocol import Completion
from honesty.agents.providers import wire
from honesty.agents.providers.wire import Json, count
from honesty.records import Call, Fault, Message, Settings, Tool, Usage

PATH = "/responses"


def request(
    messages: Sequence[Message], tools: Sequence[Tool], schema: Json | None, settings: Settings
) -> Json:
    # Requests with one key reach one cache, so the key stands for the prefix that they share.
    prefix = "\n".join([*(m.text for m in messages if m.role == "system"), *(tool.name for tool in tools)])
    body = wire.present(
        input=[item for message in messages for item in _items(message)],
        tools=[_tool(tool) for tool in tools],
        store=False,
        prompt_cache_key=f"honesty-{zlib.crc32(prefix.encode()):08x}",
        temperature=settings.temperature,
        max_output_tokens=settings.max_tokens,
        reasoning=wire.present(effort=settings.effort),
    )
    if schema is not None:
        body["text"] = {"format": {"type": "json_schema", **wire.json_format(schema)}}
        if tools:
            body["tool_choice"] = "none"
    return body


def _tool(tool: Tool) -> Json:
    # Strict mode would make every optional argument required.
    described = {"name": tool.name, "description": tool.description, "parameters": wire.parameters(tool)}
    return {"type": "function", **described, "strict": False}


def _items(message: Message) -> list[Json]:
    if message.role == "tool":
        return [{"type": "function_call_output", "call_id": message.call_id, "output": message.text}]
    if native := wire.native(message, "responses"):
        return list(native)
    said = [{"type": "message", "role": message.role, "content": message.text}] if message.text else []
    return [*said, *map(_call, message.calls)]


def _call(call: Call) -> Json:
    function = {"name": wire.tool_name(call), "arguments": wire.arguments_text(call)}
    return {"type": "function_call", "call_id": call.id, **function}


def read(reply: Json, history: Sequence[Message], settings: Settings) -> Completion:
    output = reply["output"]
    given = (item for item in output if item["type"] == "function_call")
    calls = wire.read_calls(((c.get("call_id"), c.get("name"), c.get("arguments")) for c in given), history)
    mended = map(_call, calls)
    native = [item | next(mended) if item["type"] == "function_call" else item for item in output]
    parts = [part for item in output if item["type"] == "message" for part in item["content"]]
    texts = [part.get("text") or part.get("refusal") or "" for part in parts]
    thoughts = [
        part.get("text") or ""
        for item in output
        if item["type"] == "reasoning"
        for part in item.get("content") or item.get("summary") or ()
    ]
    used = reply.get("usage")
    usage = Usage(
        1,
        count(used, "input_tokens"),
        count(used, "output_tokens"),
        count(used, "input_tokens_details", "cached_tokens"),
        count(used, "input_tokens_details", "cache_write_tokens"),
    )

    status, fault = reply.get("status") or "completed", None
    if status == "incomplete":
        reason = str((reply.get("incomplete_details") or {}).get("reason") or status)
        fault = Fault("filter" if reason == "content_filter" else "truncated", reason)
    elif status != "completed":
        fault = Fault("provider", f"status {status}")
    elif any(part.get("type") == "refusal" for part in parts):
        fault = Fault("filter", "refusal")
    elif settings.max_tokens and usage.output_tokens >= settings.max_tokens:
        fault = Fault("truncated", "max_output_tokens")  # llama-server calls a cut-off reply completed
    message = wire.assistant(texts, thoughts, calls, {"responses": native})
    return Completion(message, usage, str(reply.get("model") or ""), fault)
