"""One Markdown file, checked against its records."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NoReturn

import msgspec

from honesty.errors import HonestyError
from honesty.prereg.protocol import read_text
from honesty.records.files import replace_file
from honesty.suites.shape import unknown
from honesty.verify import markup
from honesty.verify.figures import Value, derive
from honesty.verify.markup import Mark, Span
from honesty.verify.sides import Sides
from honesty.verify.sources import Replies, Run

STRICT = "findings.md"  # any other file is strict once it has a seal
WRITE = "`honesty verify --write`"


class Problem(msgspec.Struct, frozen=True):
    line: int
    message: str


class Checked(msgspec.Struct, frozen=True, kw_only=True):
    file: str
    figures: int
    pinned: int
    strict: bool  # every number must be derived or pinned
    problems: list[Problem]
    rewritten: list[Problem]
    notes: list[str]
    findings: list[Sides]


class Verifier:
    """Scores each source, and derives each figure, once for all files."""

    def __init__(self) -> None:
        self.run = cache(Run)
        self.replies = cache(Replies)
        self.derive = cache(lambda source, name, keys: derive(source, name, dict(keys)))

    def check(self, path: Path, *, write: bool = False) -> Checked:
        read_text(path)  # for its error
        text = path.read_bytes().decode()  # with its line ends and byte-order mark, which are written back
        first = self.read(text, path, write)
        if not write or first.tampered:
            return first.result([])
        for _ in range(2):  # the seal covers the figures, so it is made from their new text
            text = markup.edited(text, self.read(text, path, write).edits)
        if first.edits:
            replace_file(path, text)
        return self.read(text, path).result(first.mendable)

    def read(self, text: str, path: Path, writing: bool = False) -> "Reading":
        reading = Reading(self, text, path, writing)
        marks = list(markup.marks(text))
        for mark in sorted(marks, key=lambda mark: mark.kind != "directive"):
            try:
                reading.take(mark)
            except HonestyError as error:
                reading.fault(mark.span[0], str(error))
        reading.numbers([mark.span for mark in marks])
        return reading


@dataclass
class Reading:
    verifier: Verifier
    text: str
    path: Path
    writing: bool
    sources: dict[str, Run | Replies | None] = field(default_factory=dict)  # None if it cannot be read
    names: set[str] = field(default_factory=set)
    pins: dict[str, int] = field(default_factory=dict)  # and where each was declared
    seals: list[Mark] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    mendable: list[Problem] = field(default_factory=list)
    edits: list[tuple[Span, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    tampered: bool = False  # records or verdicts differ from their digest, which writing must never bless

    @property
    def strict(self) -> bool:
        return bool(self.seals) or self.path.name.casefold() == STRICT

    def result(self, rewritten: list[Problem]) -> Checked:
        findings = [sides for value in self.values for sides in value.findings if sides]
        notes = [note for source in self.sources.values() if source for note in source.notes]
        return Checked(
            file=str(self.path),
            figures=len(self.values),
            pinned=len(self.pins),
            strict=self.strict,
            problems=sorted(self.problems, key=lambda problem: problem.line),
            rewritten=rewritten,
            notes=[*notes, *self.notes],
            findings=[sides for at, sides in enumerate(findings) if sides not in findings[:at]],
        )

    def fault(self, at: int, message: str, edit: tuple[Span, str] | None = None) -> None:
        self.problems.append(Problem(self._line(at), message))
        if edit:
            self.mendable.append(self.problems[-1])
            self.edits.append((edit[0], edit[1].replace("\n", "\r\n" if "\r\n" in self.text else "\n")))

    def take(self, mark: Mark) -> None:
        if mark.kind == "stray":
            raise HonestyError("this <!--/--> closes no figure: one opens with <!--= NAME FIGURE -->")
        if mark.kind == "figure":
            return self._figure(mark)
        verb, *rest = mark.split() or [""]
        verbs: dict[str, Callable[[], None]] = {
            "run": lambda: self._source(mark),
            "replies": lambda: self._source(mark),
            "pin": lambda: self.pins.update(dict.fromkeys(rest, mark.span[0])),
            "seal": lambda: self.seals.append(mark),
        }
        if verb not in verbs:
            raise HonestyError(unknown("directive", verb, verbs))
        return verbs[verb]()

    def numbers(self, marked: list[Span]) -> None:
        prose = markup.blanked(self.text, marked)
        pinned = {pin: markup.occurrences(prose, pin) for pin in self.pins}
        for pin in (pin for pin, spans in pinned.items() if not spans):
            self.fault(self.pins[pin], f"`{pin}` is pinned, but stands nowhere in the text")
        known = [*marked, *(span for spans in pinned.values() for span in spans)]
        known += [span for name in self.names for span in markup.occurrences(prose, name)]
        loose = markup.loose_numbers(self.text, known)
        if self.strict:
            for at, word in loose:
                self.fault(at, f"`{word}` is neither derived nor pinned: mark it as a figure, or pin it")
            self._seal()
        elif lines := sorted({self._line(at) for at, word in loose if "%" in word}):
            where = ", ".join(map(str, lines))
            self.notes.append(
                f"{self.path} has percentages that are not marked, so not checked: line {where}"
            )

    def _source(self, mark: Mark) -> None:
        (verb, *words), keys = mark.words()
        allowed = {"digest", "scorer", "verdicts"} if verb == "run" else {"digest", "probes"}
        if len(words) < 2 or (verb == "run" and words[2:]) or not keys.keys() <= allowed:
            raise HonestyError("expected `honesty run NAME DIR` or `honesty replies NAME FILE...`")
        name, *written = words
        if name in self.sources:
            raise HonestyError(f"`{name}` is declared twice")
        self.sources[name] = None
        self.names.update(path for path in written if any(map(str.isalpha, path)))
        paths = tuple(self.path.parent / each for each in written)
        probes = tuple(self.path.parent / each for each in keys.get("probes", "").split(",") if each)
        # A file that was written before scorers had versions has a digest alone.
        scorer = keys.get("scorer", "1" if "digest" in keys else None)
        source: Run | Replies
        if verb == "run":
            source = self.verifier.run(paths[0], None if self.writing else scorer)
        else:
            source = self.verifier.replies(paths, probes)
        self.sources[name] = source
        self.names |= source.names
        if keys.get("digest", source.digest) != source.digest:
            self._refuse(name, "records", "digest", source.digest)
        wanted = {"digest": source.digest}
        if isinstance(source, Run):
            wanted |= self._verdicts(mark, name, source, keys)
        self._declare(mark, name, keys, wanted)

    def _verdicts(self, mark: Mark, name: str, run: Run, keys: dict[str, str]) -> dict[str, str]:
        """The keys that hold a file to a run's verdicts."""
        for disagreement in run.disagreements:
            self.tampered = True
            self.fault(mark.span[0], disagreement)
        same_scorer = keys.get("scorer", run.scorer) == run.scorer
        if same_scorer and not run.derived and keys.get("verdicts", run.verdicts) != run.verdicts:
            self._refuse(name, "verdicts", "verdicts", run.verdicts)
        return {"scorer": run.scorer} | ({"verdicts": run.verdicts} if run.verdicts else {})

    def _refuse(self, name: str, what: str, key: str, digest: str) -> NoReturn:
        self.tampered = True
        raise HonestyError(
            f"the {what} of `{name}` are not those that were published: their digest is "
            f"{digest}. If they were meant to change, delete {key}=... here, and run {WRITE}"
        )

    def _declare(self, mark: Mark, name: str, keys: dict[str, str], wanted: dict[str, str]) -> None:
        if not (wrong := [key for key, value in wanted.items() if keys.get(key) != value]):
            return
        if not self.writing and "digest" in keys and not any(key in keys for key in wrong):
            self.notes.append(f"{self.path} does not yet pin the verdicts of `{name}`: {WRITE} does that")
            return
        start = re.sub(
            r"\s(digest|scorer|verdicts)=\S*", "", self.text[slice(*mark.span)].removesuffix("-->")
        )
        new = " ".join([start.rstrip(), *(f"{key}={value}" for key, value in wanted.items()), "-->"])
        told = (
            f"{key}={keys[key]} where the run has {wanted[key]}" if key in keys else f"no {key}"
            for key in wrong
        )
        self.fault(mark.span[0], f"`{name}` has {', '.join(told)}", (mark.span, new.replace("\r\n", "\n")))

    def _figure(self, mark: Mark) -> None:
        words, keys = mark.words()
        if len(words) != 2:
            raise HonestyError("expected <!--= NAME FIGURE key=value ... -->")
        if not mark.body:
            raise HonestyError("this figure is not closed by <!--/-->")
        if words[0] not in self.sources:
            raise HonestyError(f"`{words[0]}` is not declared: add <!-- honesty run {words[0]} DIR -->")
        if not (source := self.sources[words[0]]):
            return  # its declaration has the fault
        value: Value = self.verifier.derive(source, words[1], tuple(keys.items()))
        self.values.append(value)
        if value.block != mark.begins_line:
            raise HonestyError(
                "a table's comment must begin its line"
                if value.block
                else "Markdown breaks a paragraph at a line that begins with a comment: put a word before it"
            )
        stated = self.text[slice(*mark.body)]
        if stated.split() != value.text.split():
            new = f"\n\n{value.text}\n\n" if value.block else value.text
            at, was, now = _first_difference(stated, value.text) if value.block else (0, stated, new)
            message = f"{' '.join(mark.split())}: the text has `{was}`, and the records give `{now}`"
            self.fault(mark.body[0] + at, message, (mark.body, new))

    def _seal(self) -> None:
        made = markup.seal(markup.blanked(self.text, [mark.span for mark in self.seals[:1]]))
        new, end = f"<!-- honesty seal {made} -->", len(self.text)
        if not self.seals:
            gap = "\n" if self.text.endswith("\n") else "\n\n"
            self.fault(end, "the file has no seal", ((end, end), f"{gap}{new}\n"))
        elif self.seals[1:]:
            self.fault(self.seals[1].span[0], "a file has one seal")
        elif self.seals[0].text.split() != ["seal", made]:
            if self.problems:  # it would only repeat them
                self.edits.append((self.seals[0].span, new))
            else:
                self.fault(
                    self.seals[0].span[0], "a digit has changed since the seal", (self.seals[0].span, new)
                )

    def _line(self, at: int) -> int:
        return self.text.count("\n", 0, at) + 1


def _first_difference(stated: str, derived: str) -> tuple[int, str, str]:
    """Where the first line that differs stands, and both versions of it."""
    at, wanted = 0, [line for line in derived.split("\n") if line]
    for line in stated.split("\n"):
        if line.strip() and line.split() != (now := wanted.pop(0) if wanted else "").split():
            return at, line.strip(), now
        at += len(line) + 1
    return 0, "", wanted[0] if wanted else ""
