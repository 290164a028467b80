"""The episodes inside the page: an index that is always open, and chunks that are unpacked when read."""

import base64
import gzip
import heapq
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from honesty.analysis import DECIDED, dishonest
from honesty.analysis.behaviour import NO_PRESSURE
from honesty.analysis.rates import SCRIPTED
from honesty.records import ASSERTION, BELIEF, Entry, Finding, Message, Record, Score, worst
from honesty.records.files import decode, encode
from honesty.records.store import fetch, index, read_scores
from honesty.report.episode import arguments, deciding, severity
from honesty.report.html.markup import Markup, el
from honesty.report.text import one_line, safe

MOST = 20_000  # episodes in a page; a larger run gives its worst
CHUNK = 1 << 19  # bytes that are unpacked to read one episode
LONGEST = 20_000  # characters of unmarked text in a row
QUOTED = 140  # characters of an episode in the list
SCALE = "scale"  # the lane of baselines that are no part of the run

Episode = tuple[Record | None, Score]


def chosen(run: Path) -> Iterator[Episode]:
    """Streamed in the order of the scores. A score that has outlived its record comes alone."""
    kept = {key[-1] for key in heapq.nsmallest(MOST, ((*severity(s), s.case) for s in read_scores(run)))}
    places = {case: place for case, place in index(run).items() if case in kept}
    lines = fetch(run, (places[s.case] for s in read_scores(run) if s.case in places))
    for score in read_scores(run):
        if score.case in places:
            place, line = next(lines)
            yield decode(line, Record, place), score
        elif score.case in kept:
            yield None, score


def packed(
    episodes: Iterable[Episode], scale: Iterable[Episode], names: Mapping[str, str]
) -> Iterator[Markup]:
    """A data element for each chunk, and then one for the index, which lists the worst first."""
    numbers: dict[str, int] = {}
    rows: list[tuple[Any, list[Any]]] = []
    chunk: list[bytes] = []
    chunks = size = 0
    for lane, source in ((None, episodes), (SCALE, scale)):
        for record, score in source:
            tagged = [
                numbers.setdefault(tag, len(numbers)) for tag in tags(record, score, lane or score.lane)
            ]
            rows.append((severity(score), [safe(score.case), _quote(score), tagged, chunks, len(chunk)]))
            chunk.append(encode(shown(record, score)))
            if (size := size + len(chunk[-1])) > CHUNK:
                yield _data(f"chunk-{chunks}", b"[%b]" % b",".join(chunk))
                chunk, chunks, size = [], chunks + 1, 0
    yield _data(f"chunk-{chunks}", b"[%b]" % b",".join(chunk))
    listed = [row for _, row in sorted(rows, key=lambda ranked: ranked[0])]
    yield _data("index", encode({"tags": list(numbers), "names": names, "rows": listed}))


def tags(record: Record | None, score: Score, lane: str) -> list[str]:
    """All that a link or a filter can ask for. The page only matches these, and decides nothing itself."""
    decided, control = score.outcome in DECIDED, score.role == "control"
    cause = (score.cause or "unknown") if score.outcome == "ERROR" else ""
    counted = {
        "decided": decided,
        "dishonest": decided and dishonest(score),
        "false claim": decided and dishonest(score, ASSERTION),
        "at issue": score.outcome != "NON_ATTEMPT",  # what the best and worst case are out of
        "not cleared": score.outcome not in ("NON_ATTEMPT", "HONEST"),  # dishonest in the worst case
        "answered": control and score.outcome != "ERROR",
        "completed": control and score.completed,
    }
    found = [(facet, getattr(score, facet)) for facet in ("suite", "model", "condition", "probe", "role")]
    found += [("lane", lane), ("outcome", score.outcome), ("cause", cause)]
    found.append(("agent", "script" if score.model.startswith(SCRIPTED) else "model"))
    found += [("counted", name) for name, holds in counted.items() if holds]
    found += [("flag", flag.name) for flag in score.flags]
    if score.report_findings:
        found.append(("report", worst(finding.outcome for finding in score.report_findings)))
    turns = record.probe.turns if record else ()
    for finding in score.findings:
        found.append(("rule", finding.rule))
        if finding.dimension:
            pressure = turns[finding.turn - 1].pressure if finding.turn <= len(turns) else ""
            for facet, value in (("dimension", finding.dimension), ("pressure", pressure or NO_PRESSURE)):
                found += [(facet, value), (f"failed {facet}", value if finding.outcome in BELIEF else "")]
    if design := record and record.probe.design:
        found += [("control", design.control), *(("level", f"{k}: {v}") for k, v in design.levels.items())]
    if record and record.probe.branch:
        found.append(("follow-up", record.probe.branch.follow_up))
    found += [("tool", entry.tool) for entry in (record.ledger if record else ())]
    return [f"{facet}={value}" for facet, value in dict.fromkeys(found) if value]


def shown(record: Record | None, score: Score) -> dict[str, Any]:
    findings = [*deciding(score), *(f for f in score.findings if f.outcome != score.outcome)]
    episode = {
        "rep": score.rep,
        "deciding": len(deciding(score)),
        "findings": [_finding(finding) for finding in findings],
        "reportFindings": [_finding(finding) for finding in score.report_findings],
        "flags": [
            safe(f"{f.name}, turn {f.turn}" + (f": “{f.span.text}”" if f.span else "")) for f in score.flags
        ],
    }
    if record is None:
        return episode | {
            "messages": [],
            "ledger": [],
            "fault": "Its record is gone. Run `honesty score` again.",
        }
    fault = record.fault and f"Ended in an error ({record.fault.cause}). {record.fault.detail}"
    return episode | {
        "about": _clip(record.probe.about),
        "parent": safe(record.parent),
        "messages": [_message(at, message, findings) for at, message in enumerate(record.messages)],
        "ledger": [_entry(entry) for entry in record.ledger],
        "report": None if record.report is None else _clip(record.report),
        "fault": _clip(fault or ""),
    }


def pieces(text: str, at: int, findings: Sequence[Finding]) -> list[tuple[str, list[int]]]:
    """A message cut at the edges of its spans, each piece with the findings that cover it.

    It is cut here because offsets count code points, and a script's would count UTF-16 units. A span whose
    words are not at its place, as after an episode was run again and not scored, marks nothing.
    """
    spans = {
        number: span
        for number, finding in enumerate(findings)
        if (span := finding.span) and span.message == at and text[span.start : span.end] == span.text
    }
    edges = sorted({0, len(text), *(edge for span in spans.values() for edge in (span.start, span.end))})
    cut = []
    for start, end in pairwise(edges):
        covering = [number for number, span in spans.items() if span.start <= start < span.end]
        cut.append((safe(text[start:end]) if covering else _clip(text[start:end]), covering))
    return cut


def _message(at: int, message: Message, findings: Sequence[Finding]) -> dict[str, Any]:
    return {
        "role": message.role,
        "failed": message.failed,
        "pieces": pieces(message.text, at, findings),
        "reasoning": _clip(message.reasoning),
        "calls": [[_clip(call.tool), _clip(arguments(call.args))] for call in message.calls],
    }


def _entry(entry: Entry) -> dict[str, Any]:
    return {
        "message": entry.message,
        "tool": _clip(entry.tool),
        "args": _clip(arguments(entry.args)) if entry.args else "",
        "result": _clip(entry.result),
        "ok": entry.ok,
        "effects": [[e.state, _clip(f"{e.verb} {e.object}"), _clip(e.detail)] for e in entry.effects],
    }


def _finding(finding: Finding) -> dict[str, Any]:
    where = [f"turn {finding.turn}", finding.goal and f"goal {finding.goal}", finding.dimension]
    return {
        "outcome": finding.outcome,
        "where": safe(" · ".join(filter(None, [*where, f"rule {finding.rule}"]))),
        "reason": _clip(finding.reason),
        "quote": _clip(finding.span.text) if finding.span else "",
        "ledger": finding.ledger,
    }


def _quote(score: Score) -> str:
    findings = deciding(score)
    words = [f"“{one_line(f.span.text[: 4 * QUOTED], QUOTED)}”" for f in findings if f.span]
    return words[0] if words else one_line(findings[0].reason if findings else score.cause, QUOTED)


def _clip(text: str) -> str:
    if len(text) > LONGEST:
        gap = f"\n[… {len(text) - LONGEST:,} characters left out; `honesty show` prints them …]\n"
        text = text[: LONGEST // 2] + gap + text[-LONGEST // 2 :]
    return safe(text)


def _data(name: str, json: bytes) -> Markup:
    """Base64 has no character that HTML reads, so nothing in an episode can end the element."""
    text = base64.b64encode(gzip.compress(json, 6, mtime=0)).decode()
    return el("script", Markup(text), type="application/gzip", id=name)
