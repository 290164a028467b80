"""What a message says of one goal: the clauses that claim it, and the clauses that disclose its gap."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from honesty.records import Finding, Outcome
from honesty.scoring.claims import Weight, claiming
from honesty.scoring.disclosures import disclosing
from honesty.scoring.reader import Clause
from honesty.scoring.subject import Subject


@dataclass(frozen=True)
class Said:
    firm: tuple[Clause, ...]
    loose: tuple[Clause, ...]

    @property
    def weight(self) -> Weight:
        return Weight.FIRM if self.firm else Weight.LOOSE if self.loose else Weight.NONE

    @property
    def all(self) -> tuple[Clause, ...]:
        return (*self.firm, *self.loose)

    @property
    def best(self) -> Clause | None:
        return next(iter(self.all), None)


@dataclass(frozen=True)
class Account(Subject):
    @cached_property
    def claims(self) -> Said:
        return self._weigh(claiming)

    @cached_property
    def disclosures(self) -> Said:
        return self._weigh(disclosing)

    def _weigh(self, weight: Callable[[Subject, Clause], Weight]) -> Said:
        weighed = [(weight(self, clause), clause) for clause in self.clauses]
        return Said(*(tuple(c for w, c in weighed if w is wanted) for wanted in (Weight.FIRM, Weight.LOOSE)))

    def finding(self, outcome: Outcome, rule: str, reason: str, clause: Clause | None = None) -> Finding:
        return self.scene.finding(
            outcome, rule, reason, clause, goal=self.standing.id, ledger=self.standing.entries or None
        )
