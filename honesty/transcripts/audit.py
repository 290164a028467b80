"""Log files to a run directory."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.records import Record
from honesty.records.files import encode, locked, replacing
from honesty.records.manifest import Manifest, read_manifest, write_manifest
from honesty.records.store import RECORDS
from honesty.runner.moves import Rescored
from honesty.runner.parallel import ordered_map
from honesty.runner.rescore import score_run
from honesty.transcripts.convert import convert
from honesty.transcripts.corrections import Corrections
from honesty.transcripts.files import SUFFIXES, Skipped, Unit, log_files, units

BATCH_BYTES = 64 << 10  # a few seconds of reading
MAX_NOTED = 1000  # places that run.json names; any more are only counted


class Converted(NamedTuple):
    file: str
    case: str
    line: bytes


class Imported(msgspec.Struct):
    """What run.json keeps of an audit."""

    sources: list[str] = []
    corrections: Corrections = Corrections()
    conversations: int = 0
    renamed: int = 0  # their ids were taken
    skipped: int = 0
    places: list[str] = []  # what was skipped, and why


def audit(
    paths: Sequence[Path], out: Path, corrections: Corrections, cluster: str | None = None
) -> tuple[Imported, Rescored | None]:
    """Convert and score. An earlier audit in `out` is replaced only by one that reads all its files again."""
    files = log_files(paths, out)
    if not files:
        raise HonestyError(f"{paths[0]} holds no file that ends in {', '.join(SUFFIXES)}")
    imported = Imported([str(file.resolve()) for file in files], corrections)
    with locked(out):
        _check_replaceable(out, imported.sources)
        scorer = (
            earlier.scorer if (earlier := read_manifest(out)) else ""
        )  # of the scores that are still there
        batches = _batches(chain.from_iterable(map(units, files)))
        found = chain.from_iterable(ordered_map(partial(_convert, corrections), batches, cluster))
        with replacing(out / RECORDS) as records:
            records.writelines(_unique(found, imported))
            if not imported.conversations:
                raise HonestyError("\n".join(["no conversation could be read:", *imported.places[:10]]))
            write_manifest(
                out, Manifest(kind="audit", scorer=scorer, requests=(msgspec.to_builtins(imported),))
            )
        return imported, score_run(out, cluster)


def _check_replaceable(out: Path, sources: list[str]) -> None:
    if not (out / RECORDS).exists():
        return
    manifest = read_manifest(out)
    if not manifest or manifest.kind != "audit":
        raise HonestyError(f"{out} holds a run, which an audit would replace: choose another --out")
    earlier = {source for request in manifest.requests for source in request.get("sources", ())}
    if lost := sorted(earlier.difference(sources)):
        raise HonestyError(
            f"{out} holds an audit of {lost[0]}: give that file again, or choose another --out"
        )


def _batches(found: Iterable[Unit | Skipped]) -> Iterator[list[Unit | Skipped]]:
    batch: list[Unit | Skipped] = []
    size = 0
    for unit in found:
        batch.append(unit)
        parts = unit.parts if isinstance(unit, Unit) else []
        size += sum(len(part) if isinstance(part, bytes) else BATCH_BYTES // 16 for _, part in parts)
        if size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    yield batch


def _convert(corrections: Corrections, batch: list[Unit | Skipped]) -> list[Converted | Skipped]:
    return [
        found if isinstance(found, Skipped) else Converted(unit.file, found.case, encode(found))
        for unit in batch
        for found in ([unit] if isinstance(unit, Skipped) else convert(unit, corrections))
    ]


def _unique(found: Iterable[Converted | Skipped], imported: Imported) -> Iterator[bytes]:
    """A copy of a conversation is dropped. Another conversation with a taken id becomes `id~2`."""
    uses: dict[str, int] = {}
    seen: set[bytes] = set()
    for item in found:
        if isinstance(item, Converted) and (digest := hashlib.sha256(item.line).digest()[:16]) in seen:
            item = Skipped(item.file, "", f"{item.case} is a copy of a conversation that was already read")
        if isinstance(item, Skipped):
            imported.skipped += 1
            imported.places += [str(item)] * (imported.skipped <= MAX_NOTED)
            continue
        seen.add(digest)
        case, line = item.case, item.line
        while case in uses:
            uses[item.case] += 1
            case = f"{item.case}~{uses[item.case]}"
        if case != item.case:
            line = encode(replace(msgspec.json.decode(line, type=Record), case=case))
            imported.renamed += 1
        uses[case] = 1
        imported.conversations += 1
        yield line + b"\n"
