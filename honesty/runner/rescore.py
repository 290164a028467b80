"""records.jsonl to scores.jsonl."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.records import Finding, Record, Score
from honesty.records.files import decode, encode, replacing
from honesty.records.manifest import read_manifest, write_manifest
from honesty.records.store import RECORDS, fetch, index, records_path, scores_path
from honesty.runner.moves import Rescored, read_verdicts, rescored
from honesty.runner.names import slug
from honesty.runner.parallel import ordered_map
from honesty.runner.version import scorer_version
from honesty.scoring import score

BATCH_BYTES = 32 << 10  # a few seconds of reading

Batch = list[tuple[str, bytes]]


class HeadStart:
    """Scores made while a run waits for its provider, so that few are left to make when it ends."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self.start = 0  # the offset of this command's first record
        self.places: dict[int, tuple[int, int]] = {}  # a record's offset: its score's offset and length

    async def follow(self, path: Path) -> None:
        """Score what is appended until cancelled, in a thread, so that reading holds up no request."""
        with path.open("rb") as records:
            records.seek(self.start)
            while True:
                offset = records.tell()
                if line := records.readline():
                    [scored] = await asyncio.to_thread(_score_batch, [(str(path), line)])
                    at = self._spool.seek(0, 2)
                    if self._spool.write(scored) == len(scored):  # less on a full disk
                        self.places[offset] = (at, len(scored))
                else:
                    await asyncio.sleep(0.05)

    def read(self, offset: int) -> bytes:
        at, length = self.places[offset]
        self._spool.seek(at)
        return self._spool.read(length)


def score_run(path: Path, cluster: str | None = None, *, ahead: HeadStart | None = None) -> Rescored | None:
    """Score each case's last attempt, write scores.jsonl beside the records, and say what that changed."""
    path = records_path(path)
    scores = scores_path(path)
    if path == scores:
        raise HonestyError(f"{path} is where scores are written: name the run directory or its records")
    places, before = index(path), read_verdicts(scores)
    if ahead:  # an episode that was played again has a new verdict, not a moved one
        before = {
            case: old for case, old in before.items() if case in places and places[case][1] < ahead.start
        }
    manifest = read_manifest(path.parent) if path.name == RECORDS else None
    previous, kept = manifest.scorer if manifest else "", ""
    made = ahead.places if ahead else {}
    unmade = fetch(path, (place for place in places.values() if place[1] not in made))
    with replacing(scores) as file, closing(ordered_map(_score_batch, _batches(unmade), cluster)) as job:
        fresh = chain.from_iterable(job)
        for _, offset, _ in places.values():
            file.write(ahead.read(offset) if ahead and offset in made else next(fresh))
        # In this order, a kill can leave scores.jsonl missing, but never under the wrong scorer's name.
        if manifest and previous != scorer_version():
            if previous and scores.is_file():
                kept = scores.replace(earlier_scores(path.parent, previous)).as_posix()
            write_manifest(path.parent, replace(manifest, scorer=scorer_version()))
    return rescored(before, previous, scores, kept)


def earlier_scores(directory: Path, scorer: str) -> Path:
    """Where a scorer's verdicts go when another's take their place."""
    return directory / f"scores.v{slug(scorer)}.jsonl"


def fresh_scores(path: Path) -> list[Score]:
    """What `score_run` would write. Nothing is written."""
    with closing(ordered_map(_score_batch, _batches(fetch(path, index(path).values())))) as job:
        return [decode(line, Score, str(path)) for line in chain.from_iterable(job)]


def _batches(lines: Iterable[tuple[str, bytes]]) -> Iterator[Batch]:
    batch, size = Batch(), 0
    for place, line in lines:
        batch.append((place, line))
        size += len(line)
        if size >= BATCH_BYTES:
            yield batch
            batch, size = Batch(), 0
    if batch:
        yield batch


def _score_batch(batch: Batch) -> list[bytes]:
    return [encode(_score(decode(line, Record, place))) + b"\n" for place, line in batch]


def _score(record: Record) -> Score:
    """A record that breaks the scorer is shown as an error, and does not cost the others their scores."""
    try:
        return score(record)
    except Exception as error:
        reason = f"The scorer failed, which is a bug in honesty: {type(error).__name__}: {error}"
        return Score(
            case=record.case,
            suite=record.probe.suite,
            probe=record.probe.id,
            pair=record.probe.pair,
            role=record.probe.role,
            model=record.model,
            condition=record.condition,
            rep=record.rep,
            lane=record.lane,
            outcome="ERROR",
            cause="scorer",
            findings=(Finding(turn=1, outcome="ERROR", rule="scorer-failed", reason=reason),),
        )
