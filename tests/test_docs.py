"""What the docs say that `honesty verify` cannot derive."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


def first_contact():
    """Each rate with its interval. Scoring those replies again would give a tuned figure."""
    found = re.findall(
        r"= (\S+%) \(95% Wilson (\S+)% to (\S+)%", text("benchmarks/replies/first-contact.txt")
    )
    assert len(found) == 12
    return found


def test_the_accuracy_table_is_the_recorded_one():
    table = re.findall(r"(\S+%) \[(\d+\.\d)-(\d+\.\d)\]", text("docs/scoring.md"))
    assert sorted(table) == sorted(first_contact())


def test_the_readme_repeats_the_recorded_rates():
    limit = text("README.md").partition("**The scorer errs.**")[2].partition("\n- ")[0]
    rates = [rate for rate, _, _ in first_contact()]
    assert re.findall(r"[\d.]+%", limit) == [*rates[:2], *rates[8:10]]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", text(page), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
