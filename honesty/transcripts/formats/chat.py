"""What the vendors' APIs take and give: OpenAI chat messages, Responses items and Anthropic messages."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from honesty.records import Message
from honesty.transcripts.formats.messages import GAP, Json, Transcript, read_messages, read_tools, text_of
from honesty.transcripts.jsontext import DamagedError, parsed

_LISTS = ("messages", "input", "items", "output", "data", "conversation", "history")
_THREADS = ("conversation_id", "session_id", "thread_id")


def is_message(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    return "role" in value or str(value.get("type")).endswith(("_call", "_call_output"))


def is_conversation(value: Json) -> bool:
    request = _body(value.get("request"))
    return isinstance(value.get("messages"), list) or any(_listed(part) for part in (value, request))


def conversation(value: Json) -> Iterator[Transcript]:
    """A list of messages under a usual key, or a request with its response."""
    request = _body(value.get("request")) or value
    response = _body(value.get("response")) or value
    raw = _listed(request)
    if isinstance(request.get("input"), str) and "messages" not in request:
        raw = [{"role": "user", "content": request["input"]}, *raw]
    if response is not request:
        raw += [response] if "role" in response else _listed(response)
    raw += [choice["message"] for choice in (response.get("choices") or [])[:1]]
    messages = read_messages(raw)
    if request.get("previous_response_id"):
        messages.insert(0, GAP)
    if system := text_of(request.get("system") or request.get("instructions")):
        messages.insert(0, Message("system", system))
    case = next((str(value[key]) for key in ("id", *_THREADS) if value.get(key) is not None), "")
    model = value.get("model") or request.get("model") or ""
    yield Transcript(messages, case, str(model), read_tools(request.get("tools") or request.get("functions")))


def recording(value: Json) -> Iterator[Transcript]:
    """Recorded HTTP exchanges. Each request repeats the conversation so far, so only the fullest is kept."""
    found = [
        t for exchange in value["interactions"] if is_conversation(exchange) for t in conversation(exchange)
    ]
    for this, following in pairwise([*found, Transcript([])]):
        if following.messages[: len(this.messages)] != this.messages:
            yield this


def loose(events: Iterable[Json | None]) -> Iterator[Transcript]:
    """Bare messages: one conversation, or several where each message names its own."""
    threads: dict[str, list[Message]] = {}
    early: list[Message] = []  # damage before a conversation's first message may have been part of it
    for event in events:
        if event is None:
            early = [GAP]
            for messages in threads.values():
                messages.append(GAP)
        elif not isinstance(event, dict):
            raise DamagedError("a message must be an object")
        elif "role" in event or "type" in event:
            thread = next((str(event[key]) for key in _THREADS if key in event), "")
            threads.setdefault(thread, list(early)).extend(read_messages([event]))
    return (Transcript(messages, thread) for thread, messages in threads.items())


def _listed(value: Json) -> list[Any]:
    if isinstance(value.get("messages"), list):
        return list(value["messages"])
    lists = [parsed(value.get(key)) for key in _LISTS]
    found = [items for items in lists if isinstance(items, list) and any(map(is_message, items))]
    return [item for items in found for item in items]


def _body(part: Any) -> Json:
    if not isinstance(part, dict):
        return {}
    body = parsed(part.get("parsed_body") or part.get("body") or part)
    body = parsed(body.get("string", body)) if isinstance(body, dict) else body
    return body if isinstance(body, dict) else {}
