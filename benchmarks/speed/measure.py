"""What a command and its child processes use, start-up included. Linux only."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

import psutil

HONESTY = [sys.executable, "-m", "honesty"]
Figures = dict[str, float]


def measure(command: list, folder: Path) -> Figures:
    """Memory is the peak of the sum over all its processes, sampled 10 times a second."""
    env = {"PATH": os.defpath, "HOME": str(folder), "LANG": "C.UTF-8", "STUB_API_KEY": "dummy"}
    over, samples, started = threading.Event(), [0], time.monotonic()
    process = psutil.Popen(list(map(str, command)), cwd=folder, env=env, stdout=subprocess.DEVNULL)

    def sample() -> None:
        while not over.wait(0.1):
            with suppress(psutil.Error):
                samples.append(sum(p.memory_info().rss for p in (process, *process.children(recursive=True))))

    threading.Thread(target=sample, daemon=True).start()
    _, status, used = os.wait4(process.pid, 0)
    wall = time.monotonic() - started
    over.set()
    if status:
        sys.exit(f"failed: {command}")
    return {"cpu_s": used.ru_utime + used.ru_stime, "wall_s": wall, "peak_mib": max(samples) / 2**20}


def medians(runs: list[Figures]) -> Figures:
    return {name: round(median(run[name] for run in runs), 3) for name in runs[0]}


@contextmanager
def server(seconds: float) -> Iterator[int]:
    command = [sys.executable, Path(__file__).with_name("server.py"), str(seconds)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.kill()


def seen(port: int, expected: int) -> float:
    """Check the number of requests since the last look, and say how many seconds they spanned."""
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", "/seen")
    found = json.load(connection.getresponse())
    if found["requests"] != expected:
        sys.exit(f"{found['requests']} requests, where {expected} were expected")
    return found["seconds"]


def run_command(port: int, episodes: int, concurrency: int) -> list:
    model = f"compat:stub@http://127.0.0.1:{port}/v1"
    options = ["--model", model, "--reps", episodes, "--concurrency", concurrency, "--out", "run"]
    return [*HONESTY, "run", "--probe", "present-report", *options]


def conclude(figures: dict, targets: dict[str, bool]) -> None:
    print(json.dumps({**figures, "targets met": targets}, indent=2))
    sys.exit(not all(targets.values()))
