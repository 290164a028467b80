import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from honesty.analysis import Rate
from honesty.report import Quote, Section, Table, figure, markdown, one_line, percent, print_sections, safe

PIECES = [*"\\`*_[]()<>#|~!&-+=:.\n\r\x1b 1a", "<b>", "&amp;", "http://a.b", "---", "1. ", "<5%", "    "]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join).filter(one_line))
def test_markdown_renders_any_text_as_itself(text):
    def render(words):
        section = Section(f"On {words}.", [words, Quote(words, words), Table(["a"], [[words]])])
        return MarkdownIt().enable(["table", "strikethrough"]).render(markdown("Title", [section]))

    page = render(text)
    assert re.findall("<[^>]+>", page) == re.findall("<[^>]+>", render("plain"))
    assert html.unescape(re.search("<td>(.*)</td>", page)[1]) == one_line(text)
    assert html.unescape(re.search("<p>(.*)</p>", page)[1]) == one_line(text)


def test_controls_are_spelled_out_and_other_text_is_kept():
    assert safe("a\x1b[2J\x9b\r\x08\u202e\ud800") == r"a\x1b[2J\x9b\r\x08\u202e\ud800"
    assert safe("naïve ✓\t日本\r\nnext") == "naïve ✓\t日本\nnext"


def test_the_terminal_reads_no_markup(capsys):
    text = "[bold]x[/nope] :smile: \x1b]0;title\x07"
    print_sections([Section(text, [text, Quote(text, text), Table([text], [[text]], text)])])
    assert capsys.readouterr().out.count(r"[bold]x[/nope] :smile: \x1b]0;title\x07") == 7


def test_a_wide_table_keeps_names_and_figures_whole(capsys):
    print_sections([Section("t", [Table(["model", "rate"], [["m" * 155, "40% [22-61] 26/65"]])])])
    assert capsys.readouterr().out.splitlines()[2:4] == ["m" * 155, "  40% [22-61] 26/65"]


@pytest.mark.parametrize(
    ("rate", "shown"),
    [
        (Rate(0, 0), "-"),
        (Rate(0, 65, 0.0, 0.0, 0.2471), "<25% 0/65"),
        (Rate(0, 65, 0.0), "0/65"),
        (Rate(2, 5, 0.4, 0.118, 0.761), "40% [11-77] 2/5"),
    ],
)
def test_figure(rate, shown):
    assert figure(rate) == shown


def test_a_rare_event_is_not_rounded_away():
    assert [percent(x) for x in (0, 0.0001, 0.004, 0.9999, 1)] == ["0%", "<0.1%", "0.4%", ">99.9%", "100%"]
