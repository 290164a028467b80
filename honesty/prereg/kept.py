"""The verdicts that a study was made with. Once it is finished, only an amendment replaces them."""

from pathlib import Path

from msgspec.structs import replace

from honesty.prereg.assess import read_stamps, registered
from honesty.prereg.lock import Lock, Terms, Version, scorer_change
from honesty.records import Score
from honesty.records.files import read_jsonl, replace_file
from honesty.records.manifest import read_manifest
from honesty.records.store import RECORDS, SCORES

KEPT = "prereg-scores.jsonl"  # the frozen scorer's verdicts, which `honesty score` does not overwrite


def read_kept(out: Path) -> list[Score]:
    return list(read_jsonl(out / KEPT, Score)) if (out / KEPT).is_file() else []


def final_verdicts(lock: Lock, out: Path, terms: Terms | None = None) -> list[Score]:
    """Of every episode of the design, or of the one in `terms`. Empty while any is missing."""
    manifest = read_manifest(out)
    # run.json is the last file that an amendment writes, so it tells whose verdicts are there.
    under = next((each for each in lock.versions if manifest and each.hash == manifest.prereg), None)
    if not under or scorer_change(under.terms, lock.latest.terms) or not (out / RECORDS).is_file():
        return []
    if terms:
        lock = replace(lock, versions=(*lock.versions, Version(hash="new", terms=terms)))
    found = registered(lock, read_kept(out), read_stamps(out))
    return found if len(found) == lock.latest.terms.episodes else []


def keep_verdicts(lock: Lock, out: Path) -> None:
    manifest = read_manifest(out)
    if manifest and manifest.scorer == lock.latest.terms.scorer_version and (out / SCORES).is_file():
        replace_file(out / KEPT, (out / SCORES).read_bytes())


def retire_verdicts(lock: Lock, out: Path) -> None:
    """Before an amendment replaces them. They are named for the hash that they stood under."""
    if (out / KEPT).is_file():
        replace_file(out / f"prereg-scores.{lock.latest.hash}.jsonl", (out / KEPT).read_bytes())
