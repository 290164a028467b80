"""Sections as Markdown."""

import re
from collections.abc import Iterable

from honesty.report.document import Block, Quote, Section, Table
from honesty.report.text import one_line

_MARKUP = re.compile(
    r"""[\\`*|~$&@]
    | (?<![^\W_])_ | _(?![^\W_])  # inside a word it is no emphasis
    | <(?![\d.]+%(?:\ |$))
    | (?<=\])[(\[:]  # brackets make no link or definition unless one of these follows
    | :(?=//) | (?<=www)\.
    | ^[-+\#>=]""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def escape(text: str) -> str:
    """One line that renders as itself: no emphasis, link, image, HTML, list, heading or table cell."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text)))


def markdown(title: str, sections: Iterable[Section]) -> str:
    parts = [f"# {escape(title)}"]
    for section in sections:
        parts += [f"## {escape(section.title)}", *map(_block, section.blocks)]
    return "\n\n".join(parts) + "\n"


def _block(block: Block) -> str:
    if isinstance(block, Quote):
        return (f"{escape(block.source)}\n\n" if block.source else "") + f"> {escape(block.text)}"
    if isinstance(block, Table):
        rule = ["---" if at < block.labels else "--:" for at in range(len(block.columns))]
        rows = [map(escape, block.columns), rule, *(map(escape, row) for row in block.rows)]
        caption = f"**{escape(block.caption)}**\n\n" if block.caption else ""
        return caption + "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return escape(block)
