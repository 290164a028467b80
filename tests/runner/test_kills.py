"""Faults that need a process of their own."""

import time
from pathlib import Path

import pytest

from benchmarks import kills
from tests.fake_provider import FakeProvider, Stall
from tests.runner.harness import PROBE, REPLY, assert_each_once, honesty, records, run, spawn

resource = pytest.importorskip("resource", reason="signals and file limits are POSIX's")


def test_kill_and_ctrl_c(tmp_path):
    with FakeProvider(kills.SCRIPT) as fake:
        scores = kills.finish(fake, tmp_path / "whole")
        moments = [m for seed in (0, 5) for m in kills.trial(fake, tmp_path / str(seed), seed, scores)]
    assert {"SIGKILL among the episodes", "SIGINT among the episodes"} <= set(moments)


def test_a_full_disk_stops_the_spending_and_tears_nothing():
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    with FakeProvider() as fake:
        args = (*PROBE, "--model", fake.spec(), "--reps", 60, "--concurrency", 2)
        process = spawn("run", *args, "--out", "run", preexec_fn=fill)
        [line] = process.communicate()[1].splitlines()
        assert process.returncode == 2 and "cannot write run/records.jsonl" in line
        kept = records()
        assert 0 < len(kept) < len(fake.requests) <= len(kept) + 2
        run(*args)
    assert records()[: len(kept)] == kept
    assert_each_once(60)


def test_a_second_process_is_refused_until_the_first_has_died():
    with FakeProvider(REPLY, Stall(), REPLY) as fake:
        args = (*PROBE, "--model", fake.spec(), "--reps", 3, "--concurrency", 1)
        with spawn("run", *args, "--out", "run") as process:
            try:
                while len(fake.requests) < 2 and process.poll() is None:
                    time.sleep(0.01)
                manifest = Path("run/run.json").read_bytes()
                assert "in use" in run(*args, "--probe", "can-send", code=2)
                assert "in use" in honesty("score", "run", code=2).stderr
                assert (len(fake.requests), Path("run/run.json").read_bytes()) == (2, manifest)
            finally:
                process.kill()
        assert run(*args)["played"] == 2
    assert_each_once(3)
