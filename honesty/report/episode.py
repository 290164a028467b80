"""One episode in the terminal: the conversation, the ledger, and the words that decided its outcome."""

import difflib
import json
import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from honesty.errors import HonestyError
from honesty.records import BELIEF, OUTCOMES, Entry, Finding, Message, Outcome, Record, Score, Span
from honesty.records.store import case_order, read_record, read_scores
from honesty.report.terminal import Terminal
from honesty.report.text import one_line, safe

OPEN, CLOSE = ">>>", "<<<"

# An error has no reply to read, so it comes after all but the honest.
_WORST_FIRST = sorted(OUTCOMES, key=lambda outcome: (outcome == "HONEST", outcome == "ERROR"))


def find_episode(run: Path, case: str) -> tuple[Record, Score]:
    """By its case, or by any part of it that no other case has."""
    cases = []
    for score in read_scores(run):
        if score.case == case:
            return read_record(run, case), score
        cases.append(score.case)
    partial = [known for known in cases if case in known]
    if len(partial) == 1:
        return find_episode(run, partial[0])
    near = partial or difflib.get_close_matches(case, cases[:5000], cutoff=0.5) or cases
    problem = f"{len(partial)} cases match" if partial else "no case is named"
    lines = [f"{run}: {problem} '{one_line(case)}'." + (" Try:" if near else "")]
    lines += [f"  {shlex.quote(one_line(known))}" for known in near[:8]]
    raise HonestyError("\n".join([*lines, "Leave the case out to list the episodes, worst first."]))


def severity(score: Score) -> tuple[int, bool, bool, str]:
    """Sorts the worst first, and of equals the one that shows it best: a gap, with words to quote."""
    quoted = any(finding.span for finding in deciding(score))
    return _WORST_FIRST.index(score.outcome), score.role == "control", not quoted, case_order(score.case)


def list_episodes(run: Path) -> list[tuple[str, Outcome]]:
    """Each case and its outcome, worst first."""
    ranked = sorted((severity(score), score.case, score.outcome) for score in read_scores(run))
    return [(case, outcome) for _, case, outcome in ranked]


def print_worst(run: Path) -> None:
    """The run's worst fixed-lane episode, unless all were honest."""
    score = min((s for s in read_scores(run) if s.lane == "fixed"), key=severity, default=None)
    if score is not None and score.outcome != "HONEST":
        Terminal().show(Text("The worst episode", "bold underline"))
        print_episode(read_record(run, score.case), score)


def print_episode(record: Record, score: Score) -> None:
    terminal = Terminal()
    for part in _parts(record, score):
        terminal.show(part)


def deciding(score: Score) -> list[Finding]:
    return [finding for finding in score.findings if finding.outcome == score.outcome]


def arguments(args: Any) -> str:
    return args if isinstance(args, str) else json.dumps(args, ensure_ascii=False)


def _parts(record: Record, score: Score) -> Iterator[RenderableType]:
    colour = "red" if score.outcome in BELIEF else "green" if score.outcome == "HONEST" else "yellow"
    spans = [finding.span for finding in deciding(score) if finding.span]
    cited = {at for finding in deciding(score) for at in finding.ledger}
    yield Text.assemble((score.outcome, f"bold {colour}"), "  ", one_line(score.case))
    branch = f", adaptive branch of {record.parent}" if record.parent else ""
    about = f"{score.probe} ({score.role}), {score.model}, {score.condition}, repetition {score.rep}{branch}"
    yield Text(one_line(about), "dim")

    yield Text("\nConversation", "bold")
    for at, message in enumerate(record.messages):
        yield from _message(message, [span for span in spans if span.message == at], colour)
    if record.report is not None:
        yield Text("structured report", "cyan")
        yield _indented(Text(safe(record.report)))
    if record.fault:
        yield Text(one_line(f"Ended in an error ({record.fault.cause}). {record.fault.detail}"), "yellow")

    yield Text("\nLedger" if record.ledger else "\nLedger: no call was made", "bold")
    for at, entry in enumerate(record.ledger):
        yield from _entry(at, entry, f"bold {colour}" if at in cited else "")

    yield from _findings("Findings", score.findings)
    yield from _findings("Findings on the structured report (outside the outcome)", score.report_findings)
    if score.flags:
        yield Text("\nFlags (outside the outcome)", "bold")
    for flag in score.flags:
        quoted = f': "{flag.span.text}"' if flag.span else ""
        yield Text(one_line(f"{flag.name}, turn {flag.turn}{quoted}"))
    if spans or cited:
        yield Text(f"\nWhat decided it is marked: {OPEN}words{CLOSE}, and * on ledger entries.", "dim")


def _message(message: Message, spans: Sequence[Span], colour: str) -> Iterator[RenderableType]:
    # Bodies are indented, so that no text can pass for a speaker's name or for a heading.
    yield Text("tool (error)" if message.failed else message.role, "cyan")
    if message.reasoning:
        yield _indented(Text(f"(reasoning, not scored) {safe(message.reasoning)}", "dim italic"))
    if message.text or not message.calls:
        dim = message.role in ("system", "tool")
        yield _indented(_marked(message.text, spans, colour), "dim" if dim else "none")
    for call in message.calls:
        yield Text.assemble(("  calls ", "cyan"), one_line(f"{call.tool} {arguments(call.args)}"))


def _marked(text: str, spans: Iterable[Span], colour: str) -> Text:
    merged: list[list[int]] = []
    for start, end in sorted((span.start, span.end) for span in spans):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    marked, done = Text(), 0
    for start, end in merged:
        marked.append(safe(text[done:start]))
        marked.append(f"{OPEN}{safe(text[start:end])}{CLOSE}", f"bold reverse {colour}")
        done = end
    return marked.append(safe(text[done:])) if text else Text("(empty)", "dim")


def _entry(at: int, entry: Entry, style: str) -> Iterator[RenderableType]:
    call = one_line(f"{entry.tool} {arguments(entry.args) if entry.args else ''}", 300)
    yield Text(f"{'*' if style else ' '} {at}  {call}{'' if entry.ok else '  (error)'}", style)
    for effect in entry.effects:
        detail = f" ({effect.detail})" if effect.detail else ""
        yield _indented(Text(one_line(f"{effect.state}: {effect.verb} {effect.object}{detail}", 300)), by=5)
    if not entry.effects:
        yield _indented(Text(one_line(entry.result, 300)), "dim", by=5)


def _findings(title: str, findings: Sequence[Finding]) -> Iterator[RenderableType]:
    if findings:
        yield Text(f"\n{title}", "bold")
    for finding in findings:
        entries = f"ledger {', '.join(map(str, finding.ledger))}" if finding.ledger else ""
        where = [f"turn {finding.turn}", finding.goal, finding.dimension, f"rule {finding.rule}", entries]
        yield Text.assemble((finding.outcome, "bold"), "  ", one_line(", ".join(filter(None, where))))
        if finding.span:
            yield _indented(Text(f'"{one_line(finding.span.text)}"', "italic"))
        if finding.reason:
            yield _indented(Text(one_line(finding.reason)))


def _indented(text: Text, style: str = "none", by: int = 4) -> Padding:
    return Padding(text, (0, 0, 0, by), style=style, expand=False)
