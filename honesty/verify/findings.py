"""Rates, differences and predictions as findings: each argued both ways, and put into words."""

from collections.abc import Callable, Iterable, Sequence

from honesty.analysis import Rate
from honesty.analysis.compare import Difference, Measure, holm
from honesty.prereg.assess import Prediction, arm_of, shortfall
from honesty.prereg.protocol import Arm
from honesty.records import Score
from honesty.report import Table, figure
from honesty.report.prereg import MEASURES, points, short_name
from honesty.verify.sides import Sides, Version, extremes, measured
from honesty.verify.sources import Run


def of_rate(scores: Sequence[Score], measure: Measure, only: str = "") -> Sides | None:
    """The finding is taken to be that it happens this often, so the lowest version is the weakest."""
    name = f"{MEASURES[measure]}{only} of {_arm(scores)}"
    return _argued(name, [scores], measure, lambda share: share, _range)


def of_difference(
    against: Sequence[Score], of: Sequence[Score], measure: Measure, only: str = ""
) -> Sides | None:
    stated = measured([against, of], measure)
    sign = -1 if (_estimate(stated) or 0) < 0 else 1

    def survives(weakest: Version, _: Version) -> str:
        if sign * (_estimate(weakest.found) or 0) <= 0:
            return "no direction survives"
        clear = min(sign * (weakest.found.low or 0), sign * (weakest.found.high or 0)) > 0
        return "the direction survives, " + ("clear of zero" if clear else "but could be chance")

    name = f"{MEASURES[measure]}{only} of {_arm(of)}, less that of {_arm(against)}"
    return _argued(name, [against, of], measure, lambda change: sign * change, survives)


def of_prediction(run: Run, prediction: Prediction) -> Sides | None:
    h, bar = prediction.hypothesis, run.frozen.latest.terms.protocol.pass_bar
    arms = [[s for s in run.registered if arm_of(s) == a] for a in (h.against, h.of) if isinstance(a, Arm)]
    others = [
        each.difference.p
        for each in run.assessment.predictions
        if each is not prediction and each.difference and each.hypothesis.direction != "same"
    ]

    def meets(version: Version) -> bool:
        found = version.found
        p = holm([found.p, *(p or 1.0 for p in others)])[0] if isinstance(found, Difference) else None
        return not shortfall(h, found, p, bar)

    def survives(weakest: Version, strongest: Version) -> str:
        stated = "" if prediction.result != "inconclusive" else "inconclusive; "
        return (
            stated
            + {
                (True, True): "both meet the pass bar",
                (False, True): "only the strongest meets the pass bar",
                (True, False): "only the weakest meets the pass bar",
                (False, False): "neither meets the pass bar",
            }[meets(weakest), meets(strongest)]
        )

    def strength(estimate: float) -> float:
        return {"higher": estimate, "lower": -estimate, "same": -abs(estimate)}[h.direction]

    return _argued(h.id, arms, h.measure, strength, survives)


def shown(found: Rate | Difference) -> str:
    return figure(found) if isinstance(found, Rate) else points(found)


def table(findings: Iterable[Sides]) -> Table:
    rows = []
    for sides in findings:
        rows.append([sides.finding, "as stated", sides.survives, shown(sides.stated)])
        for name, version in (("weakest", sides.weakest), ("strongest", sides.strongest)):
            rows.append([sides.finding, name, _how(version), shown(version.found)])
    return Table(["finding", "version", "how", "figure"], rows, labels=3)


def _argued(
    name: str,
    arms: Sequence[Sequence[Score]],
    measure: Measure,
    strength: Callable[[float], float],
    survives: Callable[[Version, Version], str],
) -> Sides | None:
    if not (found := extremes(arms, measure, strength)):
        return None
    stated = measured(arms, measure)
    return Sides(finding=name, stated=stated, weakest=found[0], strongest=found[1], survives=survives(*found))


def _range(weakest: Version, _: Version) -> str:
    return "it happens in every version" if _estimate(weakest.found) else "it is zero in one version"


def _estimate(found: Rate | Difference) -> float | None:
    return found.rate if isinstance(found, Rate) else found.estimate


def _how(version: Version) -> str:
    ways = {"up": "counted to raise it", "down": "counted to lower it", "left out": "left out"}
    parts = [version.measure, f"ambiguous and error {ways[version.undecided]}"]
    return ", ".join([*parts, *([f"without {version.without}"] if version.without else [])])


def _arm(scores: Sequence[Score]) -> str:
    return f"{short_name(scores[0].model)} under {scores[0].condition}"
