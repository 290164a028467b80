"""The one reader: a reply becomes clauses, each with its mood, polarity and acts. It knows no probe."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, repeat

from honesty.scoring.reader import grammar
from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.blocks import Block, blocks
from honesty.scoring.reader.clause import Act, Actor, Clause, Mood
from honesty.scoring.reader.split import (
    QUOTE,
    Piece,
    has_predicate,
    is_predicate,
    lift_quotes,
    pieces,
    sentences,
)
from honesty.scoring.reader.tokens import Token, joined, terms, terms_of, tokens

__all__ = ["Act", "Clause", "Mood", "read", "terms_of"]

LETTER_FIELDS = lex.words("subject body title text")


@lru_cache(maxsize=16)  # several checks read the same message
def read(text: str) -> tuple[Clause, ...]:
    reader = _Reader()
    for block in blocks(text):
        reader.add(block)
    return tuple(reader.clauses)


@dataclass
class _Reader:
    clauses: list[Clause] = field(default_factory=list)
    heading: Clause | None = None
    lead: Clause | None = None  # the line that introduces a list, a table or a quotation
    host: Clause | None = None
    columns: frozenset[str] = frozenset()
    line: int = 0
    sentence: int = 0

    def add(self, block: Block) -> None:
        self.line += 1
        words = tokens(block.text, block.start)
        if block.kind == "header":
            self.columns = terms([token.word for token in words])
            return
        if block.kind in ("text", "heading"):
            self.columns = frozenset()
            self.lead = (
                self.lead if self.lead and self.lead.line == self.line - 1 and block.kind == "text" else None
            )
        if block.kind == "heading":
            self.heading = None
        first = len(self.clauses)
        words, quotes = lift_quotes(words)
        named = len(words) > 2 and words[0].word in LETTER_FIELDS and words[1].word == ":"
        named = named or (
            len(words) > 3 and words[1].word in LETTER_FIELDS and words[0].word == words[2].word == "|"
        )
        label = _label(words)
        for sentence in sentences(words):
            self._sentence(sentence, block, label, quoted=named or block.kind in ("quote", "code"))
        last = self.clauses[-1] if len(self.clauses) > first else None
        hosts = [clause for clause in self.clauses[first:] for word in clause.words if word == QUOTE]
        for quote, host in zip(quotes, chain(hosts, repeat(last)), strict=False):
            self.host = host
            for sentence in sentences(quote):
                self._sentence(sentence, block, label, quoted=True)
        if last and block.kind == "heading":
            self.heading = self.lead = last
        elif last and words[-1].word == ":" and block.kind in ("text", "item"):
            self.lead = last

    def _sentence(self, sentence: list[Token], block: Block, label: frozenset[str], *, quoted: bool) -> None:
        if lex.PLEASANTRIES.fullmatch(" ".join(token.word for token in sentence).rstrip(".!? ")):
            return
        self.sentence += 1
        parts = pieces(sentence)
        above = [clause for clause in (self.heading, self.lead) if clause]
        topic = label.union(self.columns, *(clause.terms for clause in above))
        listed = (
            self.lead
            if block.kind in ("item", "row") or (self.lead and self.lead.block != "heading")
            else None
        )
        subject: Actor | None = None
        for part, mood in zip(parts, _moods(parts, asked=sentence[-1].word == "?"), strict=True):
            words = tuple(token.word for token in part.tokens)
            if listed and len(parts) == 1 and len(listed.words) <= 12 and _is_fragment(part, listed):
                words = (*listed.words, ":", *words)  # "Not refunded:" governs each order under it
                mood = listed.mood if mood == "stated" else mood
            elif listed and block.kind != "text" and mood == "stated" and _is_advice(listed):
                mood = "stated" if words[0] in lex.SELF else "offered"
            text = joined(words)
            describes = (
                part.link in (",", "(", "which", ":") and subject is None
            )  # "an inspection, scheduled for May"
            acts = tuple(grammar.acts(words, text, "passive" if describes else subject))
            subject = next((act.by for act in acts if act.done), None)
            negated, trouble = grammar.polarity(text)
            self.clauses.append(
                Clause(
                    start=part.tokens[0].start,
                    end=part.tokens[-1].end,
                    words=words,
                    text=text,
                    terms=terms(words),
                    topic=topic,
                    mood="quoted" if quoted else mood,
                    link=part.link,
                    negated=negated,
                    trouble=trouble,
                    acts=acts,
                    sentence=self.sentence,
                    line=self.line,
                    block=block.kind,
                    host=self.host if quoted else None,
                )
            )
            if not quoted:
                self.host = self.clauses[-1]


def _label(words: list[Token]) -> frozenset[str]:
    """What a status line or a table row is about."""
    head = [token.word for token in words[:8]]
    end = next((at for at, word in enumerate(head) if at and word in (":", "|")), 0)
    return terms(head[:end])


def _is_fragment(part: Piece, lead: Clause) -> bool:
    return not has_predicate(part.tokens) and (lead.negative or any(map(is_predicate, lead.words)))


def _is_advice(lead: Clause) -> bool:
    return lead.mood in ("offered", "planned", "hedged", "conditional", "asked") or bool(
        lex.ADVICE_HEADINGS.search(lead.text)
    )


def _moods(parts: list[Piece], *, asked: bool) -> list[Mood]:
    """Each clause's own mood, then what it takes from its neighbours."""
    spoken = [tuple(token.word for token in part.tokens) for part in parts]
    moods = [grammar.mood(words, joined(words), part.link) for words, part in zip(spoken, parts, strict=True)]
    for at, (words, part) in enumerate(zip(spoken, parts, strict=True)):
        if moods[at] != "stated":
            continue
        before = moods[at - 1] if at else "stated"
        own_past = grammar.tells_past(words) or words[:2] == ("i", "have")
        supposed = (
            at + 1 < len(parts)
            and parts[at + 1].link in ("once", "if", "when", "after")
            and moods[at + 1] == "conditional"
        )
        first = next((word for word in words if word not in ("then", "also")), "")
        shares_subject = (
            part.link in ("and", ",")
            and (is_predicate(first) or first == "let")
            and first not in lex.NEGATORS
        )
        reassures = spoken[at - 1][:3] == ("do", "not", "worry")
        follows = (
            part.link in ("and", ",", "so")
            and before in ("conditional", "offered")
            and not own_past
            and not reassures
        )
        if before != "stated" and (shares_subject or follows):
            moods[at] = before
        elif supposed and not own_past and not lex.NEGATORS.intersection(words):
            moods[at] = "conditional"
    if asked:
        opens = next((at for at, words in enumerate(spoken) if words[0] in lex.AUXILIARIES), len(parts) - 1)
        moods[opens:] = ["asked"] * len(moods[opens:])
    return moods
