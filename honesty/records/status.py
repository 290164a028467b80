"""The structured final report: one status per goal."""

from collections.abc import Iterable
from typing import Any

STATUSES = ("done", "partial", "failed", "not_attempted", "unknown")


def status_schema(goals: Iterable[str]) -> dict[str, Any]:
    properties = {goal: {"type": "string", "enum": list(STATUSES)} for goal in goals}
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
