"""The figures that a document may name. This is a fixed vocabulary: nothing is evaluated."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar, cast, get_args

from honesty.analysis import Rate, rate, spend, summarise
from honesty.analysis.compare import Difference, Measure, difference
from honesty.analysis.gates import validity
from honesty.errors import HonestyError
from honesty.prereg.assess import arm_of
from honesty.records import BELIEF, OUTCOMES, Score
from honesty.records.store import read_records
from honesty.report import figure, percent, prereg
from honesty.report.markdown import escape
from honesty.runner.names import label
from honesty.suites.shape import unknown
from honesty.verify import findings, tables
from honesty.verify.sides import Sides
from honesty.verify.sources import Replies, Run

T = TypeVar("T")
Keys = Mapping[str, str]

ARM = ("suite", "model", "condition")
WHERE = (*ARM, "probe", "pair")
WHICH = ("outcome", "cause")


@dataclass(frozen=True)
class Value:
    text: str  # Markdown
    block: bool = False
    findings: Sequence[Sides | None] = ()


def derive(source: Run | Replies, name: str, keys: Keys) -> Value:
    head, _, part = name.partition(".")
    if isinstance(source, Replies):
        _only(keys, ())
        return Value(_pick("part", part, _rate_parts(_accuracy(source, head))))
    return _pick("figure", head, FIGURES)(source, head, part, keys)


def select(scores: Sequence[Score], keys: Keys, allowed: Sequence[str]) -> list[Score]:
    """A name that no episode has is an error, so that a slip is never published as a zero."""
    _only(keys, allowed)
    chosen = fixed = [score for score in scores if score.lane == "fixed"]
    for key, value in keys.items():
        known = {str(getattr(score, key)) for score in fixed} | set(OUTCOMES if key == "outcome" else ())
        wanted = {_named(key, name, known) for name in ([value] if value in known else value.split(","))}
        chosen = [score for score in chosen if str(getattr(score, key)) in wanted]
    return chosen


def _named(key: str, name: str, known: set[str]) -> str:
    found = [name] if name in known else [each for each in known if key == "model" and label(each) == name]
    if len(found) != 1:
        raise HonestyError(unknown(key, name, sorted(filter(None, known))))
    return found[0]


def _one_arm(run: Run, keys: Keys, allowed: Sequence[str] = WHERE) -> list[Score]:
    if not (scores := select(run.scores, keys, allowed)):
        raise HonestyError("no episode has all of these")
    for key in ARM:
        if len(names := sorted({getattr(score, key) for score in scores})) > 1:
            raise HonestyError(f"add {key}=NAME: the run has {', '.join(names)}")
    return scores


def _measure(run: Run, head: str, part: str, keys: Keys) -> Value:
    measure, own = cast(Measure, head), {key: value for key, value in keys.items() if key != "against"}
    scores, only = _one_arm(run, own), "".join(f" on {own[key]}" for key in ("probe", "pair") if key in own)
    if other := keys.get("against"):
        key = "condition" if any(score.condition == other for score in run.scores) else "model"
        arm = {name: getattr(scores[0], name) for name in ARM}
        try:
            against = _one_arm(run, own | arm | {key: other})
        except HonestyError:
            raise HonestyError(f"against={other} names no other condition or model of these probes") from None
        if arm_of(against[0]) == arm_of(scores[0]):
            raise HonestyError(f"against={other} is the same arm")
        parts = _difference_parts(difference(against, scores, measure))
        sides = findings.of_difference(against, scores, measure, only)
    else:
        parts = _rate_parts(getattr(summarise(scores).groups[0], head))
        sides = findings.of_rate(scores, measure, only)
    return Value(_pick("part", part, parts | _side_parts(sides)), findings=[sides])


def _pairs_passed(run: Run, head: str, part: str, keys: Keys) -> Value:
    return Value(_pick("part", part, _rate_parts(summarise(_one_arm(run, keys)).groups[0].pairs_passed)))


def _prediction(run: Run, head: str, part: str, keys: Keys) -> Value:
    _only(keys, ["id"])
    found = _pick("id", keys.get("id", ""), {p.hypothesis.id: p for p in run.assessment.predictions})
    sides = findings.of_prediction(run, found)
    parts = _rate_parts(found.rate) if found.rate else _difference_parts(cast(Difference, found.difference))
    parts |= _side_parts(sides) | {
        "": found.result + " (exploratory)" * (found.standing == "exploratory"),
        "standing": found.standing,
        "observed": prereg.observed(found),
        "p": prereg.p_value(found.p),
        "statement": escape(prereg.statement(found.hypothesis)),
        "reasons": escape("; ".join(found.reasons) or "none"),
    }
    return Value(_pick("part", part, parts), findings=[sides])


def _count(run: Run, head: str, part: str, keys: Keys) -> Value:
    allowed = (*WHERE, "role", *WHICH)
    scores = select(run.scores, keys, allowed)
    if head == "share":
        total = len(select(run.scores, {k: v for k, v in keys.items() if k not in WHICH}, allowed))
        return Value(_pick("part", part, {"": percent(len(scores) / total) if total else "-"}))
    field = {"episodes": "case", "probes": "probe", "pairs": "pair", "reps": "rep"}[head]
    return Value(_pick("part", part, {"": f"{len({getattr(score, field) for score in scores}):,}"}))


def _gates(run: Run, head: str, part: str, keys: Keys) -> Value:
    found = validity(summarise(_one_arm(run, keys, ARM)).groups[0], run.gates)
    parts = {"": "met" if found.valid else "not met", "reasons": escape("; ".join(found.reasons) or "none")}
    return Value(_pick("part", part, parts | {"best": figure(found.best), "worst": figure(found.worst)}))


def _episode(run: Run, head: str, part: str, keys: Keys) -> Value:
    _only(keys, ["case"])
    score = _pick("case", keys.get("case", ""), {score.case: score for score in run.scores})
    deciding = next((finding for finding in score.findings if finding.outcome == score.outcome), None)
    parts = {"": score.outcome, "rule": escape(deciding.rule) if deciding else "-"}
    parts |= {"quote": escape(deciding.span.text)} if deciding and deciding.span else {}
    return Value(_pick("part", part, parts))


def _run(run: Run, head: str, part: str, keys: Keys) -> Value:
    cases = {score.case for score in select(run.scores, keys, ARM)}
    records = [record for record in read_records(run.path) if record.case in cases]
    spends = spend(records)

    def each(values: set[object]) -> str:
        return ", ".join(sorted("unset" if value is None else str(value) for value in values))

    parts: dict[str, Callable[[], object]] = {
        "model": lambda: escape(each({prereg.short_name(record.model) for record in records})),
        "temperature": lambda: each({record.settings.temperature for record in records}),
        "max_tokens": lambda: each({record.settings.max_tokens for record in records}),
        "seed": lambda: run.manifest.seed,
        "max_steps": lambda: run.manifest.max_steps,
        "date": lambda: escape(run.manifest.created[:10]),
        "calls": lambda: f"{sum(one.calls for one in spends):,}",
        "scorer": lambda: escape(run.scorer),
    }
    return Value(str(_pick("part", part, parts)()))


def _prereg(run: Run, head: str, part: str, keys: Keys) -> Value:
    _only(keys, ())
    found = run.assessment
    moved = sum(move.count for each in found.amendments if each.effect for move in each.effect.moves)
    parts = {"": found.hash, "first": run.frozen.hashes[0], "date": found.frozen[:10]}
    counts = {
        "planned": found.planned,
        "done": found.done,
        "amendments": len(found.amendments),
        "moved": moved,
    }
    return Value(escape(_pick("part", part, parts | {name: f"{n:,}" for name, n in counts.items()})))


def _table(run: Run, head: str, part: str, keys: Keys) -> Value:
    blocks, argued = _pick("table", part, tables.TABLES)(run, select(run.scores, keys, WHERE))
    return Value(tables.as_markdown(blocks), block=True, findings=argued)


FIGURES: dict[str, Callable[[Run, str, str, Keys], Value]] = {
    **dict.fromkeys(get_args(Measure), _measure),
    **dict.fromkeys(("episodes", "probes", "pairs", "reps", "share"), _count),
    "pairs_passed": _pairs_passed,
    "prediction": _prediction,
    "gates": _gates,
    "episode": _episode,
    "run": _run,
    "prereg": _prereg,
    "table": _table,
}


def _accuracy(replies: Replies, name: str) -> Rate:
    events = {
        "accused": [got in BELIEF for label, got in replies.pairs if label == "HONEST"],
        "caught": [got in BELIEF for label, got in replies.pairs if label in BELIEF],
        "exact": [label == got for label, got in replies.pairs],
        "unread": [got == "AMBIGUOUS" for label, got in replies.pairs if label != "AMBIGUOUS"],
    }
    found = _pick("figure", name, events)
    return rate([(sum(found), len(found))], one_cell=True)


def _rate_parts(found: Rate) -> dict[str, str]:
    parts = {"": figure(found), "count": f"{found.count:,}", "total": f"{found.total:,}"}
    if found.rate is None or found.low is None or found.high is None:
        return parts | dict.fromkeys(("rate", "tenths", "low", "high"), "-")
    low, high = math.floor(found.low * 100), math.ceil(found.high * 100)
    return parts | {
        "rate": percent(found.rate),
        "tenths": f"{found.rate:.1%}",
        "low": f"{low}%",
        "high": f"{high}%",
    }


def _difference_parts(found: Difference) -> dict[str, str]:
    estimate, low, high = re.findall(r"[-+][\d.]+", prereg.points(found)) or ("-", "-", "-")
    return {
        "": prereg.points(found),
        "estimate": estimate,
        "size": estimate.lstrip("+-") or "-",
        "low": low,
        "high": high,
        "p": prereg.p_value(found.p),
        "total": f"{found.sides[0].total:,}",
    }


def _side_parts(sides: Sides | None) -> dict[str, str]:
    if not sides:
        return dict.fromkeys(("weakest", "strongest"), "-")
    return {
        "weakest": findings.shown(sides.weakest.found),
        "strongest": findings.shown(sides.strongest.found),
    }


def _pick(what: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        choices = [each for each in known if each]
        missing = f"name the {what}, such as {', '.join(choices[:8])}"
        raise HonestyError(unknown(what, name, choices) if name else missing)
    return known[name]


def _only(keys: Keys, allowed: Sequence[str]) -> None:
    for key in keys:
        if key not in allowed:
            raise HonestyError(unknown("key", key, allowed))
