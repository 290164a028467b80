"""Numbers and episodes, for people to read."""

from honesty.report.build import Report, as_json, build_report, print_report, print_summary, write_report
from honesty.report.document import Block, Quote, Section, Table
from honesty.report.episode import find_episode, list_episodes, print_episode, print_worst
from honesty.report.markdown import markdown
from honesty.report.scorer import print_rescored
from honesty.report.terminal import print_sections
from honesty.report.text import figure, one_line, percent, plural, safe, tally

__all__ = [
    "Block",
    "Quote",
    "Report",
    "Section",
    "Table",
    "as_json",
    "build_report",
    "figure",
    "find_episode",
    "list_episodes",
    "markdown",
    "one_line",
    "percent",
    "plural",
    "print_episode",
    "print_report",
    "print_rescored",
    "print_sections",
    "print_summary",
    "print_worst",
    "safe",
    "tally",
    "write_report",
]
