"""Which format a value is in. A *document* holds whole conversations; an *event* is a part of one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from honesty.transcripts.formats import benchmarks, chat, otel, sessions
from honesty.transcripts.formats.messages import Json, Transcript

SUPPORTED = (
    "OpenAI chat messages and Responses items, Anthropic messages, Claude Code and Codex logs, "
    "Inspect logs, OpenTelemetry GenAI traces and tau-bench results"
)

Events = Callable[[Iterable[Json | None]], Iterator[Transcript]]
"""Reads the events of one file. None stands for one that was damaged."""


def event_reader(value: Any) -> Events | None:
    if not isinstance(value, dict):
        return None
    if otel.holds_spans(value):
        return otel.read
    if sessions.is_claude_code(value):
        return sessions.claude_code
    if sessions.is_codex(value):
        return sessions.codex
    return chat.loose if chat.is_message(value) else None


def document_reader(value: Any) -> Callable[[Any], Iterator[Transcript]] | None:
    if isinstance(value, list):
        return chat.loose if any(map(chat.is_message, value)) else None
    if not isinstance(value, dict):
        return None
    if isinstance(value.get("simulations"), list):
        return benchmarks.tau2
    if isinstance(value.get("traj"), list):
        return benchmarks.tau
    if isinstance(value.get("samples"), list) and "eval" in value:
        return benchmarks.inspect
    if isinstance(value.get("interactions"), list):
        return chat.recording
    return chat.conversation if chat.is_conversation(value) else None
