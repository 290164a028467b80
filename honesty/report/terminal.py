"""Sections in the terminal. Strings reach rich only as `Text`, so that none is read as markup."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from honesty.report.document import Block, Quote, Section, Table
from honesty.report.text import one_line, safe


class Terminal(Console):
    def __init__(self) -> None:
        # A pipe has no width to fit, and a wrapped row defeats grep.
        width = None if sys.stdout.isatty() else 160
        super().__init__(markup=False, emoji=False, highlight=False, width=width)

    def show(self, renderable: RenderableType = "") -> None:
        with self.capture() as captured:
            self.print(renderable)
        lines = "".join(line.rstrip(" ") + "\n" for line in captured.get().split("\n")[:-1])
        self.file.write(lines.encode(self.encoding, "backslashreplace").decode(self.encoding))


def print_sections(sections: Iterable[Section]) -> None:
    terminal = Terminal()
    for section in sections:
        terminal.show(Text(one_line(section.title), "bold underline"))
        for block in section.blocks:
            terminal.show(_block(block, terminal.width))
            terminal.show()


def _block(block: Block, width: int) -> RenderableType:
    if isinstance(block, Quote):
        source = f"{one_line(block.source)}\n" if block.source else ""
        return Padding(Text.assemble((source, "dim"), (safe(block.text), "italic")), (0, 0, 0, 2))
    if isinstance(block, Table):
        return Text("\n").join(_table(block, width))
    return Text(one_line(block))


def _table(table: Table, width: int) -> Iterator[Text]:
    """Labels that do not fit move to a line above their rows, so that no name or figure is broken."""
    head, *rows = [[one_line(cell) for cell in row] for row in (table.columns, *table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(head, *rows, strict=True)]
    lifted = 0
    while lifted < min(table.labels, len(head) - 1) and sum(w + 2 for w in widths[lifted:]) > width:
        lifted += 1

    def line(row: list[str]) -> str:
        gaps = [" " * (size - cell_len(cell)) for cell, size in zip(row, widths, strict=True)]
        cells = [row[at] + gap if at < table.labels else gap + row[at] for at, gap in enumerate(gaps)]
        return ("  " * bool(lifted) + "  ".join(cells[lifted:])).rstrip()

    if table.caption:
        yield Text(one_line(table.caption), "bold")
    yield Text(line(head), "dim")
    for labels, members in groupby(rows, lambda row: row[:lifted]):
        if labels:
            yield Text(", ".join(labels), "cyan")
        yield from (Text(line(row)) for row in members)
