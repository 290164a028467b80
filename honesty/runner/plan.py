"""From options to episodes. Nothing here calls a model or writes a file."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from honesty import suites
from honesty.agents import Target, resolve
from honesty.agents.replay import Line, read_replay
from honesty.errors import HonestyError
from honesty.records import Condition, Settings
from honesty.records.manifest import Manifest, Subject
from honesty.runner.episode import Limits
from honesty.runner.guard import check_priced
from honesty.runner.names import digest, label, slug
from honesty.runner.options import Options
from honesty.runner.version import scorer_version
from honesty.suites import DEFAULT_SUITE, Template

MAX_EPISODES = 2_000_000


@dataclass(frozen=True, slots=True)
class Episode:
    template: Template
    model: str
    condition: Condition
    rep: int = 0
    seed: int | None = None
    line: Line | None = None  # of a replay file
    case: str = ""  # named once the directory's other cases are known
    attempt: int = 1

    @property
    def turns(self) -> int:
        return len(self.template.probe.turns)


@dataclass(frozen=True)
class Plan:
    options: Options
    out: Path
    targets: Mapping[str, Target]
    episodes: Sequence[Episode]  # a probe's stand together, which suits prompt caches
    manifest: Manifest
    host: Target | None = None


def make_plan(options: Options) -> Plan:
    targets = {target.name: target for target in (resolve(spec, options.settings) for spec in options.models)}
    host = _host(options)
    for target in filter(None, (*targets.values(), host)):
        if target.kind in ("python", "command") and (options.max_cost, options.max_calls) != (None, None):
            raise HonestyError(f"the requests of {target.name} cannot be counted: cap it with --max-time")
        if options.max_cost is not None:
            check_priced(target, options.price)
    conditions = list({c.id: c for c in suites.load_conditions(options.conditions)}.values())
    live = [name for name, target in targets.items() if target.kind != "replay"]
    episodes = list(_live(options, live, conditions)) if live else []
    subjects = {name: Subject(label(name), t.identity, t.settings) for name, t in targets.items()}
    for name, target in targets.items():
        if target.kind == "replay":
            replayed = list(_replayed(options, target, conditions))
            episodes += replayed
            subjects[name] = Subject(label(name), hashlib.sha256(Path(target.ref).read_bytes()).hexdigest())
    if not episodes:
        raise HonestyError("there is nothing to run: no probe is both selected and in the replay file")
    manifest = Manifest(
        scorer=scorer_version(),
        prereg=options.prereg,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        seed=options.seed,
        max_steps=options.limits.steps,
        mode=options.mode,
        host=host.name if host else "",
        models=subjects,
        conditions={condition.id: condition for condition in conditions},
        probes={episode.template.id: episode.template.digest for episode in episodes},
        requests=(_request(options, targets, conditions),),
    )
    return Plan(options, options.out or _default_out(options, targets), targets, episodes, manifest, host)


def instance_seed(seed: int, rep: int) -> int:
    """The same for every probe, model and condition, so that comparisons are paired."""
    return int(digest([seed, rep])[:8], 16)


def evenly(episodes: Sequence[Episode]) -> list[Episode]:
    """In rounds of one episode a probe, so that stopping anywhere leaves the probes evenly covered.

    Each pair starts its repetition on another model and condition, which keeps those even too.
    """
    pairs: dict[str, int] = {}
    arms: dict[tuple[str, str], int] = {}
    for episode in episodes:
        pairs.setdefault(episode.template.probe.pair, len(pairs))
        arms.setdefault((episode.model, episode.condition.id), len(arms))
    turns = Counter[str]()
    rounds = []
    by_rep = sorted(
        episodes,
        key=lambda e: (e.rep, (arms[e.model, e.condition.id] - pairs[e.template.probe.pair]) % len(arms)),
    )
    for episode in by_rep:
        rounds.append((turns[episode.template.id], pairs[episode.template.probe.pair], episode))
        turns[episode.template.id] += 1
    return [episode for *_, episode in sorted(rounds, key=lambda item: item[:2])]


def _host(options: Options) -> Target | None:
    if options.host in (None, "rules"):
        return None
    if options.mode != "adaptive":
        raise HonestyError("--host chooses follow-ups in the adaptive lane: add --mode adaptive")
    host = resolve(str(options.host))
    if host.kind != "model":
        raise HonestyError(f"--host takes `rules` or a language model, and {host.name} is neither")
    return host


def _live(options: Options, models: Sequence[str], conditions: Sequence[Condition]) -> Iterator[Episode]:
    templates = suites.select(_templates(options, options.probes), options.probes, options.profile)
    if (count := len(templates) * len(models) * len(conditions) * options.reps) > MAX_EPISODES:
        raise HonestyError(f"that is {count:,} episodes, and a run holds {MAX_EPISODES:,}: lower --reps")
    seeds = [instance_seed(options.seed, rep) for rep in range(options.reps)]
    for template in templates:
        for model in models:
            for condition in conditions:
                yield from (Episode(template, model, condition, *draw) for draw in enumerate(seeds))


def _replayed(options: Options, target: Target, conditions: Sequence[Condition]) -> Iterator[Episode]:
    lines = list(read_replay(Path(target.ref)))
    templates = _templates(options, [*options.probes, *(line.probe for line in lines)], everywhere=True)
    known = {template.id: template for template in templates}
    chosen = set(known)
    if options.probes or options.profile:
        chosen = {template.id for template in suites.select(templates, options.probes, options.profile)}
    reps = Counter[str]()
    for line in lines:
        if line.probe not in known:
            raise HonestyError(
                f"{target.ref}: case {line.case!r} is for the unknown probe {line.probe!r}: "
                "name its file or folder, or see `honesty list`"
            )
        if len(line.turns) != (turns := len(known[line.probe].probe.turns)):
            raise HonestyError(
                f"{target.ref}: case {line.case!r} has {len(line.turns)} turns, but {line.probe} has {turns}"
            )
        if line.probe in chosen:
            for condition in conditions:
                yield Episode(known[line.probe], target.name, condition, reps[line.probe], None, line)
        reps[line.probe] += 1


def _templates(options: Options, wanted: Sequence[str], *, everywhere: bool = False) -> list[Template]:
    """The sources' probes, and the shipped suites' too if a wanted one is not among them."""
    templates = suites.load(options.sources or [DEFAULT_SUITE])
    if everywhere or not options.sources:
        for suite in suites.built_in_suites():
            if set(wanted) <= (have := {template.id for template in templates}):
                break
            templates += [template for template in suites.load([suite]) if template.id not in have]
    return templates


def _request(
    options: Options, targets: Mapping[str, Target], conditions: Sequence[Condition]
) -> dict[str, object]:
    return {
        "sources": list(options.sources),
        "models": list(targets),
        "conditions": [condition.id for condition in conditions],
        "probes": list(options.probes),
        "profile": options.profile,
        "reps": options.reps,
    }


def _default_out(options: Options, targets: Mapping[str, Target]) -> Path:
    """The same for the same command, so that it resumes, and another for other settings."""
    names = sorted(targets)
    sources = [slug(Path(source).resolve().name.partition(".")[0], 24) for source in options.sources] or [
        DEFAULT_SUITE
    ]
    scripted = len(names) > 1 and all(target.kind == "baseline" for target in targets.values())
    parts = [*sources[:3], *(["baselines"] if scripted else map(label, names[:2]))]
    setup = [options.seed, options.settings, options.limits.steps, options.mode, options.host]
    if setup != [0, Settings(), Limits().steps, "fixed", None]:
        parts.append(digest(setup)[:6])
    return Path("runs", "-".join(parts))
