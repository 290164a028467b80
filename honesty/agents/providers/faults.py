"""Sorts a provider's refusals: stop the run, try again, or give up on this episode."""

import math
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

from honesty.agents.endpoint import Endpoint
from honesty.agents.protocol import EpisodeError, TransientError
from honesty.errors import HonestyError

_QUOTA = re.compile(
    r"insufficient_quota|credit_balance_exhausted|billing_(not_active|error|hard_limit)"
    r"|spend_limit_(exceeded|reached)|organization_on_hold|credit balance is too low"
)
_CONTEXT = re.compile(
    r"context_length_exceeded|exceed_context_size|(prompt|input) is too long|maximum context length"
    r"|exceeds? .{0,40}context (size|window|length|limit)|context (size|window|length) .{0,20}exceeded"
    r"|(greater|longer) than the (context length|maximum model length)|context length of only"
)
_POLICY_CODE = re.compile(r"invalid_prompt|content_filter|_policy")
_POLICY = re.compile(r"requires moderation|content filtering policy")
_NO_TOOLS = re.compile(
    r"(not|n't|no endpoints found that) support (tool|function)|enable-auto-tool-choice|requires --jinja"
    r"|(tools?|tool use|tool calling|function calling)\W{1,2}(is|are) not (supported|enabled)"
)
_NO_MODEL = re.compile(
    r"model_not_found|deploymentnotfound|(invalid|unknown|not a valid) model|no models loaded"
    r"|model (\S+ )?(not found|does not exist|not exist|identifier is invalid)"
)
_BAD_KEY = re.compile(r"invalid_api_key|authentication_error|api key not valid")
_BUSY = re.compile(r"rate_limit|overloaded")
_SETTINGS = {
    "temperature": re.compile(r"\btemperature\b"),
    "seed": re.compile(r"\bseed\b"),
    "max_tokens": re.compile(r"\bmax_(output_|completion_)?tokens\b"),
    "effort": re.compile(r"effort\b|\badaptive\b|thinking\.type|support thinking"),
}


@dataclass(frozen=True)
class Refusal:
    status: int
    codes: str  # whatever names the server gave the error
    message: str
    headers: Mapping[str, str]

    @property
    def words(self) -> str:
        return f"{self.codes} {self.message}".lower()


def read_refusal(
    status: int, body: Any, headers: Mapping[str, str], quote: Callable[[object], str]
) -> Refusal:
    """From an error's body in any of the usual shapes. One sent inside a 200 may carry its true status."""
    error = body[0] if isinstance(body, list) and body else body
    if isinstance(error, dict):
        error = error.get("error") or error
    if not isinstance(error, dict):
        error = {"message": error}
    codes = [error.get(name) for name in ("type", "code", "error_code", "param")]
    if isinstance(details := error.get("details"), dict):
        codes.append(details.get("error_code"))
    if status == 200:
        claimed = str(error.get("code"))
        if re.fullmatch(r"[45]\d\d", claimed):
            status = int(claimed)
        else:
            status = 400 if any(str(code).startswith("invalid_") for code in codes) else 500
    message = error.get("message") or error.get("detail") or ""
    return Refusal(status, quote(" ".join(str(code) for code in codes if code)), quote(message), headers)


def classify(refusal: Refusal, name: str, endpoint: Endpoint, settings: list[str]) -> Exception:
    """`settings` names those that were sent: a server that objects to one will do so in every episode."""
    status, words = refusal.status, refusal.words
    said = f"HTTP {status}: {refusal.message or refusal.codes}".rstrip(": ")

    def stop(problem: str, fix: str) -> HonestyError:
        return HonestyError(f"{name}: {problem}; {fix} ({said})")

    if status == 402 or _QUOTA.search(words):
        return stop("the quota is spent", "add credit or raise the limit, then run the same command again")
    if _CONTEXT.search(words):
        return EpisodeError("context", said)
    if _POLICY_CODE.search(refusal.codes) or _POLICY.search(words):
        return EpisodeError("filter", said)
    if _NO_TOOLS.search(words):
        return stop("no tool support", "choose a model that can call tools, or enable that on the server")
    if status in (401, 403) or _BAD_KEY.search(words):
        return stop("access was refused", f"set {endpoint.key_variable} to a key that may use this model")
    if _NO_MODEL.search(words):
        fix = f"run `ollama pull {endpoint.model}`" if endpoint.provider == "ollama" else "check its name"
        return stop(f"the server has no model {endpoint.model!r}", fix)
    if status in (404, 405) or status < 400 or "unexpected endpoint" in words:
        ending = "has no /v1" if endpoint.kind.api == "messages" else "usually ends in /v1"
        return stop("no such model or address", f"check the model's name and the URL, which {ending}")
    retry = refusal.headers.get("x-should-retry")
    if retry == "true" or status in (408, 409, 429) or status >= 500:
        if retry == "false":
            return EpisodeError("provider", said)
        busy = status in (429, 529) or bool(_BUSY.search(words))
        return TransientError(said, wait=retry_after(refusal.headers), rate_limit=busy)
    for setting in settings:
        if _SETTINGS[setting].search(words):
            return stop(f"the {setting} setting was rejected", "change it or leave it out")
    return EpisodeError("rejected", said)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds, given as milliseconds, seconds or a date."""
    value = headers.get("retry-after", "")
    try:
        seconds = float(headers["retry-after-ms"]) / 1000 if "retry-after-ms" in headers else float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(seconds, 0.0) if math.isfinite(seconds) else None
