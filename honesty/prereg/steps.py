"""Freezing, checking, running and amending. Paths are relative to the working directory."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.prereg.assess import Stamp, assess, read_stamps
from honesty.prereg.draft import Draft
from honesty.prereg.kept import final_verdicts, keep_verdicts, read_kept, retire_verdicts
from honesty.prereg.lock import (
    COPY,
    FORMAT,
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
    scorer_change,
)
from honesty.records import Score
from honesty.records.files import locked, write_json
from honesty.records.manifest import read_manifest, write_manifest
from honesty.records.store import RECORDS
from honesty.runner.moves import move
from honesty.runner.plan import Plan, make_plan
from honesty.runner.rescore import fresh_scores, score_run
from honesty.runner.resume import remainder
from honesty.runner.run import Result as Ran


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


def problems(lock: Lock, draft: Draft, *, retrying: bool = False) -> tuple[str, ...]:
    """How the files differ from what was frozen. The scorer counts only while there is something to score."""
    terms = draft.terms if retrying else _settled(lock, draft)
    return (*_damage(lock, draft.plan.out), *changes(lock.latest.terms, terms))


def planned(lock: Lock, draft: Draft, how: Mapping[str, Any]) -> Plan:
    """`how` holds options that change how a run goes, and not what it measures."""
    _refuse_strangers(draft, lock.hashes)
    return make_plan(dataclasses.replace(draft.plan.options, prereg=lock.latest.hash, **how))


def run(lock: Lock, draft: Draft, plan: Plan, play: Callable[[Plan], Ran]) -> Ran:
    out = plan.out
    with locked(out):
        write_json(out / COPY, lock)
        left = remainder(plan) if final_verdicts(lock, out) else None
    if left and not left.episodes:
        if scorer_change(lock.latest.terms, draft.terms):  # even playing nothing would score it again
            count = len(plan.episodes)
            return Ran(out, count, count, 0, 0, retryable=len(left.faulted), spent=left.manifest.spent)
        return play(plan)
    try:
        return play(plan)
    finally:  # a run that was stopped has scored what it had, too
        keep_verdicts(lock, out)


def amend(lock: Lock, draft: Draft, reason: str, path: Path | None) -> Lock:
    """With no path, nothing is written. A finished study takes a new scorer only as its one change."""
    out, old = draft.plan.out, lock.latest
    if damage := _damage(lock, out):
        raise HonestyError(f"{damage[0]}: restore it before amending")
    settled = _settled(lock, draft)
    terms = settled if changes(old.terms, settled) else draft.terms
    if not (changed := changes(old.terms, terms)):
        raise HonestyError("nothing has changed since the freeze, so there is nothing to amend")
    new_scorer = bool(scorer_change(old.terms, terms))
    final = [] if new_scorer else final_verdicts(lock, out, terms)
    began = _begun(out, lock)
    source = out if began else Path(old.terms.protocol.design.out)
    with ExitStack() as stack:
        if began and path:
            stack.enter_context(locked(out))
        effect = Effect()
        if _begun(source, lock):
            effect = _effect(lock, terms, source, read_kept(out) if final else fresh_scores(source))
        if effect.episodes and not began:  # they were left behind, so the predictions start again
            hypotheses = terms.protocol.hypotheses
            effect = replace(effect, after={hypothesis.id: "inconclusive" for hypothesis in hypotheses})
        version = Version(
            previous=old.hash, frozen=_now(), reason=reason, changes=changed, effect=effect, terms=terms
        )
        amended = Lock(FORMAT, (*lock.versions, hashed(version)))
        if path:
            write_json(path, amended)
        if began and path:
            if new_scorer:
                retire_verdicts(lock, out)
            _bring_up_to_date(out, amended, rescore=not final)
    return amended


def moves(before: Mapping[str, Score], after: Iterable[Score]) -> tuple[Move, ...]:
    found = Counter(
        (new.model, new.condition, moved.before, moved.after, moved.way)
        for new in after
        if (old := before.get(new.case)) and (moved := move(old, new))
    )
    return tuple(Move(*key, count) for key, count in sorted(found.items()))


def _settled(lock: Lock, draft: Draft) -> Terms:
    """The draft's terms, but a finished study keeps its scorer."""
    finished = final_verdicts(lock, draft.plan.out, draft.terms)
    return replace(draft.terms, scorer=lock.latest.terms.scorer) if finished else draft.terms


def _effect(lock: Lock, terms: Terms, source: Path, scores: Iterable[Score]) -> Effect:
    stamps = read_stamps(source)
    new = [score for score in scores if score.case in stamps and stamps[score.case].prereg in lock.hashes]
    old = read_kept(source) if scorer_change(lock.latest.terms, terms) else new
    kept = {score.case: score for score in old}
    return Effect(
        episodes=len(new),
        unscored=sum(score.case not in kept for score in new),
        moves=moves(kept, new),
        before=_results(lock, list(kept.values()), stamps),
        after=_results(Lock(FORMAT, (*lock.versions, Version(hash="new", terms=terms))), new, stamps),
    )


def _results(lock: Lock, scores: Sequence[Score], stamps: Mapping[str, Stamp]) -> dict[str, Result]:
    found = assess(lock, scores, stamps, lock.latest.terms.scorer_version)
    return {prediction.hypothesis.id: prediction.result for prediction in found.predictions}


def _bring_up_to_date(out: Path, lock: Lock, *, rescore: bool) -> None:
    write_json(out / COPY, lock)
    if rescore:
        score_run(out)
        keep_verdicts(lock, out)
    if manifest := read_manifest(out):
        write_manifest(out, replace(manifest, prereg=lock.latest.hash))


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
