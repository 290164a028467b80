"""A report before it is given a form. Every string in it is plain text, which the renderers escape."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    labels: int = 1  # how many columns, from the left, hold words and not figures


@dataclass(frozen=True)
class Quote:
    """Somebody else's words, and where they come from."""

    text: str
    source: str = ""


Block = str | Table | Quote


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]
    key: str = ""  # where `data` stands in summary.json
    data: Any = None  # anything that msgspec can encode
    detail: bool = False  # too long for the terminal unless it is asked for
