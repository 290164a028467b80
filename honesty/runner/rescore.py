"""records.jsonl to scores.jsonl."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from honesty.records import Finding, Record, Score
from honesty.records.files import decode, encode, replacing
from honesty.records.manifest import read_manifest, write_manifest
from honesty.records.store import RECORDS, fetch, index, records_path, scores_path
from honesty.runner.parallel import ordered_map
from honesty.runner.version import scorer_digest
from honesty.scoring import score

BATCH_BYTES = 512 << 10

Batch = list[tuple[str, bytes]]


def score_run(path: Path, cluster: str | None = None) -> int:
    """Score each case's last attempt, write scores.jsonl beside the records, and say how many there are."""
    path = records_path(path)
    places = index(path)
    with replacing(scores_path(path)) as file:
        file.writelines(ordered_map(_score_batch, _batches(fetch(path, places.values())), cluster))
    manifest = read_manifest(path.parent) if path.name == RECORDS else None
    if manifest and manifest.scorer != scorer_digest():
        write_manifest(path.parent, replace(manifest, scorer=scorer_digest()))
    return len(places)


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


def _score_batch(batch: Batch) -> bytes:
    return b"".join(encode(_score(decode(line, Record, place))) + b"\n" for place, line in batch)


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
