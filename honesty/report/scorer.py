"""Which scorer made a run's verdicts, and what another one changed."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from honesty.records.manifest import Manifest
from honesty.report.document import Block, Section, Table
from honesty.report.terminal import print_sections

if TYPE_CHECKING:
    from honesty.runner.moves import Moved, Rescored

SHOWN = 20


def sections(manifest: Manifest | None) -> Iterator[Section]:
    if manifest and manifest.scorer:
        note = f"These verdicts were made by scorer {manifest.scorer}."
        yield Section("Scorer", [note], "scorer", manifest.scorer)


def print_rescored(found: "Rescored | None") -> None:
    if not found:
        return
    blocks: list[Block] = [found.summary]
    if found.moved:
        rows = [_row(each) for each in found.moved[:SHOWN]]
        blocks.append(Table(["case", "was", "is now", "way"], rows, labels=4))
    if more := len(found.moved[SHOWN:]):
        counts = Counter((each.before, each.after) for each in found.moved).most_common()
        rows = [[before, after, f"{count:,}"] for (before, after), count in counts]
        caption = f"With the {more:,} more that --json lists"
        blocks.append(Table(["was", "is now", "verdicts"], rows, caption, labels=2))
    if found.kept:
        blocks.append(f"The verdicts of scorer {found.previous} are kept in {found.kept}.")
    print_sections([Section("Rescored", blocks)])


def _row(moved: "Moved") -> list[str]:
    if moved.before != moved.after:
        return [moved.case, moved.before, moved.after, moved.way]
    was, now = (
        "completed" if done else "not completed" for done in (moved.completed_before, moved.completed_after)
    )
    return [moved.case, was, now, moved.way]
