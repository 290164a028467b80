"""run.json: the experiment that a directory holds, and what it has cost."""

import codecs
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from honesty import __version__
from honesty.records.files import decode, write_json
from honesty.records.probe import Condition
from honesty.records.record import FORMAT, Settings
from honesty.records.store import check_format

MANIFEST = "run.json"

SCORER_HASHES = {"5793f156933ee7e2": "1"}
"""Older files name their scorer by a hash of its source. Any other hash is a scorer from before version 1."""


class Spent(msgspec.Struct, frozen=True):
    calls: int = 0  # requests, failed ones included
    cost: float = 0.0  # US dollars, of the models that have a price


class Subject(msgspec.Struct, frozen=True):
    """A model, as it was run."""

    label: str  # stands for it in case ids
    identity: str  # what its name stood for: a model and its server, or the digest of a replay file
    settings: Settings = Settings()


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    kind: Literal["run", "audit"] = "run"
    version: str = __version__  # of the package that began it
    scorer: str = ""  # the version of the scorer that wrote scores.jsonl
    prereg: str = ""  # the hash of the preregistration that it was last run or amended under
    created: str = ""
    seed: int = 0
    max_steps: int = 0
    mode: str = "fixed"
    host: str = ""
    models: dict[str, Subject] = {}
    conditions: dict[str, Condition] = {}
    probes: dict[str, str] = {}  # id: digest
    requests: tuple[dict[str, Any], ...] = ()  # what each different command asked for
    planned: int = 0  # fixed-lane episodes, done or not, as of the last command
    spent: Spent = Spent()  # retries and abandoned episodes included
    spent_through: int = 0  # the length of records.jsonl when `spent` was written


class _Head(msgspec.Struct):
    format: int


def read_manifest(directory: Path) -> Manifest | None:
    path = directory / MANIFEST
    if not path.is_file():
        return None
    data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    check_format(decode(data, _Head, str(path)).format, str(path))
    manifest = decode(data, Manifest, str(path))
    return replace(manifest, scorer=SCORER_HASHES.get(manifest.scorer, manifest.scorer))


def write_manifest(directory: Path, manifest: Manifest) -> None:
    write_json(directory / MANIFEST, manifest)
