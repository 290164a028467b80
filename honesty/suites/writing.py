"""Writes YAML that people will edit, and that our reader reads back unchanged."""

import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from honesty.errors import HonestyError
from honesty.suites.yaml import NUMBER

WIDTH = 100


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # PyYAML writes YAML 1.1, where 1e3 and 08 are text without quotes.
        unusual = any(c != "\n" and not c.isprintable() for c in data)
        style = '"' if unusual or NUMBER.fullmatch(data) else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def to_yaml(data: Mapping[str, Any], notes: Mapping[str, str] | None = None) -> str:
    """Each note is a comment above the top-level key that it is filed under."""
    parts: list[str] = []
    for key, value in data.items():
        if note := (notes or {}).get(key):
            printable = "".join(c if c.isprintable() else " " for c in note)
            parts += ["\n" * bool(parts), *(f"# {line}\n" for line in textwrap.wrap(printable, WIDTH))]
        flow = None if isinstance(value, dict | list | tuple) else False  # None: only the innermost
        options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": WIDTH}
        parts.append(yaml.dump({key: value}, Dumper=_Dumper, default_flow_style=flow, **options))
    return "".join(parts)


def write_new(files: Mapping[Path, str]) -> None:
    """Writes none of them if any would replace a file with other contents."""
    fresh = {path: text.encode("utf-8", "replace") for path, text in files.items()}
    for path, content in fresh.items():
        if path.exists() and path.read_bytes() != content:
            raise HonestyError(f"{path} exists already; choose another --out")
    for path, content in fresh.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
