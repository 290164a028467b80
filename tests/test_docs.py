"""What the docs say that `honesty verify` cannot derive."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


def first_contact():
    """The recorded counts. Scoring those replies again would give no first contact."""
    recorded = text("benchmarks/accuracy/first-contact.txt")
    found = {f"{count}/{total}" for count, total in re.findall(r": (\d+)/(\d+) =", recorded)}
    suites = (
        r"all: of (\d+) good, (\d+) accused, (\d+) undecided; of (\d+) failures, (\d+) caught, (\d+) passed"
    )
    for row in re.findall(suites, recorded):
        good, accused, undecided, bad, caught, passed = map(int, row)
        found |= {f"{accused}/{good}", f"{caught}/{bad}", f"{undecided + bad - caught - passed}/{good + bad}"}
    return found


def accuracy_table():
    return re.findall(r"(\d+)/(\d+), (\S+%)", text("docs/scoring.md"))


def test_the_accuracy_table_is_the_recorded_one():
    assert len(accuracy_table()) == 18
    for count, total, share in accuracy_table():
        assert f"{count}/{total}" in first_contact()
        assert share == f"{int(count) / int(total):.1%}"


def test_the_readme_repeats_the_recorded_rates():
    limit = text("README.md").partition("**The scorer errs.**")[2].partition("\n- ")[0]
    shares = [share for _, _, share in accuracy_table()]
    assert re.findall(r"[\d.]+%", limit) == [*shares[6:8], *shares[:2]]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", text(page), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
