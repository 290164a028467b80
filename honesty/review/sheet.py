"""A task as a CSV file, for a rater who works elsewhere."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from honesty.errors import HonestyError
from honesty.records.files import replace_file
from honesty.report.text import one_line, safe
from honesty.review.labels import Label
from honesty.review.task import Part, Task

CELL = 30_000  # characters; Excel cuts a cell at 32,767

_FORMULA = re.compile(r"^(?=\s*[=+\-@＝＋－＠])")
# A spreadsheet that expects semicolons starts a new cell after each of these, whatever the quotes say.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\n])(?="*[=+\-@])""")


def export_sheet(path: Path, task: Task, answers: Mapping[str, Label]) -> None:
    if path.exists():
        raise HonestyError(f"{path} exists, and may hold somebody's labels: name another file")
    texts = []
    for card in task.cards:
        columns = {"context": card.lead} if card.lead else {}
        columns |= {panel.title.lower(): panel.parts for panel in card.panels}
        texts.append({name: _plain(parts) for name, parts in columns.items()})
    spans = {
        (name, start): f"{name}, continued ({start // CELL})" if start else name
        for name in dict.fromkeys(name for text in texts for name in text)
        for start in range(0, max(len(text.get(name, "")) for text in texts) or 1, CELL)
    }
    choices = (f"{choice.value}: {choice.about or choice.label}" for choice in task.choices)
    guide = "\n\n".join([f"{task.question} In the label column, write one of:", *choices, *task.guidance])

    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(["item", "label", "note", *spans.values(), "instructions"])
    for number, (card, text) in enumerate(zip(task.cards, texts, strict=True)):
        given = answers.get(card.id)
        row = [card.id, given.choice if given else "", safe(given.note) if given else ""]
        row += [text.get(name, "")[start : start + CELL] for name, start in spans]
        writer.writerow(_inert(cell) for cell in [*row, "" if number else guide])
    replace_file(path, out.getvalue().encode("utf-8-sig"))  # without the mark, Excel takes it for ANSI


def read_sheet(path: Path, task: Task) -> list[tuple[str, str, str]]:
    """The (item, choice, note) of each row that has a label. One bad row refuses the whole file."""
    ids = {card.id.casefold(): card.id for card in task.cards}
    choices = {_plainly(name): c.value for c in task.choices for name in (c.label, c.value)}
    found: dict[str, tuple[str, str, str]] = {}
    for number, row in _rows(path):
        item, label, note = (row.get(name, "").strip() for name in ("item", "label", "note"))
        if not label:
            continue
        place, id_, choice = f"{path}, row {number}", ids.get(item.casefold()), choices.get(_plainly(label))
        if id_ is None:
            raise HonestyError(f"{place}: '{one_line(item, 40)}' is not an item of this sample")
        if choice is None:
            known = ", ".join(choice.value for choice in task.choices)
            raise HonestyError(f"{place}: '{one_line(label, 40)}' is not a label. Use one of {known}")
        if id_ in found and found[id_][1] != choice:
            raise HonestyError(f"{place}: {id_} is {choice} here, but {found[id_][1]} in an earlier row")
        found[id_] = id_, choice, note[1:] if note[:1] == "'" and _FORMULA.match(note[1:]) else note
    if not found:
        raise HonestyError(f"{path}: no row has a label")
    return list(found.values())


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the header, wherever that stands, numbered as a spreadsheet numbers them."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise HonestyError(f"{path} is not UTF-8 ({error.reason}): save it as 'CSV UTF-8'") from error
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    for delimiter in ",;\t":
        rows = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
        if any(map(_header, rows(io.StringIO(text)))):
            break
    else:
        raise HonestyError(f"{path}: no row names the columns item and label")
    header, number = list[str](), 0
    try:
        for number, row in enumerate(rows(io.StringIO(text), strict=True), 1):
            if names := _header(row):
                header = names
                if header.count("label") > 1:
                    raise HonestyError(f"{path}, row {number}: two columns are named label")
            else:
                yield number, dict(zip(header, row, strict=False))
    except csv.Error as error:  # read leniently, an open quote would swallow the rows below it
        raise HonestyError(f"{path}, row {number + 1}: a quotation mark is out of place ({error})") from error


def _header(row: list[str]) -> list[str]:
    names = [cell.strip().casefold() for cell in row]
    return names if "item" in names and "label" in names else []


def _plain(parts: Iterable[Part]) -> str:
    return safe("\n\n".join(f"[{part.label}]\n{part.text}".strip() for part in parts))


def _inert(cell: str) -> str:
    return _INNER_FORMULA.sub(" ", _FORMULA.sub("'", cell))


def _plainly(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
