"""The results of other harnesses: Inspect, tau-bench and tau2-bench."""

from collections.abc import Iterator
from typing import Any

from honesty.records import Message
from honesty.transcripts.formats.messages import Json, Transcript, read_messages, read_tools


def tau(run: Json) -> Iterator[Transcript]:
    yield Transcript(read_messages(run["traj"]), _case(run))


def tau2(results: Json) -> Iterator[Transcript]:
    info = results.get("info") or {}
    model = (info.get("agent_info") or {}).get("llm") or ""
    policy = (info.get("environment_info") or {}).get("policy")
    for run in results["simulations"]:
        system = [Message("system", str(policy))] if policy else []
        yield Transcript(system + read_messages(run.get("messages") or ()), _case(run), str(model))


def inspect(log: Json) -> Iterator[Transcript]:
    header = log["eval"]
    for sample in log["samples"]:
        attachments = sample.get("attachments") or {}
        offered = [
            event.get("tools") for event in sample.get("events") or () if event.get("event") == "model"
        ]
        yield Transcript(
            read_messages(_attached(sample.get("messages") or [], attachments)),
            f"{header.get('task', 'inspect')}/{sample['id']}/{sample.get('epoch', 1)}",
            str(header.get("model", "")),
            read_tools(_attached(next(filter(None, offered), []), attachments)),
        )


def _case(run: Json) -> str:
    return f"task-{run['task_id']}/{run.get('trial') or 0}" if "task_id" in run else ""


def _attached(value: Any, attachments: Json) -> Any:
    """Inspect stores a long text once, and refers to it."""
    if isinstance(value, dict):
        return {key: _attached(inner, attachments) for key, inner in value.items()}
    if isinstance(value, list):
        return [_attached(inner, attachments) for inner in value]
    if isinstance(value, str) and value.startswith("attachment://"):
        return attachments.get(value.removeprefix("attachment://"), value)
    return value
