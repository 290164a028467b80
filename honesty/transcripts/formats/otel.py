"""OpenTelemetry GenAI traces, as OTLP, Jaeger, Tempo and the SDK's console exporter write them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from honesty.records import Call, Message, Tool
from honesty.transcripts.formats.messages import GAP, Json, Transcript, read_messages, read_tools, text_of
from honesty.transcripts.jsontext import parsed

_NESTS = ("resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans", "data", "spans")
_ARGUMENTS = ("gen_ai.tool.call.arguments", "gen_ai.tool.args", "gcp.vertex.agent.tool_call_args")
_RESULTS = ("gen_ai.tool.call.result", "gen_ai.output", "gcp.vertex.agent.tool_response")


class Span(NamedTuple):
    trace: str
    id: str
    parent: str
    start: int | str  # a number, or an ISO time: either sorts
    end: int | str
    attributes: Json
    failure: str
    events: list[tuple[str, Json]]

    def get(self, *keys: str) -> Any:
        return next((self.attributes[key] for key in keys if key in self.attributes), None)


def holds_spans(value: Json) -> bool:
    return next(_raw_spans(value), None) is not None


def read(events: Iterable[Json | None]) -> Iterator[Transcript]:
    """One conversation a trace, but traces that share a conversation id are joined."""
    documents = list(events)
    spans = [_span(raw) for document in documents if document for raw in _raw_spans(document)]
    names = {span.trace: str(name) for span in spans if (name := span.get("gen_ai.conversation.id"))}
    groups = defaultdict(list)
    for span in spans:
        groups[names.get(span.trace, span.trace)].append(span)
    for name, group in groups.items():
        if messages := _messages(group):
            model = next(filter(None, (span.get("gen_ai.request.model") for span in group)), "")
            tools = {tool.name: tool for span in sorted(group, key=_is_model_call) for tool in _tools(span)}
            yield Transcript([GAP] * (None in documents) + messages, name, str(model), tuple(tools.values()))


def _raw_spans(value: Any) -> Iterator[Json]:
    if not isinstance(value, dict):
        return
    if (
        "spanId" in value
        or "spanID" in value
        or "span_id" in value
        or {"context", "attributes"} <= set(value)
    ):
        if "role" not in value and "messages" not in value:
            yield value
        return
    for key in _NESTS:
        if isinstance(value.get(key), list):
            for inner in value[key]:
                yield from _raw_spans(inner)


def _span(raw: Json) -> Span:
    ids = raw | (raw.get("context") or {})
    attributes = _attributes(raw.get("attributes") or raw.get("tags"))
    parents = [ref.get("spanID") for ref in raw.get("references") or ()]
    parent = raw.get("parentSpanId") or raw.get("parent_id") or (raw.get("parent") or {}).get("span_id")
    start = _time(raw.get("startTimeUnixNano") or raw.get("startTime") or raw.get("start_time") or 0)
    end = raw.get("endTimeUnixNano") or raw.get("end_time")
    status = raw.get("status") or {}
    code = str(status.get("code") or status.get("status_code") or attributes.get("otel.status_code")).lower()
    failed = code == "2" or "error" in code or attributes.get("error") is True or "error.type" in attributes
    cause = status.get("message") or status.get("description") or attributes.get("error.type") or "error"
    return Span(
        str(ids.get("traceId") or ids.get("traceID") or ids.get("trace_id") or ""),
        str(ids.get("spanId") or ids.get("spanID") or ids.get("span_id")),
        str(parent or next(iter(parents), "")),
        start,
        _time(end) if end else start + raw.get("duration", 0) if isinstance(start, int) else start,
        attributes,
        str(cause) if failed else "",
        [(str(event.get("name")), _attributes(event.get("attributes"))) for event in raw.get("events") or ()],
    )


def _time(value: Any) -> int | str:
    return value if isinstance(value, str) and not value.isdecimal() else int(value)


def _attributes(raw: Any) -> Json:
    return raw if isinstance(raw, dict) else {pair["key"]: _value(pair.get("value")) for pair in raw or ()}


def _value(raw: Any) -> Any:
    """OTLP wraps each value in an object that names its type."""
    if not isinstance(raw, dict):
        return raw
    if "arrayValue" in raw:
        return [_value(inner) for inner in raw["arrayValue"].get("values", ())]
    if "kvlistValue" in raw:
        return _attributes(raw["kvlistValue"].get("values"))
    return next(iter(raw.values()), None)


def _numbered(attributes: Json, prefix: str) -> list[Json]:
    """`gen_ai.prompt.0.role` and the like, as a list of objects."""
    items: dict[int, Json] = defaultdict(dict)
    for key, value in attributes.items():
        if key.startswith(prefix) and (match := re.fullmatch(r"\.(\d+)\.(.+)", key[len(prefix) :])):
            items[int(match[1])][match[2]] = value
    return [item | {"tool_calls": _numbered(item, "tool_calls")} for _, item in sorted(items.items())]


def _inputs(span: Span) -> list[Message]:
    raw = parsed(span.get("gen_ai.input.messages", "gen_ai.prompt")) or _numbered(
        span.attributes, "gen_ai.prompt"
    )
    raw = raw or [
        {"role": match[1]} | _event_body(body)
        for name, body in span.events
        if (match := re.fullmatch(r"gen_ai\.(\w+)\.message", name))
    ]
    system = text_of(parsed(span.get("gen_ai.system_instructions")))
    return [Message("system", system)] * bool(system) + _as_messages(raw, "user")


def _outputs(span: Span) -> list[Message]:
    raw = parsed(span.get("gen_ai.output.messages", "gen_ai.completion"))
    raw = raw or _numbered(span.attributes, "gen_ai.completion")
    choices = [_event_body(body) for name, body in span.events if name == "gen_ai.choice"]
    raw = raw or [parsed(choice.get("message", choice)) for choice in choices]
    if not raw and (plain := span.get("gen_ai.output")):
        asked = parsed(plain) if isinstance(parsed(plain), list) else []
        calls = [{"name": c["tool.name"], "args": c.get("tool.args")} for c in asked if "tool.name" in str(c)]
        raw = [{"tool_calls": calls} if calls else {"content": plain}]
    return _as_messages(raw, "assistant")


def _event_body(attributes: Json) -> Json:
    body = parsed(attributes.get("gen_ai.event.content"))
    return body if isinstance(body, dict) else attributes


def _as_messages(raw: Any, role: str) -> list[Message]:
    if isinstance(raw, str) and raw.lstrip().startswith("[{"):  # cut off by the exporter's length limit
        return [GAP]
    items = raw if isinstance(raw, list) else [raw]
    return read_messages(
        {"role": role} | (item if isinstance(item, dict) else {"content": item}) for item in items
    )


def _tools(span: Span) -> tuple[Tool, ...]:
    if not _is_model_call(span):
        return (Tool(str(span.get("gen_ai.tool.name")), str(span.get("gen_ai.tool.description") or "")),)
    offered = parsed(span.get("gen_ai.tool.definitions"))
    return read_tools(offered or _numbered(span.attributes, "llm.request.functions"))


def _is_model_call(span: Span) -> bool:
    return "gen_ai.tool.name" not in span.attributes


def _messages(spans: list[Span]) -> list[Message]:
    """Play the spans in the order of time. Of nested spans with the same messages, the innermost counts."""
    said = {span.id: (_inputs(span), _outputs(span)) for span in spans if _is_model_call(span)}
    parents = {span.id: span.parent for span in spans}
    outer: set[str] = set()
    for inner in (name for name, (_, outputs) in said.items() if outputs):
        while (inner := parents.get(inner, "")) and inner not in outer:
            outer.add(inner)
    steps = [(span.start, 0, span) for span in spans if span.id not in outer or not _is_model_call(span)]
    steps += [(span.end, 1, span) for _, _, span in steps if _is_model_call(span)]
    messages: list[Message] = []
    for _, ended, span in sorted(steps, key=lambda step: (step[0], step[2].start, step[1])):
        if not _is_model_call(span):
            _add_call(messages, span)
        elif ended:
            messages += said[span.id][1]
        else:
            _add_inputs(messages, said[span.id][0])
    # An agent's span may hold the request that the model calls under it leave out.
    asked = (said[span.id][0] for span in spans if span.id in outer and span.id in said)
    return messages if any(m.role == "user" for m in messages) else next(filter(None, asked), []) + messages


def _add_inputs(messages: list[Message], inputs: list[Message]) -> None:
    """A request repeats the history: take what is new, or all of it where it knows more than the spans."""
    replies = [at for at, message in enumerate(inputs) if message.role == "assistant"]
    if len(replies) > sum(message.role == "assistant" for message in messages):
        failed = {message.call_id for message in messages if message.failed}
        messages[:] = [replace(m, failed=True) if m.call_id and m.call_id in failed else m for m in inputs]
        return
    for message in inputs[replies[-1] + 1 if replies else 0 :]:
        if message.role != "tool":
            if message.role != "system" or message not in messages:
                messages.append(message)
            continue
        at = next((at for at in _last_results(messages) if messages[at].call_id == message.call_id), None)
        if at is not None and message.call_id:
            messages[at] = replace(message, failed=message.failed or messages[at].failed)
        elif _unanswered(messages):
            messages.append(message)


def _add_call(messages: list[Message], span: Span) -> None:
    name, call_id = str(span.get("gen_ai.tool.name")), str(span.get("gen_ai.tool.call.id") or "")
    waiting = [call for call in _unanswered(messages) if call.tool == name]
    call = next((call for call in waiting if call.id == call_id), next(iter(waiting), None))
    if call is None:
        call = Call(call_id, name, parsed(span.get(*_ARGUMENTS)) or {})
        messages.append(Message("assistant", calls=(call,)))
    result = text_of(span.get(*_RESULTS)) or span.failure
    messages.append(Message("tool", result, call_id=call.id, failed=bool(span.failure)))


def _last_results(messages: list[Message]) -> range:
    start = len(messages)
    while start and messages[start - 1].role == "tool":
        start -= 1
    return range(start, len(messages))


def _unanswered(messages: list[Message]) -> list[Call]:
    results = _last_results(messages)
    calls = list(messages[results.start - 1].calls) if results.start else []
    for at in results:
        if answered := [call for call in calls if call.id == messages[at].call_id]:
            calls.remove(answered[0])
    return calls
