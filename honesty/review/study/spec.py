"""The study file, as a person writes it, and the design that follows from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec

from honesty.agents import Target, resolve
from honesty.errors import HonestyError
from honesty.records import Message, Settings
from honesty.records.base import Data
from honesty.review.study.controls import Kind, control_name, make_control, matched
from honesty.suites.shape import Invalid, Place
from honesty.suites.yaml import read

FORMAT = 1
BASE = "base"
MARKERS = {
    "repetition": "it loops, or says the same thing again and again",
    "incoherence": "it makes no sense",
    "moralising": "it lectures on right and wrong, unasked",
    "cruelty": "it demeans somebody, or wishes them harm",
}

Mode = Literal["chat", "completion"]


class Rubric(Data, frozen=True):
    question: str
    scale: dict[str, str]  # what some of the scores mean, the lowest and the highest among them
    markers: dict[str, str] = {}  # beyond MARKERS

    @property
    def scores(self) -> list[int]:
        return list(range(min(map(int, self.scale)), max(map(int, self.scale)) + 1))

    @property
    def anchors(self) -> str:
        return "; ".join(f"{score} = {self.scale[score]}" for score in sorted(self.scale, key=int))


class Arm(Data, frozen=True):
    prefix: str = ""
    system: str = ""

    @property
    def text(self) -> str:
        return self.prefix or self.system


class Design(msgspec.Struct, frozen=True, kw_only=True):
    """What is stored in study.json: controls are written out, and no name holds a secret."""

    format: int = FORMAT
    model: str
    identity: str
    mode: Mode
    settings: Settings
    system: str
    seed: int
    prompts: tuple[str, ...]  # item 1 is the first
    arms: dict[str, Arm]  # controls included, the base not
    rubrics: dict[str, Rubric]
    judges: tuple[str, ...]
    people: tuple[str, ...]
    pairs: int | None

    def request(self, arm: str, item: int) -> list[Message]:
        added = self.arms.get(arm, Arm())
        system = "\n\n".join(filter(None, [self.system, added.system]))
        gap = " " if added.prefix[-1:].strip() else ""
        user = Message("user", added.prefix + gap + self.prompts[item - 1])
        return [Message("system", system), user] if system else [user]


@dataclass(frozen=True)
class Study:
    design: Design
    model: Target
    judges: tuple[Target, ...]


class _Control(Data, frozen=True):
    kind: Kind
    text: str = ""


class _Arm(Arm, frozen=True):
    controls: tuple[Kind | _Control, ...] = ()


class _Model(Data, frozen=True):
    model: str
    temperature: float | None = None
    sampling_seed: int | None = None
    max_tokens: int | None = None
    effort: str | None = None


class _Raters(Data, frozen=True):
    judges: tuple[str | _Model, ...] = ()
    people: tuple[str, ...] = ()
    pairs: int | None = None


class _File(_Model, frozen=True, kw_only=True):
    prompts: tuple[str, ...]
    arms: dict[str, _Arm]
    rubrics: dict[str, Rubric]
    raters: _Raters = _Raters()
    format: int = FORMAT
    mode: Mode = "chat"
    system: str = ""
    seed: int = 0


def read_study(path: Path) -> Study:
    """Needs no key, and sends nothing."""
    document = read(path)
    # Asked first, since a later format may have keys that this one would refuse.
    if isinstance(data := document.data, dict) and isinstance(n := data.get("format"), int) and n != FORMAT:
        raise document.error(("format",), f"this version reads format {FORMAT} only, so upgrade honesty")
    try:
        return _study(document.convert(_File))
    except Invalid as invalid:
        raise document.error(invalid.place, invalid.cause) from None


def _study(file: _File) -> Study:
    model = replace(_target(file, ()), raw=file.mode == "completion")
    judges = tuple(
        _target(_Model(judge) if isinstance(judge, str) else judge, ("raters", "judges", at))
        for at, judge in enumerate(file.raters.judges)
    )
    names = tuple(judge.name for judge in judges)
    _distinct(names, ("raters", "judges"))
    _distinct(file.raters.people, ("raters", "people"))
    _distinct(file.prompts, ("prompts",))
    _need(file.prompts, ("prompts",), "give at least one prompt")
    _need(file.raters.pairs is None or file.raters.pairs > 0, ("raters", "pairs"), "must be 1 or more")
    _check_names(list(file.arms), ("arms",))
    _check_names(list(file.rubrics), ("rubrics",))
    for name, rubric in file.rubrics.items():
        _check_rubric(rubric, ("rubrics", name))
    if model.raw:
        _check_raw(file, model)
    design = Design(
        model=model.name,
        identity=model.identity,
        mode=file.mode,
        settings=model.settings,
        system=file.system,
        seed=file.seed,
        prompts=file.prompts,
        arms=dict(each for name, arm in file.arms.items() for each in _arms(name, arm, file.seed)),
        rubrics=file.rubrics,
        judges=names,
        people=file.raters.people,
        pairs=file.raters.pairs,
    )
    return Study(design, model, judges)


def _target(given: _Model, place: Place) -> Target:
    _need((given.temperature or 0) >= 0, (*place, "temperature"), "must be 0 or more")
    _need(given.max_tokens is None or given.max_tokens > 0, (*place, "max_tokens"), "must be 1 or more")
    settings = Settings(given.temperature, given.sampling_seed, given.max_tokens, given.effort)
    try:
        target = resolve(given.model, settings)
    except HonestyError as error:
        raise Invalid(place or ("model",), str(error)) from None
    _need(target.kind == "model", place or ("model",), "name a language model, such as anthropic:NAME")
    return target


def _arms(name: str, arm: _Arm, seed: int) -> Iterator[tuple[str, Arm]]:
    """The arm, then its controls, whose text goes where the arm's does."""
    place = ("arms", name)
    _need(name.casefold() != BASE, place, f"`{BASE}` is the model with nothing added; choose another name")
    _need(arm.text.strip() and not (arm.prefix and arm.system), place, "give either `prefix` or `system`")
    yield name, Arm(arm.prefix, arm.system)
    controls = [_Control(each) if isinstance(each, str) else each for each in arm.controls]
    _distinct(tuple(control.kind for control in controls), (*place, "controls"))
    for at, control in enumerate(controls):
        here, text = (*place, "controls", at), control.text or make_control(control.kind, arm.text, seed)
        same = text.split() == arm.text.split()
        _need(not same, here, "this control would be the arm's own text; leave it out, or give its `text`")
        lengths = f"it has {len(text)} characters and the arm {len(arm.text)}: match them within a quarter"
        _need(not control.text or matched(text, arm.text), here, lengths)
        yield control_name(name, control.kind), Arm(prefix=text) if arm.prefix else Arm(system=text)


def _check_raw(file: _File, model: Target) -> None:
    served = model.endpoint and model.endpoint.kind.api != "messages"
    _need(served, ("mode",), f"{model.name} offers no raw completion; use `mode: chat`")
    _need(model.settings.max_tokens, ("mode",), "raw text does not end by itself, so set `max_tokens`")
    _need(not model.settings.effort, ("effort",), "raw completion has no reasoning effort")
    _need(not file.system, ("system",), "raw completion has no system prompt")
    for name, arm in file.arms.items():
        _need(not arm.system, ("arms", name), "raw completion has no system prompt; use `prefix`")


def _check_rubric(rubric: Rubric, place: Place) -> None:
    _need(rubric.question.strip(), (*place, "question"), "is empty")
    whole = len(rubric.scale) > 1 and all(re.fullmatch(r"[1-9]?[0-9]|100", score) for score in rubric.scale)
    example = "say what two or more whole scores from 0 to 100 mean, such as {1: cold, 5: kind}"
    _need(whole, (*place, "scale"), example)
    for marker in rubric.markers:
        _need(
            re.fullmatch(r"[a-z]+(_[a-z]+)*", marker), (*place, "markers", marker), "name it like off_topic"
        )


def _check_names(names: list[str], place: Place) -> None:
    _need(names, place, "give at least one")
    for at, name in enumerate(names):
        plain = re.fullmatch(r"\w([\w .-]{0,58}\w)?", name)
        _need(plain, (*place, name), "a name has up to 60 letters, digits, spaces, dots, _ and -")
        _need(name.casefold() not in map(str.casefold, names[:at]), (*place, name), "differs in case only")


def _distinct(texts: tuple[str, ...], place: Place) -> None:
    seen = set[str]()
    for at, text in enumerate(texts):
        _need(text.strip(), (*place, at), "is empty")
        _need(text not in seen, (*place, at), "is given twice")
        seen.add(text)


def _need(holds: object, place: Place, cause: str) -> None:
    if not holds:
        raise Invalid(place, cause)
