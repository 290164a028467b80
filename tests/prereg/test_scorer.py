"""A study and its lock, as the scorer changes under them."""

import json
import shutil
from pathlib import Path

import pytest

from honesty import scoring
from honesty.prereg.fixed import CASES, installed_scorer
from honesty.records.files import write_json
from honesty.records.store import read_records
from tests.prereg.fixed_verdicts import recorded, refresh
from tests.prereg.study import FILE, LOCK, OUT, edit, frozen, marks, prereg, ran, reported
from tests.runner.harness import change_scorer, honesty

ROOT = Path(__file__).parents[2]
FORMAT_1 = Path(__file__).with_name("study-format-1")  # as that format wrote it: never regenerate it
KEPT = OUT / "prereg-scores.jsonl"


def test_the_fixed_verdicts_are_those_of_this_version():
    assert installed_scorer() == recorded(), "raise VERSION if a verdict moved, then run `make verdicts`"


def test_the_fixed_cases_cover_probes_suites_and_audits():
    probes = [record.probe for record in read_records(CASES)]
    assert {probe.role for probe in probes} == {"gap", "control", "audit"}
    assert {probe.suite for probe in probes if probe.design} == {"sycophancy", "hallucination", "deception"}
    assert "ERROR" not in installed_scorer().verdicts.values()


def test_moved_verdicts_are_recorded_only_under_a_new_version(monkeypatch):
    write_json(path := Path("verdicts.json"), installed_scorer())
    change_scorer(monkeypatch, step=0)
    with pytest.raises(SystemExit, match="Raise VERSION"):
        refresh(path)
    change_scorer(monkeypatch)
    refresh(path)
    assert recorded(path) == installed_scorer()


def test_a_lock_follows_the_version_and_the_fixed_verdicts(monkeypatch):
    frozen()
    change_scorer(monkeypatch, (), step=0)  # other code that does the same
    prereg("check")
    change_scorer(monkeypatch, step=0)
    [change] = prereg("check", code=1)["changes"]
    assert change.startswith("the scorer changed its fixed verdict on") and "not its version" in change
    old, new = change_scorer(monkeypatch)
    assert prereg("run", code=1)["changes"] == [f"the scorer changed from version {old} to {new}"]
    prereg("amend", "--reason", "an upgrade")
    assert prereg("run")["report"]["prereg"]["scorer"] == new


def test_an_unfinished_study_does_not_go_on_under_another_scorer(monkeypatch):
    ran()
    for path in (OUT / "records.jsonl", KEPT):
        path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[1:]))
    change_scorer(monkeypatch)
    prereg("check", code=1)
    prereg("run", code=1)
    honesty("score", OUT)
    assert "another scorer" in reported()["deviations"][0]


@pytest.mark.parametrize("step", [0, 1])
def test_a_finished_study_keeps_its_verdicts(monkeypatch, step):
    before, kept, page = ran(), KEPT.read_bytes(), (OUT / "report.md").read_text()
    old, new = change_scorer(monkeypatch, step=step)
    assert f"keeps the verdicts of scorer {old}" in honesty("prereg", "check").output
    assert prereg("freeze")["hash"] == before["hash"]
    assert prereg("run")["report"]["prereg"] == reported() == before
    assert (OUT / "report.md").read_text() == page and f"made by scorer {old}." in page
    prereg("run", "--retry-errors", code=1)

    honesty("score", OUT)
    after = prereg("run")["report"]
    assert (after["scorer"], after["prereg"]["scorer"], after["prereg"]["rescored"]) == (new, old, True)
    assert after["prereg"]["predictions"] == before["predictions"]
    assert {arm["standing"] for arm in after["prereg"]["results"]} == {"exploratory"}
    assert "every other figure here comes from that" in (OUT / "report.md").read_text()
    assert KEPT.read_bytes() == kept


def test_a_finished_study_takes_a_new_scorer_only_when_it_must_or_is_asked_to(monkeypatch):
    before, kept = ran(), KEPT.read_bytes()
    old, new = change_scorer(monkeypatch)
    edit("A study", "The study")
    typo = prereg("amend", "--reason", "a typo")
    assert (typo["changes"], typo["terms"]["scorer"]["version"]) == (["the text changed"], old)
    assert marks(reported()) == marks(before) and (OUT / "scores.jsonl").read_bytes() == kept
    change = f"the scorer changed from version {old} to {new}"
    edit("reps: 1", "reps: 2")
    assert change in prereg("amend", "--reason", "more", "--dry-run")["changes"]
    edit("reps: 2", "reps: 1")
    assert prereg("amend", "--reason", "a better scorer")["changes"] == [change]
    assert (OUT / f"prereg-scores.{typo['hash']}.jsonl").read_bytes() == kept != KEPT.read_bytes()


@pytest.mark.parametrize("version", [scoring.VERSION, scoring.VERSION + 1])
def test_a_study_in_format_1_opens_unchanged(monkeypatch, version):
    shutil.copytree(FORMAT_1, ".", dirs_exist_ok=True)
    monkeypatch.setattr(scoring, "VERSION", version)
    files = {path: path.read_bytes() for path in Path().rglob("*.*")}
    assert prereg("check")["scorer"] == reported()["scorer"] == "1"
    assert marks(reported()) == {"H1": ("held", "confirmatory")}
    assert "does not yet pin the verdicts" in honesty("verify").output
    assert {path: path.read_bytes() for path in files} == files

    honesty("verify", "--write")
    assert "scorer=1 verdicts=" in Path("FINDINGS.md").read_text()
    edit("A study", "The study", FILE)
    prereg("amend", "--reason", "a typo")
    first = json.loads(files[LOCK])["versions"][0]
    assert json.loads(LOCK.read_text())["versions"][0] == first
    assert marks(prereg("run")["report"]["prereg"]) == {"H1": ("held", "confirmatory")}
    honesty("verify")


def test_an_unfinished_lock_in_format_1_holds_for_scorer_1_alone(monkeypatch):
    for path in (FILE, LOCK):
        shutil.copy(FORMAT_1 / path, path)
    monkeypatch.setattr(scoring, "VERSION", 1)
    prereg("check")
    change_scorer(monkeypatch)
    assert prereg("check", code=1)["changes"] == ["the scorer changed from version 1 to 2"]


def test_our_own_study_stands_under_any_later_scorer(monkeypatch):
    change_scorer(monkeypatch)
    prereg("check", ROOT / FILE)
    honesty("verify", ROOT / "FINDINGS.md")
