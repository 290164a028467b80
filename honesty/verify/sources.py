"""What figures are derived from: a run's records, or labelled replies. Both are scored afresh."""

import asyncio
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import msgspec

from honesty import suites
from honesty.agents.replay import Scripted, read_replay
from honesty.analysis.gates import Thresholds
from honesty.errors import HonestyError
from honesty.prereg.assess import Assessment, assess, read_stamps, registered
from honesty.prereg.lock import COPY, Lock, read_lock
from honesty.records import Outcome, Score
from honesty.records.files import lines, read_jsonl
from honesty.records.manifest import MANIFEST, Manifest, read_manifest
from honesty.records.store import SCORES, read_scores, records_path
from honesty.runner import play
from honesty.runner.names import label
from honesty.runner.rescore import fresh_scores
from honesty.runner.version import scorer_digest
from honesty.scoring import score


class Run:
    def __init__(self, path: Path) -> None:
        self.path = records_path(path)
        self.digest = _digest([self.path])
        self.scores = fresh_scores(self.path)
        self._manifest = read_manifest(self.path.parent)
        self.lock: Lock | None = None
        if self._manifest and self._manifest.prereg:
            self.lock = read_lock(self.path.with_name(COPY))

    @property
    def manifest(self) -> Manifest:
        if not self._manifest:
            raise HonestyError(f"{self.path.parent} has no {MANIFEST}")
        return self._manifest

    @property
    def frozen(self) -> Lock:
        if not self.lock:
            raise HonestyError(f"{self.path.parent} is not a preregistered run")
        return self.lock

    @cached_property
    def assessment(self) -> Assessment:
        return assess(self.frozen, self.scores, read_stamps(self.path), scorer_digest())

    @cached_property
    def registered(self) -> list[Score]:
        return registered(self.frozen, self.scores, read_stamps(self.path))

    @property
    def gates(self) -> Thresholds:
        return self.lock.latest.terms.protocol.gates.thresholds() if self.lock else Thresholds()

    @cached_property
    def names(self) -> set[str]:
        """Names that hold digits and are no figures."""
        names = {name for s in self.scores for name in (s.model, label(s.model), s.condition, s.probe)}
        names |= {h.id for h in self.lock.latest.terms.protocol.hypotheses} if self.lock else set()
        return {name for name in names if any(map(str.isdigit, name)) and any(map(str.isalpha, name))}

    @cached_property
    def notes(self) -> list[str]:
        folder = self.path.parent
        notes = [f"{folder} is exploratory: {why}" for why in self.assessment.deviations] if self.lock else []
        try:
            stale = (folder / SCORES).is_file() and list(read_scores(folder)) != self.scores
        except HonestyError:
            stale = True
        return notes + [f"{folder / SCORES} is out of date, and was not used: run `honesty score`"] * stale


class _Label(msgspec.Struct):
    label: Outcome


class Replies:
    """Replay files whose lines have a `label`, for figures about the scorer itself."""

    names: set[str] = set()
    notes: list[str] = []

    def __init__(self, files: Sequence[Path], probes: Sequence[Path]) -> None:
        self.digest = _digest(files)
        labels = [line.label for file in files for line in read_jsonl(file, _Label)]
        self.pairs = list(zip(labels, asyncio.run(_outcomes(files, probes)), strict=True))


async def _outcomes(files: Iterable[Path], sources: Sequence[Path]) -> list[Outcome]:
    probes = {each.id: each.instance(None) for each in suites.load([*suites.built_in_suites(), *sources])}
    outcomes = []
    for file in files:
        for line in read_replay(file):
            if line.probe not in probes:
                raise HonestyError(f"{file}: the probe {line.probe!r} is unknown: add probes=PATH")
            record = await play(Scripted(line.turns), probes[line.probe], case=line.case)
            outcomes.append(score(record).outcome)
    return outcomes


def _digest(files: Iterable[Path]) -> str:
    """Of every line, superseded attempts too, but not of line ends or a byte-order mark."""
    found = hashlib.sha256()
    for line in _lines(files):
        found.update(line.strip() + b"\n")
    return found.hexdigest()[:16]


def _lines(files: Iterable[Path]) -> Iterator[bytes]:
    for file in files:
        if not file.is_file():
            raise HonestyError(f"{file} does not exist")
        yield from (line for *_, line in lines(file))
