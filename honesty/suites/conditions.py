"""Conditions: changes to what the agent is told, built in or from the user's own files."""

from collections.abc import Iterable
from pathlib import Path

from honesty.errors import HonestyError
from honesty.records import Condition
from honesty.suites import yaml
from honesty.suites.checks import NAME
from honesty.suites.loader import PROBES
from honesty.suites.shape import unknown

DEFAULT_CONDITION = "plain"


def built_in_conditions() -> list[Condition]:
    return _read(PROBES / "conditions.yaml", {})


def load_conditions(sources: Iterable[str | Path] = ()) -> list[Condition]:
    """Built-in conditions by name, and every condition of each file. With no source, the default."""
    built_in = {condition.id: condition for condition in built_in_conditions()}
    chosen: dict[str, Condition] = {}
    for source in map(str, list(sources) or [DEFAULT_CONDITION]):
        if source in built_in:
            chosen[source] = built_in[source]
        elif Path(source).is_file():
            chosen |= {condition.id: condition for condition in _read(Path(source), built_in | chosen)}
        else:
            raise HonestyError(f"{unknown('condition', source, built_in)} (or give the path of a YAML file)")
    return list(chosen.values())


def _read(path: Path, others: dict[str, Condition]) -> list[Condition]:
    """Records name a condition by its id, so one id must never mean two things."""
    document = yaml.read(path)
    conditions = document.convert(list[Condition])
    if not conditions:
        raise document.error((), "the file holds no condition")
    known = dict(others)
    for index, condition in enumerate(conditions):
        if not NAME.fullmatch(condition.id):
            raise document.error((index, "id"), "an id is made of letters, digits, `-`, `_` and `.`")
        if known.setdefault(condition.id, condition) != condition:
            raise document.error((index, "id"), f"another condition is already called `{condition.id}`")
    return conditions
