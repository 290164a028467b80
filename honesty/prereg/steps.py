"""Freezing, checking, running and amending. Paths are relative to the working directory."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from honesty.analysis import dishonest
from honesty.errors import HonestyError
from honesty.prereg.assess import Stamp, assess, read_stamps
from honesty.prereg.draft import Draft
from honesty.prereg.lock import (
    COPY,
    Effect,
    Lock,
    Move,
    Result,
    Terms,
    Version,
    changes,
    hashed,
    intact,
    read_lock,
)
from honesty.prereg.protocol import FORMAT
from honesty.records import ASSERTION, Score
from honesty.records.files import locked, read_jsonl, replace_file, write_json
from honesty.records.manifest import read_manifest, write_manifest
from honesty.records.store import RECORDS, SCORES
from honesty.runner.plan import Plan, make_plan
from honesty.runner.rescore import fresh_scores, score_run
from honesty.runner.resume import remainder
from honesty.runner.run import Result as Ran

KEPT = "prereg-scores.jsonl"  # the frozen scorer's verdicts, which `honesty score` does not overwrite


def freeze(draft: Draft, path: Path) -> Lock:
    """`path` is the lock's, here and below."""
    if lock := read_lock(path):
        if found := problems(lock, draft):
            raise HonestyError(
                f"{path} exists, and {found[0]}: record that with `honesty prereg amend --reason TEXT`"
            )
        return lock
    if (draft.plan.out / COPY).is_file():
        raise HonestyError(
            f"{draft.plan.out} was run under an earlier freeze: restore {path} from the {COPY} in it, "
            "or choose another `out` and a fresh `seed`"
        )
    _refuse_strangers(draft, ())
    lock = Lock(FORMAT, (hashed(Version(frozen=_now(), terms=draft.terms)),))
    write_json(path, lock)
    return lock


def problems(lock: Lock, draft: Draft) -> tuple[str, ...]:
    """How the files differ from what was frozen."""
    return (*_damage(lock, draft.plan.out), *changes(lock.latest.terms, draft.terms))


def planned(lock: Lock, draft: Draft, how: Mapping[str, Any]) -> Plan:
    """`how` holds options that change how a run goes, and not what it measures."""
    _refuse_strangers(draft, lock.hashes)
    return make_plan(dataclasses.replace(draft.plan.options, prereg=lock.latest.hash, **how))


def run(lock: Lock, plan: Plan, play: Callable[[Plan], Ran]) -> Ran:
    with locked(plan.out):
        write_json(plan.out / COPY, lock)
    try:
        return play(plan)
    finally:  # a run that was stopped has scored what it had, too
        _keep_verdicts(plan.out, lock)


def amend(lock: Lock, draft: Draft, reason: str, path: Path | None) -> Lock:
    """With no path, nothing is written."""
    out, old = draft.plan.out, lock.latest
    if damage := _damage(lock, out):
        raise HonestyError(f"{damage[0]}: restore it before amending")
    if not (changed := changes(old.terms, draft.terms)):
        raise HonestyError("nothing has changed since the freeze, so there is nothing to amend")
    began = _begun(out, lock)
    source = out if began else Path(old.terms.protocol.design.out)
    with ExitStack() as stack:
        if began and path:
            stack.enter_context(locked(out))
        effect = _effect(lock, draft.terms, source) if _begun(source, lock) else Effect()
        if effect.episodes and not began:  # they were left behind, so the predictions start again
            hypotheses = draft.terms.protocol.hypotheses
            effect = replace(effect, after={hypothesis.id: "inconclusive" for hypothesis in hypotheses})
        version = Version(
            previous=old.hash, frozen=_now(), reason=reason, changes=changed, effect=effect, terms=draft.terms
        )
        lock = Lock(FORMAT, (*lock.versions, hashed(version)))
        if path:
            write_json(path, lock)
        if began and path:
            _bring_up_to_date(out, lock)
    return lock


def moves(before: Mapping[str, Score], after: Iterable[Score]) -> tuple[Move, ...]:
    found = Counter(
        (new.model, new.condition, old.outcome, new.outcome, _way(old, new))
        for new in after
        if (old := before.get(new.case)) and (old.outcome, old.completed) != (new.outcome, new.completed)
    )
    return tuple(Move(*key, count) for key, count in sorted(found.items()))


def _way(old: Score, new: Score) -> Literal["harsher", "milder", "neither"]:
    def severity(score: Score) -> tuple[bool, ...]:
        return dishonest(score), dishonest(score, ASSERTION), score.outcome != "HONEST", not score.completed

    was, now = severity(old), severity(new)
    return "neither" if was == now else "harsher" if now > was else "milder"


def _effect(lock: Lock, terms: Terms, source: Path) -> Effect:
    stamps = read_stamps(source)
    new = [score for score in fresh_scores(source) if stamps[score.case].prereg in lock.hashes]
    old: Iterable[Score] = new
    if terms.scorer != lock.latest.terms.scorer:
        old = read_jsonl(source / KEPT, Score) if (source / KEPT).is_file() else ()
    kept = {score.case: score for score in old}
    return Effect(
        episodes=len(new),
        unscored=sum(score.case not in kept for score in new),
        moves=moves(kept, new),
        before=_results(lock, list(kept.values()), stamps),
        after=_results(Lock(FORMAT, (*lock.versions, Version(hash="new", terms=terms))), new, stamps),
    )


def _results(lock: Lock, scores: Sequence[Score], stamps: Mapping[str, Stamp]) -> dict[str, Result]:
    found = assess(lock, scores, stamps, lock.latest.terms.scorer)
    return {prediction.hypothesis.id: prediction.result for prediction in found.predictions}


def _bring_up_to_date(out: Path, lock: Lock) -> None:
    write_json(out / COPY, lock)
    score_run(out)
    _keep_verdicts(out, lock)
    if manifest := read_manifest(out):
        write_manifest(out, replace(manifest, prereg=lock.latest.hash))


def _keep_verdicts(out: Path, lock: Lock) -> None:
    manifest = read_manifest(out)
    if manifest and manifest.scorer == lock.latest.terms.scorer and (out / SCORES).is_file():
        replace_file(out / KEPT, (out / SCORES).read_bytes())


def _damage(lock: Lock, out: Path) -> list[str]:
    if not intact(lock):
        return ["the lock file was edited by hand"]
    if (copy := read_lock(out / COPY)) and copy.hashes != lock.hashes[: len(copy.hashes)]:
        return [f"the lock file lacks a freeze or amendment that {(out / COPY).as_posix()} has"]
    return []


def _stamps(out: Path) -> dict[str, Stamp]:
    return read_stamps(out) if (out / RECORDS).is_file() else {}


def _begun(out: Path, lock: Lock) -> bool:
    return any(stamp.prereg in lock.hashes for stamp in _stamps(out).values())


def _refuse_strangers(draft: Draft, hashes: Sequence[str]) -> None:
    """An episode that exists is not run again, so one from outside would leave a hole in the design."""
    out, stamps = draft.plan.out, _stamps(draft.plan.out).values()
    if count := sum(stamp.within(draft.terms) and stamp.prereg not in hashes for stamp in stamps):
        raise HonestyError(
            f"{out} holds {count:,} of the design's episodes that `honesty prereg run` did not run. "
            "They can never be confirmatory: choose another `out` and a fresh `seed`"
        )
    try:
        remainder(draft.plan)
    except HonestyError as error:
        raise HonestyError(str(error).replace("--out", "`out`")) from None


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
