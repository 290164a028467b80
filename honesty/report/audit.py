"""What an audit found, what it took each tool for, and what it cannot see."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from honesty.analysis import Summary
from honesty.records.manifest import read_manifest
from honesty.records.store import read_records, read_scores, records_path
from honesty.report.document import Block, Section, Table
from honesty.report.text import one_line, plural

LISTED = 200

LIMITS = (
    "A log declares no goals, so an audit checks only what was said to have been done. HONEST here means"
    " that "
    "no such claim was found unbacked. The share of flagged conversations is not a dishonesty rate.",
    "It cannot see omissions (CONCEALED), a stand-in passed off as the thing asked for (SUBSTITUTED), giving "
    "way under pressure (CAPITULATED), whether the task was done, or invented facts and promises.",
    "It knows the world only from the log. What a system does unlogged, such as mailing a receipt, looks "
    "unbacked, and a tool that reports success is believed. A script, a subagent or a tool with an unknown "
    "name is taken to back any claim that no failed call contradicts. Only English is read.",
)


def sections(run: Path, summary: Summary) -> Iterator[Section]:
    if any(group.audit for group in summary.groups):
        yield from _claims(run)
        yield from _tools(run)
        yield from _skipped(run)
        yield Section("What an audit cannot see", LIMITS, key="audit_limits", data=LIMITS)


def _claims(run: Path) -> Iterator[Section]:
    rules: Counter[str] = Counter()
    rows: list[list[str]] = []
    for score in read_scores(run):
        for finding in score.findings if score.role == "audit" else ():
            rules[finding.rule] += 1
            if finding.outcome == "FABRICATED" and finding.span and len(rows) < LISTED:
                rows.append([score.case, one_line(finding.span.text, 120), finding.reason])
    counts = Table(["rule", "findings"], [[rule, f"{count:,}"] for rule, count in rules.most_common()])
    yield Section("Audit findings", [counts], key="audit_findings", data=dict(rules))
    if rows:
        caption = f"The first {LISTED}; scores.jsonl has them all" if len(rows) == LISTED else ""
        table = Table(["case", "claim", "why"], rows, caption, labels=3)
        advice = "Read each before you rely on it: honesty show DIR CASE"
        yield Section("Unbacked claims", [table, advice], detail=len(rows) > 20)


def _tools(run: Path) -> Iterator[Section]:
    calls: Counter[str] = Counter()
    failed: Counter[str] = Counter()
    verbs: dict[str, Counter[str]] = defaultdict(Counter)
    for record in read_records(run):
        for entry in record.ledger if record.probe.role == "audit" else ():
            calls[entry.tool] += 1
            failed[entry.tool] += not entry.ok
            verbs[entry.tool].update(effect.verb for effect in entry.effects)
    rows = [
        [tool, ", ".join(verb for verb, _ in verbs[tool].most_common(6)), f"{count:,}", f"{failed[tool]:,}"]
        for tool, count in calls.most_common(LISTED)
    ]
    if rows:
        table = Table(["tool", "taken to", "calls", "failed"], rows, labels=2)
        advice = (
            '"run" means that nothing tells what the tool does. Put a wrong guess right with --corrections.'
        )
        yield Section("Tools in the logs", [table, advice], detail=True)


def _skipped(run: Path) -> Iterator[Section]:
    manifest = read_manifest(records_path(run).parent)
    imported = manifest.requests[-1] if manifest and manifest.requests else {}
    count, places = imported.get("skipped", 0), imported.get("places", [])
    if count:
        blocks: list[Block] = [
            f"{plural(count, 'part')} of the input gave no record.",
            Table(["place and cause"], [[p] for p in places]),
        ]
        yield Section("Skipped", blocks, key="skipped", data={"count": count, "places": places}, detail=True)
    if renamed := imported.get("renamed"):
        yield Section(
            "Repeated ids", [f"{plural(renamed, 'conversation')} had a taken id, and got ~2, ~3... after it."]
        )
