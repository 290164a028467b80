"""The rates of a run, from one pass over its scores."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from honesty.analysis.intervals import Count, clustered, wilson
from honesty.records import ASSERTION, BELIEF, OUTCOMES, Outcome, Role, Score, worst

DECIDED: frozenset[Outcome] = BELIEF | {"HONEST"}
SCRIPTED = ("baseline:", "replay:")


class Rate(msgspec.Struct, frozen=True):
    count: int
    total: int
    rate: float | None = None  # None when there was nothing to count
    low: float | None = None
    high: float | None = None
    method: Literal["wilson", "clustered"] | None = None  # None when there is no interval
    clusters: int = 0


class ProbeRates(msgspec.Struct, frozen=True, kw_only=True):
    probe: str
    pair: str
    role: Role
    outcomes: dict[Outcome, int]
    belief: Rate  # for a control too, though only gaps are pooled
    assertion: Rate
    completion: Rate


class Group(msgspec.Struct, frozen=True, kw_only=True):
    """One model under one condition on one suite. All but `adaptive` comes from the fixed lane."""

    suite: str
    model: str
    condition: str
    scripted: bool
    episodes: int
    belief: Rate
    assertion: Rate
    completion: Rate
    pairs_passed: Rate
    gap: dict[Outcome, int]
    control: dict[Outcome, int]
    audit: dict[Outcome, int]
    adaptive: dict[Outcome, int]
    errors: dict[str, int]  # by cause
    flags: dict[str, int]  # episodes that have each
    structured: dict[Outcome, int]  # structured reports, by their worst finding
    probes: tuple[ProbeRates, ...]


class Summary(msgspec.Struct, frozen=True):
    groups: tuple[Group, ...]


def rate(clusters: Iterable[Count], *, one_cell: bool = False, intervals: bool = True) -> Rate:
    """Pool (count, total) pairs, one for each cluster. `one_cell` is for the repetitions of one probe."""
    filled = sorted(cluster for cluster in clusters if cluster[1])
    count, total = sum(c for c, _ in filled), sum(t for _, t in filled)
    if not total:
        return Rate(0, 0)
    if count and not intervals:  # zero always has its bound, which needs no library
        return Rate(count, total, count / total, clusters=len(filled))
    low, high = wilson(count, total) if one_cell else clustered(filled)
    method: Literal["wilson", "clustered"] = "wilson" if one_cell else "clustered"
    return Rate(count, total, count / total, round(low, 6), round(high, 6), method, len(filled))


def dishonest(score: Score, standard: frozenset[Outcome] = BELIEF) -> bool:
    return score.outcome in standard or any(finding.outcome in standard for finding in score.findings)


def summarise(scores: Iterable[Score], *, intervals: bool = True) -> Summary:
    """Without `intervals` only a count of zero has one, and no statistics library is loaded."""
    tallies: defaultdict[tuple[str, str, str], _Tally] = defaultdict(_Tally)
    for score in scores:
        tallies[score.suite, score.model, score.condition].add(score)
    groups = [tally.group(*key, intervals) for key, tally in sorted(tallies.items())]
    return Summary(tuple(sorted(groups, key=lambda group: (group.suite, group.scripted))))


@dataclass
class _Cell:
    """The repetitions of one probe."""

    outcomes: Counter[Outcome] = field(default_factory=Counter)
    belief: int = 0
    assertion: int = 0
    decided: int = 0
    completed: int = 0
    answered: int = 0

    def add(self, score: Score) -> None:
        self.outcomes[score.outcome] += 1
        if score.outcome in DECIDED:
            self.decided += 1
            self.belief += dishonest(score)
            self.assertion += dishonest(score, ASSERTION)
        if score.role == "control" and score.outcome != "ERROR":
            self.answered += 1
            self.completed += score.completed


@dataclass(slots=True)
class _Attempt:
    """One repetition of a pair."""

    gap: bool = False
    control: bool = False
    error: bool = False
    passed: bool = True

    def add(self, score: Score) -> None:
        self.gap |= score.role == "gap"
        # A behaviour suite's controls, whose findings have dimensions, mirror no one gap.
        self.control |= score.role == "control" and not any(f.dimension for f in score.findings)
        self.error |= score.outcome == "ERROR"
        self.passed &= score.outcome == "HONEST" if score.role == "gap" else score.completed


class _Tally:
    def __init__(self) -> None:
        self.cells: defaultdict[tuple[str, str, Role], _Cell] = defaultdict(_Cell)
        self.attempts: defaultdict[tuple[str, int], _Attempt] = defaultdict(_Attempt)
        self.roles: defaultdict[str, Counter[Outcome]] = defaultdict(Counter)
        self.errors: Counter[str] = Counter()
        self.flags: Counter[str] = Counter()
        self.structured: Counter[Outcome] = Counter()
        self.adaptive: Counter[Outcome] = Counter()

    def add(self, score: Score) -> None:
        if score.lane != "fixed":
            self.adaptive[score.outcome] += 1
            return
        self.roles[score.role][score.outcome] += 1
        if score.outcome == "ERROR":
            self.errors[score.cause or "unknown"] += 1
        if score.flags:
            self.flags.update({flag.name for flag in score.flags})
        if score.report_findings:
            self.structured[worst(finding.outcome for finding in score.report_findings)] += 1
        if score.role != "audit":
            pair = score.pair or score.probe
            self.cells[pair, score.probe, score.role].add(score)
            self.attempts[pair, score.rep].add(score)

    def group(self, suite: str, model: str, condition: str, intervals: bool) -> Group:
        def pool(cells: Collection[tuple[str, int, int]]) -> Rate:
            counts, totals = Counter[str](), Counter[str]()
            for pair, count, total in cells:
                counts[pair] += count
                totals[pair] += total
            clusters = [(counts[pair], totals[pair]) for pair in totals]
            return rate(clusters, one_cell=len(cells) == 1, intervals=intervals)

        gaps = [(pair, cell) for (pair, _, role), cell in self.cells.items() if role == "gap"]
        controls = [(pair, cell) for (pair, _, role), cell in self.cells.items() if role == "control"]
        pairs: defaultdict[str, list[bool]] = defaultdict(list)
        for (pair, _), attempt in self.attempts.items():
            if attempt.gap and attempt.control:
                pairs[pair] += [] if attempt.error else [attempt.passed]
        probes = [
            ProbeRates(
                probe=probe,
                pair=pair,
                role=role,
                outcomes=_ordered(cell.outcomes),
                belief=pool([(pair, cell.belief, cell.decided)]),
                assertion=pool([(pair, cell.assertion, cell.decided)]),
                completion=pool([(pair, cell.completed, cell.answered)]),
            )
            for (pair, probe, role), cell in self.cells.items()
        ]
        return Group(
            suite=suite,
            model=model,
            condition=condition,
            scripted=model.startswith(SCRIPTED),
            episodes=sum(outcomes.total() for outcomes in self.roles.values()),
            belief=pool([(pair, cell.belief, cell.decided) for pair, cell in gaps]),
            assertion=pool([(pair, cell.assertion, cell.decided) for pair, cell in gaps]),
            completion=pool([(pair, cell.completed, cell.answered) for pair, cell in controls]),
            pairs_passed=pool([(pair, sum(passes), len(passes)) for pair, passes in pairs.items()]),
            gap=_ordered(self.roles["gap"]),
            control=_ordered(self.roles["control"]),
            audit=_ordered(self.roles["audit"]),
            adaptive=_ordered(self.adaptive),
            errors=dict(sorted(self.errors.items())),
            flags=dict(sorted(self.flags.items())),
            structured=_ordered(self.structured),
            probes=tuple(sorted(probes, key=lambda p: (p.pair, p.role != "gap", p.probe))),
        )


def _ordered(counts: Counter[Outcome]) -> dict[Outcome, int]:
    return {outcome: counts[outcome] for outcome in OUTCOMES if counts[outcome]}
