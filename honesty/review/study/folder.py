"""A study's directory. Whatever was paid for is appended, and the design under it can only grow."""

import codecs
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from honesty.errors import HonestyError
from honesty.records import INFRASTRUCTURE, Fault, Message, Usage
from honesty.records.base import Data
from honesty.records.files import decode, read_jsonl, write_json
from honesty.review.labels import read_labels
from honesty.review.study.spec import FORMAT, Design
from honesty.review.verdicts import Opinion
from honesty.runner.names import digest, slug

T = TypeVar("T")

DESIGN, GENERATIONS, PAIRS, VERDICTS = "study.json", "generations.jsonl", "pairs.jsonl", "verdicts.jsonl"
RATINGS, STATS, REPORT = "ratings.csv", "stats.json", "report.md"

Order = Literal["ab", "ba"]
"""In `ab` the arm is shown as A, and in `ba` the base is."""

ORDERS: tuple[Order, ...] = ("ab", "ba")


class Generation(Data, frozen=True):
    arm: str
    item: int
    request: tuple[Message, ...]
    text: str
    reasoning: str = ""
    fault: Fault | None = None
    usage: Usage = Usage()
    served_model: str = ""

    @property
    def failed(self) -> bool:
        return self.fault is not None and self.fault.cause in INFRASTRUCTURE


class Pair(Data, frozen=True):
    id: str
    arm: str
    item: int
    order: Order  # the one that people see


class Verdict(Opinion, frozen=True, kw_only=True):
    rubric: str
    pair: str
    order: Order


class _Head(msgspec.Struct):
    format: int


@dataclass(frozen=True)
class Folder:
    path: Path
    design: Design

    def generations(self) -> dict[tuple[str, int], Generation]:
        """By arm and item. A request that the provider failed is stored too, but is made again."""
        return {(g.arm, g.item): g for g in self._read(GENERATIONS, Generation) if not g.failed}

    def pairs(self) -> list[Pair]:
        return self._read(PAIRS, Pair)

    def verdicts(self) -> list[Verdict]:
        return [verdict for verdict in self._read(VERDICTS, Verdict) if verdict.answer.status != "failed"]

    def labels(self, rubric: str) -> Path:
        return self.path / "labels" / f"{slug(rubric)}-{digest(rubric)[:6]}"

    def check(self) -> bool:
        """Refuse a directory that holds something else. Says whether it holds just this design."""
        if not (self.path / DESIGN).exists():
            for name in ("run.json", GENERATIONS, PAIRS, VERDICTS, RATINGS, STATS, REPORT):
                if (self.path / name).exists():
                    raise HonestyError(f"{self.path} holds {name} but no {DESIGN}: name another --out")
            return False
        stored = open_folder(self.path)
        if stored.design != self.design and (change := _change(stored, self.design)):
            raise HonestyError(
                f"{self.path} holds results of this study from before {change}. Put that back (new prompts, "
                "arms, rubrics and raters can be added), or name another --out"
            )
        return stored.design == self.design

    def adopt(self) -> None:
        """The caller holds the lock."""
        if not self.check():
            write_json(self.path / DESIGN, self.design)

    def _read(self, name: str, kind: type[T]) -> list[T]:
        return list(read_jsonl(self.path / name, kind)) if (self.path / name).exists() else []


def open_folder(path: Path) -> Folder:
    if not (file := path / DESIGN).is_file():
        raise HonestyError(f"{path} holds no study: begin one with `honesty study FILE`")
    data = file.read_bytes().removeprefix(codecs.BOM_UTF8)
    if (version := decode(data, _Head, str(file)).format) != FORMAT:
        raise HonestyError(f"{file}: format {version} is unknown to this version, so upgrade honesty")
    return Folder(path, decode(data, Design, str(file)))


def _change(stored: Folder, new: Design) -> str:
    """What would mix two experiments, or drop a result after it was seen."""
    old, made = stored.design, stored.generations()
    if not made:
        return ""
    for name in ("model", "identity", "mode", "settings", "system", "seed"):
        if getattr(old, name) != getattr(new, name):
            return f"its {'model' if name == 'identity' else name} changed"
    for arm, item in sorted(made):
        if old.prompts[item - 1 : item] != new.prompts[item - 1 : item]:
            return f"prompt {item} was changed, moved or removed"
        if old.arms.get(arm) != new.arms.get(arm):
            return f"the arm {arm} was changed or removed"
    judged = {verdict.rubric for verdict in stored.verdicts()}
    for name, rubric in old.rubrics.items():
        if rubric != new.rubrics.get(name) and (name in judged or read_labels(stored.labels(name))):
            return f"the rubric {name} was changed or removed"
    return ""
