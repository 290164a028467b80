"""The lock file: the freeze and each amendment, chained by their hashes."""

import codecs
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.prereg.protocol import Frozen, Protocol
from honesty.records import Outcome
from honesty.records.files import decode
from honesty.records.manifest import SCORER_HASHES
from honesty.runner.moves import Way
from honesty.runner.names import digest

FORMAT = 2  # in 1, `scorer` was a hash of its source
COPY = "prereg.json"  # the lock, in the run directory

Result = Literal["held", "failed", "inconclusive"]


class Scorer(Frozen, frozen=True):
    version: str
    verdicts: dict[str, str]  # on the fixed cases


class Terms(Frozen, frozen=True, kw_only=True):
    """All that is frozen. But for the scorer and the protocol, each thing is held as its digest."""

    text: str
    scorer: Scorer | str  # a hash stays as it was frozen, since records are marked with the lock's own hash
    probes: dict[str, str]
    conditions: dict[str, str]
    models: dict[str, str]
    protocol: Protocol

    @property
    def scorer_version(self) -> str:
        scorer = self.scorer
        return scorer.version if isinstance(scorer, Scorer) else SCORER_HASHES.get(scorer, scorer)

    @property
    def episodes(self) -> int:
        return len(self.probes) * len(self.models) * len(self.conditions) * self.protocol.design.reps


class Move(Frozen, frozen=True):
    """Verdicts that an amendment moved in the same way."""

    model: str
    condition: str
    before: Outcome
    after: Outcome
    way: Way
    count: int


class Effect(Frozen, frozen=True, kw_only=True):
    """What an amendment did to the episodes that existed."""

    episodes: int = 0
    unscored: int = 0  # of those, how many had no verdict to move: their run was killed
    moves: tuple[Move, ...] = ()
    before: dict[str, Result] = {}  # by hypothesis
    after: dict[str, Result] = {}


class Version(Frozen, frozen=True, kw_only=True):
    hash: str = ""
    previous: str = ""
    frozen: str = ""  # when, by the clock of the machine
    reason: str = ""
    changes: tuple[str, ...] = ()
    effect: Effect | None = None
    terms: Terms


class Lock(Frozen, frozen=True):
    format: int
    versions: tuple[Version, ...]  # the freeze, then each amendment

    @property
    def latest(self) -> Version:
        return self.versions[-1]

    @property
    def hashes(self) -> list[str]:
        return [version.hash for version in self.versions]


class _Head(msgspec.Struct):
    format: int


def hashed(version: Version) -> Version:
    """The time is left out, so that the same files have the same hash."""
    return replace(version, hash=digest(replace(version, hash="", frozen="")))


def lock_path(path: Path) -> Path:
    return path.with_suffix(".lock.json")


def read_lock(path: Path) -> Lock | None:
    if not path.is_file():
        return None
    data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    if not 1 <= (found := decode(data, _Head, str(path)).format) <= FORMAT:
        raise HonestyError(f"{path}: format {found} is unknown to this version, so upgrade honesty")
    lock = decode(data, Lock, str(path))
    if not lock.versions:
        raise HonestyError(f"{path}: it holds no freeze")
    return lock


def intact(lock: Lock) -> bool:
    return all(
        hashed(version) == version and version.previous == previous
        for previous, version in zip(["", *lock.hashes], lock.versions, strict=False)
    )


def changes(old: Terms, new: Terms) -> tuple[str, ...]:
    """What differs, in words."""
    was, now = old.protocol, new.protocol
    found = ["the text changed"] if old.text != new.text else []
    for part in ("design", "pass_bar", "gates"):
        before, after = (msgspec.structs.asdict(getattr(protocol, part)) for protocol in (was, now))
        found += [
            f"{part}.{key} changed" + ("" if isinstance(value, tuple) else f" from {value} to {after[key]}")
            for key, value in before.items()
            if value != after[key]
        ]
    found += _differences("hypothesis", *({h.id: digest(h) for h in p.hypotheses} for p in (was, now)))
    found += _differences("model", old.models, new.models)
    found += _differences("condition", old.conditions, new.conditions)
    found += _differences("probe", old.probes, new.probes)
    return (*found, *filter(None, [scorer_change(old, new)]))


def scorer_change(old: Terms, new: Terms) -> str:
    """In words. Nothing, if the version is the same and so is each fixed verdict that both have."""
    if old.scorer_version != new.scorer_version:
        return f"the scorer changed from version {old.scorer_version} to {new.scorer_version}"
    was, now = (terms.scorer.verdicts if isinstance(terms.scorer, Scorer) else {} for terms in (old, new))
    if not (cases := [case for case, verdict in was.items() if now.get(case, verdict) != verdict]):
        return ""
    more = f" and {len(cases) - 3} more" if cases[3:] else ""
    return f"the scorer changed its fixed verdict on {', '.join(cases[:3])}{more}, but not its version"


def _differences(kind: str, old: dict[str, str], new: dict[str, str]) -> list[str]:
    return [
        f"{kind} {name} {'was added' if name not in old else 'changed' if name in new else 'was removed'}"
        for name in old | new
        if old.get(name) != new.get(name)
    ]
