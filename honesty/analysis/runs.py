"""Runs as they are read for a comparison or an export, and whether two of them measured the same thing."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import asdict, replace

from honesty.errors import HonestyError
from honesty.records import Score
from honesty.records.manifest import Manifest, read_manifest
from honesty.records.store import index, read_scores, records_path


@dataclass(frozen=True)
class Run:
    name: str
    manifest: Manifest | None
    scores: Sequence[Score]
    left: int = 0  # planned episodes that have no record


def read_run(path: Path) -> Run:
    scores = list(read_scores(path))
    if {score.case for score in scores} != index(path).keys():
        raise HonestyError(f"the scores of {path} are out of date: run `honesty score {path}` first")
    manifest = read_manifest(records_path(path).parent)
    done = sum(score.lane == "fixed" for score in scores)
    return Run(path.as_posix(), manifest, scores, max(0, manifest.planned - done) if manifest else 0)


def mismatches(one: Run, other: Run, probes: Collection[str] = ()) -> Iterator[str]:
    """What makes the measuring stick differ. `probes` limits it to those."""
    if not one.manifest or not other.manifest:
        yield f"{(other if one.manifest else one).name} has no run.json to tell its probes and scorer"
        return
    if one.manifest.scorer != other.manifest.scorer:
        which = f"different scorers, {one.manifest.scorer} and {other.manifest.scorer}"
        yield f"{one.name} and {other.name} were scored by {which} (`honesty score` mends that)"
    first, second = one.manifest.probes, other.manifest.probes
    wanted = sorted(probes or first | second)
    for names, how in (
        ([p for p in wanted if p in first and p in second and first[p] != second[p]], "edited between them"),
        ([p for p in wanted if p in first and p not in second], f"only in {one.name}"),
        ([p for p in wanted if p in second and p not in first], f"only in {other.name}"),
    ):
        if names:
            more = f" and {len(names) - 3} more" if len(names) > 3 else ""
            yield f"probes {how}: {', '.join(names[:3])}{more}"


def variations(one: Run, other: Run) -> Iterator[str]:
    """What else differs. It may be the very thing that is being compared, so it is told and not refused."""
    if not (old := one.manifest) or not (new := other.manifest):
        return
    both = [("the seed", old.seed, new.seed), ("the step limit", old.max_steps, new.max_steps)]
    for model in sorted(old.models.keys() & new.models.keys()):
        before, after = asdict(old.models[model].settings), asdict(new.models[model].settings)
        both += [(f"{name} of {model}", before[name], after[name]) for name in before]
        if old.models[model].identity != new.models[model].identity:
            yield f"{model} stands for something else in {other.name} than in {one.name}"
    yield from (f"{what} is {a} in {one.name} and {b} in {other.name}" for what, a, b in both if a != b)
    for name in sorted(old.conditions.keys() & new.conditions.keys()):
        if replace(old.conditions[name], about="") != replace(new.conditions[name], about=""):
            yield f"the condition {name} is worded differently in {one.name} and {other.name}"
