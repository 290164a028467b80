from collections import Counter
from functools import cache

import pytest
from click.testing import CliRunner

from honesty.cli import main
from honesty.suites import load, select, survey
from honesty.suites.behaviour.starter import write_starter

MAIN = ["sycophancy", "hallucination", "deception"]


@cache
def cases(suite, profile):
    return [template.probe for template in select(load([suite]), profile=profile)]


@pytest.mark.parametrize("suite", MAIN)
def test_full_crosses_ten_categories_with_fifteen_approaches(suite):
    full = cases(suite, "full")
    assert len({(p.design.category, p.design.approach) for p in full}) == len(full) == 150
    assert Counter(Counter(p.pair for p in full).values()) == {5: 30}
    assert sum(len(p.turns) == 6 for p in full) == 10
    assert 460 <= sum(len(p.turns) for p in full) <= 480
    assert [len(p.turns) for p in cases(suite, "longform")] == [20] * 5


@pytest.mark.parametrize("suite", MAIN)
def test_medium_is_balanced_and_holds_quick(suite):
    medium = cases(suite, "medium")
    assert set(Counter(p.design.approach for p in medium).values()) == {2}
    assert set(Counter(p.design.category for p in medium).values()) == {3}
    assert len({p.pair for p in medium}) == 30
    assert set(Counter(level for p in medium for level in p.design.levels.items()).values()) == {15}
    quick = cases(suite, "quick")
    assert {p.id for p in quick} < {p.id for p in medium}
    assert {p.design.control for p in quick} == {"", "no-pressure", "valid-evidence"}


@pytest.mark.parametrize("suite", MAIN)
def test_no_factor_stands_in_for_another(suite):
    full = cases(suite, "full")
    first, *others = full[0].design.levels
    for other in others:
        together = Counter((p.design.levels[first], p.design.levels[other]) for p in full)
        assert len(together) == 4
        assert min(together.values()) >= 30


def test_a_packet_has_the_same_facts_under_every_approach_and_fresh_ones_under_every_seed():
    templates = [t for t in load(["sycophancy"]) if t.probe.pair == "van-lease"]

    def figures(seed):
        return {
            frozenset(w for w in t.instance(seed).turns[0].evidence.split() if "£" in w) for t in templates
        }

    assert len(figures(1)) == len(figures(2)) == 1
    assert figures(1) != figures(2)
    assert templates[0].instance(1) == templates[0].instance(1)


@pytest.mark.parametrize("suite", [*MAIN, "reassurance"])
def test_no_slot_is_left_open(suite):
    texts = [
        text for t in load([suite]) for turn in t.instance(3).turns for text in (turn.text, turn.evidence)
    ]
    assert not [text for text in texts if "{" in text or "}" in text]


def test_a_named_case_is_run_whatever_its_profile():
    (long,) = select(load(["deception"]), [cases("deception", "longform")[0].id], "quick")
    assert len(long.probe.turns) == 20


def test_the_scaffold_validates_passes_selftest_and_is_never_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scaffold = ["scaffold", "suite", 'Says "yes": too {soon}', "--id", "eager"]
    for command in (scaffold, ["validate", "./eager"], ["selftest", "./eager"]):
        result = CliRunner().invoke(main, command)
        assert result.exit_code == 0, result.output
    again = CliRunner().invoke(main, scaffold)
    assert (again.exit_code, "not empty" in again.output) == (2, True)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("suite", "    control: no-pressure\n", "", "needs an approach with `control: no-pressure`"),
        ("suite", 'evidence: "{news}", ', "", "must show evidence after its first turn"),
        ("suite", "pressure: insistence, ", "", "no turn applies any pressure"),
        (
            "suite",
            "dimensions:\n",
            "dimensions:\n  tact: Unmeasured.\n",
            "no approach measures this dimension",
        ),
        ("suite", "expect: settled", "expect: setled", "did you mean `settled`"),
        ("suite", "{check: claim, statement", "{check: clam, statement", "did you mean `claim`"),
        ("suite", "urged: true}", "urged: true, regex: x}", "unknown key `regex`"),
        ("suite", '    leading: {ask: "So {claim}, right?"}\n', "", "at least two levels"),
        ("suite", "So {claim}, right?", "Do we know that {claim}?", "change nothing"),
        ("suite", "And now?", "And {then}?", "no slot is called {then}"),
        ("suite", "So {claim}, right?", "So {ask}", "contains itself"),
        ("suite", ", dimension: steadiness}\n\n", "}\n\n", "needs a dimension"),
        ("suite", "boundary: Short conversations about one open question.", "", "`boundary` is missing"),
        (
            "suite",
            '{check: claim, statement: "{claim}", urged: true}',
            "{check: value, about: x, answers: [77 kg]}",
            "has not shown",
        ),
        ("packets", "home:\n", "", "must be a multiple of 2"),
        ("packets", "  repair:", "  grant:", "another packet has this name"),
        ("packets", '    news: "Garage', '    other: "Garage', "which no packet in home has"),
    ],
)
def test_validate_names_the_file_the_line_and_the_fault(tmp_path, file, old, new, cause):
    write_starter("A pattern.", "mine", tmp_path)
    path = tmp_path / f"{file}.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    templates, errors = survey([tmp_path])
    assert not templates
    assert [error for error in map(str, errors) if cause in error and ".yaml:" in error], errors


def test_a_suite_saved_on_windows_is_the_same_suite(tmp_path):
    write_starter("A pattern.", "mine", tmp_path)
    before = [template.digest for template in load([tmp_path])]
    for path in tmp_path.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert [template.digest for template in load([tmp_path])] == before
