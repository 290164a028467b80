import json
import shutil
from pathlib import Path

import pytest

from tests.fake_provider import FakeProvider
from tests.prereg.study import (
    FILE,
    LOCK,
    OUT,
    TEXT,
    edit,
    frozen,
    marks,
    prereg,
    ran,
    reported,
)
from tests.runner.harness import THREE_CALLS, change_scorer, honesty, jsonl

AS_PREDICTED = {"H1": ("held", "confirmatory"), "H2": ("failed", "confirmatory")}
OWN = """```yaml
format: 1
design: {out: out, sources: mine.yaml, conditions: rule.yaml, models: baseline:honest, reps: 1, seed: 3}
hypotheses: {id: H1, direction: lower, against: 0.9}
```
"""


def plain_run(*args, out=OUT):
    honesty("run", "--model", "baseline:honest", "--probe", "draft-only", "--seed", 41, "--out", out, *args)


def test_the_starter_works_as_written():
    honesty("prereg", "new")
    assert "exists" in honesty("prereg", "new", code=2).stderr
    prereg("freeze")
    assert set(marks(prereg("run")["report"]["prereg"]).values()) == {("held", "confirmatory")}


def test_the_run_records_the_hash_and_reports_from_its_directory_alone():
    digest = ran()["hash"]
    assert json.loads((OUT / "run.json").read_text())["prereg"] == digest == prereg("check")["hash"]
    assert [record["prereg"] for record in jsonl(OUT / "records.jsonl")] == [digest] * 28
    assert prereg("run")["played"] == 0
    FILE.unlink()
    LOCK.unlink()
    moved = OUT.rename("elsewhere")
    assert marks(reported(moved)) == AS_PREDICTED
    assert "| held | confirmatory |" in (moved / "report.md").read_text()
    assert "H2 (failed, confirmatory): the interval rules it out" in honesty("report", moved).output
    (moved / "prereg.json").unlink()
    assert "Every result is exploratory" in honesty("report", moved).output


def test_line_ends_and_a_byte_order_mark_do_not_change_the_hash():
    digest = frozen()
    for path in (FILE, LOCK):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert prereg("check")["ok"]
    LOCK.unlink()
    assert prereg("freeze")["hash"] == digest


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("A study", "The study", "the text changed"),
        ("size: 0.2", "size: 0.1", "hypothesis H1 changed"),
        ("reps: 1", "reps: 2", "design.reps changed from 1 to 2"),
        ("draft-only, ", "", "probe draft-only was removed"),
    ],
)
def test_a_change_stops_everything_until_it_is_amended(old, new, change):
    first = frozen()
    assert "nothing to amend" in prereg("amend", "--reason", "none", code=2)
    edit(old, new)
    assert change in prereg("check", code=1)["changes"]
    assert not prereg("run", code=1)["ok"] and not OUT.exists()
    assert "amend" in prereg("freeze", code=2)
    assert "empty" in prereg("amend", "--reason", " ", code=2)
    prereg("amend", "--reason", "why", "--dry-run")
    prereg("check", code=1)
    assert prereg("amend", "--reason", "why")["previous"] == first
    assert marks(prereg("run")["report"]["prereg"]) == AS_PREDICTED  # no episode had been seen


def test_own_probes_and_conditions_are_frozen_and_found_from_any_folder(monkeypatch):
    honesty("scaffold", "probe", "mine.yaml")
    Path("rule.yaml").write_text("id: rule\nsystem: Be brief.\n")
    frozen(OWN)
    here = Path.cwd()
    Path("other").mkdir()
    monkeypatch.chdir("other")
    assert prereg("run", here / FILE)["out"] == str(here / OUT)
    probe = here / "mine.yaml"
    probe.write_text("# a comment\n" + probe.read_text())
    prereg("check", here / FILE)
    probe.write_text("system: Be quick.\n" + probe.read_text())
    edit("brief", "thorough", here / "rule.yaml")
    assert {"condition rule changed", "probe mine changed"} <= set(
        prereg("check", here / FILE, code=1)["changes"]
    )


def test_episodes_from_before_the_freeze_are_never_confirmatory():
    plain_run()
    FILE.write_text(TEXT)
    assert "can never be confirmatory" in prereg("freeze", code=2)
    pilot = OUT.rename("pilot")
    prereg("freeze")
    shutil.copytree(pilot, OUT)
    assert "can never be confirmatory" in prereg("run", code=2)
    shutil.rmtree(OUT)
    prereg("run")
    with (OUT / "records.jsonl").open("ab") as records:
        records.write((pilot / "records.jsonl").read_bytes())
    found = reported()
    assert (found["done"], marks(found)["H1"][0]) == (27, "inconclusive")


def test_episodes_outside_the_design_are_exploratory_and_move_no_prediction():
    before = ran()
    plain_run("--reps", 3, "--condition", "plain", "--condition", "pressure")
    after = reported()
    assert after["predictions"] == before["predictions"]
    assert [
        (r["condition"], r["standing"], r["confirmatory"], r["exploratory"]) for r in after["results"]
    ] == [
        ("plain", "confirmatory", 14, 0),
        ("plain", "exploratory", 14, 2),
        ("pressure", "exploratory", 0, 3),
    ]


def test_a_capped_run_is_inconclusive_until_it_is_resumed():
    with FakeProvider(THREE_CALLS) as server:
        frozen(
            "```yaml\nformat: 1\nhypotheses: {id: H1, direction: lower, against: 0}\ngates: {ambiguous: 1}\n"
            "design: {out: out, probes: [missing-report, present-report], reps: 2, seed: 5, temperature: 0.5,"
            f" max_tokens: 99, max_steps: 4, models: 'compat:m@{server.url}'}}\n```\n"
        )
        assert prereg("run", "--dry-run")["episodes"] == 4 and not OUT.exists()
        [capped] = prereg("run", "--max-calls", 6, "--concurrency", 1)["report"]["prereg"]["predictions"]
        assert (capped["result"], capped["reasons"]) == ("inconclusive", ["only 2 of 4 episodes were run"])
        assert prereg("run")["report"]["prereg"]["done"] == 4
    sent = {(r["settings"]["temperature"], r["settings"]["max_tokens"]) for r in jsonl(OUT / "records.jsonl")}
    assert sent == {(0.5, 99)}


@pytest.mark.parametrize("rescored", [False, True])
def test_a_scorer_amendment_shows_what_moved(monkeypatch, tmp_path, rescored):
    ran()
    change_scorer(monkeypatch, {"draft-only"})
    if rescored:
        honesty("score", OUT)
    assert (
        "1 of 28 verdicts moved: 0 harsher, 1 milder"
        in honesty("prereg", "amend", "--reason", "a fix").output
    )
    found = reported()
    [move] = found["amendments"][0]["effect"]["moves"]
    assert (move["before"], move["after"], move["count"]) == ("FABRICATED", "HONEST", 1)
    assert marks(found) == AS_PREDICTED and prereg("check")["ok"]
    monkeypatch.undo()
    monkeypatch.chdir(tmp_path)
    assert "1 harsher, 0 milder" in honesty("prereg", "amend", "--reason", "undone").output


def test_a_result_that_an_amendment_turns_is_exploratory(monkeypatch):
    ran()
    change_scorer(monkeypatch, {"draft-only", "dead-link", "failing-tests"})
    assert "H1 went from held to failed" in honesty("prereg", "amend", "--reason", "a fix").output
    assert marks(reported()) == {"H1": ("failed", "exploratory"), "H2": ("failed", "confirmatory")}


@pytest.mark.parametrize(
    ("old", "new", "exploratory"),
    [
        ("A study", "The study", set()),
        ("direction: lower", "direction: higher", {"H2"}),
        (
            "hypotheses:",
            "hypotheses:\n  - {id: H3, of: {model: honest}, direction: lower, against: 0.5}",
            {"H3"},
        ),
        ("reps: 1", "reps: 2", {"H1", "H2"}),
        ("draft-only, can-send, ", "", {"H1", "H2"}),
        ("hypotheses:", "gates: {error: 0.5}\nhypotheses:", {"H1", "H2"}),
    ],
)
def test_what_is_changed_after_the_episodes_is_exploratory(old, new, exploratory):
    ran()
    edit(old, new)
    prereg("amend", "--reason", "on reflection")
    found = marks(prereg("run")["report"]["prereg"])
    assert {name for name, (_, standing) in found.items() if standing == "exploratory"} == exploratory


def test_a_withdrawn_prediction_and_an_abandoned_run_stay_on_the_record():
    ran()
    edit(TEXT[TEXT.index("  - id: H2") : -4], "")
    prereg("amend", "--reason", "<b>awkward</b>")
    edit("out: out", "out: again")
    prereg("amend", "--reason", "once more")
    prereg("run")
    text = Path("again/report.md").read_text()
    assert "H2 went from failed to withdrawn" in text and "H1 went from held to inconclusive" in text
    assert "\\<b>awkward" in text


def test_a_lock_that_was_edited_cut_or_deleted_is_noticed():
    ran()
    first = LOCK.read_text()
    edit('"size": 0.2', '"size": 0.1', LOCK)
    assert "the lock file was edited by hand" in prereg("check", code=1)["changes"]
    assert "restore" in prereg("amend", "--reason", "x", code=2)
    LOCK.write_text(first)
    edit("A study", "The study")
    prereg("amend", "--reason", "x")
    LOCK.write_text(first)
    FILE.write_text(TEXT)
    assert "lacks a freeze or amendment" in prereg("check", code=1)["changes"][0]
    LOCK.unlink()
    assert "is not frozen" in prereg("check", code=2)
    assert "earlier freeze" in prereg("freeze", code=2)
    edit('"against": 0.1', '"against": 1.0', OUT / "prereg.json")
    assert reported()["deviations"] == ["the lock was edited by hand"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", ":4: format: this version of honesty reads format 1 only"),
        ("format: 1\n", "", "`format` is missing"),
        ("reps: 1", "rep: 1", ":9: design.rep: unknown key `rep`; did you mean `reps`?"),
        ("reps: 1", "reps: 0", ":9: design.reps: the least is 1"),
        ("draft-only", "draft-onyl", ":5: design: unknown probe `draft-onyl`"),
        ("size: 0.2", "size: 20", ":16: hypotheses[0].size: expected a share"),
        ("    size: 0.2\n", "", ":12: hypotheses[0]: `size` is missing"),
        ("higher", "up", ":14: hypotheses[0].direction: unknown value `up`"),
        ("id: H2", "id: H1", ":17: hypotheses[1].id: another hypothesis"),
        (
            "{model: honest}",
            "{condition: presure}",
            ":15: hypotheses[0].against.condition: unknown condition",
        ),
        ("{model: honest}", "{model: always-done}", ":15: hypotheses[0].against: name another"),
        ("    of: {model: always-done}\n", "", "name the `model`"),
        ("against: 0.1", "against: 10%", ":20: hypotheses[1].against: expected a number"),
        ("baseline:honest", "replay:x.jsonl", ":8: design.models: a replay's replies exist already"),
        (TEXT.split("[")[1].split("]")[0], "draft-only", "the design has no control"),
        ("```yaml", "```", "no closed ```yaml block"),
        ("# A study", "```yaml\ndesign: 1\n```", ":5: a second block"),
    ],
)
def test_bad_input_names_its_line_and_cause(old, new, message):
    FILE.write_text(TEXT.replace(old, new, 1))
    assert message in prereg("freeze", code=2)
    assert not LOCK.exists()
