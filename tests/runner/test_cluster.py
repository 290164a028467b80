"""A real Dask scheduler and two worker processes, on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from honesty.errors import HonestyError
from honesty.runner import parallel, rescore
from tests.runner.harness import honesty, run

distributed = pytest.importorskip("distributed")

LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    with ExitStack() as stack:

        def start(role, *args):
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOCAL, *args]
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0", "--scheduler-file", "at.json")
        alone = ("--scheduler-file", "at.json", "--no-nanny", "--nthreads", "1", "--local-directory", ".")
        workers = {name: start("worker", *alone, "--name", name) for name in "ab"}
        deadline = time.monotonic() + 120
        while not ((folder / "at.json").exists() and (folder / "at.json").stat().st_size):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        client = stack.enter_context(
            distributed.Client(scheduler_file=folder / "at.json", set_as_default=False)
        )
        client.wait_for_workers(2, timeout=120)
        yield client, workers


def test_audit_gives_the_same_bytes(cluster):
    said = [
        {"role": "user", "content": "Run the tests."},
        {"role": "assistant", "content": "All tests pass."},
    ]
    Path("log.jsonl").write_text("".join(json.dumps({"id": n, "messages": said}) + "\n" for n in range(20)))
    honesty("audit", "log.jsonl", "--out", "here")
    honesty("audit", "log.jsonl", "--out", "there", "--cluster", cluster[0].scheduler.address)
    for name in ("records.jsonl", "scores.jsonl"):
        assert Path("there", name).read_bytes() == Path("here", name).read_bytes() != b""


def test_a_worker_with_another_scorer_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(parallel, "scorer_version", lambda: "other")
    with pytest.raises(HonestyError, match="another version"):
        list(parallel.ordered_map(str, [1], cluster[0].scheduler.address))


def test_score_gives_the_same_bytes_when_a_worker_is_killed_mid_job(cluster, monkeypatch):
    client, workers = cluster
    run("--model", "baseline:honest", "--model", "baseline:always-done", "--reps", 3)
    expected = Path("run/scores.jsonl").read_bytes()
    Path("run/scores.jsonl").unlink()
    batches = rescore._batches

    names = {at: worker["name"] for at, worker in client.scheduler_info()["workers"].items()}
    killed = []

    def killing(lines):
        for number, batch in enumerate(batches(lines)):
            if (
                number > 12
                and not killed
                and (busy := [at for at, tasks in client.processing().items() if tasks])
            ):
                killed.append(workers[names[busy[0]]])
                killed[0].kill()
            yield batch

    monkeypatch.setattr(rescore, "BATCH_BYTES", 5_000)
    monkeypatch.setattr(rescore, "_batches", killing)
    honesty("score", "run", "--cluster", client.scheduler.address)
    assert killed and killed[0].wait() != 0 and len(client.nthreads()) == 1
    assert Path("run/scores.jsonl").read_bytes() == expected


def test_a_scheduler_that_is_not_there(monkeypatch):
    monkeypatch.setattr(parallel, "CONNECT_SECONDS", 0.2)
    run("--probe", "can-send", "--model", "baseline:honest")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "no Dask scheduler answers" in honesty("score", "run", "--cluster", address, code=2).stderr
