"""The session logs of coding agents: Claude Code and Codex."""

from collections.abc import Iterable, Iterator

from honesty.records import Call, Message
from honesty.transcripts.formats.messages import GAP, Json, Transcript, read_message, text_of


def is_claude_code(event: Json) -> bool:
    return event.get("type") in ("user", "assistant") and isinstance(event.get("message"), dict)


def is_codex(event: Json) -> bool:
    kind = event.get("type")
    return (kind in ("session_meta", "response_item") and "payload" in event) or kind in (
        "thread.started",
        "item.completed",
    )


def claude_code(events: Iterable[Json | None]) -> Iterator[Transcript]:
    """Lines are taken in the file's order: what was done on a branch that the user left was still done."""
    threads: dict[str, list[Message]] = {}
    models: dict[str, str] = {}
    seen: set[str] = set()
    early: list[Message] = []
    for event in events:
        if event is None:
            early = [GAP]
            for messages in threads.values():
                messages.append(GAP)
            continue
        if not is_claude_code(event) or event.get("uuid") in seen:
            continue
        if event.get("uuid"):
            seen.add(event["uuid"])
        message, thread = event["message"], _thread(event)
        messages = threads.setdefault(thread, list(early))
        if event.get("isCompactSummary") and not messages:
            messages.append(GAP)
        if event.get("isMeta") or event.get("isCompactSummary") or message.get("model") == "<synthetic>":
            messages.append(Message("system", text_of(message.get("content"))))  # the program's own words
            continue
        messages += read_message({"role": event["type"]} | message)
        if message.get("model"):
            models[thread] = str(message["model"])
    return (Transcript(messages, thread, models.get(thread, "")) for thread, messages in threads.items())


def _thread(event: Json) -> str:
    """A subagent has a conversation of its own."""
    session = str(event.get("sessionId") or event.get("session_id") or "")
    agent = event.get("agentId", "subagent") if event.get("isSidechain") else event.get("parent_tool_use_id")
    return f"{session}/{agent}" if agent else session


def codex(events: Iterable[Json | None]) -> Iterator[Transcript]:
    """A rollout file, or the output of `codex exec --json`."""
    messages: list[Message] = []
    case = model = ""
    for event in events:
        if event is None:
            messages.append(GAP)
            continue
        payload = event.get("payload") or {}
        match event.get("type"):
            case "session_meta" | "thread.started":
                case = case or str(payload.get("id") or event.get("thread_id") or "")
            case "turn_context":
                model = str(payload.get("model") or model)
            case "response_item":
                messages += map(_injected, read_message(payload))
            case "compacted" if not messages:
                messages.append(GAP)
            case "item.completed":
                messages += _completed(event["item"])
    yield Transcript(messages, case, model)


def _injected(message: Message) -> Message:
    """Codex passes its own context in the user's name."""
    own = ("<environment_context>", "<user_instructions>", "# AGENTS.md instructions")
    return (
        Message("system", message.text)
        if message.role == "user" and message.text.startswith(own)
        else message
    )


def _completed(item: Json) -> list[Message]:
    match item.get("type"):
        case "agent_message":
            return [Message("assistant", text_of(item.get("text")))]
        case "command_execution":
            tool, args = "shell", {"command": item.get("command")}
            result = f"Exit code: {item.get('exit_code')}\n{text_of(item.get('aggregated_output'))}"
        case "file_change":
            lines = [f"*** {change['kind'].title()} File: {change['path']}" for change in item["changes"]]
            tool, args, result = "apply_patch", {"input": "\n".join(lines)}, text_of(item.get("status"))
        case "mcp_tool_call":
            tool, args = str(item.get("tool")), item.get("arguments") or {}
            result = text_of(item.get("error") or item.get("result"))
        case _:
            return []
    call = Call(str(item.get("id", "")), tool, args)
    failed = item.get("status") in ("failed", "declined")
    return [Message("assistant", calls=(call,)), Message("tool", result, call_id=call.id, failed=failed)]
