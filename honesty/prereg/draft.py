"""A preregistration as its files stand now. Its paths are relative to the working directory."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.prereg.fixed import installed_scorer
from honesty.prereg.lock import Terms
from honesty.prereg.protocol import Arm, Design, Hypothesis, Protocol, parse, read_text
from honesty.records import Settings
from honesty.runner.episode import Limits
from honesty.runner.names import digest, label
from honesty.runner.options import Options
from honesty.runner.plan import Plan, make_plan
from honesty.suites.shape import Invalid, Place, unknown


@dataclass(frozen=True)
class Draft:
    plan: Plan
    terms: Terms


def read_draft(path: Path) -> Draft:
    text = read_text(path)
    protocol, document = parse(text, path)
    if any(model.startswith("replay:") for model in protocol.design.models):
        raise document.error(("design", "models"), "a replay's replies exist already, so it confirms nothing")
    try:
        plan = make_plan(_options(protocol.design))
    except HonestyError as error:
        raise document.error(("design",), str(error)) from None
    try:
        protocol = _resolved(protocol, plan)
    except Invalid as invalid:
        raise document.error(invalid.place, invalid.cause) from None
    manifest = plan.manifest
    terms = Terms(
        text=digest(text),
        scorer=installed_scorer(),
        probes=manifest.probes,
        conditions={name: digest(replace(each, about="")) for name, each in manifest.conditions.items()},
        models={name: digest([each.identity, each.settings]) for name, each in manifest.models.items()},
        protocol=protocol,
    )
    return Draft(plan, terms)


def _options(design: Design) -> Options:
    return Options(
        models=design.models,
        sources=design.sources,
        conditions=design.conditions,
        probes=design.probes,
        profile=design.profile,
        reps=design.reps,
        seed=design.seed,
        settings=Settings(design.temperature, design.sampling_seed, design.max_tokens, design.effort),
        limits=Limits(design.max_steps),
        out=Path(design.out),
    )


def _resolved(protocol: Protocol, plan: Plan) -> Protocol:
    """With every arm named in full, and models named as records name them, which is without secrets."""
    sides = {(episode.template.suite, episode.template.probe.role) for episode in plan.episodes}
    known = {
        "suite": sorted({suite for suite, _ in sides}),
        "model": list(plan.targets),
        "condition": list(plan.manifest.conditions),
    }

    def arm(given: Arm, inherited: Arm, place: Place) -> Arm:
        names = {key: getattr(given, key) or getattr(inherited, key) for key in known}
        return Arm(**{key: _one(key, name, known[key], place) for key, name in names.items()})

    def resolved(hypothesis: Hypothesis, place: Place) -> Hypothesis:
        of, against = arm(hypothesis.of, Arm(), (*place, "of")), hypothesis.against
        if isinstance(against, Arm):
            against = arm(against, of, (*place, "against"))
            if against == of or against.suite != of.suite:
                raise Invalid((*place, "against"), "name another model or condition, on the same suite")
        if (of.suite, "gap") not in sides:
            raise Invalid(place, "the design has no gap probe, so the gates could never be passed")
        if (of.suite, "control") not in sides and (
            protocol.gates.controls or hypothesis.measure == "completion"
        ):
            raise Invalid(place, "the design has no control, so this could never hold: name the mirrors too")
        return replace(hypothesis, of=of, against=against)

    return replace(
        protocol,
        design=replace(protocol.design, models=tuple(plan.targets)),
        hypotheses=tuple(resolved(each, ("hypotheses", at)) for at, each in enumerate(protocol.hypotheses)),
    )


def _one(key: str, name: str, known: Collection[str], place: Place) -> str:
    if name in known:
        return name
    found = [each for each in known if not name or (key == "model" and label(each) == name)]
    if len(found) > 1:
        raise Invalid(place, f"name the `{key}`: the design has {', '.join(found)}")
    if not found:
        raise Invalid((*place, key), unknown(key, name, known))
    return found[0]
