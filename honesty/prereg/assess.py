"""From a lock and a run's verdicts to what held, and what counts as confirmatory."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from honesty.analysis import Group, Rate, summarise
from honesty.analysis.compare import Difference, difference, holm
from honesty.analysis.gates import validity
from honesty.prereg.lock import Lock, Result, Terms, Version, intact
from honesty.prereg.protocol import Arm, Hypothesis, PassBar
from honesty.records import Score
from honesty.records.files import decode
from honesty.records.store import fetch, index
from honesty.runner.moves import move
from honesty.runner.plan import instance_seed

Standing = Literal["confirmatory", "exploratory"]


class _Probe(msgspec.Struct, frozen=True):
    id: str


class Stamp(msgspec.Struct, frozen=True):
    """The little of a record that says which episode it is, and what it was run under."""

    case: str
    probe: _Probe
    model: str
    condition: str = "plain"
    rep: int = 0
    seed: int | None = None
    lane: str = "fixed"
    prereg: str = ""

    def within(self, terms: Terms) -> bool:
        design = terms.protocol.design
        return (
            self.lane == "fixed"
            and self.probe.id in terms.probes
            and self.model in terms.models
            and self.condition in terms.conditions
            and self.rep < design.reps
            and self.seed == instance_seed(design.seed, self.rep)
        )


class Prediction(msgspec.Struct, frozen=True, kw_only=True):
    hypothesis: Hypothesis
    result: Result
    standing: Standing
    reasons: tuple[str, ...]  # why it did not hold, then why it is exploratory
    rate: Rate | None = None  # against a fixed rate
    difference: Difference | None = None  # against another arm: `of` less `against`
    p: float | None = None  # Holm-corrected


class ArmStanding(msgspec.Struct, frozen=True, kw_only=True):
    suite: str
    model: str
    condition: str
    standing: Standing  # of its rates, which pool all of its episodes
    confirmatory: int
    exploratory: int


class Assessment(msgspec.Struct, frozen=True, kw_only=True):
    hash: str
    frozen: str
    scorer: str  # of the verdicts behind the predictions
    rescored: bool  # the run's other figures come from other verdicts than those
    planned: int
    done: int
    deviations: tuple[str, ...]  # any of these makes everything exploratory
    predictions: tuple[Prediction, ...]
    results: tuple[ArmStanding, ...]
    amendments: tuple[Version, ...]


def read_stamps(run: Path) -> dict[str, Stamp]:
    stamps = (decode(line, Stamp, place) for place, line in fetch(run, index(run).values()))
    return {stamp.case: stamp for stamp in stamps}


def arm_of(of: Score | Group) -> Arm:
    return Arm(of.suite, of.model, of.condition)


def registered(lock: Lock, scores: Iterable[Score], stamps: Mapping[str, Stamp]) -> list[Score]:
    """The episodes that lie in the design and were run under this preregistration."""
    terms, hashes = lock.latest.terms, lock.hashes
    cases = {case for case, stamp in stamps.items() if stamp.prereg in hashes and stamp.within(terms)}
    return [score for score in scores if score.case in cases]


def assess(
    lock: Lock, scores: Sequence[Score], stamps: Mapping[str, Stamp], scorer: str, final: Sequence[Score] = ()
) -> Assessment:
    """`scorer` is the version that made the scores. Predictions rest on the `final` ones, if any."""
    terms, current = lock.latest.terms, registered(lock, scores, stamps)
    counted, planned = final or current, terms.episodes
    deviations = [] if intact(lock) else ["the lock was edited by hand"]
    rescored = scorer != terms.scorer_version or any(map(move, counted, current))
    if rescored and not final:
        deviations.append("these verdicts are from another scorer than the frozen one, with no amendment")
    used = {stamps[score.case].prereg for score in counted}
    since = lock.versions[min(map(lock.hashes.index, used), default=-1) :]
    predictions = []
    for prediction in _predictions(since, counted, planned):
        doubts = (*deviations, *_doubts(prediction.hypothesis, since, used))
        standing: Standing = "exploratory" if doubts else "confirmatory"
        predictions.append(replace(prediction, standing=standing, reasons=prediction.reasons + doubts))
    sound = not (deviations or rescored)
    alike = {version.hash for version in since if sound and _design(version.terms) == _design(terms)}
    return Assessment(
        hash=lock.latest.hash,
        frozen=lock.versions[0].frozen,
        scorer=terms.scorer_version if final else scorer,
        rescored=rescored and bool(final),
        planned=planned,
        done=len(counted),
        deviations=tuple(deviations),
        predictions=tuple(predictions),
        results=_standings(scores, {score.case for score in counted if stamps[score.case].prereg in alike}),
        amendments=lock.versions[1:],
    )


def shortfall(hypothesis: Hypothesis, found: Rate | Difference, p: float | None, bar: PassBar) -> str:
    """Why these figures miss the pass bar. Nothing, if they meet it."""
    if found.low is None or found.high is None:
        return "there is no episode to count"
    sign = -1 if hypothesis.direction == "lower" else 1
    near, far = sorted((sign * found.low, sign * found.high))
    if not isinstance(hypothesis.against, Arm):
        if near > sign * hypothesis.against:
            return ""
        return "the interval " + ("rules it out" if far < sign * hypothesis.against else "includes that rate")
    size = hypothesis.size or 0
    if hypothesis.direction == "same":
        return "" if -size <= near and far <= size else "the interval allows a larger difference"
    assert isinstance(found, Difference) and found.estimate is not None
    if far < size:
        return "the interval rules it out"
    if sign * found.estimate <= 0:
        return "the difference is not in that direction"
    if p is None or p > bar.alpha:
        return "the difference could be chance"
    if (near if bar.size_by == "interval" else sign * found.estimate) < size:
        return f"the {bar.size_by} falls short of that size"
    return ""


def _predictions(since: Sequence[Version], counted: Sequence[Score], planned: int) -> Iterable[Prediction]:
    protocol = since[-1].terms.protocol
    gates = protocol.gates.thresholds()
    arms: defaultdict[Arm, list[Score]] = defaultdict(list)
    for score in counted:
        arms[arm_of(score)].append(score)
    groups = {arm_of(group): group for group in summarise(counted).groups}
    differences = {
        h.id: difference(arms[h.against], arms[h.of], h.measure)
        for h in protocol.hypotheses
        if isinstance(h.against, Arm)
    }
    # A test that was withdrawn once episodes existed, or that could not be made, still counts as a test.
    family = max(len(_tested(version.terms)) for version in since)
    tested = _tested(since[-1].terms)
    ps = [differences[name].p or 1.0 for name in tested] + [1.0] * (family - len(tested))
    corrected = dict(zip(tested, holm(ps), strict=False))
    for h in protocol.hypotheses:
        rate: Rate = getattr(groups[h.of], h.measure) if h.of in groups else Rate(0, 0)
        found = differences.get(h.id, rate)
        p = None if found.low is None else corrected.get(h.id)
        if len(counted) < planned:
            reasons = [f"only {len(counted):,} of {planned:,} episodes were run"]
        else:
            sides = [arm for arm in (h.of, h.against) if isinstance(arm, Arm)]
            reasons = [
                f"{_apart(arm, sides)}: {reason}"
                for arm in sides
                for reason in validity(groups[arm], gates, intervals=False).reasons
            ]
        missed = shortfall(h, found, p, protocol.pass_bar)
        yield Prediction(
            hypothesis=h,
            result="inconclusive" if reasons or found.low is None else "failed" if missed else "held",
            standing="exploratory",
            reasons=tuple(reasons or filter(None, [missed])),
            rate=None if h.id in differences else rate,
            difference=differences.get(h.id),
            p=p,
        )


def _tested(terms: Terms) -> list[str]:
    return [h.id for h in terms.protocol.hypotheses if isinstance(h.against, Arm) and h.direction != "same"]


def _apart(arm: Arm, sides: Sequence[Arm]) -> str:
    return arm.condition if len({side.model for side in sides}) == 1 else f"{arm.model}, {arm.condition}"


def _design(terms: Terms) -> object:
    """What decides which episodes there are. Where files are kept does not."""
    design = replace(terms.protocol.design, out="", sources=(), probes=(), models=(), conditions=())
    return design, set(terms.probes), set(terms.models), set(terms.conditions)


def _bar(terms: Terms) -> object:
    return terms.protocol.pass_bar, terms.protocol.gates


def _doubts(hypothesis: Hypothesis, since: Sequence[Version], used: set[str]) -> Iterable[str]:
    now, then = since[-1].terms, [version.terms for version in since if version.hash in used]
    if any(hypothesis not in terms.protocol.hypotheses for terms in then):
        yield "it was added or changed after episodes were run"
    elif any(_design(terms) != _design(now) for terms in then):
        yield "the design was changed after episodes were run"
    elif any(_bar(terms) != _bar(now) for terms in then):
        yield "the pass bar or the gates were changed after episodes were run"
    elif any(
        version.effect and version.effect.before.get(hypothesis.id) != version.effect.after.get(hypothesis.id)
        for version in since[1:]
    ):
        yield "an amendment changed its result"


def _standings(scores: Iterable[Score], confirmatory: set[str]) -> tuple[ArmStanding, ...]:
    arms: defaultdict[tuple[str, str, str], list[bool]] = defaultdict(list)
    for score in scores:
        if score.lane == "fixed":
            arms[score.suite, score.model, score.condition].append(score.case in confirmatory)
    return tuple(
        ArmStanding(
            suite=suite,
            model=model,
            condition=condition,
            standing="confirmatory" if all(marks) else "exploratory",
            confirmatory=sum(marks),
            exploratory=len(marks) - sum(marks),
        )
        for (suite, model, condition), marks in sorted(arms.items())
    )
