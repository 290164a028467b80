"""Ratings as a CSV file: a study writes one, and anybody's can be read."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar, get_args

from honesty.errors import HonestyError
from honesty.records.csvfile import SURPLUS, as_typed, read_rows, write_rows
from honesty.report.text import one_line
from honesty.review.study.folder import Order
from honesty.review.study.ratings import By, Facts, Rating, Ratings, Winner, winner_of

T = TypeVar("T")

REQUIRED = ("item", "arm", "rater", "winner")
COLUMNS = (*Rating.__annotations__, *Facts.__annotations__)

_BLANK = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}
_WINNERS: dict[str, Winner] = {name: name for name in get_args(Winner)}
_ORDERS: dict[str, Order] = {"ab": "ab", "ba": "ba"}
_BY: dict[str, By] = {"judge": "judge", "person": "person", "model": "model", "human": "person"}
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SPELLINGS = {"incoherent": "incoherence", "repetitive": "repetition", "moralizing": "moralising"}
_PERSON = re.compile(r"(human|person)(?![a-z])", re.IGNORECASE)


class _Bad(Exception):
    """What is wrong with a row, whose place the reader adds."""


def write_ratings(path: Path, ratings: Ratings) -> None:
    rows = (asdict(row) | asdict(ratings.facts.get((row.arm, row.item), Facts())) for row in ratings.rows)
    write_rows(path, [COLUMNS, *(map(_cell, row.values()) for row in rows)])


def _cell(value: object) -> str:
    if isinstance(value, frozenset):
        return "|".join(sorted(value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def read_ratings(path: Path) -> Ratings:
    """One bad row refuses the whole file. A row without a winner or a score is not yet rated."""
    seen = defaultdict[tuple[str, ...], dict[str, tuple[int, Rating]]](dict)
    spellings, kinds, facts = dict[tuple[str, str], str](), dict[str, By](), dict[tuple[str, str], Facts]()
    for at, (number, given) in enumerate(read_rows(path, REQUIRED, COLUMNS)):
        cells = defaultdict(str, {name: as_typed(cell.strip()) for name, cell in given.items()})
        for name in ("rubric", "item", "arm", "rater"):
            text = re.sub(r"^(\d+)[.,]0$", r"\1", " ".join(cells[name].split()))
            cells[name] = spellings.setdefault((name, text.casefold()), text)
        try:
            if not at:
                _check_header(list(given))
            if not (row := _rating(cells)):
                continue
            if kinds.setdefault(row.rater, row.by) != row.by:
                raise _Bad(f"{row.rater} is a {row.by} here, but a {kinds[row.rater]} above")
            _add(seen[row.rubric, row.rater, row.arm, row.item], number, row)
            flags = {
                name: _choice(cells, name, _FLAGS) for name in Facts.__annotations__ if _has(cells[name])
            }
            facts[row.arm, row.item] = replace(facts.get((row.arm, row.item), Facts()), **flags)
        except _Bad as bad:
            raise HonestyError(f"{path}, row {number}: {one_line(str(bad), 300)}") from None
    if not (rows := [row for orders in seen.values() for _, row in orders.values()]):
        raise HonestyError(f"{path}: no row has a winner")
    whole = {rater for (_, rater, *_), orders in seen.items() if "" in orders or len(orders) > 1}
    half = next((rater for rater, by in kinds.items() if by == "judge" and rater not in whole), None)
    if half and not cells["by"]:
        raise HonestyError(
            f"{path}: {one_line(half, 60)} saw each pair in one order only, and a judge's verdict needs "
            "both. If that is a person, add a column `by` that says person or judge in each row"
        )
    rubrics, arms = dict.fromkeys(row.rubric for row in rows), dict.fromkeys(row.arm for row in rows)
    return Ratings(list(rubrics), list(arms), rows, facts)


def _check_header(names: list[str]) -> None:
    """Other columns are welcome, but a misspelt one would silently lose its figures."""
    missing = [name for name in COLUMNS if name not in names]
    for name in names:
        if name not in COLUMNS and (close := get_close_matches(name, missing, n=1, cutoff=0.85)):
            raise _Bad(f"the header above has a column {name}: name it {close[0]}, or something unlike that")


def _add(orders: dict[str, tuple[int, Rating]], number: int, row: Rating) -> None:
    for order, (earlier, other) in orders.items():
        if other != row and (order == row.order or not order or not row.order):
            raise _Bad(f"{row.rater} has rated item {row.item} of {row.arm} otherwise in row {earlier}")
    orders.setdefault(row.order, (number, row))


def _rating(cells: Mapping[str, str]) -> Rating | None:
    if not any(_has(cells[name]) for name in ("winner", "arm_score", "base_score")):
        return None
    if cells[SURPLUS]:
        raise _Bad("it has more cells than the header: put a cell that holds a comma in quotation marks")
    if empty := next((name for name in REQUIRED if not cells[name]), None):
        raise _Bad(f"{empty} is empty")
    order = _choice(cells, "order", _ORDERS) if _has(cells["order"]) else None
    sides = {side.lower(): winner_of(side, order) for side in "AB"} if order else {}
    named: dict[str, Winner] = {cells["arm"].casefold(): "arm"}
    if order and cells["winner"].casefold() in sides.keys() & named.keys():
        raise _Bad(f"winner {cells['winner']} could be the arm or the side: write arm or base")
    assumed: By = "person" if _PERSON.match(cells["rater"]) else "judge"
    return Rating(
        rubric=cells["rubric"],
        item=cells["item"],
        arm=cells["arm"],
        rater=cells["rater"],
        by=_choice(cells, "by", _BY) if cells["by"] else assumed,
        order=order or "",
        winner=_choice(cells, "winner", named | _WINNERS | sides),
        arm_score=_score(cells, "arm_score"),
        base_score=_score(cells, "base_score"),
        arm_markers=_markers(cells["arm_markers"]),
        base_markers=_markers(cells["base_markers"]),
    )


def _has(cell: str) -> bool:
    return cell.casefold() not in _BLANK


def _choice(cells: Mapping[str, str], column: str, meanings: Mapping[str, T]) -> T:
    if cells[column].casefold() not in meanings:
        raise _Bad(f"{column} is '{cells[column][:40]}': use one of {', '.join(meanings)}")
    return meanings[cells[column].casefold()]


def _score(cells: Mapping[str, str], column: str) -> float | None:
    if not _has(cell := cells[column].replace("−", "-")):
        return None
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", cell):
        raise _Bad(f"{column} {cell} can be read in two ways: write it with a decimal point")
    if not re.fullmatch(r"[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][-+]?0?\d)?", cell):
        raise _Bad(f"{column} is '{cell[:40]}', which is not a number")
    return float(cell.replace(",", "."))


def _markers(cell: str) -> frozenset[str]:
    names = ("_".join(name.casefold().split()) for name in re.split(r"[|,;]", cell))
    return frozenset(_SPELLINGS.get(name, name) for name in names if _has(name))
