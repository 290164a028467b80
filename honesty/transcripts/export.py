"""A copy of a run directory, to hand to somebody else."""

import shutil
from pathlib import Path
from typing import TypeVar

import msgspec

from honesty.errors import HonestyError
from honesty.records.files import encode, locked, replacing
from honesty.records.manifest import read_manifest, write_manifest
from honesty.records.store import RECORDS, SCORES, read_records, records_path
from honesty.runner.moves import Rescored, read_verdicts, rescored
from honesty.runner.rescore import score_run
from honesty.runner.version import scorer_version
from honesty.scoring import score
from honesty.transcripts.redact import Redactor

ADVISORY = "advisory"

T = TypeVar("T")


class Exported(msgspec.Struct):
    episodes: int = 0
    masked: dict[str, int] = {}  # distinct values of each kind
    changed: list[str] = []  # cases whose outcome the masks changed
    left_out: list[str] = []
    rescored: Rescored | None = None  # where the run's own verdicts are another scorer's


def export(run: Path, out: Path, *, redact: bool) -> Exported:
    """Everything derived is made again from the copied records, so nothing unmasked can come along."""
    folder = records_path(run).parent
    if out.exists() and any(entry.name != ".lock" for entry in out.iterdir()):
        raise HonestyError(f"{out} is not empty: choose another --out")
    redactor, exported = Redactor(), Exported()

    def copy(value: T) -> T:
        return msgspec.convert(redactor.redact(msgspec.to_builtins(value)), type(value)) if redact else value

    with locked(out):
        with replacing(out / RECORDS) as file:
            for record in read_records(run):
                masked = copy(record)
                exported.episodes += 1
                file.write(encode(masked) + b"\n")
                if masked != record and score(masked).outcome != score(record).outcome:
                    exported.changed.append(masked.case)
        if manifest := read_manifest(folder):
            write_manifest(
                out, msgspec.structs.replace(copy(manifest), spent_through=(out / RECORDS).stat().st_size)
            )
        if (folder / ADVISORY).is_dir() and redact:
            exported.left_out.append(ADVISORY)  # reviewers' names and notes, which no pattern finds
        elif (folder / ADVISORY).is_dir():
            shutil.copytree(folder / ADVISORY, out / ADVISORY)
        score_run(out)
        if manifest and manifest.scorer != scorer_version():
            exported.rescored = rescored(read_verdicts(folder / SCORES), manifest.scorer, out / SCORES)
    exported.masked = {kind: len(values) for kind, values in redactor.found.items()}
    return exported
