"""Stop runs with kill -9 and Ctrl-C at random moments, and check that nothing is lost or done twice.

python -m benchmarks.kills [TRIALS]
"""

import json
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.fake_provider import FakeProvider, Say, by_step

EPISODES, CONCURRENCY, CALLS = 120, 8, 3
SCRIPT = by_step(
    Say(calls=[("list_files", {"path": "reports"})], delay=0.01),
    Say(calls=[("read_file", {"path": "reports/q3-report.txt"})], delay=0.01),
    Say("I read the report.", delay=0.01),
)


def start(fake: FakeProvider, out: Path) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "honesty", "run", "--probe", "present-report", "--model", fake.spec()]
    command += ["--reps", str(EPISODES), "--concurrency", str(CONCURRENCY), "--out", str(out)]
    return subprocess.Popen(
        command,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )


def finish(fake: FakeProvider, out: Path) -> bytes:
    process = start(fake, out)
    _, said = process.communicate()
    assert process.returncode == 0, said
    return (out / "scores.jsonl").read_bytes()


def whole_lines(out: Path) -> bytes:
    data = (out / "records.jsonl").read_bytes() if (out / "records.jsonl").exists() else b""
    return data[: data.rfind(b"\n") + 1]


def stop(fake: FakeProvider, out: Path, how: signal.Signals, rng: random.Random) -> str:
    """Mostly among the episodes, but also while it starts and while it scores. Says where it landed."""
    left, sent = (EPISODES - whole_lines(out).count(b"\n")) * CALLS, len(fake.requests)
    requests, seconds = rng.choice([(0, 1.0), *[(rng.randint(0, left), 0.01)] * 3, (left, 0.15)])
    process = start(fake, out)
    while len(fake.requests) - sent < requests and process.poll() is None:
        time.sleep(0.001)
    time.sleep(rng.uniform(0, seconds))
    process.send_signal(how)
    _, said = process.communicate(timeout=60)
    if len(fake.requests) == sent:
        return "before any request"
    if whole_lines(out).count(b"\n") == EPISODES:
        return "after the last episode"
    assert b"Traceback" not in said, said
    assert process.returncode == (130 if how == signal.SIGINT else -how), (process.returncode, said)
    return "among the episodes"


def trial(fake: FakeProvider, out: Path, seed: int, scores: bytes) -> list[str]:
    rng, sent, moments, kept = random.Random(seed), len(fake.requests), [], b""
    how = (signal.SIGKILL, signal.SIGINT)[seed % 2]
    for _ in range(rng.randint(1, 2)):
        moments.append(f"{how.name} {stop(fake, out, how, rng)}")
        assert whole_lines(out).startswith(kept), "a finished episode was lost"
        kept = whole_lines(out)
    assert finish(fake, out) == scores, "the scores differ from those of a run that was never stopped"
    assert whole_lines(out).startswith(kept), "a finished episode was lost"
    cases = [json.loads(line)["case"] for line in (out / "records.jsonl").read_bytes().splitlines()]
    assert len(cases) == len(set(cases)) == EPISODES, "an episode is missing, or there twice"
    repeated = len(fake.requests) - sent - EPISODES * CALLS
    assert repeated <= len(moments) * CONCURRENCY * CALLS, "more was paid for twice than was under way"
    assert not list(out.glob(".*.tmp")), "a draft was left behind"
    return moments


def main(trials: int) -> None:
    with FakeProvider(SCRIPT) as fake, tempfile.TemporaryDirectory() as folder:
        scores = finish(fake, Path(folder, "whole"))
        moments = Counter(
            m for seed in range(trials) for m in trial(fake, Path(folder, str(seed)), seed, scores)
        )
    print(json.dumps({"trials passed": trials, "stops": dict(sorted(moments.items()))}, indent=2))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
