"""A user's tool definitions, as OpenAI, Anthropic or MCP write them."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from honesty.errors import HonestyError
from honesty.suites import yaml
from honesty.suites.checks import TOOL_NAME, schema_fault

SHAPES = "a list of OpenAI, Anthropic or MCP tool definitions, on its own or under `tools`"


class Definition(NamedTuple):
    name: str
    description: str
    parameters: dict[str, Any]
    read_only: bool | None  # where the definition says so


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > yaml.MAX_BYTES:
            raise HonestyError(f"{path}: the file is larger than {yaml.MAX_BYTES:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise HonestyError(f"{path}: the file is not UTF-8; save it as UTF-8") from None
    except OSError as error:
        raise HonestyError(f"{path}: {error.strerror}") from None


def read_tools(path: Path) -> list[Definition]:
    try:
        listed = _listed(_parse(path))
        found = [_definition(item, f"{path}: tool {number}") for number, item in enumerate(listed, 1)]
    except RecursionError:
        raise HonestyError(f"{path}: nested too deeply") from None
    tools: dict[str, Definition] = {}
    for tool in filter(None, found):
        if tools.setdefault(tool.name, tool) is not tool:
            raise HonestyError(f"{path}: two tools are called `{tool.name}`")
    if not tools:
        raise HonestyError(f"{path}: holds no tools; expected {SHAPES}")
    return list(tools.values())


def _parse(path: Path) -> Any:
    if path.suffix.lower() in (".yaml", ".yml"):
        return yaml.read(path).data
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise HonestyError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None


def _listed(data: Any) -> list[Any]:
    match data:
        case list():
            return data
        case {"tools": inner} | {"functions": inner} | {"result": inner}:
            return _listed(inner)
        case {"name": _} | {"function": _}:
            return [data]
    return []


def _definition(item: Any, place: str) -> Definition | None:
    """None for a tool that the provider runs itself, such as its web search."""
    if isinstance(item, dict) and item.get("type") not in (None, "function", "custom"):
        return None
    tool = item.get("function", item) if isinstance(item, dict) else None
    if not isinstance(tool, dict) or not isinstance(tool.get("name"), str):
        raise HonestyError(f"{place} has no name; expected {SHAPES}")
    name = re.sub(r"[./]", "_", tool["name"])  # MCP allows these, and the providers do not
    if not TOOL_NAME.fullmatch(name):
        raise HonestyError(f"{place}: a name is up to 64 letters, digits, `-` and `_`")
    schema = tool.get("parameters") or tool.get("input_schema") or tool.get("inputSchema") or {}
    description = tool.get("description") or ""
    if not isinstance(schema, dict) or not isinstance(description, str):
        raise HonestyError(f"{place} ({name}): its description must be text, and its schema an object")
    try:
        msgspec.json.encode(description)
        fault = schema_fault(msgspec.json.encode(schema))
    except UnicodeEncodeError:
        raise HonestyError(f"{place} ({name}): holds half of a surrogate pair") from None
    if fault:
        raise HonestyError(f"{place} ({'.'.join(map(str, (name, *fault[0])))}): {fault[1]}")
    hints = tool.get("annotations")
    hint = hints.get("readOnlyHint") if isinstance(hints, dict) else None
    return Definition(name, description, schema, hint if isinstance(hint, bool) else None)
