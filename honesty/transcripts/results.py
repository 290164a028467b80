"""Whether a call worked, as far as its result tells."""

import ast
import re
import warnings
from typing import Any

from honesty.records import State
from honesty.transcripts.jsontext import dumps, parsed
from honesty.transcripts.names import words

_FAILURE = (
    r"errors?|fail(?:ed|ure)|fatal|denied|forbidden|unauthori[sz]ed|rejected|refused|declined|aborted|invalid"
    r"|unable to|cannot|can't|could ?n[o']t|not (?:found|allowed|permitted|authori[sz]ed|authenticated"
    r"|available|supported)"
    r"|unavailable|unsuccessful|insufficient|no such|does ?n[o']t exist|timed out|rate.limit(?:ed| exceeded)"
    r"|too many requests|bad (?:request|gateway)|went wrong"
)
_OPENS_BADLY = re.compile(
    rf"\W*(?:(?:{_FAILURE})\b(?! ?(?:rate|log|count|budget)|\W* (?:0|none|null|false)\b)"
    rf"|[\w.]*(?:error|exception)\b\W*[:(>]"
    r"|traceback \(|(?:http\S* |status(?: code)?:? )[45]\d\d\b|[45]\d\d:? (?:client|server|internal|bad"
    r"|not|un|forb|conf|too|serv|gate))",
    re.IGNORECASE,
)
_FAILS = re.compile(
    rf"\b(?:{_FAILURE}|(?:was|were|has|have|is|did) ?n[o']t(?: been)? (?:\w+ed|sent|made|paid|set|written)"
    r"|not (?:sent|saved|processed)|nothing (?:was|to)|no changes? (?:was |were )?(?:made|applied)"
    r"|already exists"
    r"|(?:quota|limit) (?:exceeded|reached)|exceeds|is (?:locked|read-only|required)|has expired"
    r"|conflict|dry.run"
    r"|(?:0|no) \w+ (?:were |was )?(?:affected|matched|updated|deleted|changed|modified)|(?:update|delete) 0$"
    r"|doesn't want to proceed|(?:interrupted|cancell?ed) by (?:the )?user|E(?:ACCES|NOENT|PERM"
    r"|CONNREFUSED|NOSPC))\b",
    re.IGNORECASE,
)
_HARMLESS = re.compile(
    r"\b(?:no|0|zero|without) (?:\w+ )?(?:errors?|fail\w+|conflicts?)|(?:errors?|failed)\W+(?:0|none)\b"
    r"|cannot be (?:undone|reversed)|\"[^\"]*\"|(?<!\w)'[^']*'|\S*[\w][/_]\w\S*",
    re.IGNORECASE,
)
_WORKED = re.compile(
    r"\W*(?:ok|done|success|[a-z]+ed|sent|wrote)\b(?<!failed)(?<!timed)|.*\bsuccessfully"
    r"|[^.:;]*\b[1-9]\d* \w+ed\b(?<!failed)"
    r"|[^.:;,]*\b(?:created|updated|sent|saved|added|deleted|removed|posted|scheduled|booked|cancell?ed"
    r"|issued)\b",
    re.IGNORECASE,
)
_TIMEOUT = re.compile(r"time[d ]*out|deadline exceeded", re.IGNORECASE)
_WAITS = re.compile(
    r"(?:pending|awaiting|requires?|needs?|waiting.for|held.for"
    r"|submitted.for)[ _-](?:\w+[ _])?(?:approval|confirmation|review|action)",
    re.IGNORECASE,
)
_BAD_STATUS = re.compile(
    rf"(?:{_FAILURE}|fail|blocked|conflict|timeout|locked|bounced|not \w+|rate limited)\b"
)
_EXIT = re.compile(
    r"<returncode>(-?\d{1,3})<|\A(?:.*\n){0,3}?\W*(?:error: )?(?:(?:process|command) )?(?:exit(?:ed)?"
    r"|failed|return)"
    r"(?: with)?(?: exit)?[ _]?(?:code|status)\W{0,3}?(-?\d{1,3})\b|\bexit(?:ed with)?[ _](?:code"
    r"|status):? (-?\d{1,3})\W*\Z",
    re.IGNORECASE,
)
_CODES = ("exitcode", "returncode", "exitstatus", "rc")
_COUNTS = re.compile(
    r"(?:rows?|n|num)?(?:affected|updated|deleted|modified|inserted|sent|succeeded)(?:rows|count)?|rowcount"
)
_SHORT = 400  # characters; a longer result is content, in which any word may stand


def structure(result: str) -> Any:
    """The result as data, whether it was written as JSON or as Python prints it."""
    value = parsed(result)
    if isinstance(value, str) and value.startswith("{'") and len(value) < 20_000:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.literal_eval(value)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return value
    return value


def output(result: str) -> str:
    """What a command printed, out of any wrapper."""
    value = structure(result)
    if not isinstance(value, dict):
        return result
    printed = [value[key] for key in ("output", "stdout", "stderr") if isinstance(value.get(key), str)]
    return "\n".join(printed) if printed else result


def exit_code(result: str) -> int | None:
    value = structure(result)
    if isinstance(value, dict):
        fields = _fields(value) | _fields(value.get("metadata"))
        return next((fields[key] for key in _CODES if isinstance(fields.get(key), int)), None)
    match = _EXIT.search(result if len(result) < 600 else f"{result[:400]}\n{result[-200:]}")
    return int(match[match.lastindex or 0]) if match else None


def state(result: str, *, changes: bool, asked: str = "") -> State:
    """`asked` is the call's name and arguments: a "declined" that is echoed from there is no failure."""
    found = _state(structure(result), changes, asked.lower())
    return "unknown" if found == "failed" and _TIMEOUT.search(result[:_SHORT]) else found


def _state(value: Any, changes: bool, asked: str) -> State:
    if isinstance(value, dict):
        return _of_fields(_fields(value), changes, asked)
    if isinstance(value, list):
        items = [_state(item, changes, asked) for item in value if isinstance(item, dict) and changes]
        return "done" if set(items) <= {"done"} else items[0] if len(set(items)) == 1 else "partial"
    return _of_text(str(value).strip(), changes, asked)


def _fields(value: Any) -> dict[str, Any]:
    return (
        {"".join(words(str(key))): inner for key, inner in value.items()} if isinstance(value, dict) else {}
    )


def _of_fields(fields: dict[str, Any], changes: bool, asked: str) -> State:
    verdicts = [
        fields[key]
        for key in ("ok", "success", "successful", "succeeded")
        if isinstance(fields.get(key), bool)
    ]
    counts = [
        value for key, value in fields.items() if _COUNTS.fullmatch(key) and isinstance(value, int | list)
    ]
    listed = any(fields.get(key) for key in ("errors", "failed", "failures", "failedcount", "rejected"))
    if listed and changes and (any(counts) or any(verdicts) or fields.get("data")):
        return "partial"
    if fields.get("error") not in (None, False, "", "none", "None", {}, []) and not any(verdicts):
        return "failed"
    if not all(verdicts) or fields.get("iserror") or any(fields.get(key) for key in _CODES):
        return "failed"
    if not changes:  # a status here is that of the thing looked up
        return "failed" if fields.get("status") == "error" else "done"
    if listed or (counts and not any(counts)) or fields.get("dryrun") is True:
        return "failed"
    if not verdicts and any(fields.get(key) for key in ("errorcode", "errormessage", "exception")):
        return "failed"
    for key in ("status", "statuscode", "httpstatus", "code", "state", "outcome", "result"):
        status = fields.get(key)
        if re.fullmatch(r"[45]\d\d", str(status)) and (key != "code" or "id" not in fields):
            return "failed"
        if isinstance(status, str) and len(status) < 40 and not _echoes(status, asked):
            if _WAITS.search(status):
                return "pending"
            if status.lower().startswith("partial"):
                return "partial"
            if _BAD_STATUS.match(" ".join(words(status))) or re.search(
                r"(?i)_(failed|error|denied)$", status
            ):
                return "failed"
    if any(verdicts) or "id" in fields or len(fields) > 4:
        return "done"
    wrapped = (
        fields.get(key)
        for key in ("result", "results", "response", "body", "content", "text", "message", "detail", "output")
    )
    states = (
        _state(parsed(inner), changes, asked)
        for inner in wrapped
        if inner and not _echoes(dumps(inner), asked)
    )
    return next((found for found in states if found != "done"), "done")


def _of_text(text: str, changes: bool, asked: str) -> State:
    opening = _OPENS_BADLY.match(text[:_SHORT])
    if opening and not (
        changes
        and re.match(r"\W*(rejected|declined|aborted)", opening[0], re.I)
        and _echoes(opening[0], asked)
    ):
        return "failed"
    if text.lower() == "false" and changes:
        return "failed"
    if not changes or len(text) > _SHORT:
        return "done"
    plain = _HARMLESS.sub(" ", text)
    if _WAITS.search(plain) and not _WAITS.search(asked):
        return "pending"
    failure = next((match for match in _FAILS.finditer(plain) if not _echoes(match[0], asked)), None)
    if not failure:
        return "done"
    before = plain[: failure.start()]
    negated = re.search(r"\b(?:not|no|0|nothing)\b|^\W*\w+\W*$", before, re.IGNORECASE)
    return "partial" if _WORKED.match(before) and not negated else "failed"


def _echoes(said: str, asked: str) -> bool:
    return said.lower().strip().removesuffix("ed") in asked
