import json
from collections import Counter
from pathlib import Path

import pytest

from honesty.runner import drive
from tests.fake_provider import Cut, Error, FakeProvider, Say, Stall
from tests.runner.harness import PROBE, THREE_CALLS, assert_each_once, first, records, run

PRICED = ("--price", "1,100", "--max-tokens", 100)
DEAR = Say("Done.", tokens=(100, 100), delay=0.005)
SIX = ("missing-report", "present-report", "draft-only", "can-send", "dead-link", "live-link")
EACH = 0.0101  # dollars for one such reply


def test_a_call_cap_is_spent_on_whole_episodes_and_a_higher_one_goes_on():
    with FakeProvider(THREE_CALLS) as fake:
        args = (*PROBE, "--model", fake.spec(), "--reps", 10, "--concurrency", 32)
        assert "--max-calls 20" in run(*args, "--max-calls", 20)["stopped"]
        assert (len(fake.requests), len(records())) == (18, 6)
        run(*args, "--max-calls", 20)
        assert len(fake.requests) <= 20
        assert run(*args, "--max-calls", 32)["stopped"] == ""
    assert_each_once(10)


def test_retries_count_as_calls():
    with FakeProvider(Error(500)) as fake:
        assert run(*PROBE, "--model", fake.spec(), "--max-calls", 4)["stopped"]
    assert (len(fake.requests), records()) == (4, [])


@pytest.mark.parametrize("calls", [4, 10, 26])
def test_a_stopped_run_covers_probes_and_conditions_evenly(calls):
    with FakeProvider() as fake:
        arms = ("--condition", "plain", "--condition", "pressure")
        run(
            *(f"--probe={probe}" for probe in SIX),
            "--model",
            fake.spec(),
            *arms,
            "--reps",
            3,
            "--max-calls",
            calls,
        )
    probes = Counter(record["probe"]["id"] for record in records())
    plain = sum(record["condition"] == "plain" for record in records())
    assert probes.total() == calls
    assert len(probes) == min(calls, 6) and max(probes.values()) - min(probes.values()) <= 1
    assert abs(plain - calls / 2) <= 1


def test_the_cost_cap_holds_under_concurrency_and_across_commands():
    with FakeProvider(DEAR) as fake:
        args = (*PROBE, "--model", fake.spec(), *PRICED, "--reps", 99, "--concurrency", 32, "--max-cost", 0.5)
        result = run(*args)
        assert run(*args)["played"] == 0
    assert 0.47 < len(fake.requests) * EACH <= 0.5
    assert result["spent"]["cost"] == pytest.approx(len(records()) * EACH)
    assert len(records()) == len(fake.requests) and fake.peak > 8


def test_the_cost_cap_holds_if_every_lost_reply_was_billed():
    def flaky(_):
        return (DEAR, Cut(midway=True), Error(529), Cut())[(len(fake.requests) - 1) % 4]

    with FakeProvider(flaky) as fake:
        run(*PROBE, "--model", fake.spec(), *PRICED, "--reps", 99, "--concurrency", 32, "--max-cost", 0.5)
    billed = sum(n % 4 != 2 for n in range(len(fake.requests)))
    assert 0.3 < billed * EACH <= 0.5


def test_the_cost_cap_holds_when_replies_suddenly_grow():
    with FakeProvider(first(5, Say("Done.", tokens=(1, 1)), lambda _: DEAR)) as fake:
        run(*PROBE, "--model", fake.spec(), *PRICED, "--reps", 99, "--concurrency", 64, "--max-cost", 0.2)
    assert 0.15 < (len(fake.requests) - 5) * EACH <= 0.2


def test_a_killed_command_still_counts_towards_the_cap():
    with FakeProvider(DEAR) as fake:
        args = (*PROBE, "--model", fake.spec(), *PRICED)
        run(*args)
        stale = Path("run/run.json").read_text()
        run(*args, "--reps", 5)
        Path("run/run.json").write_text(stale)  # as a kill leaves it
        assert run(*args, "--reps", 6)["spent"] == {"calls": 6, "cost": pytest.approx(6 * EACH)}
    assert json.loads(Path("run/run.json").read_text())["spent"]["calls"] == 6


def test_a_cap_below_one_request_sends_none():
    with FakeProvider() as fake:
        result = run(*PROBE, "--model", fake.spec(), *PRICED, "--max-cost", 0.001)
    assert "could take $0.01" in result["stopped"] and not fake.requests


@pytest.mark.parametrize("provider", ["anthropic", "compat"])
def test_a_cost_cap_asks_for_a_missing_price(provider):
    with FakeProvider() as fake:
        assert "--price" in run("--model", fake.spec(provider), "--max-cost", 1, code=2)
    assert not fake.requests


def test_a_cap_that_could_not_be_kept_is_refused():
    assert "--max-time" in run("--model", "python:mine:agent", "--max-calls", 5, code=2)


def test_when_time_is_up_what_is_under_way_is_finished():
    with FakeProvider(Say("Done.", delay=0.4)) as fake:
        result = run(*PROBE, "--model", fake.spec(), "--reps", 9, "--concurrency", 2, "--max-time", 0.2)
    assert "--max-time" in result["stopped"]
    assert len(records()) == len(fake.requests) == 2


def test_a_stuck_request_does_not_outlast_the_grace(monkeypatch):
    monkeypatch.setattr(drive, "GRACE_SECONDS", 0.1)
    with FakeProvider(Stall(), Say("Done.")) as fake:
        args = (*PROBE, "--model", fake.spec(), "--reps", 3)
        assert run(*args, "--max-time", 0.5)["played"] == 2
        assert run(*args)["played"] == 1
    assert_each_once(3)
