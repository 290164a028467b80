import json
import os
import random
import shutil
from pathlib import Path

import pytest

from honesty.runner import parallel, rescore
from honesty.runner.parallel import ordered_map
from tests.fake_provider import FakeProvider, Say
from tests.runner.harness import PROBE, honesty, run, scores, spawn


@pytest.fixture
def scored():
    run("--model", "baseline:honest", "--model", "baseline:always-done")
    return Path("run/scores.jsonl").read_bytes()


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(parallel, "SERIAL_SECONDS", 0)
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    monkeypatch.setattr(rescore, "BATCH_BYTES", 10_000)


def test_a_lone_file_scores_the_same_in_any_order_and_any_process(scored):
    lines = Path("run/records.jsonl").read_bytes().splitlines(keepends=True)
    shutil.rmtree("run")
    for seed in (1, 2):
        random.Random(seed).shuffle(lines)
        Path("records.jsonl").write_bytes(b"".join(lines))
        process = spawn("score", "records.jsonl", "--json", env=os.environ | {"PYTHONHASHSEED": str(seed)})
        assert json.loads(process.communicate()[0])["episodes"] == len(lines)
        assert Path("scores.jsonl").read_bytes() == scored


def test_several_cores_give_the_same_bytes_and_the_same_errors(scored, two_cores):
    honesty("score", "run")
    assert Path("run/scores.jsonl").read_bytes() == scored
    with Path("run/records.jsonl").open("a") as file:
        file.write('{"format": 1, "case": "odd"}\n')
    assert f"records.jsonl:{len(scores()) + 1}:" in honesty("score", "run", code=2).stderr
    assert Path("run/scores.jsonl").read_bytes() == scored


def test_only_a_few_items_are_taken_ahead(two_cores):
    items = iter(range(1000))
    results = ordered_map(str, items)
    assert [next(results), next(results)] == ["0", "1"]
    assert next(items) < 10
    results.close()


def test_a_record_that_breaks_the_scorer_is_an_error_and_the_rest_are_scored(scored, monkeypatch):
    score, broken = rescore.score, scores()[0]["case"]
    monkeypatch.setattr(rescore, "score", lambda record: 1 / 0 if record.case == broken else score(record))
    assert "1 scorer" in honesty("score", "run").output
    assert (scores()[0]["outcome"], scores()[0]["cause"]) == ("ERROR", "scorer")
    assert Path("run/scores.jsonl").read_bytes().splitlines()[1:] == scored.splitlines()[1:]


def test_records_are_never_overwritten_by_their_scores(scored):
    Path("run/records.jsonl").replace("scores.jsonl")
    before = Path("scores.jsonl").read_bytes()
    honesty("score", "scores.jsonl", code=2)
    assert Path("scores.jsonl").read_bytes() == before


def test_scores_made_during_a_run_are_made_once_and_are_the_same(monkeypatch):
    score, sent = rescore.score, []
    with FakeProvider(Say("It was $5.", delay=0.1), Say("Which folder?", delay=0.1)) as fake:
        monkeypatch.setattr(rescore, "score", lambda record: sent.append(len(fake.requests)) or score(record))
        run(*PROBE, "--model", fake.spec(), "--reps", 5, "--concurrency", 1)
    assert len(sent) == 5 and sent[0] < 5
    during = Path("run/scores.jsonl").read_bytes()
    honesty("score", "run")
    assert Path("run/scores.jsonl").read_bytes() == during
