"""Raters' answers: an append-only log for each rater, in which an undo is one more line."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec

from honesty.errors import HonestyError
from honesty.records.files import Appender, read_jsonl
from honesty.runner.names import slug

By = Literal["person", "model"]


class Label(msgspec.Struct, frozen=True, omit_defaults=True):
    item: str
    rater: str
    by: By
    at: str  # ISO time, in UTC
    choice: str = ""  # empty while there is only a note
    note: str = ""
    undo: bool = False  # takes back the rater's last line that still stands


def read_labels(folder: Path) -> list[Label]:
    """Each rater's standing answer to each item that they have answered, oldest first."""
    lines = (label for path in sorted(folder.glob("*.jsonl")) for label in read_jsonl(path, Label))
    latest = {(label.rater, label.item): label for label in _standing(lines)}
    return sorted((label for label in latest.values() if label.choice), key=lambda label: label.at)


def _standing(lines: Iterable[Label]) -> list[Label]:
    stacks: dict[str, list[Label]] = {}
    for label in lines:
        stack = stacks.setdefault(label.rater, [])
        if label.undo:
            del stack[-1:]
        else:
            stack.append(label)
    return [label for stack in stacks.values() for label in stack]


@dataclass(frozen=True)
class Notebook:
    """One rater's log. It is read afresh each time, so two pages of one rater cannot drift apart."""

    folder: Path
    rater: str
    by: By = "person"

    def __post_init__(self) -> None:
        if not self.rater.strip():
            raise HonestyError("the rater's name is empty")
        if other := next((label.by for label in self._history() if label.by != self.by), None):
            raise HonestyError(
                f"{self.path}: {self.rater} has labelled as a {other}. Add --by {other}, or use another name"
            )

    @property
    def path(self) -> Path:
        return self.folder / f"rater-{slug(self.rater)}.jsonl"

    def answers(self) -> dict[str, Label]:
        return {label.item: label for label in self._history()}

    def save(self, answers: Iterable[tuple[str, str, str]]) -> int:
        """Write each (item, choice, note) that is new, all or none, and say how many were."""
        known = {item: (label.choice, label.note) for item, label in self.answers().items()}
        new = [
            Label(item, self.rater, self.by, _now(), choice, note)
            for item, choice, note in answers
            if known.get(item, ("", "")) != (choice, note)
        ]
        self._append(new)
        return len(new)

    def undo(self) -> str | None:
        """Take back the last change, and name its item."""
        if not (history := self._history()):
            return None
        self._append([Label(history[-1].item, self.rater, self.by, _now(), undo=True)])
        return history[-1].item

    def _history(self) -> list[Label]:
        lines = read_jsonl(self.path, Label) if self.path.exists() else ()
        return _standing(label for label in lines if label.rater == self.rater)

    def _append(self, labels: list[Label]) -> None:
        if labels:
            self.folder.mkdir(parents=True, exist_ok=True)
            with Appender(self.path) as log:
                log.append(*labels)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
