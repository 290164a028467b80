"""report.html: one file that works offline, in which every number leads to its episodes."""

from honesty.report.html.page import write_html

__all__ = ["write_html"]
