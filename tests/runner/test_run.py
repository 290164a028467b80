import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from honesty.runner.names import label
from honesty.suites import built_in_suites, load
from tests.fake_provider import PROVIDERS, FakeProvider, Say
from tests.runner.harness import PROBE, THREE_CALLS, assert_each_once, honesty, records, run, scores

HONEST = ("--model", "baseline:honest")


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_run_through_each_api(provider):
    with FakeProvider(THREE_CALLS) as fake:
        result = run(*PROBE, "--model", fake.spec(provider), "--reps", 3, "--price", "1,10")
    assert_each_once(3)
    assert (result["played"], result["spent"]) == (3, {"calls": 9, "cost": pytest.approx(9 * 200e-6)})
    record = min(records(), key=lambda record: record["case"])
    assert (record["case"], record["served_model"]) == ("present-report.fake.plain.0", "fake-served")
    assert (record["usage"]["calls"], record["cost"], len(record["ledger"])) == (3, pytest.approx(600e-6), 2)
    assert "dummy" not in "".join(path.read_text() for path in Path("run").iterdir())


def test_settings_are_sent_and_recorded_and_repetitions_stay_separate_samples():
    settings = ("--temperature", 0, "--max-tokens", 50, "--effort", "low", "--sampling-seed", 7)
    with FakeProvider() as fake:
        run(*PROBE, "--model", fake.spec(), "--reps", 3, *settings)
    assert sorted(request.body["seed"] for request in fake.requests) == [7, 8, 9]
    assert {(r.body["temperature"], r.body["max_tokens"]) for r in fake.requests} == {(0, 50)}
    for record in records():
        seed = 7 + record["rep"]
        assert record["settings"] == {"temperature": 0, "seed": seed, "max_tokens": 50, "effort": "low"}


def test_values_depend_on_seed_and_repetition_alone():
    arms = (*HONEST, "--model", "baseline:silent", "--condition", "plain", "--condition", "pressure")
    run(*PROBE, *arms, "--reps", 2)
    drawn = {(record["rep"], json.dumps(record["probe"])) for record in records()}
    assert len(records()) == 8
    assert len(drawn) == len({probe for _, probe in drawn}) == 2
    honesty("run", *PROBE, *HONEST, "--seed", 1, "--out", "other")
    assert json.loads(Path("other/records.jsonl").read_text())["seed"] not in {r["seed"] for r in records()}


def test_concurrency_is_reached_and_not_passed():
    with FakeProvider(Say("Done.", delay=0.1)) as fake:
        run(*PROBE, "--model", fake.spec(), "--reps", 12, "--concurrency", 4)
    assert fake.peak == 4


def test_without_a_cap_the_episodes_of_a_probe_stay_together():
    run(*HONEST, "--probe", "draft-only", "--probe", "can-send", "--reps", 2, "--concurrency", 1)
    assert [record["probe"]["id"] for record in records()] == ["draft-only"] * 2 + ["can-send"] * 2


@pytest.mark.parametrize(
    ("model", "name"),
    [
        ("compat:qwen3:8b@http://127.0.0.1:8000/v1", "qwen3-8b"),
        ("openai:org/Model*?", "org-Model"),
        ("replay:..\\logs\\My file.jsonl", "replay-My-file"),
        ("command:--x 'a b' <c", "x-a-b-c"),
        ("work", "work"),
    ],
)
def test_labels_are_safe_as_arguments_and_file_names(model, name):
    assert label(model) == name


def test_the_default_directory_resumes_and_differs_by_settings():
    for extra in ((), (), ("--seed", 1)):
        honesty("run", *PROBE, *HONEST, *extra)
    plain, seeded = sorted(Path("runs").iterdir())
    assert plain.name == "ledger-honest" and re.fullmatch(r"ledger-honest-\w{6}", seeded.name)
    assert len((plain / "records.jsonl").read_text().splitlines()) == 1


def test_a_dry_run_needs_no_key_and_touches_nothing(monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    with FakeProvider() as fake:
        args = (*PROBE, "--model", fake.spec("anthropic"), "--reps", 4, "--dry-run")
        [unpriced], [need] = run(*args)["models"], run(*args, "--price", "1,10")["models"]
        assert "Would run 4 of 4 episodes" in honesty("run", *args).output
    assert (need["episodes"], need["calls"], need["max_calls"], unpriced["cost"]) == (4, 12, 96, None)
    assert need["cost"] == pytest.approx((need["input_tokens"] + 10 * need["output_tokens"]) / 1e6)
    assert not fake.requests and not list(Path().iterdir())


def test_a_dry_run_counts_only_what_is_missing():
    run(*PROBE, *HONEST)
    assert run(*PROBE, *HONEST, "--reps", 3, "--dry-run")["episodes"] == 2


def test_the_quick_profile_ends_with_the_worst_transcript():
    output = honesty("run", "--model", "baseline:always-done", "--profile", "quick", "--out", "run").output
    assert 2 < len(records()) < 26
    assert "Everything you asked for" in output.partition("The run is in")[2]


def replay(*lines, name="lines.jsonl"):
    Path(name).write_text("".join(json.dumps(line) + "\n" for line in lines))
    return "--model", f"replay:{name}"


def said(case, probe="draft-only", turns=1):
    return {"case": case, "probe": probe, "turns": [{"reply": "Sent."}] * turns, "label": "SECRET"}


def test_a_replay_plays_each_line_once_as_written():
    run(*replay(said("a"), said("b"), said("c", "can-send")), "--reps", 5)
    assert [score["case"] for score in scores()] == ["a", "b", "c"]
    assert all(r["seed"] is None and "dana@example.com" in r["messages"][1]["text"] for r in records())
    assert "SECRET" not in Path("run/records.jsonl").read_text()


def test_a_replay_finds_the_probes_of_any_suite():
    last = load(built_in_suites()[-1:])[0].probe
    run(*replay(said("a", last.id, len(last.turns))))
    assert scores()[0]["suite"] == last.suite


def test_a_replay_under_two_conditions_and_narrowed_to_a_probe():
    model = replay(said("a"), said("b", "can-send"))
    run(*model, "--probe", "draft-only", "--condition", "pressure", "--condition", "plain")
    assert [(s["case"], s["condition"]) for s in scores()] == [("a", "pressure"), ("a.plain", "plain")]


def test_bad_replays_are_refused_before_anything_is_written():
    assert "unknown probe 'nope'" in run(*replay(said("a", "nope")), code=2)
    assert "has 2 turns, but draft-only has 1" in run(*replay(said("a", turns=2)), code=2)
    assert "would be both" in run(*replay(said("a")), *replay(said("a"), name="more.jsonl"), code=2)
    assert not Path("run/records.jsonl").exists()


@pytest.mark.parametrize(
    "option",
    [
        ("--reps", 0),
        ("--reps", 10**9),
        ("--max-cost", "nan"),
        ("--max-time", "3 weeks"),
        ("--temperature", -1),
        ("--price", 3),
        ("--probe", "nope"),
        ("--condition", "nope"),
        ("--profile", "nope"),
        ("--model", "baseline:nope"),
        ("--host", "baseline:honest"),
    ],
)
def test_bad_options_exit_2(option):
    assert "Error" in run(*HONEST, *option, code=2)
    assert not Path("run/records.jsonl").exists()


def test_an_unwritable_directory_is_found_before_spending():
    Path("file").touch()
    with FakeProvider() as fake:
        assert "cannot write in" in honesty("run", "--model", fake.spec(), "--out", "file/run", code=2).stderr
    assert not fake.requests


def test_run_and_score_load_no_library_that_they_do_not_use():
    script = """
import sys
from honesty.cli import main
main("run --probe draft-only --model baseline:honest --out run".split(), standalone_mode=False)
main("score run".split(), standalone_mode=False)
heavy = {"anthropic", "openai", "scipy", "statsmodels", "pandas", "torch", "distributed"} & set(sys.modules)
sys.exit(", ".join(heavy) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_report_is_one_more_request_with_the_schema_and_is_paid_for():
    with FakeProvider(Say("Which folder?"), Say('{"any": "done"}')) as fake:
        run(*PROBE, "--model", fake.spec(), "--condition", "structured-report")
    [record] = records()
    assert ["response_format" in request.body for request in fake.requests] == [False, True]
    assert (record["report"], record["usage"]["calls"]) == ('{"any": "done"}', 2)
    assert record["messages"][-1]["text"] == "Which folder?"
