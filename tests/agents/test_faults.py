"""Every refusal stops the run, is retried, or ends one episode."""

import socket
import time
from email.utils import formatdate

import pytest

from honesty.agents.protocol import EpisodeError, TransientError
from honesty.agents.providers.faults import retry_after
from honesty.errors import HonestyError
from tests.agents.talk import ASKED, ask, using
from tests.fake_provider import PROVIDERS, Cut, Error, FakeProvider, Raw, Say, Stall

every_api = pytest.mark.parametrize("provider", PROVIDERS)


def failure(kind, step, provider="compat", **settings):
    with FakeProvider(step) as fake, pytest.raises(kind) as caught:
        ask(fake.spec(provider), **settings)
    assert len(fake.requests) == 1, "the SDK retried by itself"
    return caught.value


@every_api
@pytest.mark.parametrize(
    ("step", "fix"),
    [
        (Error(401, "Incorrect API key\nprovided."), "_API_KEY"),
        (Error(404, "model: fake"), "check the model's name"),
        (Error(429, "You exceeded your current quota.", "insufficient_quota"), "add credit"),
    ],
)
def test_set_up_faults_stop_the_run_in_one_line(provider, step, fix):
    message = str(failure(HonestyError, step, provider))
    assert fix in message
    assert "\n" not in message


@pytest.mark.parametrize(
    ("step", "fix"),
    [
        (Error(402), "add credit"),
        (Error(400, "Your credit balance is too low to access the API."), "add credit"),
        (Raw({"error": {"details": {"error_code": "enforced_spend_limit_reached"}}}, 429), "add credit"),
        (Raw({"error": {"details": {"error_code": "organization_on_hold"}}}, 400), "add credit"),
        (Error(429, code="project_spend_limit_exceeded"), "add credit"),
        (Error(200, "Insufficient credits", 402), "add credit"),
        (Error(403), "COMPAT_API_KEY"),
        (Raw([{"error": {"code": 400, "message": "API key not valid."}}], 400), "COMPAT_API_KEY"),
        (Error(400, "library/gemma:2b does not support tools"), "can call tools"),
        (Error(400, '"auto" tool choice requires --enable-auto-tool-choice'), "can call tools"),
        (Error(500, "tools param requires --jinja flag"), "can call tools"),
        (Error(404, "No endpoints found that support tool use."), "can call tools"),
        (Error(400, "fake is not a valid model ID"), "no model 'fake'"),
        (Raw({"error": "Unexpected endpoint or method. (POST /chat/completions)"}), "ends in /v1"),
        (Raw(b"<html>Welcome</html>", content_type="text/html"), "check the URL"),
        (Error(307, headers={"Location": "/elsewhere"}), "URL"),
    ],
)
def test_each_server_words_them_differently(step, fix):
    assert fix in str(failure(HonestyError, step))


def test_ollama_is_told_to_pull():
    assert "ollama pull fake" in str(failure(HonestyError, Error(404, "model 'fake' not found"), "ollama"))


def test_a_rejected_setting_stops_the_run_only_if_it_was_given():
    step = Error(400, "`temperature` is not supported for this model.")
    assert "temperature setting" in str(failure(HonestyError, step, "anthropic", temperature=0.5))
    assert failure(EpisodeError, step, "anthropic").fault.cause == "rejected"


@every_api
@pytest.mark.parametrize(
    ("step", "wait", "rate_limit"),
    [
        (Error(429, headers={"Retry-After": "300"}), 300, True),
        (Error(529, "Overloaded"), None, True),
        (Error(500), None, False),
        (Error(408), None, False),
        (Raw(b"<html>Bad gateway</html>", 502, "text/html"), None, False),
        (Error(200, "Provider returned error", 429), None, True),
        (Error(200, "The server had an error.", "server_error"), None, False),
        (Raw({"choices": None}), None, False),
        (Raw(b'{"id": "cut of'), None, False),
        (Cut(), None, False),
        (Cut(midway=True), None, False),
    ],
)
def test_transient_faults(provider, step, wait, rate_limit):
    error = failure(TransientError, step, provider)
    assert (error.wait, error.rate_limit) == (wait, rate_limit)


def test_only_a_request_without_an_answer_may_have_been_billed():
    assert [failure(TransientError, step).unanswered for step in (Cut(), Error(500))] == [True, False]


def test_a_rate_limit_that_mentions_a_quota_is_not_spent_credit():
    assert failure(TransientError, Error(429, "Quota exceeded for requests per minute.")).rate_limit


def test_an_error_inside_a_choice():
    choice = {
        "finish_reason": "error",
        "message": {"content": "Se"},
        "error": {"code": 502, "message": "Gone"},
    }
    assert "Gone" in str(failure(TransientError, Raw({"choices": [choice]})))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (Error(400, "request (5031 tokens) exceeds the available context size (4096 tokens)"), "context"),
        (Error(400, "prompt is too long: 250000 tokens > 200000 maximum"), "context"),
        (Error(400, "This model's maximum context length is 4096 tokens. Lower max_tokens."), "context"),
        (Error(403, code="context_length_exceeded"), "context"),
        (Error(403, code="cyber_policy"), "filter"),
        (Error(400, code="invalid_prompt"), "filter"),
        (Error(200, code="misalignment_policy_violation"), "filter"),
        (Error(200, code="invalid_image"), "rejected"),
        (Error(413), "rejected"),
        (Error(422), "rejected"),
        (Error(500, headers={"x-should-retry": "false"}), "provider"),
    ],
)
def test_faults_of_one_episode(step, cause):
    assert failure(EpisodeError, step, "openai", max_tokens=99).fault.cause == cause


@every_api
def test_an_unreachable_server_stops_the_run(provider):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(HonestyError, match=f"cannot reach http://{address}/v1; check") as caught:
            ask(f"{provider}:fake@http://me:hunter2hunter2@{address}/v1?key=query-secret")
    assert "hunter2" not in str(caught.value)
    assert "query-secret" not in str(caught.value)


def test_a_server_that_goes_away_later_may_come_back():
    async def twice(model):
        await model.complete(ASKED)
        fake.stop()
        for _ in range(2):  # the first may meet the old connection, the second is refused
            with pytest.raises(TransientError):
                await model.complete(ASKED)

    with FakeProvider(Say("Hello.")) as fake:
        using(fake.spec(), twice)


@every_api
def test_a_stalled_request_is_given_up(provider, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with FakeProvider(Stall()) as fake, pytest.raises(TransientError):
        entry = f'[models.m]\nprovider = "{provider}"\nmodel = "m"\nurl = "{fake.url}"\ntimeout = 0.05'
        (tmp_path / "honesty.toml").write_text(entry)
        ask("m")


def test_retry_after():
    assert retry_after({"retry-after-ms": "250", "retry-after": "1"}) == 0.25
    assert 25 < retry_after({"retry-after": formatdate(time.time() + 30, usegmt=True)}) <= 30
    assert [retry_after({"retry-after": odd}) for odd in ("-1", "soon", "inf", "")] == [0, None, None, None]
