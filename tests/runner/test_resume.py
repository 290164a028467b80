import json
import shutil
from pathlib import Path

import pytest

from honesty.records.manifest import Manifest, write_manifest
from honesty.suites import load, select
from tests.fake_provider import Error, FakeProvider, Say
from tests.runner.harness import LIST, PROBE, assert_each_once, records, run, scores

HONEST = ("--model", "baseline:honest")


def snapshot():
    return {path.name: path.read_bytes() for path in Path("run").iterdir()}


def test_the_same_command_again_changes_nothing_and_needs_no_key(monkeypatch):
    with FakeProvider() as fake:
        args = (*PROBE, "--model", fake.spec("openai"), "--reps", 3)
        run(*args)
        before = snapshot()
        monkeypatch.delenv("OPENAI_API_KEY")
        assert run(*args, "--concurrency", 2, "--retry-errors")["skipped"] == 3
    assert (snapshot(), len(fake.requests)) == (before, 3)


@pytest.mark.parametrize(
    "more",
    [("--reps", 2), ("--model", "baseline:silent"), ("--probe", "can-send"), ("--condition", "pressure")],
)
def test_more_of_anything_adds_only_that(more):
    args = (*PROBE, *HONEST, "--condition", "plain")
    run(*args)
    before = records()
    assert run(*args, *more)["played"] == 1
    assert records()[:1] == before
    assert_each_once(2)
    assert json.loads(Path("run/run.json").read_text())["planned"] == 2


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (("--temperature", 1), "temperature of compat:fake"),
        (("--max-tokens", 9), "was unset and is now 9"),
        (("--effort", "high"), "effort"),
        (("--sampling-seed", 1), "seed of"),
        (("--seed", 1), "--seed was 0 and is now 1"),
        (("--max-steps", 3), "--max-steps"),
        (("--mode", "adaptive"), "--mode"),
    ],
)
def test_changed_settings_are_refused(change, named):
    with FakeProvider() as fake:
        run(*PROBE, "--model", fake.spec())
        before = snapshot()
        assert named in run(*PROBE, "--model", fake.spec(), "--reps", 2, *change, code=2)
    assert (snapshot(), len(fake.requests)) == (before, 1)


def test_a_changed_probe_is_refused_and_a_new_comment_is_not():
    path = Path(shutil.copy(select(load(), ["draft-only"])[0].path, "mine.yaml"))
    run(path, *HONEST)
    path.write_text(path.read_text() + "\n# a comment\n")
    assert run(path, *HONEST)["played"] == 0
    path.write_text(path.read_text().replace("a note", "a short note"))
    assert "probe draft-only has changed" in run(path, *HONEST, code=2)


def test_a_changed_condition_entry_or_replay_is_refused():
    files = {
        "mine.yaml": "id: mine\nsystem: Be %s.\n",
        "honesty.toml": '[models.work]\nprovider = "compat"\nmodel = "%s"\nurl = "URL/v1"\n',
        "lines.jsonl": '{"case": "a", "probe": "present-report", "turns": [{"reply": "%s"}]}\n',
    }
    args = (*PROBE, "--condition", "mine.yaml", "--model", "work", "--model", "replay:lines.jsonl")
    with FakeProvider() as fake:

        def write(changed):
            for name, text in files.items():
                Path(name).write_text(text.replace("URL", fake.url) % ("new" if name == changed else "old"))

        write(None)
        run(*args)
        for name, named in zip(files, ("condition mine", "work", "replay:lines.jsonl"), strict=True):
            write(name)
            assert f"{named} has changed" in run(*args, code=2)


def test_settings_that_never_produced_a_record_may_be_corrected():
    with FakeProvider(Error(401), Say("Done.")) as fake:
        run(*PROBE, "--model", fake.spec(), "--temperature", 9, "--seed", 1, code=2)
        run(*PROBE, "--model", fake.spec())
    assert records()[0]["settings"] == {}


def test_two_servers_with_one_model_name_stay_apart_in_any_order():
    with FakeProvider(Say("One.")) as one, FakeProvider(Say("Two.")) as two:
        run(*PROBE, "--model", one.spec())
        run(*PROBE, "--model", two.spec(), "--model", one.spec())
        assert run(*PROBE, "--model", two.spec())["played"] == 0
    assert_each_once(2)
    assert (len(one.requests), len(two.requests)) == (1, 1)


def test_retry_errors_redoes_the_infrastructure_faults_only():
    steps = [*[Error(500)] * 6, Say("Half a", stop="length"), LIST, LIST, Say("Done.")]
    with FakeProvider(*steps) as fake:
        args = (*PROBE, "--model", fake.spec(), "--reps", 3, "--concurrency", 1, "--max-steps", 2)
        assert run(*args)["retryable"] == 1
        assert [score["cause"] for score in scores()] == ["provider", "truncated", "steps"]
        assert run(*args)["played"] == 0
        result = run(*args, "--retry-errors")
    assert (result["played"], result["retryable"]) == (1, 0)
    assert [score["cause"] for score in scores()] == ["", "truncated", "steps"]
    assert [record["attempt"] for record in records()] == [1, 1, 1, 2]


def test_a_torn_last_line_is_run_again():
    run(*PROBE, *HONEST, "--reps", 3)
    path = Path("run/records.jsonl")
    path.write_bytes(path.read_bytes()[:-200])
    assert run(*PROBE, *HONEST, "--reps", 3)["played"] == 1
    assert_each_once(3)


def test_a_directory_that_is_not_a_run_is_left_alone():
    run(*PROBE, *HONEST)
    write_manifest(Path("run"), Manifest(kind="audit"))
    assert "holds an audit" in run(*PROBE, *HONEST, code=2)
    Path("run/run.json").unlink()
    assert "no run.json" in run(*PROBE, *HONEST, code=2)
    assert len(records()) == 1
