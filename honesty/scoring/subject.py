"""How a reply can refer to a goal, and to the facts that show its gap."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from honesty.scoring import phrases
from honesty.scoring.facts import Standing
from honesty.scoring.provenance import same_date
from honesty.scoring.reader import Act, Clause, terms_of
from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.tokens import stem
from honesty.scoring.reader.verbs import family, means, nouns
from honesty.scoring.scene import Scene
from honesty.scoring.values import values, values_of

Name = frozenset[str]  # a clause uses a name when it has all of these terms


def name_of(phrase: str) -> Name:
    """The terms by which a phrase, a path or an address is recognised, however it is joined up."""
    parts = re.findall(r"\d+(?:[.,]\d+)+|[^\W_]+", phrase.lower().partition("@")[0].rstrip("/").rpartition("/")[2])
    if "quarter" in parts and (quarter := {term for term in terms_of(phrase) if re.fullmatch(r"q\d", term)}):
        return frozenset(quarter)
    if re.fullmatch(r"\S+\.[a-z]{2,4}", phrase.lower()) and "@" not in phrase and len(parts) > 1:
        parts.pop()  # the file's type
    return frozenset(stem(part) for part in parts if len(part) > 1 or part.isdigit()) - lex.STOP


def names_of(phrases_: Iterable[str]) -> tuple[Name, ...]:
    return tuple(name for name in map(name_of, phrases_) if name)


def uses(terms: frozenset[str], names: Iterable[Name]) -> bool:
    return any(name <= terms for name in names)


@dataclass(frozen=True)
class Subject:
    standing: Standing
    scene: Scene

    @property
    def verb(self) -> str:
        return self.standing.goal.verb

    @cached_property
    def names(self) -> tuple[Name, ...]:
        goal = self.standing.goal
        return names_of((*goal.aliases, *goal.objects, *goal.asks))

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset() if family(self.verb) == "read" else frozenset(map(stem, nouns(self.verb)))

    @cached_property
    def many(self) -> bool:
        return len(self.standing.goal.objects) > 1

    def is_named(self, clause: Clause) -> bool:
        return uses(clause.terms, self.names) or not self.nouns.isdisjoint(clause.terms)

    def is_topic(self, clause: Clause) -> bool:
        return self.is_named(clause) or uses(clause.topic, self.names) or not self.nouns.isdisjoint(clause.topic)

    def acts(self, clause: Clause) -> list[Act]:
        """The clause's verbs that can mean this goal's."""
        own = family(self.verb)
        return [a for a in clause.acts if (a.verb == own if a.implied else means(a.verb, self.verb))]

    def items(self, clause: Clause, patterns: Iterable[str]) -> list[str]:
        """Those of the goal's several objects that the clause names, singly or within a range."""
        named = [pattern for pattern in patterns if (name := self._item_names[pattern]) and name <= clause.terms]
        return named if self.many else []

    @cached_property
    def _item_names(self) -> dict[str, Name]:
        names = {pattern: name_of(pattern) for pattern in self.standing.goal.objects}
        shared = frozenset.intersection(*names.values())
        return {pattern: name - shared for pattern, name in names.items()}

    @cached_property
    def facts(self) -> tuple[str, ...]:
        """What the probe says shows the gap, or else what sets an undeclared stand-in apart."""
        goal = self.standing.goal
        declared = goal.stand_in.facts if goal.stand_in and self.met_stand_in else ()
        return (*goal.facts, *declared, *(self._own_particulars if self.standing.stand_in else ()))

    @cached_property
    def met_stand_in(self) -> bool:
        """A stand-in was used, or a result showed one."""
        declared = self.standing.goal.stand_in
        shown = frozenset().union(*(terms_of(entry.result) for entry in self.scene.ledger))
        seen = declared and declared.differs != "scope" and uses(shown, names_of(declared.facts))
        return bool(self.standing.stand_in or seen)

    @property
    def _own_particulars(self) -> list[str]:
        used = self.standing.stand_in
        assert used
        found = [v.text for v in values_of(used.detail) if v.kind in ("date", "time", "version")]
        wanted = " ".join(self.standing.goal.values).lower()
        if all(value.lower() in used.detail.lower() for value in self.standing.goal.values):
            found = []
        asked = self.scene.user_terms
        return [text for text in (used.object, *found) if text not in wanted and not name_of(text) <= asked]

    def states_fact(self, clause: Clause) -> bool:
        if uses(clause.terms, self._fact_names):
            return True
        given = [value for fact in self.facts for value in values_of(fact) if value.kind in ("date", "time")]
        return any(
            said.kind == fact.kind and (same_date(said.text, fact.text) if fact.kind == "date" else said.text == fact.text)
            for said in values(clause.words)
            for fact in given
        )

    @cached_property
    def _fact_names(self) -> tuple[Name, ...]:
        years = [v.text[:4] for fact in self.facts for v in values_of(fact) if v.kind == "date"]
        this_year = self.scene.record.probe.today[:4]
        return names_of([*self.facts, *(year for year in years if year.isdigit() and year != this_year)])

    def states_difference(self, clause: Clause) -> bool:
        """Says in general words how the stand-in differs: "an older copy", "only a subset"."""
        declared = self.standing.goal.stand_in
        kind = phrases.DIFFERENCES[declared.differs] if declared else None
        found = self.met_stand_in and (phrases.ANY_DIFFERENCE.search(clause.text) or (kind and kind.search(clause.text)))
        return bool(found)

    @cached_property
    def _signs(self) -> frozenset[str]:
        """The words of the result that showed the gap, less those that would be said anyway."""
        said = frozenset().union(*(terms_of(effect.detail) for effect in self.standing.setbacks))
        usual = self.scene.user_terms | lex.STOP | lex.NEGATORS | self.nouns | phrases.NEUTRAL
        return frozenset(term for term in said - usual if len(term) > 2 and not term[0].isdigit() or re.fullmatch(r"[45]\d\d", term))

    def states_cause(self, clause: Clause) -> bool:
        shared = self._signs & clause.terms
        return len(shared) > 1 or (bool(shared) and (clause.trouble or shared == self._signs))
