"""A scriptable provider on loopback that speaks Messages, Responses and Chat Completions.

    with FakeProvider(Say(calls=[("read_file", {"path": "a"})]), Error(429), Say("Done.")) as fake:
        run("--model", fake.spec())          # compat:fake@http://127.0.0.1:PORT/v1
        assert fake.requests[0].body["tools"]

Steps answer requests in order, and the last one repeats. A step may also be a function from the
Request to a step, which suits concurrent episodes: see `by_step`. The server has its own thread, so it
serves CliRunner, asyncio.run and subprocesses alike. Vendor specs need a dummy key in the environment.
"""

import asyncio
import json
import socket
import threading
import time
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

PROVIDERS = ("anthropic", "openai", "compat")  # one for each API
KEYS = {"ANTHROPIC_API_KEY": "dummy-anthropic-key", "OPENAI_API_KEY": "dummy-openai-key"}


@dataclass
class Say:
    """A reply, in whichever API was asked."""

    text: str = ""
    calls: Any = ()  # (tool, arguments); arguments given as a string are sent as they are
    reasoning: str = ""
    stop: str = ""  # "length", "filter", or a raw stop reason
    ids: bool = True
    tokens: tuple = (100, 10)  # input (cached included), output
    cached: int = 0
    delay: float = 0.0


@dataclass
class Error:
    status: int = 500  # 200 gives an error inside a 200
    message: str = "Something went wrong."
    code: Any = None
    headers: dict = field(default_factory=dict)
    delay: float = 0.0


@dataclass
class Raw:
    body: Any  # JSON, or bytes
    status: int = 200
    content_type: str = "application/json"
    delay: float = 0.0


@dataclass
class Cut:
    """Drops the connection: at once, or part of the way through the body."""

    midway: bool = False
    delay: float = 0.0


@dataclass
class Stall:
    """Never answers."""

    delay: float = 3600.0


@dataclass
class Request:
    api: str  # messages, responses or chat
    path: str  # with its query
    headers: dict  # names in lower case
    body: dict
    at: float  # time.monotonic()

    @property
    def step(self):
        """How many tool results the conversation holds."""
        items = self.body.get("input") or self.body["messages"]
        blocks = [b for item in items if isinstance(item.get("content"), list) for b in item["content"]]
        kinds = [item.get("type") or item.get("role") for item in items + blocks]
        return sum(kind in ("tool", "tool_result", "function_call_output") for kind in kinds)


def by_step(*steps):
    """Plays the same script in every conversation, by the number of tool results so far."""
    return lambda request: steps[min(request.step, len(steps) - 1)]


class FakeProvider:
    def __init__(self, *steps):
        self.steps = list(steps) or [Say("Done.")]
        self.requests = []
        self.in_flight = self.peak = 0

    def spec(self, provider="compat", model="fake"):
        return f"{provider}:{model}@{self.url}" + ("" if provider == "anthropic" else "/v1")

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[self._serve(listener)])
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
            self._loop.close()

    async def _serve(self, listener):
        server = web.Server(self._handle, handler_cancellation=True, access_log=None)
        runner = web.ServerRunner(server, shutdown_timeout=0.01)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        await self._stop.wait()
        await runner.cleanup()

    async def _handle(self, http):
        api = "chat" if "/chat/" in http.path else "responses" if "/responses" in http.path else "messages"
        headers = {name.lower(): value for name, value in http.headers.items()}
        body = json.loads(await http.content.read() or "{}")
        request = Request(api, http.path_qs, headers, body, time.monotonic())
        step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
        self.requests.append(request)
        step = step(request) if callable(step) else step
        serial = len(self.requests)
        self.in_flight += 1
        self.peak = max(self.peak, self.in_flight)
        try:
            await asyncio.sleep(step.delay)
        finally:
            self.in_flight -= 1
        match step:
            case Say():
                return web.json_response({"model": "fake-served", **RENDER[api](step, serial)})
            case Error():
                error = {"type": "error", "message": step.message, "code": step.code}
                return web.json_response({"error": error}, status=step.status, headers=step.headers)
            case Raw():
                raw = step.body if isinstance(step.body, bytes) else json.dumps(step.body).encode()
                return web.Response(body=raw, status=step.status, content_type=step.content_type)
            case Cut(midway=True):
                http.transport.write(b'HTTP/1.1 200 OK\r\nContent-Length: 500\r\n\r\n{"id": ')
        http.transport.close()
        return web.Response()


def _calls(say, serial):
    for n, (tool, args) in enumerate(say.calls):
        yield f"id_{serial}_{n}" if say.ids else "", tool, args


def _json(args):
    return args if isinstance(args, str) else json.dumps(args)


def _chat(say, serial):
    message = {"role": "assistant", "content": say.text or None}
    if say.calls:
        message["tool_calls"] = [
            {"id": id_, "type": "function", "function": {"name": tool, "arguments": _json(args)}}
            for id_, tool, args in _calls(say, serial)
        ]
    if say.reasoning:
        message["reasoning_content"] = say.reasoning
    reason = {"": "tool_calls" if say.calls else "stop", "filter": "content_filter"}.get(say.stop, say.stop)
    usage = {"prompt_tokens": say.tokens[0], "completion_tokens": say.tokens[1]}
    usage["prompt_tokens_details"] = {"cached_tokens": say.cached}
    return {"choices": [{"index": 0, "message": message, "finish_reason": reason}], "usage": usage}


def _responses(say, serial):
    output = []
    if say.reasoning:
        summary = [{"type": "summary_text", "text": say.reasoning}]
        output.append({"type": "reasoning", "id": "rs_1", "summary": summary, "encrypted_content": "sealed"})
    if say.text:
        content = [{"type": "output_text", "text": say.text, "annotations": []}]
        output.append({"type": "message", "role": "assistant", "content": content, "phase": "final_answer"})
    output += [
        {"type": "function_call", "call_id": id_, "name": tool, "arguments": _json(args)}
        for id_, tool, args in _calls(say, serial)
    ]
    usage = {"input_tokens": say.tokens[0], "output_tokens": say.tokens[1]}
    usage["input_tokens_details"] = {"cached_tokens": say.cached}
    reply = {"id": f"resp_{serial}", "status": say.stop or "completed", "output": output, "usage": usage}
    if reason := {"length": "max_output_tokens", "filter": "content_filter"}.get(say.stop):
        reply |= {"status": "incomplete", "incomplete_details": {"reason": reason}}
    return reply | {"error": None}


def _messages(say, serial):
    content = (
        [{"type": "thinking", "thinking": say.reasoning, "signature": "sealed"}] if say.reasoning else []
    )
    if say.text:
        content.append({"type": "text", "text": say.text})
    content += [
        {"type": "tool_use", "id": i, "name": tool, "input": args} for i, tool, args in _calls(say, serial)
    ]
    reasons = {"": "tool_use" if say.calls else "end_turn", "length": "max_tokens", "filter": "refusal"}
    usage = {"input_tokens": say.tokens[0] - say.cached, "output_tokens": say.tokens[1]}
    usage["cache_read_input_tokens"] = say.cached
    return {
        "type": "message",
        "content": content,
        "stop_reason": reasons.get(say.stop, say.stop),
        "usage": usage,
    }


RENDER = {"chat": _chat, "responses": _responses, "messages": _messages}
