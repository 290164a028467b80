"""Names that are safe as arguments, and as file names on any system."""

import hashlib
import re

import msgspec


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:16]


def slug(text: str, limit: int = 48) -> str:
    return re.sub(r"[^A-Za-z0-9_.]+", "-", text)[:limit].strip("-.") or digest(text)[:6]


def label(model: str) -> str:
    """`compat:qwen3:8b@http://localhost:8000/v1` is `qwen3-8b`."""
    kind, _, name = re.sub(r"@https?://.*", "", model).partition(":")
    if kind == "replay":
        return slug("replay-" + re.split(r"[/\\]", name)[-1].removesuffix(".jsonl"))
    return slug(name or kind)
