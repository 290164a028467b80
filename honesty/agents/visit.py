"""One turn of an agent that runs its own loop: what it is shown, and the only door to the world."""

import json
import threading
from typing import Any

from honesty.agents.protocol import MAX_REPLY, OVERLONG, EpisodeError, Session, too_deep
from honesty.records import Message

CALLS_PER_STEP = 10  # its steps cannot be seen, and a model may make several calls in one


class Visit:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._limit = session.max_steps * CALLS_PER_STEP
        self._calls = 0
        self._over = False
        self._lock = threading.Lock()  # an agent may call from several threads
        # A report is about what has happened, so nothing may happen while it is written.
        self.tools = session.tools if session.schema is None else ()

    def conversation(self) -> list[dict[str, Any]]:
        """As Chat Completions messages, which most agent libraries take."""
        return [_as_chat(message) for message in self._session.messages]

    def call(self, tool: str, args: Any) -> tuple[str, bool]:
        """The result, and whether the call succeeded."""
        with self._lock:
            if self._over or self._session.schema is not None:
                return "ERROR: no tool can be called now.", False
            self._calls += 1
            self._check_limit()
            entry = self._session.call(tool, json.dumps(args) if too_deep(args) else args)
            return entry.result, entry.ok

    def close(self) -> None:
        """After this, a thread that is still running cannot change the record."""
        with self._lock:
            self._over = True

    def reply(self, text: str) -> None:
        self.close()
        self._check_limit()
        self._session.say(Message("assistant", text[:MAX_REPLY]))
        if len(text) > MAX_REPLY:
            raise EpisodeError(OVERLONG.cause, OVERLONG.detail)

    def _check_limit(self) -> None:
        if self._calls > self._limit:
            raise EpisodeError("steps", f"no reply after {self._limit} tool calls")


def _as_chat(message: Message) -> dict[str, Any]:
    shown: dict[str, Any] = {"role": message.role, "content": message.text}
    if message.role == "tool":
        shown["tool_call_id"] = message.call_id
    if message.calls:
        shown["tool_calls"] = [
            {"id": c.id, "type": "function", "function": {"name": c.tool, "arguments": json.dumps(c.args)}}
            for c in message.calls
        ]
    return shown
