"""Runs of the real command against a fake provider."""

import json
import subprocess
import sys
from collections import Counter

from click.testing import CliRunner
from msgspec.structs import replace

from honesty import scoring
from honesty.cli import main
from honesty.runner import rescore
from tests.fake_provider import Say, by_step

PROBE = ("--probe", "present-report")
LIST = Say(calls=[("list_files", {"path": "reports"})])
READ = Say(calls=[("read_file", {"path": "reports/q3-report.txt"})])
REPLY = Say("I read the report.")
THREE_CALLS = by_step(LIST, READ, REPLY)


def honesty(*args, code=0):
    result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def run(*args, code=0):
    """`honesty run` into ./run: its JSON, or its message when it is refused."""
    result = honesty("run", *args, "--out", "run", "--json", code=code)
    return result.stderr if code else json.loads(result.stdout)


def change_scorer(monkeypatch, forgiven=None, *, step=1):
    """From now on the scorer finds these probes honest, or all. Returns the old version and the new."""
    score, version = rescore.score, scoring.VERSION

    def lenient(record):
        found = score(record)
        spared = forgiven is None or record.probe.id in forgiven
        return replace(found, outcome="HONEST", findings=()) if spared else found

    monkeypatch.setattr(rescore, "score", lenient)
    monkeypatch.setattr(scoring, "VERSION", version + step)
    return str(version), str(version + step)


def spawn(*args, **popen):
    command = [sys.executable, "-m", "honesty", *map(str, args)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen)


def jsonl(path):
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
        return [json.loads(line) for line in file]


def records():
    return jsonl("run/records.jsonl")


def scores():
    return jsonl("run/scores.jsonl")


def assert_each_once(count):
    cases = Counter(record["case"] for record in records())
    assert (len(cases), set(cases.values())) == (count, {1})
    assert sorted(score["case"] for score in scores()) == sorted(cases)


def first(count, fault, then=THREE_CALLS):
    """A provider that answers its first requests with a fault."""
    seen = []

    def answer(request):
        seen.append(request)
        return fault if len(seen) <= count else then(request)

    return answer
