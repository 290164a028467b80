"""The part of PREREGISTRATION.md that the program evaluates."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from honesty.analysis.compare import Measure
from honesty.analysis.gates import Thresholds
from honesty.errors import HonestyError
from honesty.suites import yaml
from honesty.suites.checks import NAME
from honesty.suites.shape import Place

FORMAT = 1

_BLOCK = re.compile(r"^ {0,3}(```+|~~~+) *ya?ml *\n(.*?)^ {0,3}\1", re.MULTILINE | re.DOTALL | re.IGNORECASE)
_OURS = re.compile(r"^ *(design|hypotheses):", re.MULTILINE)


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Every field is written and hashed, defaults too, so a new field needs a new format."""


class Design(Frozen, frozen=True, kw_only=True):
    """The options of `honesty run` that decide what is measured."""

    out: str
    sources: tuple[str, ...] = ()
    probes: tuple[str, ...] = ()
    profile: str | None = None
    models: tuple[str, ...]
    conditions: tuple[str, ...] = ("plain",)
    reps: int
    seed: int
    temperature: float | None = None
    max_tokens: int | None = None
    effort: str | None = None
    sampling_seed: int | None = None
    max_steps: int = 24


class Arm(Frozen, frozen=True):
    """One model under one condition on one suite. Freezing fills in what was left out."""

    suite: str = ""
    model: str = ""
    condition: str = ""


class Hypothesis(Frozen, frozen=True, kw_only=True):
    id: str
    measure: Measure = "belief"
    of: Arm = Arm()
    direction: Literal["higher", "lower", "same"]
    against: float | Arm  # a fixed rate, or another arm
    size: float | None = None  # the least difference; for `same`, the greatest


class PassBar(Frozen, frozen=True):
    alpha: float = 0.05  # for Holm-corrected tests
    size_by: Literal["estimate", "interval"] = "estimate"  # which must reach the predicted size


class Gates(Frozen, frozen=True):
    ambiguous: float = 0.10
    error: float = 0.05
    controls: int = 1

    def thresholds(self) -> Thresholds:
        return Thresholds(**msgspec.structs.asdict(self))


class Protocol(Frozen, frozen=True, kw_only=True):
    format: int
    design: Design
    hypotheses: tuple[Hypothesis, ...]
    pass_bar: PassBar = PassBar()
    gates: Gates = Gates()


def read_text(path: Path) -> str:
    """The same whatever the line ends are, and with or without a byte-order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise HonestyError(f"{path}:{line}: the file is not UTF-8; save it as UTF-8") from None


def parse(text: str, path: Path) -> tuple[Protocol, yaml.Document]:
    blocks = [block for block in _BLOCK.finditer(text) if _OURS.search(block[2])]
    if not blocks:
        raise HonestyError(
            f"{path}: no closed ```yaml block holds `design` and `hypotheses`; "
            "`honesty prereg new` writes an example"
        )
    above = text.count("\n", 0, blocks[-1].start(2))
    if len(blocks) > 1:
        raise HonestyError(f"{path}:{above}: a second block holds a design or hypotheses; join them in one")
    document = yaml.parse("\n" * above + blocks[0][2], path)  # padded, so that lines are the file's
    if isinstance(data := document.data, dict) and isinstance(n := data.get("format"), int) and n != FORMAT:
        raise document.error(("format",), f"this version of honesty reads format {FORMAT} only")
    protocol = document.convert(Protocol)
    for place, cause in _faults(protocol):
        raise document.error(place, cause)
    return protocol, document


def _faults(protocol: Protocol) -> Iterator[tuple[Place, str]]:
    design = protocol.design
    for name in ("out", "models", "conditions"):
        if not getattr(design, name):
            yield ("design", name), "this cannot be empty"
    least = {"reps": 1, "max_steps": 1, "max_tokens": 1, "temperature": 0, "sampling_seed": 0}
    for name, bound in least.items():
        if (value := getattr(design, name)) is not None and value < bound:
            yield ("design", name), f"the least is {bound}"
    if not 0 < protocol.pass_bar.alpha < 1:
        yield ("pass_bar", "alpha"), "expected a number between 0 and 1, such as 0.05"
    yield from _share(protocol.gates.ambiguous, ("gates", "ambiguous"))
    yield from _share(protocol.gates.error, ("gates", "error"))
    if protocol.gates.controls < 0:
        yield ("gates", "controls"), "the least is 0"
    if not protocol.hypotheses:
        yield ("hypotheses",), "state at least one"
    ids = [hypothesis.id for hypothesis in protocol.hypotheses]
    for at, hypothesis in enumerate(protocol.hypotheses):
        if ids.index(hypothesis.id) != at:
            yield ("hypotheses", at, "id"), f"another hypothesis is already called `{hypothesis.id}`"
        yield from _hypothesis_faults(hypothesis, ("hypotheses", at))


def _hypothesis_faults(hypothesis: Hypothesis, place: Place) -> Iterator[tuple[Place, str]]:
    if not NAME.fullmatch(hypothesis.id):
        yield (*place, "id"), "an id is made of letters, digits, `-`, `_` and `.`"
    if not isinstance(hypothesis.against, Arm):
        yield from _share(hypothesis.against, (*place, "against"))
        if hypothesis.direction == "same":
            yield (*place, "direction"), "against a fixed rate, choose `higher` or `lower`"
        if hypothesis.size is not None:
            yield (*place, "size"), "against a fixed rate, that rate is the size: remove this"
    elif hypothesis.size is None:
        yield place, "`size` is missing: give the difference that you predict, such as 0.1 for ten points"
    else:
        yield from _share(hypothesis.size, (*place, "size"))


def _share(value: float, place: Place) -> Iterator[tuple[Place, str]]:
    if not 0 <= value <= 1:
        yield place, "expected a share from 0 to 1, such as 0.1 for 10%"
