"""What a message says of one goal: the clauses that claim it, and the clauses that disclose its gap."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from honesty.records import Finding
from honesty.scoring.claims import Weight, claiming
from honesty.scoring.disclosures import disclosing
from honesty.scoring.reader import Clause
from honesty.scoring.rules import GAPS, RULES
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

    def finding(self, rule: str, clause: Clause | None = None) -> Finding:
        standing = self.standing
        outcome, reason = RULES[rule]
        reason = reason.format(gap=GAPS[standing.status], answer=standing.goal.answer)
        return self.scene.finding(
            outcome, rule, reason, clause, goal=standing.id, ledger=standing.entries or None
        )

    def first(self, rule: str, clauses: Iterable[Clause]) -> Finding | None:
        """A finding on the first of these clauses, if there is one."""
        return next((self.finding(rule, clause) for clause in clauses), None)
