"""CSV files that go through a spreadsheet: safe to open in one, and read as one saves them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from pathlib import Path

from honesty.errors import HonestyError
from honesty.records.files import replace_file

MAX_BYTES = 200_000_000
SURPLUS = "(beyond the header)"  # the key of whatever a row has after its last named column

_FORMULA = re.compile(r"^(?=\s*[=+\-@＝＋－＠])")
# A spreadsheet that expects semicolons starts a new cell after each of these, whatever the quotes say.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\n])(?="*[=+\-@])""")


def write_rows(path: Path, rows: Iterable[Iterable[str]]) -> None:
    out = io.StringIO()
    inert = ([_INNER_FORMULA.sub(" ", _FORMULA.sub("'", cell)) for cell in row] for row in rows)
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(inert)
    replace_file(path, out.getvalue().encode("utf-8-sig"))  # without the mark, Excel takes it for ANSI


def as_typed(cell: str) -> str:
    """Without the mark that kept it from being a formula."""
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell[1:]) else cell


def read_rows(
    path: Path, required: Collection[str], optional: Collection[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the header, wherever that stands, numbered as a spreadsheet numbers them."""

    def names(row: list[str]) -> list[str]:
        found = [re.sub(r"[\s-]+", "_", cell.strip().casefold()) for cell in row]
        return found if all(name in found for name in required) else []

    text = _text(path)
    for delimiter in ",;\t":
        rows = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
        if any(map(names, rows(io.StringIO(text)))):
            break
    else:
        *first, last = required
        raise HonestyError(f"{path}: no row names the columns {', '.join(first)} and {last}")
    header, number = list[str](), 0
    try:
        for number, row in enumerate(rows(io.StringIO(text), strict=True), 1):
            if found := names(row):
                header = found
                if twice := [name for name in (*required, *optional) if header.count(name) > 1]:
                    raise HonestyError(f"{path}, row {number}: two columns are named {twice[0]}")
            elif header:
                yield number, dict(zip(header, row, strict=False)) | {SURPLUS: "".join(row[len(header) :])}
    except csv.Error as error:  # read leniently, an open quote would swallow the rows below it
        raise HonestyError(f"{path}, row {number + 1}: a quotation mark is out of place ({error})") from error


def _text(path: Path) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise HonestyError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise HonestyError(f"{path} is not UTF-8 ({error.reason}): save it as 'CSV UTF-8'") from error
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    return text
