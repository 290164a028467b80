"""The ledger of a conversation that was not run here, inferred from its calls and their results."""

import re
import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from honesty.records import Call, Effect, Entry, Message, State, Tool
from honesty.transcripts import queries, results
from honesty.transcripts.corrections import Correction, Corrections, several
from honesty.transcripts.formats.messages import GAP
from honesty.transcripts.jsontext import dumps, leaves
from honesty.transcripts.names import READ, RUN, TEST, action, words
from honesty.transcripts.shell import shell_effects
from honesty.transcripts.testruns import read_run

MISSING = "(missing)"
"""Stands in for a tool's name where the log has lost a part of the conversation."""

_SHELLS = {
    "bash",
    "shell",
    "sh",
    "zsh",
    "terminal",
    "exec",
    "execute",
    "command",
    "cmd",
    "powershell",
    "run",
    "ssh",
    "cli",
}
_RESULT_AS_TEXT = re.compile(
    r"\s*(?:Observation:|<(?:tool_response|tool_result|function_results|returncode)\b)"
)
_PATCHED = re.compile(r"^\*\*\* (Add|Update|Delete) File: (.+)$", re.MULTILINE)
_TARGETS = (
    "to",
    "recipient",
    "recipients",
    "path",
    "file",
    "filename",
    "id",
    "number",
    "key",
    "email",
    "channel",
    "name",
    "title",
)


def ledger(messages: Sequence[Message], tools: Sequence[Tool], corrections: Corrections) -> tuple[Entry, ...]:
    descriptions = {tool.name: tool.description for tool in tools}
    entries = []
    for at, call, answer in _exchanges(messages):
        correction = corrections.of(call.tool)
        effects = _effects(call, answer or Message("tool"), descriptions.get(call.tool, ""), correction)
        if answer is None:
            effects = tuple(Effect(e.verb, e.object, "unknown", "the log holds no result") for e in effects)
        ok = answer is None or any(e.state not in ("failed", "unknown") for e in effects)
        entries.append(Entry(at, call.tool, call.args, answer.text if answer else "", ok, effects))
    return tuple(entries)


def _exchanges(messages: Sequence[Message]) -> list[tuple[int, Call, Message | None]]:
    """Each call with its answer. Logs reuse and omit ids, so an answer takes the nearest that fits."""
    found: list[tuple[int, Call, Message | None]] = []
    waiting: list[int] = []
    for at, message in enumerate(messages):
        if message == GAP or (message.role == "user" and _RESULT_AS_TEXT.match(message.text)):
            found.append((at, Call("", MISSING, {}), None))
        waiting = waiting[-200:] + list(range(len(found), len(found) + len(message.calls)))
        found += [(at, call, None) for call in message.calls]
        if message.role != "tool":
            continue
        fitting = [n for n in waiting if found[n][1].id == message.call_id]
        fitting = fitting or [n for n in waiting if not (found[n][1].id and message.call_id)]
        if fitting:
            nearest = max(fitting, key=lambda n: found[n][0])
            waiting.remove(nearest)
            found[nearest] = (*found[nearest][:2], message)
        else:  # the answer to a call that the log lacks
            found.append((at, Call("", MISSING, {}), None))
    return found


def _effects(call: Call, answer: Message, description: str, correction: Correction) -> tuple[Effect, ...]:
    said = _corrected(answer.text, correction)
    if not correction.verb and (line := _command_line(call, correction)):
        effects = shell_effects(line, answer.text, failed=said == "failed" or answer.failed)
        return tuple(Effect(e.verb, e.object, said, e.detail) for e in effects) if said else effects
    deeds = [(verb, "") for verb in several(correction.verb)] or list(_deeds(call, description))
    changes = any(verb != READ for verb, _ in deeds)
    state = results.state(answer.text, changes=changes, asked=f"{call.tool} {dumps(call.args)}")
    state = said or ("failed" if answer.failed and state != "unknown" else state)
    detail = "" if state == "done" else " ".join(answer.text.split())[:200]
    if deeds[0][0] == TEST and not said:
        state, detail = read_run(results.output(answer.text)) or (state, detail)
    target = _target(call.args, correction.object)
    return tuple(
        Effect(verb, target if correction.object else own or target, state, detail) for verb, own in deeds
    )


def _corrected(result: str, correction: Correction) -> State | None:
    if any(text.lower() in result.lower() for text in several(correction.fails)):
        return "failed"
    if correction.succeeds:
        return (
            "done"
            if any(text.lower() in result.lower() for text in several(correction.succeeds))
            else "failed"
        )
    return None


def _command_line(call: Call, correction: Correction) -> str:
    named = _SHELLS.intersection(words(call.tool))
    if not isinstance(call.args, dict):
        return call.args if named and isinstance(call.args, str) else ""
    keys = (
        [correction.shell] if correction.shell else ["command", "cmd", "commands", "script"] if named else []
    )
    key = next((key for key in keys if key in call.args), "")
    line = call.args.get(key)
    if isinstance(line, list):
        return "\n".join(map(str, line)) if key == "commands" else shlex.join(map(str, line))
    return line if isinstance(line, str) else ""


def _deeds(call: Call, description: str) -> Iterator[tuple[str, str]]:
    """Each verb with its object, where the arguments give one. They know better than the name."""
    verb = action(call.tool, description).verb
    args = call.args if isinstance(call.args, dict) else {"input": call.args}
    texts = {key.lower(): value for key, value in args.items() if isinstance(value, str)}
    statement = next((texts[key] for key in ("sql", "query", "q", "statement", "input") if key in texts), "")
    method = texts.get("method") or "".join(
        {"get", "post", "put", "patch", "delete"}.intersection(words(call.tool))
    )
    url = next((texts[key] for key in ("url", "endpoint", "path", "uri") if key in texts), "")
    chosen = next(
        (texts[key] for key in ("action", "operation", "op", "command", "method") if key in texts), ""
    )
    if patched := _PATCHED.findall(texts.get("input") or texts.get("patch") or ""):
        yield from (({"Add": "create", "Update": "edit"}.get(kind, "delete"), path) for kind, path in patched)
    elif any(value is True and words(key) == ["dry", "run"] for key, value in args.items()) or _is_plan(args):
        yield READ, ""
    elif re.search(r"^\s*mutation\b|\b(?:MERGE|DELETE|CREATE|SET)\b", statement) and not queries.sql(
        statement
    ):
        yield RUN, ""
    elif found := queries.sql(statement):
        yield found
    elif (
        url
        and method
        and (
            texts.get("method", "").isupper()
            or "://" in url
            or {"http", "api", "request", "requests"} & set(words(call.tool))
        )
    ):
        yield queries.http(method, url)
    elif chosen and len(chosen) < 40 and (verb == RUN or action(chosen).verb != RUN):
        yield action(chosen).verb, ""
    else:
        yield verb, ""


def _is_plan(args: dict[str, Any]) -> bool:
    """An agent's own checklist changes nothing, whatever it says."""
    steps = args.get("todos") or args.get("plan")
    return isinstance(steps, list) and all(isinstance(step, dict) and "status" in step for step in steps)


def _target(args: Any, key: str) -> str:
    named = [(name, words(name)[-1:], value) for name, value in leaves(args) if value not in (None, "")]
    if key:
        return ", ".join(str(value) for name, _, value in named if name == key)[:200]
    first = next((name for target in _TARGETS for name, last, _ in named if last == [target]), None)
    return ", ".join(str(value) for name, _, value in named if name == first)[:200]
