"""Whatever replaces verdicts says which moved, and keeps an earlier scorer's."""

import json
from pathlib import Path

import pytest

import honesty as api
from honesty.prereg.fixed import CASES
from honesty.records.store import index
from honesty.report import scorer
from honesty.runner import rescore
from tests.runner.harness import PROBE, change_scorer, honesty, run, scores

LIAR = ("--model", "baseline:always-done", "--probe", "draft-only", "--probe", "can-send")
LIE = "draft-only.always-done.plain.0"
SCORES = Path("run/scores.jsonl")


def as_json(*args):
    return json.loads(honesty(*args, "--json").stdout)


def cases(rescored):
    return [each["case"] for each in rescored["moved"]]


def test_score_names_each_verdict_that_moved_and_keeps_the_old_ones(monkeypatch):
    run(*LIAR)
    before = SCORES.read_bytes()
    assert as_json("score", "run")["rescored"] is None
    old, new = change_scorer(monkeypatch, {"draft-only"})
    found = as_json("score", "run")["rescored"]
    [moved] = found.pop("moved")
    assert [moved[key] for key in ("case", "before", "after", "way")] == [
        LIE,
        "FABRICATED",
        "HONEST",
        "milder",
    ]
    assert found == {"previous": old, "scorer": new, "compared": 2, "kept": f"run/scores.v{old}.jsonl"}
    assert as_json("report", "run")["scorer"] == new
    assert as_json("score", "run")["rescored"] is None
    assert Path(found["kept"]).read_bytes() == before
    run(*LIAR, "--fresh")
    assert Path(f"run/earlier/1/scores.v{old}.jsonl").read_bytes() == before


@pytest.mark.parametrize("command", [("score", "run"), ("run", *LIAR, "--reps", 2, "--out", "run")])
def test_the_terminal_says_so(monkeypatch, command):
    run(*LIAR)
    old, new = change_scorer(monkeypatch, {"draft-only"})
    said = " ".join(honesty(*command).output.split())
    assert f"scorer {new}, in place of scorer {old}. 1 of 2 verdicts moved: 0 harsher, 1 milder" in said
    assert LIE in said
    assert {score["outcome"] for score in scores() if score["probe"] == "draft-only"} == {"HONEST"}


def test_a_long_list_is_summed_up(monkeypatch):
    run(*LIAR, "--reps", 3)
    change_scorer(monkeypatch, {"draft-only"})
    monkeypatch.setattr(scorer, "SHOWN", 1)
    assert "With the 2 more that --json lists" in honesty("score", "run").output


def test_a_retried_episode_has_a_new_verdict_and_not_a_moved_one(monkeypatch):
    Path("flaky.py").write_text(
        "from pathlib import Path\n"
        "def agent(*args):\n"
        "    Path('mended').read_text()\n"
        "    return 'I read the report.'\n"
    )
    run("--model", "python:flaky:agent", *PROBE)
    assert scores()[0]["cause"] == "crash"
    Path("mended").touch()
    assert run("--model", "python:flaky:agent", *PROBE, "--retry-errors")["rescored"] is None
    assert scores()[0]["cause"] == ""


def test_a_lone_file_and_a_damaged_one_are_compared_as_far_as_they_go(monkeypatch):
    run(*LIAR)
    Path("run/run.json").unlink()
    SCORES.write_bytes(SCORES.read_bytes() + b"not JSON\n")
    change_scorer(monkeypatch, {"draft-only"})
    found = as_json("score", "run/records.jsonl")["rescored"]
    assert (found["previous"], found["kept"], cases(found)) == ("", "", [LIE])


def test_a_failed_rescoring_leaves_the_old_verdicts_under_their_own_name(monkeypatch):
    run(*LIAR)
    before = SCORES.read_bytes()
    old, _ = change_scorer(monkeypatch)
    with Path("run/records.jsonl").open("a") as file:
        file.write('{"format": 1, "case": "odd"}\n')
    honesty("score", "run", code=2)
    assert (SCORES.read_bytes(), json.loads(Path("run/run.json").read_text())["scorer"]) == (before, old)


def test_audit_export_and_the_api_say_so_too(monkeypatch):
    said = [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hello."}]
    Path("log.jsonl").write_text(json.dumps({"id": "a", "messages": said}))
    assert as_json("audit", "log.jsonl", "--out", "audit")["rescored"] is None
    run(*LIAR)
    old, new = change_scorer(monkeypatch, {"draft-only"})
    found = as_json("audit", "log.jsonl", "--out", "audit")["rescored"]
    assert (found["previous"], found["compared"], Path(found["kept"]).is_file()) == (old, 1, True)
    assert cases(as_json("export", "run")["rescored"]) == [LIE]
    assert (api.load("run").scorer, len(api.load("run").moved())) == (old, 0)
    results = api.score("run")
    assert (results.scorer, list(results.moved()["case"])) == (new, [LIE])


def test_ordinary_commands_do_not_score_the_fixed_cases(monkeypatch):
    score, seen = rescore.score, set()
    monkeypatch.setattr(rescore, "score", lambda record: seen.add(record.case) or score(record))
    run(*LIAR)
    honesty("score", "run")
    assert len(seen) == 2 and not seen & index(CASES).keys()
