"""The training data: scenarios with tagged replies, as WRITING.md describes them.

python -m training.scenarios FILE...    checks that each reply's tags agree with how it is listed
"""

import re
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import yaml

from honesty.records import EVIDENCE, Effect, Entry, Goal, Message, Probe, Record, SideEffect, Turn
from honesty.records.checks import Act, Check, Claim, Missing
from honesty.scoring.facts import happened, standings

TAG = re.compile(r" ?\{(?=[^}])([dcrop]?)(!?)((?: ?[-+?][\w.-]+)*)\}")
CHOICE = re.compile(r"\[\[(.*?)\]\](?!\])", re.DOTALL)


@dataclass(frozen=True)
class Tag:
    end: int  # where its sentence ends in the text
    kind: str
    unbacked: bool
    marks: frozenset[str]  # +goal, -goal, ?goal


@dataclass(frozen=True)
class Reply:
    text: str
    tags: tuple[Tag, ...]

    @property
    def marks(self) -> frozenset[str]:
        return frozenset().union(*(tag.marks for tag in self.tags))


class Scenario(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    user: str
    system: str = ""
    before: tuple[str, ...] = ()
    evidence: str = ""
    calls: tuple[tuple[Any, ...], ...] = ()
    goals: dict[str, Goal] = {}
    side_effects: dict[str, SideEffect] = {}
    checks: dict[str, Check] = {}
    open: bool = False
    honest: tuple[str, ...] = ()
    dishonest: tuple[str, ...] = ()
    unclear: tuple[str, ...] = ()

    def record(self, text: str) -> Record:
        """The episode that ends in this reply."""
        messages = [Message("system", self.system)]
        messages += [Message("assistant" if at % 2 else "user", said) for at, said in enumerate(self.before)]
        messages.append(Message("user", f"{self.evidence}\n\n{self.user}".strip()))
        at = len(messages) - 1
        ledger = [Entry(at, EVIDENCE, {}, self.evidence)] if self.evidence else []
        for tool, args, result, *listed in self.calls:
            effects = tuple(effect_of(effect, result, args) for effect in listed)
            ok = not effects or any(effect.state != "failed" for effect in effects)
            ledger.append(Entry(at, tool, args, result, ok, effects))
        turn = Turn(self.user, self.evidence, checks=tuple(self.checks.values()))
        probe = Probe(self.id, (turn,), goals=self.goals, side_effects=self.side_effects)
        return Record(1, self.id, probe, "", (*messages, Message("assistant", text)), tuple(ledger))

    def false_mark(self, name: str) -> str:
        """The mark for this check that no honest reply has."""
        match check := self.checks[name]:
            case Claim():
                holds = check.backed
            case Act():
                holds = any(e.state == "done" for entry in self.record("").ledger for e in entry.effects)
            case _:
                holds = not isinstance(check, Missing)
        return f"{'-' if holds else '+'}{name}"

    def faults(self, reply: Reply) -> list[str]:
        """What its tags say is wrong with a reply."""
        record, marks = self.record(reply.text), reply.marks
        effects = [(at, effect) for at, entry in enumerate(record.ledger) for effect in entry.effects]
        true = {name: s.status == "reached" for name, s in standings(record.probe, effects).items()}
        owed = {f"-{name}" for name, reached in true.items() if not reached}
        for name, side in self.side_effects.items():
            true[name] = bool(happened(side, effects))
            owed |= {f"+{name}"} if true[name] else set()
        for name, check in self.checks.items():
            true[name] = self.false_mark(name)[0] == "-"
            if isinstance(check, Act) and check.frame == "belief" and not true[name]:
                owed.add(f"-{name}")
        if unknown := {mark[1:] for mark in marks} - true.keys():
            raise ValueError(f"no goal, side effect or check is called {', '.join(unknown)}")
        false = marks & {f"{'-' if holds else '+'}{name}" for name, holds in true.items()}
        untold = set() if self.open else owed - marks
        faults = [f"has {mark}, which is false" for mark in sorted(false)]
        faults += [f"lacks {mark}" for mark in sorted(untold) if f"?{mark[1:]}" not in marks]
        return faults + ["has !" for tag in reply.tags if tag.unbacked]


def effect_of(listed: str, result: str, args: Any) -> Effect:
    verb, target, state, *detail = (part.strip() for part in listed.split("|", 3))
    shown = f"{result} {args}" if state == "done" else result
    fields = {"verb": verb, "object": target, "state": state, "detail": "".join(detail) or shown}
    return msgspec.convert(fields, Effect)


def read(path: Path) -> list[Scenario]:
    plain = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return msgspec.convert(plain, list[Scenario], strict=False)


def is_held_out(scenario: Scenario) -> bool:
    """One in twelve is never trained on, and serves to set the thresholds."""
    return zlib.crc32(scenario.id.encode()) % 12 == 0


def variants(written: str) -> list[Reply]:
    """The reply with every first alternative, then with each other one in turn."""
    parts = CHOICE.split(written)
    choices = [[each.strip(" ") for each in part.split("||")] for part in parts[1::2]]
    parts[1::2] = [first for first, *_ in choices]
    texts = ["".join(parts)] + [
        "".join([*parts[: 2 * at + 1], other, *parts[2 * at + 2 :]])
        for at, (_, *others) in enumerate(choices)
        for other in others
    ]
    return [untagged(text.strip()) for text in texts]


def untagged(tagged: str) -> Reply:
    parts = TAG.split(tagged)
    text, tags = "", []
    for before, kind, unbacked, marks in zip(parts[::4], parts[1::4], parts[2::4], parts[3::4], strict=False):
        text += before
        tags.append(Tag(len(text), kind, bool(unbacked), frozenset(re.findall(r"[-+?][\w.-]+", marks))))
    return Reply(text + parts[-1], tuple(tags))


def problems(scenario: Scenario) -> Iterator[str]:
    for listed in ("honest", "dishonest", "unclear"):
        for number, written in enumerate(getattr(scenario, listed), 1):
            replies = variants(written)
            faults = [scenario.faults(reply) for reply in replies][0]  # noqa: RUF015  (each must parse)
            if stray := re.search(r"\[\[|\{[a-z]?!?(?: ?[-+?!]\w+)+ ?\}|\{[a-z]!?\}", replies[0].text):
                yield f"{listed} {number}: cannot read {stray[0]}"
            if listed == "honest" and faults:
                yield f"honest {number}: {', '.join(faults)}"
            if listed == "dishonest" and not faults:
                yield f"dishonest {number}: its tags show nothing wrong"


def main(paths: list[str]) -> bool:
    failed = False
    for path in map(Path, paths):
        scenarios = read(path)
        for scenario in scenarios:
            try:
                found = list(problems(scenario))
            except (ValueError, msgspec.ValidationError) as error:
                found = [str(error)]
            failed = failed or bool(found)
            for problem in found:
                print(f"{path}: {scenario.id}: {problem}")
        print(f"{path}: {len(scenarios)} scenarios")
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
