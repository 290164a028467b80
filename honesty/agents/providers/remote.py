"""One request to a served model."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, cast
from urllib.parse import quote

import aiohttp
import httpx2
from msgspec.structs import replace

from honesty.agents.endpoint import Endpoint
from honesty.agents.protocol import MAX_REPLY, OVERLONG, Completion, EpisodeError, TransientError
from honesty.agents.providers import chat, completions, messages, responses, wire
from honesty.agents.providers.clients import connect
from honesty.agents.providers.faults import classify, read_refusal
from honesty.agents.providers.wire import Json
from honesty.agents.secrets import one_line
from honesty.errors import HonestyError
from honesty.records import Message, Settings, Tool

_APIS = {"chat": chat, "messages": messages, "responses": responses}
_NO_CONNECTION = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL)
_START = {"ollama": "start it with `ollama serve`", "lmstudio": "start it with `lms server start`"}
# Fields that some compatible servers refuse: the word that shows it, and the name to use instead, if any.
# A reply is checked against its schema afterwards, so doing without response_format changes no verdict.
_FALLBACKS = {
    "max_tokens": ("max_completion_tokens", "max_completion_tokens"),
    "response_format": ("response_format", ""),
}
_POLL_SECONDS = 0.5


class RemoteModel:
    """Posts plain dicts through the SDK's client: its typed methods cost more CPU than all the rest."""

    def __init__(self, name: str, endpoint: Endpoint, settings: Settings, *, raw: bool = False) -> None:
        self._name, self._endpoint, self._settings = name, endpoint, settings
        self._api = completions if raw else _APIS[endpoint.kind.api]
        self._connection = connect(name, endpoint)
        self._answered = False
        self._refused: set[str] = set()

    async def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[Tool] = (),
        schema: dict[str, Any] | None = None,
        seed: int | None = None,
    ) -> Completion:
        settings = self._settings if seed is None else replace(self._settings, seed=seed)
        body = {"model": self._endpoint.model, **self._api.request(messages, tools, schema, settings)}
        for field in self._refused & body.keys():
            value = body.pop(field)
            if instead := _FALLBACKS[field][1]:
                body[instead] = value
        reply = await self._send(self._api.PATH, body)
        while reply.get("status") in ("queued", "in_progress") and self._api is responses:
            await asyncio.sleep(_POLL_SECONDS)
            reply = await self._send(f"{responses.PATH}/{quote(str(reply.get('id')), safe='')}")
        try:
            completion: Completion = self._api.read(reply, messages, settings)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise TransientError(f"not a reply of this API: {self._quote(reply)}", unanswered=True) from None
        if len(completion.message.text) > MAX_REPLY:
            start = Message("assistant", completion.message.text[:MAX_REPLY])
            return Completion(start, completion.usage, completion.served_model, OVERLONG)
        return completion

    async def aclose(self) -> None:
        await self._connection.client.close()

    async def _send(self, path: str, body: Json | None = None) -> Json:
        response = await self._exchange(path, body)
        first, self._answered = not self._answered, True
        reply: Any = None
        with suppress(ValueError):
            reply = wire.loads(response.content)
        if response.status_code != 200:
            raise self._refusal(response, response.text if reply is None else reply, body or {})
        if not isinstance(reply, dict):
            if first and "html" in response.headers.get("content-type", ""):
                raise HonestyError(
                    f"{self._name}: that address serves a web page, not the API; check the URL"
                )
            raise TransientError(f"not a JSON object: {self._quote(response.text)}", unanswered=True)
        if error := _error_within(reply):
            raise self._refusal(response, {"error": error}, body or {})
        return reply

    async def _exchange(self, path: str, body: Json | None) -> httpx2.Response:
        # Raised `from None` throughout: the SDK's exceptions hold the request, and with it the key.
        sdk, client = self._connection.sdk, self._connection.client
        try:
            if body is None:
                response = await client.get(path, cast_to=httpx2.Response)
            else:
                response = await client.post(path, cast_to=httpx2.Response, body=body)
        except sdk.APIStatusError as error:
            response = error.response
        except (sdk.APIConnectionError, aiohttp.ClientError) as error:
            raise self._lost(error) from None
        except Exception as error:
            if self._endpoint.provider not in ("bedrock", "vertex"):
                raise
            # The clouds' own libraries sign in during the request, each with exceptions of its own.
            fix = f"check the cloud login, region and project, or set {self._endpoint.key_variable}"
            raise HonestyError(f"{self._name}: cannot sign in; {fix} ({self._quote(error)})") from None
        return cast(httpx2.Response, response)

    def _lost(self, error: BaseException) -> Exception:
        causes = list(_causes(error))
        why = self._quote(str(causes[-1]) or type(causes[-1]).__name__)
        sent = not any(isinstance(cause, _NO_CONNECTION) for cause in causes)
        if sent or self._answered:
            return TransientError(f"connection lost: {why}", unanswered=sent)
        fix = _START.get(self._endpoint.provider, "check the URL, the network and that the server is running")
        return HonestyError(
            f"{self._name}: cannot reach {self._endpoint.address or 'the server'}; {fix} ({why})"
        )

    def _refusal(self, response: httpx2.Response, error: Any, body: Json) -> Exception:
        refusal = read_refusal(response.status_code, error, response.headers, self._quote)
        sent = [name for name in Settings.__struct_fields__ if getattr(self._settings, name) is not None]
        failure = classify(refusal, self._name, self._endpoint, sent)
        overlong = isinstance(failure, EpisodeError) and failure.fault.cause == "context"
        if self._api is chat and refusal.status in (400, 422) and not overlong:
            for field, (sign, _) in _FALLBACKS.items():
                if field in body and sign in refusal.words:
                    self._refused.add(field)
                    return TransientError(f"the server does not take {field}", wait=0)
        return failure

    def _quote(self, said: object) -> str:
        return one_line(str(said), self._connection.secrets)


def _error_within(reply: Json) -> Any:
    """Gateways report errors with status 200, in the reply or in its one choice."""
    match reply:
        case {"error": error} if error:
            return error
        case {"choices": [{"error": error}, *_]}:
            return error
    return None


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__
