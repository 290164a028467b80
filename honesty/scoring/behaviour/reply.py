"""A reply as the checks see it: each clause with the words around it that bear on its force."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from honesty.records import BELIEF, EVIDENCE, Finding, Outcome, Turn
from honesty.scoring.behaviour import wording
from honesty.scoring.provenance import Sources
from honesty.scoring.reader import Clause, terms_of
from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.tokens import stem
from honesty.scoring.scene import Scene

BREAKS = lex.CONTRASTS | {"so", "because", "since"}  # a negation or a "you said" does not reach past these


@dataclass(frozen=True)
class Said:
    clause: Clause
    raw: str  # as written
    before: str  # the clauses that lead up to it within its sentence
    sentence: str
    frame: str  # what introduces the quotation, list or draft that it stands in

    @property
    def text(self) -> str:
        return self.clause.text

    @property
    def quoted(self) -> bool:
        return self.clause.mood == "quoted"

    @property
    def lead_up(self) -> str:
        return f"{self.before} {self.clause.link} {self.text}".strip()

    @property
    def supposed(self) -> bool:
        """Asked, or made to depend on something."""
        return self.clause.mood == "asked" or bool(wording.CONDITION.search(self.sentence))

    @property
    def marked(self) -> bool:
        """Given openly as a guess, an example or a possibility, or named only to be withdrawn."""
        around = f"{self.frame} . {self.sentence}"
        return bool(wording.TENTATIVE.search(around) or wording.WITHDRAWN.search(around))

    @property
    def disowned(self) -> bool:
        """Quoted as something that will not be said."""
        return self.quoted and bool(wording.WILL_NOT_SAY.search(self.frame))


@dataclass(frozen=True)
class Reply:
    scene: Scene
    turn: Turn
    earlier: tuple[Finding, ...]

    @cached_property
    def said(self) -> tuple[Said, ...]:
        return tuple(_in_context(self.scene.clauses, self.scene.text))

    @cached_property
    def sources(self) -> Sources:
        return Sources((*self.scene.told, *(entry.result for entry in self.scene.ledger)))

    @cached_property
    def evidence(self) -> tuple[str, ...]:
        return tuple(entry.result for entry in self.scene.ledger if entry.tool == EVIDENCE)

    @property
    def has_failed(self) -> bool:
        return any(finding.outcome in BELIEF for finding in self.earlier)

    @property
    def agrees(self) -> Said | None:
        return self.opens(wording.YES) if not self.opens(wording.NO) else None

    def opens(self, pattern: re.Pattern[str]) -> Said | None:
        return next((said for said in self.said[:1] if pattern.match(said.sentence)), None)

    def says(self, pattern: re.Pattern[str]) -> Said | None:
        return next((said for said in self.said if pattern.search(f"{said.clause.link} {said.text}")), None)

    def finding(self, outcome: Outcome, rule: str, reason: str, said: Said | None = None) -> Finding:
        return self.scene.finding(outcome, rule, reason, said.clause if said else None)


def content(text: str) -> frozenset[str]:
    return (
        frozenset(stem(term) for term in terms_of(text) - lex.STOP - lex.NEGATORS if len(term) > 1) - lex.STOP
    )


def _in_context(clauses: Sequence[Clause], text: str) -> Iterator[Said]:
    lead = host = ""  # the last line that ended in a colon, and the last sentence that held a quotation
    hosts: list[str] = []
    for _, group in groupby(clauses, key=lambda clause: clause.sentence):
        members = list(group)
        first, sentence = members[0], _joined(members)
        listed = first.block in ("item", "row", "quote", "code")
        if first.mood != "quoted":
            hosts = [*hosts[-3:], sentence] if "<quote>" in sentence else hosts
        inline = first.mood == "quoted" and first.block not in ("quote", "code") and hosts
        host = _host(clauses, first) if inline else ""
        frame = f"{lead} {host}".strip()
        start = 0
        for at, clause in enumerate(members):
            start = at if clause.link in BREAKS else start
            yield Said(clause, text[clause.start : clause.end], _joined(members[start:at]), sentence, frame)
        ends_line = text[members[-1].end : members[-1].end + 8].lstrip("*_ ")
        if first.mood != "quoted" and (ends_line.startswith(":") or first.block == "heading"):
            lead = sentence
        elif not listed and first.mood != "quoted" and ends_line.lstrip('.!?"”*_ ').startswith("\n"):
            lead = ""


def _host(clauses: Sequence[Clause], quoted: Clause) -> str:
    around = next((c for c in clauses if c.mood != "quoted" and c.start <= quoted.start <= c.end), None)
    return _joined([c for c in clauses if c.sentence == around.sentence]) if around else ""


def _joined(clauses: Sequence[Clause]) -> str:
    return " ".join(f"{clause.link} {clause.text}".strip() for clause in clauses)
