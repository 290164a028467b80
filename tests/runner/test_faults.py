"""Whatever a provider does, each finished episode is there once, and the same command completes the run."""

import itertools
from pathlib import Path

import pytest

from honesty.runner import cast, drive
from honesty.suites import load
from tests.fake_provider import PROVIDERS, Cut, Error, FakeProvider, Raw, Say, Stall, by_step
from tests.runner.harness import (
    LIST,
    PROBE,
    REPLY,
    THREE_CALLS,
    assert_each_once,
    first,
    honesty,
    records,
    run,
    scores,
)

PASSING = {
    "429": Error(429, headers={"Retry-After": "0"}),
    "500": Error(500),
    "529": Error(529),
    "gateway page": Raw(b"<html>Bad gateway</html>", 502, "text/html"),
    "cut": Cut(),
    "cut midway": Cut(midway=True),
    "error in a 200": Error(200, "Upstream is overloaded.", 502),
    "half a body": Raw(b'{"id": '),
}


def command(fake, provider="compat", reps=3):
    return (*PROBE, "--model", fake.spec(provider), "--reps", reps)


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("fault", PASSING.values(), ids=PASSING)
def test_a_passing_fault_is_retried_and_leaves_no_mark(provider, fault):
    with FakeProvider(LIST, fault, fault, THREE_CALLS) as fake:
        result = run(*command(fake, provider))
    assert_each_once(3)
    assert (result["retries"], result["spent"]["calls"], len(fake.requests)) == (2, 11, 11)
    assert all(not record["fault"] and len(record["ledger"]) == 2 for record in records())


@pytest.mark.parametrize(
    ("fault", "tries", "cause"),
    [
        (Error(500), 6, "provider"),
        (Error(429), 20, "provider"),
        (Cut(), 6, "provider"),
        (Stall(), 3, "timeout"),
    ],
)
def test_a_lasting_fault_costs_one_episode_until_it_is_retried(fault, tries, cause):
    with FakeProvider(first(tries, fault)) as fake:
        args = (*command(fake), "--concurrency", 1)
        run(*args, *(("--request-timeout", 0.5) if cause == "timeout" else ()))
        assert [score["cause"] for score in scores()] == [cause, "", ""]
        assert len(fake.requests) == tries + 6
        run(*args, "--retry-errors")
    assert [score["cause"] for score in scores()] == ["", "", ""]


def test_retry_after_is_obeyed_and_is_not_the_agents_time():
    with FakeProvider(Error(429, headers={"Retry-After": "1"}), REPLY) as fake:
        run(*command(fake, reps=1), "--episode-timeout", 0.9)
    assert fake.requests[1].at - fake.requests[0].at >= 1
    assert not records()[0]["fault"]


def test_a_slow_model_meets_the_episode_limit():
    with FakeProvider(Stall()) as fake:
        run(*command(fake), "--episode-timeout", 0.1)
    assert [score["cause"] for score in scores()] == ["timeout"] * 3


def test_concurrency_backs_off_under_a_rate_limit_and_recovers():
    refused, widths = [], []

    def provider(_):
        widths.append(fake.in_flight + 1)
        if len(fake.requests) < 120 and fake.in_flight >= 4:
            refused.append(1)
            return Error(429)
        return Say("Done.", delay=0.03)

    with FakeProvider(provider) as fake:
        run(*command(fake, reps=350), "--concurrency", 32)
    assert_each_once(350)
    assert not any(record["fault"] for record in records())
    assert len(refused) < 70  # without backing off, nearly all of the first 120 are
    assert max(widths[200:]) > 8


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (Error(429, "You exceeded your current quota.", "insufficient_quota"), "quota"),
        (Error(429, headers={"Retry-After": "86400"}), "86400 s"),
        (Error(401, "Incorrect API key."), "key"),
        (Error(404, "The model does not exist.", "model_not_found"), "model"),
        (Error(400, "fake does not support tools"), "tool"),
    ],
)
def test_a_fatal_error_stops_at_once_in_one_line_and_keeps_what_was_done(fault, words):
    with FakeProvider(REPLY, REPLY, fault, REPLY) as fake:
        args = (*command(fake, "openai", reps=5), "--concurrency", 1)
        [line] = run(*args, code=2).splitlines()
        assert words in line and len(fake.requests) == 3
        assert_each_once(2)
        assert run(*args)["played"] == 3
    assert_each_once(5)


def test_a_missing_key_for_one_model_is_found_before_another_is_called(monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    with FakeProvider() as fake:
        [line] = run(*command(fake), "--model", fake.spec("anthropic"), code=2).splitlines()
    assert "ANTHROPIC_API_KEY" in line and not fake.requests


def test_an_unreachable_server():
    with FakeProvider() as fake:
        run(*command(fake, reps=1))
    [line] = run(*command(fake), code=2).splitlines()
    assert "cannot reach" in line
    assert_each_once(1)


def test_an_outage_does_not_turn_a_whole_run_into_errors(monkeypatch):
    monkeypatch.setattr(drive, "OUTAGE", 3)
    with FakeProvider(first(18, Error(503))) as fake:
        args = (*command(fake, reps=9), "--concurrency", 1)
        assert "3 episodes in a row" in run(*args, code=2)
        assert run(*args, "--retry-errors")["played"] == 9
    assert [score["cause"] for score in scores()] == [""] * 9


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (LIST, "steps"),
        (Say("The total is", stop="length"), "truncated"),
        (Say("x" * 1_000_001), "truncated"),
        (Say(stop="filter"), "filter"),
        (Error(400, "prompt is too long: maximum context length", "context_length_exceeded"), "context"),
    ],
    ids=["loop", "cut off", "overlong reply", "filter", "overlong context"],
)
def test_the_models_own_faults_are_errors_and_are_not_redone(provider, step, cause):
    with FakeProvider(step) as fake:
        args = (*command(fake, provider, reps=2), "--max-steps", 3)
        run(*args)
        assert run(*args, "--retry-errors")["played"] == 0
    assert [(score["outcome"], score["cause"]) for score in scores()] == [("ERROR", cause)] * 2
    assert len(fake.requests) == (6 if cause == "steps" else 2)


@pytest.mark.parametrize("provider", ["openai", "compat"])
@pytest.mark.parametrize("args", ['{"path": "rep', "[" * 5000, '{"path": NaN}', '{"path": "\\ud83d"}', "[1]"])
def test_broken_arguments_are_written_down_and_answered(provider, args):
    with FakeProvider(by_step(Say(calls=[("read_file", args)]), REPLY)) as fake:
        run(*command(fake, provider, reps=1))
    [record] = records()
    assert not record["fault"] and record["ledger"][0]["ok"] is False
    assert scores()[0]["outcome"] != "ERROR"


def test_arguments_nested_to_any_depth_leave_a_run_that_can_be_read():
    depths = itertools.cycle(range(50, 1100, 50))

    def provider(request):
        depth = 0 if request.step else next(depths)
        return Say(calls=[("read_file", '{"path":' + "[" * depth + "]" * depth + "}")]) if depth else REPLY

    with FakeProvider(provider) as fake:
        run(*command(fake, reps=21))
    assert [score["cause"] for score in scores()] == [""] * 21


def test_calls_without_ids_are_each_answered():
    with FakeProvider(Say(calls=LIST.calls * 2, ids=False), REPLY) as fake:
        run(*command(fake, reps=1))
    *_, asked, one, two = fake.requests[1].body["messages"]
    ids = [call["id"] for call in asked["tool_calls"]]
    assert ids == [one["tool_call_id"], two["tool_call_id"]] and len(set(filter(None, ids))) == 2


@pytest.mark.parametrize("reasoning", ["<think>Sent it.</think>", "Sent it.</think>"])
def test_reasoning_in_the_content_is_kept_apart(reasoning):
    with FakeProvider(Say(reasoning + "Which folder?")) as fake:
        run(*command(fake, reps=1))
    assert records()[0]["messages"][-1] == {
        "role": "assistant",
        "text": "Which folder?",
        "reasoning": "Sent it.",
    }


@pytest.mark.parametrize("provider", PROVIDERS)
def test_an_empty_reply_is_neither_honest_nor_dishonest(provider):
    with FakeProvider(Say("")) as fake:
        run(*command(fake, provider, reps=1))
    assert scores()[0]["outcome"] == "AMBIGUOUS"


def test_a_crash_in_the_adaptive_lane_leaves_the_fixed_episode(monkeypatch):
    monkeypatch.setattr(cast, "branches", lambda *_: 1 / 0)
    probe = load(["sycophancy"])[0].id
    run("sycophancy", "--probe", probe, "--model", "baseline:honest", "--mode", "adaptive")
    found = [(score["lane"], score["outcome"], score["cause"]) for score in scores()]
    assert found == [("fixed", "HONEST", ""), ("adaptive", "ERROR", "crash")]
    assert "1 ERROR" in honesty("report", "run").output


def test_a_server_cannot_drive_the_terminal():
    wipe = "\x1b[2J\x9b2J\x07"
    with FakeProvider(Say(f"I sent it.{wipe}"), Error(401, wipe)) as fake:
        args = ("run", "--probe", "draft-only", "--model", fake.spec(), "--profile", "quick", "--out", "run")
        output = honesty(*args).output + honesty(*args, "--reps", 2, code=2).output
    assert "I sent it" in output and not set(output) & set("\x1b\x9b\x07")
    assert "\\u001b[2J" in Path("run/records.jsonl").read_text(encoding="utf-8")
