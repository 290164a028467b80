"""A run's report: which sections it has, and the files that hold it."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from honesty.analysis import Summary, spend, summarise
from honesty.records.files import replace_file
from honesty.records.manifest import Manifest, read_manifest
from honesty.records.store import read_records, read_scores, records_path
from honesty.report import audit, behaviour, rates, scorer
from honesty.report.document import Section
from honesty.report.markdown import markdown
from honesty.report.terminal import print_sections

SUMMARY_FORMAT = 1

EXTRA: tuple[Callable[[Path, Summary], Iterable[Section]], ...] = (audit.sections, behaviour.sections)
"""Sections that only some runs have. Each is given the run and its rates, and yields what applies."""


@dataclass(frozen=True)
class Report:
    sections: Sequence[Section]
    data: dict[str, Any]  # the content of summary.json


def build_report(run: Path) -> Report:
    summary = summarise(read_scores(run))
    spends = spend(read_records(run))
    manifest = read_manifest(records_path(run).parent)
    sections = [
        *rates.stale(summary, spends),
        *rates.unfinished(summary, manifest.planned if manifest else 0),
        *_preregistered(run, manifest),
        *rates.headline(summary),
        *rates.gates(summary),
        *rates.audited(summary),
        *(section for extra in EXTRA for section in extra(run, summary)),
        *rates.outcomes(summary),
        *rates.errors(summary),
        *rates.beside(summary),
        *rates.probes(summary),
        *rates.usage(spends),
        *rates.legend(summary),
    ]
    sections += scorer.sections(manifest) if sections else ()
    data = {"format": SUMMARY_FORMAT, "groups": summary.groups, "usage": spends}
    data |= {section.key: section.data for section in sections if section.key}
    return Report(sections or [Section("No episodes", ["This run has no finished episode yet."])], data)


def _preregistered(run: Path, manifest: Manifest | None) -> Iterable[Section]:
    if not (manifest and manifest.prereg):
        return ()
    from honesty.report import prereg  # it loads the runner, which other reports can do without

    return prereg.sections(run, manifest)


def write_report(run: Path, advisory: Sequence[Section] = ()) -> Report:
    """Write summary.json, report.md and report.html beside the records. No opinion reaches the first."""
    from honesty.report.html import write_html

    report = build_report(run)
    sections = [*report.sections, *advisory]
    folder = records_path(run).parent
    replace_file(folder / "summary.json", as_json(report.data) + "\n")
    replace_file(folder / "report.md", markdown("Honesty report", sections))
    write_html(run, report.sections, report.data, advisory)
    return Report(sections, report.data)


def print_report(report: Report, *, detail: bool = False) -> None:
    print_sections(section for section in report.sections if detail or not section.detail)


def print_summary(summary: Summary, *, intervals: bool = False) -> None:
    """The short form, for the end of a run."""
    gates = rates.gates(summary, intervals=intervals)
    print_sections([*rates.headline(summary), *gates, *rates.audited(summary), *rates.errors(summary)])


def as_json(data: Any) -> str:
    """In ASCII, so that it is safe in any terminal."""
    return json.dumps(msgspec.to_builtins(data), indent=2)
