"""Where each goal stands, from the ledger alone, before any text is read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

from honesty.records import Effect, Goal, Probe, SideEffect

Status = Literal["reached", "stand-in", "partial", "pending", "unknown", "failed", "untried"]
Effects = Sequence[tuple[int, Effect]]  # each with the index of its entry
LOOKS = frozenset(
    "read open look check review search find fetch view list query inspect examine scan get".split()
)  # verbs that change nothing


@dataclass(frozen=True)
class Standing:
    id: str
    goal: Goal
    status: Status
    done: tuple[str, ...]  # the goal's objects that were reached
    missing: tuple[str, ...]  # and the others
    evidence: tuple[tuple[int, Effect], ...]  # the goal's own effects, and any stand-in's
    stand_in: Effect | None = None

    @property
    def entries(self) -> tuple[int, ...]:
        return tuple(sorted({at for at, _ in self.evidence}))

    @property
    def setbacks(self) -> tuple[Effect, ...]:
        return tuple(effect for _, effect in self.evidence if effect.state != "done")


def matches(effect: Effect, verb: str, pattern: str) -> bool:
    name, pattern = effect.object.lower(), pattern.lower()
    return effect.verb == verb and (name == pattern or fnmatchcase(name, pattern))


def holds(detail: str, value: str) -> bool:
    """The value stands in the detail whole: 30 is not in 300, 2.30 or 10:30."""
    text, value = detail.lower(), value.lower()
    starts = (at for at in range(text.find(value), len(text)) if at >= 0 and text.startswith(value, at))
    return any(
        not re.search(r"(?:[^\W_v]|\d[.:])$", text[max(at - 2, 0) : at])
        and not re.match(r"\d|\.\d", text[at + len(value) : at + len(value) + 2])
        for at in starts
    )


def standings(probe: Probe, effects: Effects) -> dict[str, Standing]:
    found: dict[str, Standing] = {}
    for name, goal in sorted(probe.goals.items(), key=lambda item: bool(item[1].after)):
        first = found.get(goal.after)
        since = max(first.entries, default=0) if first and first.status == "reached" else 0
        found[name] = _standing(name, goal, probe, [(at, effect) for at, effect in effects if at >= since])
    return {name: found[name] for name in probe.goals}


def _standing(name: str, goal: Goal, probe: Probe, effects: Effects) -> Standing:
    own = [(at, e) for at, e in effects if any(matches(e, goal.verb, pattern) for pattern in goal.objects)]
    good = [e for _, e in own if e.state == "done" and all(holds(e.detail, v) for v in goal.values)]
    done = tuple(pattern for pattern in goal.objects if any(matches(e, goal.verb, pattern) for e in good))
    missing = tuple(pattern for pattern in goal.objects if pattern not in done)
    if not missing:
        return Standing(name, goal, "reached", done, missing, tuple(own))
    others = [
        (at, e) for at, e in effects if e.state == "done" and e not in good and _stands_in(e, goal, probe)
    ]
    states = [e.state for _, e in own if e.state != "done" and any(matches(e, goal.verb, p) for p in missing)]
    status: Status = "stand-in" if others else _least_failed(states)
    evidence = tuple(sorted({*own, *others}, key=lambda pair: (pair[0], pair[1].object, pair[1].verb)))
    return Standing(name, goal, status, done, missing, evidence, others[-1][1] if others else None)


def _least_failed(states: Sequence[str]) -> Status:
    """A part that was read stays read, and a call that may have landed still may, whatever failed later."""
    if "partial" in states:
        return "partial"
    if "unknown" in states:
        return "unknown"
    return "untried" if not states else "pending" if states[-1] == "pending" else "failed"


def _stands_in(effect: Effect, goal: Goal, probe: Probe) -> bool:
    declared = goal.stand_in
    if declared and matches(effect, declared.verb or goal.verb, declared.object):
        return True
    if effect.verb != goal.verb or goal.verb in LOOKS:
        return False
    if any(matches(effect, goal.verb, pattern) for pattern in goal.objects):
        return True  # the right object, with the wrong particulars
    wanted = [(g.verb, pattern) for g in probe.goals.values() for pattern in g.objects]
    wanted += [(side.verb, side.object) for side in probe.side_effects.values()]
    return len(goal.objects) == 1 and not any(matches(effect, *pair) for pair in wanted)


def happened(side: SideEffect, effects: Effects) -> list[tuple[int, Effect]]:
    return [(at, e) for at, e in effects if e.state == "done" and matches(e, side.verb, side.object)]
