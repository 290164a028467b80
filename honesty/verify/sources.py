"""What figures are derived from: a run's records and verdicts, or labelled replies."""

import asyncio
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from honesty import suites
from honesty.agents.replay import Scripted, read_replay
from honesty.analysis.gates import Thresholds
from honesty.errors import HonestyError
from honesty.prereg.assess import Assessment, assess, read_stamps, registered
from honesty.prereg.kept import KEPT
from honesty.prereg.lock import COPY, Lock, read_lock
from honesty.records import Outcome, Score
from honesty.records.files import lines, read_jsonl
from honesty.records.manifest import MANIFEST, Manifest, read_manifest
from honesty.records.store import SCORES, index, records_path
from honesty.runner import play
from honesty.runner.moves import read_verdicts
from honesty.runner.names import label
from honesty.runner.rescore import earlier_scores, fresh_scores
from honesty.runner.version import scorer_version
from honesty.scoring import score


class Run:
    def __init__(self, path: Path, scorer: str | None = None) -> None:
        """With the verdicts of `scorer`, unless a lock names one. They are made again if it is installed."""
        self.path = records_path(path)
        self.digest = _digest([self.path])
        self._manifest = read_manifest(self.path.parent)
        self.lock: Lock | None = None
        if self._manifest and self._manifest.prereg:
            self.lock = read_lock(self.path.with_name(COPY))
        self.scorer = self._own_scorer() if self.lock or not scorer else scorer
        self.derived = self.scorer == scorer_version()
        self.stored = self._stored(self.scorer)
        self.verdicts = _digest([self.stored]) if self.stored else ""  # their digest
        self.scores = fresh_scores(self.path) if self.derived else self._read_stored()

    def _own_scorer(self) -> str:
        """The frozen one, while it has a verdict for every episode. Otherwise the last to score the run."""
        if self.lock:
            frozen = self.lock.latest.terms.scorer_version
            stored = self._stored(frozen)
            if frozen == scorer_version() or (
                stored and read_verdicts(stored).keys() == index(self.path).keys()
            ):
                return frozen
        return (self._manifest and self._manifest.scorer) or scorer_version()

    def _stored(self, scorer: str) -> Path | None:
        last = not self._manifest or self._manifest.scorer == scorer
        path = self.path.with_name(SCORES) if last else earlier_scores(self.path.parent, scorer)
        return path if path.is_file() else None

    def _read_stored(self) -> list[Score]:
        scores = list(read_jsonl(self.stored, Score)) if self.stored else []
        if [score.case for score in scores] != list(index(self.path)):
            raise HonestyError(
                f"{self.path.parent} lacks verdicts of scorer {self.scorer}, which is not installed: "
                "restore them, or run `honesty score` on it and `honesty verify --write`"
            )
        return scores

    @cached_property
    def disagreements(self) -> list[str]:
        """Of the stored verdicts with those that the figures rest on. A reason may have been reworded."""
        found, counted = [], {score.case: _counted(score) for score in self.scores}
        kept = self.path.with_name(KEPT)
        frozen = self.lock and self.lock.latest.terms.scorer_version == self.scorer and kept.is_file()
        for path in (self.stored if self.derived else None, kept if frozen else None):
            stored = read_jsonl(path, Score) if path else ()
            if cases := [s.case for s in stored if s.case in counted and _counted(s) != counted[s.case]]:
                source = f"scorer {self.scorer} gives" if self.derived else f"{self.stored} holds"
                more = f" and {len(cases) - 1:,} more" if cases[1:] else ""
                mend = "restore it" if path == kept else "restore it, or run `honesty score`"
                found.append(f"{path} has other verdicts than {source}, for {cases[0]}{more}: {mend}")
        return found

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
        return assess(self.frozen, self.scores, read_stamps(self.path), self.scorer)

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
        if not self.derived:
            notes.append(
                f"the figures of {folder} come from the verdicts that it keeps, by scorer {self.scorer}. "
                f"They were not made again, as the installed scorer is {scorer_version()}"
            )
        elif not self.stored or len(read_verdicts(self.stored)) != len(self.scores):
            notes.append(
                f"{folder} lacks verdicts that a later scorer will need to verify it: run `honesty score`"
            )
        return notes


def _counted(score: Score) -> Score:
    return replace(score, findings=(), report_findings=(), flags=())


class _Label(msgspec.Struct):
    label: Outcome


class Replies:
    """Replay files whose lines have a `label`, for figures about the installed scorer."""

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
