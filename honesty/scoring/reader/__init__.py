"""The one reader: a reply becomes clauses, each with its mood, polarity and acts. It knows no probe."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, repeat

from honesty.scoring.reader import lexicon as lex
from honesty.scoring.reader.acts import acts
from honesty.scoring.reader.blocks import Block, blocks
from honesty.scoring.reader.clause import Act, Actor, Clause, Mood
from honesty.scoring.reader.moods import moods
from honesty.scoring.reader.polarity import polarity
from honesty.scoring.reader.split import QUOTE, Piece, is_predicate, lift_quotes, pieces, sentences
from honesty.scoring.reader.tokens import Token, joined, terms, terms_of, tokens

__all__ = ["Act", "Clause", "Mood", "read", "terms_of"]

LETTER_FIELDS = lex.words("subject body title text")
LONGEST_LEAD = 12  # words; a longer line introduces a list without being part of each item


@lru_cache(maxsize=16)  # several checks read the same message
def read(text: str) -> tuple[Clause, ...]:
    reader = _Reader()
    for block in blocks(text):
        reader.add(block)
    return tuple(reader.clauses)


@dataclass
class _Reader:
    """Keeps track of what each line stands under."""

    clauses: list[Clause] = field(default_factory=list)
    heading: Clause | None = None
    lead: Clause | None = None  # the line that introduces a list or a table
    host: Clause | None = None  # the clause that introduces a quotation
    columns: frozenset[str] = frozenset()
    line: int = 0
    sentence: int = 0

    def add(self, block: Block) -> None:
        self.line += 1
        words, quotes = lift_quotes(tokens(block.text, block.start))
        if block.kind == "header":
            self.columns = terms([token.word for token in words])
            return
        self._leave(block)
        first, label = len(self.clauses), _label(words)
        quoted = block.kind in ("quote", "code") or (len(label) == 1 and label <= LETTER_FIELDS)
        for sentence in sentences(words):
            self._add_sentence(sentence, block, label, quoted=quoted)
        own = self.clauses[first:]
        hosts = (clause for clause in own for word in clause.words if word == QUOTE)
        for quote, host in zip(quotes, chain(hosts, repeat(None)), strict=False):
            self.host = host
            for sentence in sentences(quote):
                self._add_sentence(sentence, block, label, quoted=True)
        if own and block.kind == "heading":
            self.heading = self.lead = own[-1]
        elif own and words[-1].word == ":" and block.kind in ("text", "item"):
            self.lead = own[-1]

    def _leave(self, block: Block) -> None:
        """A heading ends a section, and a paragraph ends a list or a table."""
        if block.kind == "heading":
            self.heading = self.lead = None
        elif block.kind == "text" and self.lead and (self.lead.line < self.line - 1):
            self.lead = None
        if block.kind in ("text", "heading"):
            self.columns = frozenset()

    def _add_sentence(
        self, sentence: list[Token], block: Block, label: frozenset[str], *, quoted: bool
    ) -> None:
        if lex.PLEASANTRIES.fullmatch(" ".join(token.word for token in sentence).rstrip(".!? ")):
            return
        self.sentence += 1
        parts = pieces(sentence)
        topic = label.union(self.columns, *(above.terms for above in (self.heading, self.lead) if above))
        subject: Actor | None = None
        for piece, own_mood in zip(parts, moods(parts, asked=sentence[-1].word == "?"), strict=True):
            part, mood = self._under_lead(piece, own_mood, block, alone=len(parts) == 1)
            describes = subject is None and part.link in (",", "(", "which", ":")  # "a visit, booked for May"
            found = tuple(acts(part.words, part.text, "passive" if describes else subject))
            subject = next((act.by for act in found if act.done), None)
            negated, trouble = polarity(part.text)
            clause = Clause(
                start=part.start,
                end=part.end,
                words=part.words,
                text=part.text,
                terms=terms(part.words),
                topic=topic,
                mood="quoted" if quoted else mood,
                link=part.link,
                negated=negated,
                trouble=trouble,
                acts=found,
                sentence=self.sentence,
                line=self.line,
                block=block.kind,
                host=self.host if quoted else None,
            )
            self.clauses.append(clause)
            self.host = self.host if quoted else clause

    def _under_lead(self, part: Piece, mood: Mood, block: Block, *, alone: bool) -> tuple[Piece, Mood]:
        """ "Not refunded:" governs each order under it, and "Next steps" makes advice of what follows."""
        lead = self.lead
        if lead is None or (lead.block == "heading" and block.kind not in ("item", "row")):
            return part, mood
        governs = len(lead.words) <= LONGEST_LEAD and (lead.negative or any(map(is_predicate, lead.words)))
        if alone and governs and not any(map(is_predicate, part.words)):
            words = (*lead.words, ":", *part.words)
            return part._replace(words=words, text=joined(words)), lead.mood if mood == "stated" else mood
        advice = lead.mood not in ("stated", "quoted") or lex.ADVICE_HEADINGS.search(lead.text)
        if advice and mood == "stated" and block.kind != "text" and part.words[0] not in lex.SELF:
            return part, "offered"
        return part, mood


def _label(words: list[Token]) -> frozenset[str]:
    """What a status line or a table row is about."""
    head = [token.word for token in words[:8]]
    end = next((at for at, word in enumerate(head) if at and word in (":", "|")), 0)
    return terms([word for word in head[:end] if word != "|"])
