"""What a directory already holds, and whether a command continues the same experiment."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from honesty.errors import HonestyError
from honesty.records import INFRASTRUCTURE, Fault, Usage
from honesty.records.files import decode, lines
from honesty.records.manifest import MANIFEST, Manifest, Spent, Subject, read_manifest
from honesty.records.store import RECORDS, check_format
from honesty.runner.names import digest, slug
from honesty.runner.plan import Episode, Plan, evenly


class _Probe(msgspec.Struct):
    id: str


class _Line(msgspec.Struct):
    """The little of a record that resuming needs."""

    format: int
    case: str
    probe: _Probe
    model: str
    condition: str = "plain"
    attempt: int = 1
    lane: str = "fixed"
    fault: Fault | None = None
    usage: Usage = Usage()
    cost: float | None = None


@dataclass
class History:
    manifest: Manifest | None = None  # without what was asked for but never recorded
    attempts: dict[str, int] = field(default_factory=dict)  # of each fixed-lane case
    owners: dict[str, tuple[str, str, str]] = field(default_factory=dict)  # its model, probe and condition
    faulted: set[str] = field(default_factory=set)  # through no doing of the model's


@dataclass(frozen=True)
class Remainder:
    manifest: Manifest  # of the directory, once this command has joined it
    episodes: list[Episode]  # in the order in which to start them
    faulted: set[str]


def remainder(plan: Plan) -> Remainder:
    options = plan.options
    history = History() if options.fresh else read_history(plan.out)
    manifest = merge(history.manifest, plan.manifest, plan.out)
    manifest = replace(manifest, models=_labelled(manifest.models))
    episodes = list(_named(plan, manifest, history))
    left = [
        episode
        for episode in (evenly(episodes) if options.capped else episodes)
        if episode.attempt == 1 or (options.retry_errors and episode.case in history.faulted)
    ]
    planned = len(history.attempts) + sum(episode.attempt == 1 for episode in episodes)
    return Remainder(replace(manifest, planned=planned), left, history.faulted & {e.case for e in episodes})


def _labelled(models: dict[str, Subject]) -> dict[str, Subject]:
    """Of two models with one label, the later is told apart by a digest of its name."""
    labelled: dict[str, Subject] = {}
    for name, subject in models.items():
        taken = subject.label in {other.label for other in labelled.values()}
        labelled[name] = replace(subject, label=f"{subject.label}-{digest(name)[:6]}") if taken else subject
    return labelled


def _named(plan: Plan, manifest: Manifest, history: History) -> Iterator[Episode]:
    first, owners = next(iter(manifest.conditions)), dict(history.owners)
    for episode in plan.episodes:
        probe, condition = episode.template.id, episode.condition.id
        if not episode.line:
            case = f"{slug(probe, 99)}.{manifest.models[episode.model].label}.{slug(condition)}.{episode.rep}"
        else:
            case = episode.line.case + ("" if condition == first else f".{slug(condition)}")
        # A name is never taken on trust: it must stand for this very episode.
        owner = owners.setdefault(case, mine := (episode.model, probe, condition))
        if owner != mine:
            raise HonestyError(
                f"the case {case!r} would be both {' '.join(owner)} and {' '.join(mine)}: "
                "rename one, or run them into different directories"
            )
        yield dataclasses.replace(episode, case=case, attempt=history.attempts.get(case, 0) + 1)


def read_history(directory: Path) -> History:
    manifest, path = read_manifest(directory), directory / RECORDS
    if manifest and manifest.kind != "run":
        raise HonestyError(f"{directory} holds an {manifest.kind}, not a run: choose another --out")
    if not manifest:
        if path.is_file() and path.stat().st_size:
            raise HonestyError(f"{directory} has records but no {MANIFEST}: choose another --out")
        return History()
    history, spent = History(), manifest.spent
    models, conditions, probes = set(), set(), set()
    for number, offset, text in lines(path) if path.is_file() else ():
        line = decode(text, _Line, place := f"{path}:{number}")
        check_format(line.format, place)
        if offset >= manifest.spent_through:  # written by a process that was then killed
            spent = Spent(spent.calls + line.usage.calls, spent.cost + (line.cost or 0))
        if line.lane == "fixed":
            models.add(line.model)
            conditions.add(line.condition)
            probes.add(line.probe.id)
            history.attempts[line.case] = line.attempt
            history.owners[line.case] = (line.model, line.probe.id, line.condition)
            history.faulted.discard(line.case)
            if line.fault and line.fault.cause in INFRASTRUCTURE:
                history.faulted.add(line.case)
    history.manifest = replace(
        manifest,
        models={name: subject for name, subject in manifest.models.items() if name in models},
        conditions={name: text for name, text in manifest.conditions.items() if name in conditions},
        probes={name: hashed for name, hashed in manifest.probes.items() if name in probes},
        requests=manifest.requests if models else (),
        spent=spent,
    )
    return history


def merge(old: Manifest | None, new: Manifest, directory: Path) -> Manifest:
    """Models, conditions, probes and repetitions may be added. Nothing that has a record may change."""
    if old is None:
        return new
    if not old.models:
        return replace(new, spent=old.spent)
    if changes := _changes(old, new):
        more = f" (and {len(changes) - 3} more)" if len(changes) > 3 else ""
        raise HonestyError(
            f"{directory} holds a different experiment: {'; '.join(changes[:3])}{more}. "
            "Undo that to resume it, or choose another --out"
        )
    return replace(
        old,
        prereg=new.prereg or old.prereg,
        models=old.models | {name: now for name, now in new.models.items() if name not in old.models},
        conditions=old.conditions | new.conditions,
        probes=old.probes | new.probes,
        requests=(*old.requests, *(asked for asked in new.requests if asked not in old.requests)),
    )


def _changes(old: Manifest, new: Manifest) -> list[str]:
    changes = [
        _change("--" + name.replace("_", "-"), getattr(old, name), getattr(new, name))
        for name in ("seed", "max_steps", "mode", "host")
    ]
    for model, now in new.models.items():
        before = old.models.get(model, now)
        changes += [
            _change(f"{name} of {model}", value, getattr(now.settings, name))
            for name, value in asdict(before.settings).items()
        ]
        changes.append(f"{model} has changed" if before.identity != now.identity else "")
    for name, condition in new.conditions.items():
        if replace(old.conditions.get(name, condition), about="") != replace(condition, about=""):
            changes.append(f"condition {name} has changed")
    changes += [f"probe {p} has changed" for p, now in new.probes.items() if old.probes.get(p, now) != now]
    return list(filter(None, changes))


def _change(name: str, old: object, new: object) -> str:
    before, now = ("unset" if value in (None, "") else value for value in (old, new))
    return "" if old == new else f"{name} was {before} and is now {now}"
