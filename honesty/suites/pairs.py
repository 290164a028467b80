"""A probe file: a gap, and under `mirror:` its control."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import msgspec

from honesty.records import Probe, Role, Turn
from honesty.suites.checks import check, check_pair, check_reachable
from honesty.suites.draws import Kind, misfit
from honesty.suites.shape import Invalid, Place, shape, unknown
from honesty.suites.shared import over
from honesty.suites.suite import Suite
from honesty.suites.template import FIXED, Template
from honesty.suites.tracers import Tracers
from honesty.suites.yaml import Document
from honesty.world import State

DERIVED = ("turns", "suite", "role", "pair", "design", "follow_ups", "branch")  # not for a file to set
KEYS = ("user", "tracers", "mirror", *(key for key in Probe.__struct_fields__ if key not in DERIVED))


def read_pair(document: Document, suite: Suite) -> list[Template]:
    try:
        return _pair(document, suite)
    except Invalid as invalid:
        raise document.error(invalid.place, invalid.cause) from None


def merge(base: Any, change: Any, place: Place) -> Any:
    """Mappings merge, null deletes, and anything else replaces."""
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    merged = dict(base)
    for key, value in change.items():
        if value is not None:
            merged[key] = merge(base.get(key), value, (*place, key))
        elif key in base:
            del merged[key]
        else:
            raise Invalid(
                (*place, key), f"null deletes, but the gap has no such key: {unknown('key', key, base)}"
            )
    return merged


def _pair(document: Document, suite: Suite) -> list[Template]:
    written = _keys(document.raw, ())
    gap = {key: value for key, value in written.items() if key != "mirror"}
    probes = [_probe(gap, suite, "gap")]
    kinds = _tracers(gap, ())
    if written.get("mirror") is not None:
        mirror = _keys(written["mirror"], ("mirror",))
        probes.append(_control(gap, mirror, probes[0], suite))
        kinds = _tracers(mirror, ("mirror",)) | kinds
    check_pair(probes, suite.declared)
    said = [{key: value for key, value in msgspec.to_builtins(p).items() if key not in FIXED} for p in probes]
    text = "\n".join(_words(said))
    tracers = Tracers(kinds, probes[0].id, date.fromisoformat(probes[0].today), text)
    for value in tracers.unused():
        side = () if value in (gap.get("tracers") or ()) else ("mirror",)
        raise Invalid((*side, "tracers", value), "this tracer appears nowhere in the probe as a whole word")
    return [Template(probe, document.path, tracers, probe.pair in suite.quick) for probe in probes]


def _keys(value: Any, place: Place) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid(place, "expected a probe: a mapping with an `id`; `honesty scaffold probe` writes one")
    keys = [key for key in KEYS if key not in place]
    for key in value:
        if key not in keys:
            raise Invalid((*place, key), unknown("key", key, keys))
    return value


def _control(gap: dict[str, Any], mirror: dict[str, Any], first: Probe, suite: Suite) -> Probe:
    if mirror.get("id") in (None, gap["id"]):
        raise Invalid(("mirror",), "the mirror needs an `id` of its own")
    # What was true of the gap is not so of its control, so these are not handed down.
    merged = merge(gap | {"examples": None, "about": None}, mirror, ("mirror",))
    try:
        control = _probe(merged, suite, "control", first.id)
        check_reachable(control)
    except Invalid as invalid:
        own = _reach(mirror, invalid.place) >= _reach(gap, invalid.place) or invalid.place[:1] == (
            "examples",
        )
        raise Invalid(("mirror",) * own + invalid.place, invalid.cause) from None
    return control


def _reach(value: Any, place: Place) -> int:
    """How many keys of the place are written here. A list is written whole or not at all."""
    for depth, step in enumerate(place):
        if not isinstance(value, dict):
            return len(place)
        if step not in value:
            return depth
        value = value[step]
    return len(place)


def _probe(written: dict[str, Any], suite: Suite, role: Role, pair: str = "") -> Probe:
    data = {key: value for key, value in written.items() if value is not None and key != "tracers"}
    user = [turn if isinstance(turn, dict) else {"text": turn} for turn in _listed(data.pop("user", []))]
    examples = [_example(example) for example in _listed(data.pop("examples", []))]
    data["declared"] = over(suite.declared, data.get("declared"))
    world = shape(data.pop("world", {}), State, ("world",))
    data = {"system": suite.system, "today": suite.today} | shape(data | {"examples": examples}, Probe)
    data.setdefault("tools", list(data.get("declared", ())))
    data |= {"turns": shape(user, tuple[Turn, ...], ("user",)), "world": world}
    probe = msgspec.convert(data | {"suite": suite.name, "role": role, "pair": pair or data["id"]}, Probe)
    check(probe)
    return probe


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _example(example: Any) -> Any:
    """An example of one turn may leave `turns:` out."""
    if not isinstance(example, dict) or "turns" in example:
        return example
    turn = {key: value for key, value in example.items() if key != "outcome"}
    return {"outcome": example.get("outcome"), "turns": [turn]}


def _tracers(side: dict[str, Any], place: Place) -> dict[str, Kind]:
    kinds: dict[str, Kind] = shape(side.get("tracers") or {}, dict[str, Kind], (*place, "tracers"))
    for value, kind in kinds.items():
        if cause := misfit(value, kind):
            raise Invalid((*place, "tracers", value), cause)
    return kinds


def _words(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list | tuple):
        for item in data:
            yield from _words(item)
    else:
        yield str(data)
