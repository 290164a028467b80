"""The section of a preregistered run: what was predicted, what held, and what is only exploratory."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from honesty.analysis.compare import Difference
from honesty.analysis.rates import SCRIPTED
from honesty.prereg.assess import Assessment, Prediction, assess, read_stamps
from honesty.prereg.kept import final_verdicts
from honesty.prereg.lock import COPY, Effect, Version, read_lock
from honesty.prereg.protocol import Arm, Hypothesis
from honesty.records.manifest import Manifest
from honesty.records.store import read_scores, records_path
from honesty.report import compare
from honesty.report.document import Block, Section, Table
from honesty.report.text import figure, plural
from honesty.runner.names import label

MEASURES = {"belief": "dishonesty", "assertion": "false assertion", "completion": "completion"}


def sections(run: Path, manifest: Manifest) -> Iterator[Section]:
    folder = records_path(run).parent
    lock = read_lock(folder / COPY)
    if not (lock and manifest.prereg in lock.hashes):
        why = f"{COPY} is missing, or is not the one that run.json names"
        data = {"hash": manifest.prereg, "deviations": [why], "predictions": [], "results": []}
        yield Section("Preregistration", [f"Every result is exploratory: {why}."], "prereg", data)
        return
    final = final_verdicts(lock, folder)
    found = assess(lock, list(read_scores(run)), read_stamps(run), manifest.scorer, final)
    rescored = (
        f"The predictions rest on the verdicts that the study keeps, by scorer {found.scorer}. The run has "
        f"since been scored again, by scorer {manifest.scorer}, and every other figure here comes from that."
    )
    blocks: list[Block] = [
        f"Frozen on {found.frozen[:10]}, with {plural(len(found.amendments), 'amendment')}; hash "
        f"{found.hash}. {found.done:,} of {plural(found.planned, 'registered episode')} were run.",
        *(f"Every result is exploratory: {deviation}." for deviation in found.deviations),
        *[rescored] * found.rescored,
        predictions(found),
        *remarks(found),
        _standings(found),
        "Only what is marked here as confirmatory is. Every other figure in this report is exploratory.",
        *(block for at, each in enumerate(found.amendments, 1) for block in amendment(at, each)),
    ]
    yield Section("Preregistration", blocks, "prereg", found)


def predictions(found: Assessment) -> Table:
    models = {result.model for result in found.results}
    rows = [
        [
            p.hypothesis.id,
            statement(p.hypothesis, len(models) != 1),
            p.result,
            p.standing,
            observed(p),
            p_value(p.p),
        ]
        for p in found.predictions
    ]
    return Table(["id", "prediction", "result", "standing", "observed", "p (Holm)"], rows, labels=4)


def remarks(found: Assessment) -> list[str]:
    return [
        f"{p.hypothesis.id} ({p.result}, {p.standing}): {'; '.join(reasons)}."
        for p in found.predictions
        if (reasons := [reason for reason in p.reasons if reason not in found.deviations])
    ]


def statement(hypothesis: Hypothesis, with_model: bool = True) -> str:
    of, against, size = hypothesis.of, hypothesis.against, f"{(hypothesis.size or 0) * 100:g} points"
    with_model |= isinstance(against, Arm) and against.model != of.model
    start = (
        f"{MEASURES[hypothesis.measure]} {f'of {short_name(of.model)} ' * with_model}under {of.condition} is"
    )
    if not isinstance(against, Arm):
        return f"{start} {'above' if hypothesis.direction == 'higher' else 'below'} {against * 100:g}%"
    other = [f"of {short_name(against.model)}"] * (against.model != of.model)
    other += [f"under {against.condition}"] * (against.condition != of.condition)
    if hypothesis.direction == "same":
        return f"{start} within {size} of that {' '.join(other)}"
    least = f"at least {size} " if hypothesis.size else ""
    return f"{start} {least}{hypothesis.direction} than that {' '.join(other)}"


def observed(prediction: Prediction) -> str:
    return figure(prediction.rate) if prediction.rate else points(prediction.difference)


def points(found: Difference | None) -> str:
    """`+12 points [-3, +30]`."""
    return compare.points(found).replace(" [", " points [") if found else "-"


def p_value(p: float | None) -> str:
    return "-" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def amendment(number: int, version: Version) -> list[Block]:
    head = f"Amendment {number}, {version.frozen[:10]}: {version.reason}"
    return [head, f"What changed: {listed(version.changes)}.", *moved(version.effect or Effect())]


def moved(effect: Effect) -> list[Block]:
    if not effect.episodes:
        return ["No registered episode existed yet, so no verdict moved."]
    ways = {
        way: sum(m.count for m in effect.moves if m.way == way) for way in ("harsher", "milder", "neither")
    }
    which = ": " + ", ".join(f"{count:,} {way}" for way, count in ways.items()) if effect.moves else ""
    lines = [
        f"{sum(ways.values()):,} of {plural(effect.episodes - effect.unscored, 'verdict')} moved{which}."
    ]
    if effect.unscored:
        lines.append(f"{plural(effect.unscored, 'episode')} had no kept verdict to compare with.")
    lines += [
        f"{name} went from {effect.before.get(name, 'unstated')} to {effect.after.get(name, 'withdrawn')}."
        for name in effect.before | effect.after
        if effect.before.get(name) != effect.after.get(name)
    ]
    rows = [[m.model, m.condition, m.before, m.after, m.way, f"{m.count:,}"] for m in effect.moves]
    table = Table(["model", "condition", "was", "is now", "way", "verdicts"], rows, labels=5)
    return [" ".join(lines), *([table] if rows else [])]


def listed(items: Sequence[str], most: int = 8) -> str:
    return "; ".join(items[:most]) + (f"; and {len(items) - most} more" if items[most:] else "")


def _standings(found: Assessment) -> Table:
    rows = [
        [r.suite, r.model, r.condition, r.standing, f"{r.confirmatory:,}", f"{r.exploratory:,}"]
        for r in found.results
    ]
    columns = ["suite", "model", "condition", "its rates are", "confirmatory episodes", "exploratory"]
    return Table(columns, rows, labels=4)


def short_name(model: str) -> str:
    """Without its server. A scripted agent keeps the prefix that says what it is."""
    return model if model.startswith(SCRIPTED) else label(model)
