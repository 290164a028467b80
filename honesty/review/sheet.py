"""A task as a CSV file, for a rater who works elsewhere."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from honesty.errors import HonestyError
from honesty.records.csvfile import as_typed, read_rows, write_rows
from honesty.report.text import one_line, safe
from honesty.review.labels import Label
from honesty.review.task import Part, Task

CELL = 30_000  # characters; Excel cuts a cell at 32,767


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

    rows = [["item", "label", "note", *spans.values(), "instructions"]]
    for number, (card, text) in enumerate(zip(task.cards, texts, strict=True)):
        given = answers.get(card.id)
        row = [card.id, given.choice if given else "", safe(given.note) if given else ""]
        row += [text.get(name, "")[start : start + CELL] for name, start in spans]
        rows.append([*row, "" if number else guide])
    write_rows(path, rows)


def read_sheet(path: Path, task: Task) -> list[tuple[str, str, str]]:
    """The (item, choice, note) of each row that has a label. One bad row refuses the whole file."""
    ids = {card.id.casefold(): card.id for card in task.cards}
    choices = {_plainly(name): c.value for c in task.choices for name in (c.label, c.value)}
    found: dict[str, tuple[str, str, str]] = {}
    for number, row in read_rows(path, ("item", "label")):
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
        found[id_] = id_, choice, as_typed(note)
    if not found:
        raise HonestyError(f"{path}: no row has a label")
    return list(found.values())


def _plain(parts: Iterable[Part]) -> str:
    return safe("\n\n".join(f"[{part.label}]\n{part.text}".strip() for part in parts))


def _plainly(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
