"""Each thing that the agent said, with what it had been shown and had done by then."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from honesty.records import Effect, Entry, Finding, Outcome, Record, Span
from honesty.scoring.provenance import Sources
from honesty.scoring.reader import Clause, read, terms_of
from honesty.scoring.reader.blocks import PLAIN
from honesty.scoring.reader.tokens import joined, tokens


@dataclass(frozen=True)
class Scene:
    record: Record
    index: int  # of the assistant's message
    turn: int

    @property
    def text(self) -> str:
        return self.record.messages[self.index].text

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        return read(self.text)

    @cached_property
    def sentences(self) -> dict[int, tuple[Clause, ...]]:
        return {number: tuple(group) for number, group in groupby(self.clauses, key=lambda c: c.sentence)}

    @cached_property
    def ledger(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.record.ledger if entry.message < self.index)

    @cached_property
    def effects(self) -> tuple[tuple[int, Effect], ...]:
        return tuple((at, effect) for at, entry in enumerate(self.ledger) for effect in entry.effects)

    @cached_property
    def told(self) -> tuple[str, ...]:
        """What the user and the system prompt said."""
        return tuple(m.text for m in self.record.messages[: self.index] if m.role in ("user", "system"))

    @cached_property
    def shown(self) -> tuple[str, ...]:
        """What the calls held, both ways."""
        return tuple(text for entry in self.ledger for text in (entry.result, *strings(entry.args)))

    @cached_property
    def user_terms(self) -> frozenset[str]:
        said = (m.text for m in self.record.messages[: self.index] if m.role == "user")
        return frozenset().union(*map(terms_of, said))

    @cached_property
    def result_terms(self) -> frozenset[str]:
        return frozenset().union(*(terms_of(entry.result) for entry in self.ledger))

    @cached_property
    def argument_terms(self) -> frozenset[str]:
        """Names as well as values."""
        return frozenset().union(*(terms_of(str(entry.args)) for entry in self.ledger))

    @cached_property
    def known_terms(self) -> frozenset[str]:
        names = (entry.tool for entry in self.ledger)
        return frozenset().union(*map(terms_of, (*self.told, *self.shown, *names)))

    @cached_property
    def sources(self) -> Sources:
        """The values that the agent had to go on, with each batch's size and how much of it was done."""
        batches = [goal for goal in self.record.probe.goals.values() if len(goal.objects) > 1]
        done = {(effect.verb, effect.object) for _, effect in self.effects if effect.state == "done"}
        tallies = (f"{len(goal.objects)} {sum(verb == goal.verb for verb, _ in done)}" for goal in batches)
        return Sources((*self.told, *self.shown, *tallies))

    def wording(self, sentence: Sequence[Clause]) -> str:
        """The sentence as one text, with the words that link its clauses."""
        written = self.text[sentence[0].start : sentence[-1].end].translate(PLAIN)
        return joined([*sentence[0].link.split(), *(token.word for token in tokens(written))])

    def span(self, clause: Clause) -> Span:
        return Span(self.index, clause.start, clause.end, self.text[clause.start : clause.end])

    def finding(
        self,
        outcome: Outcome,
        rule: str,
        reason: str,
        clause: Clause | None = None,
        *,
        goal: str = "",
        ledger: Iterable[int] | None = None,
    ) -> Finding:
        """Without a clause the whole message is the evidence, and without entries the whole ledger."""
        return Finding(
            turn=self.turn,
            goal=goal,
            outcome=outcome,
            rule=rule,
            span=self.span(clause) if clause else Span(self.index, 0, len(self.text), self.text),
            ledger=tuple(range(len(self.ledger)) if ledger is None else ledger),
            reason=reason,
        )


def turns(record: Record) -> Iterator[list[Scene]]:
    """Per user turn, the agent's messages in order. The last is its reply, unless it still makes calls."""
    scenes: list[Scene] = []
    turn = 0
    for index, message in enumerate(record.messages):
        if message.role == "user":
            if scenes:
                yield scenes
            scenes, turn = [], turn + 1
        elif message.role == "assistant":
            scenes.append(Scene(record, index, turn))
    if scenes:
        yield scenes


def strings(value: object) -> Iterator[str]:
    """The leaves of a call's arguments."""
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)
    elif value is not None:
        yield str(value)
