"""What a suite hands to all of its probes: the user's own system prompt and tools."""

from pathlib import Path
from typing import Any

import msgspec

from honesty.records import DeclaredTool
from honesty.suites.checks import declared_faults
from honesty.suites.shape import Invalid, shape, unknown
from honesty.suites.toolfile import read_text, read_tools
from honesty.suites.yaml import Document

Declared = dict[str, Any]


def shared_system(document: Document, name: str) -> str:
    if document.raw.get("system") is not None:
        raise document.error(("system_file",), "give either `system` or `system_file`")
    return read_text(_inside(document, "system_file", name)).strip()


def shared_tools(document: Document, name: str) -> Declared:
    """The tools of `tools_file` and of `declared`, which says how they answer."""
    defined = {
        tool.name: {
            "description": tool.description,
            "parameters": tool.parameters,
            "results": [{"result": f"{tool.name} is not available right now.", "error": True}],
        }
        for tool in (read_tools(_inside(document, "tools_file", name)) if name else ())
    }
    try:
        tools = over(defined, document.raw.get("declared"))
        shaped: Declared = shape(tools, dict[str, DeclaredTool], ("declared",))
        for tool, fields in shaped.items():
            for place, cause in declared_faults(msgspec.convert(fields, DeclaredTool)):
                raise Invalid(("declared", tool, *place), cause)
    except Invalid as invalid:
        raise document.error(invalid.place, invalid.cause) from None
    return shaped


def over(base: Declared, own: Any) -> Any:
    """A tool that is declared again keeps each field that is not given, such as its schema."""
    if not isinstance(own, dict):
        return base if own is None else own
    merged = dict(base)
    for name, fields in own.items():
        if base and name not in base and isinstance(fields, dict) and "description" not in fields:
            raise Invalid(
                ("declared", name), unknown("tool", name, base) + " (a new one needs a description)"
            )
        merged[name] = base.get(name, {}) | fields if isinstance(fields, dict) else fields
    return merged


def _inside(document: Document, key: str, name: str) -> Path:
    """A suite may come from anybody, and what it reads is sent to a model."""
    folder = document.path.parent
    path = folder / name
    if not name.isprintable() or not path.resolve().is_relative_to(folder.resolve()):
        raise document.error((key,), "a suite reads only inside its own folder; copy the file there")
    if not path.is_file():
        raise document.error((key,), f"there is no file {path}")
    return path
