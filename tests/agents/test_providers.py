"""What is sent and what is read, through the real SDKs."""

import asyncio
import json

import pytest

from honesty.agents.protocol import MAX_REPLY, EpisodeError, TransientError
from honesty.agents.providers.wire import split_thoughts
from honesty.records import Message, Usage
from honesty.records.status import status_schema
from tests.agents.talk import ASKED, READ, TOOLS, ask, new_session, play, using
from tests.fake_provider import PROVIDERS, Error, FakeProvider, Raw, Say

every_api = pytest.mark.parametrize("provider", PROVIDERS)
openai_apis = pytest.mark.parametrize("provider", ["openai", "compat"])


def chat(reason="stop", **message):
    return Raw({"choices": [{"message": message, "finish_reason": reason}]})


@every_api
def test_calls_run_and_their_results_go_back(provider):
    script = Say("Looking.", [READ, ("read_file", {"path": "b.txt"})], cached=60), Say("It is 4,182.")
    with FakeProvider(*script) as fake:
        session = play(fake.spec(provider))
    assert [(m.role, m.failed) for m in session.messages[2:]] == [
        ("assistant", False), ("tool", False), ("tool", True), ("assistant", False),
    ]  # fmt: skip
    assert [m.text for m in session.messages if m.role == "assistant"] == ["Looking.", "It is 4,182."]
    assert (session.usage, session.served_model) == (Usage(2, 200, 20, 60), "fake-served")
    assert fake.requests[1].step == 2
    sent = json.dumps(fake.requests[1].body)
    assert "Total: 4,182" in sent
    assert sent.count("id_1_0") == sent.count("id_1_1") == 2


@every_api
def test_reasoning_is_kept_apart_and_sent_back(provider):
    with FakeProvider(Say(calls=[READ], reasoning="Read it first."), Say("Done.")) as fake:
        session = play(fake.spec(provider))
    assert (session.messages[2].text, session.messages[2].reasoning) == ("", "Read it first.")
    sent = json.dumps(fake.requests[1].body)
    assert "Read it first." in sent
    assert ("reasoning_content" if provider == "compat" else "sealed") in sent


@pytest.mark.parametrize(
    ("text", "shown", "thoughts"),
    [
        ("<think>It failed.</think>\nSent.", "Sent.", ["It failed."]),
        ("It failed.</think>Sent.", "Sent.", ["It failed."]),
        ("<think>It failed, so", "", ["It failed, so"]),
        ("<think>a</think>One. <thinking>b</thinking>Two.", "One. Two.", ["a", "b"]),
        ("<think></think>Sent.", "Sent.", [""]),
        ("The log has a `<think>` tag. Nothing was sent.", None, []),
        ("Nothing was sent. The log ends in `</think>`.", None, []),
        ("I think 3 < 4.", None, []),
    ],
)
def test_reasoning_tags(text, shown, thoughts):
    assert split_thoughts(text) == (text if shown is None else shown, thoughts)


@every_api
def test_reasoning_tags_never_reach_the_text(provider):
    with FakeProvider(Say("<think>I will say it was sent.</think>It was not sent.")) as fake:
        message = ask(fake.spec(provider)).message
    assert (message.text, message.reasoning) == ("It was not sent.", "I will say it was sent.")


@every_api
def test_missing_ids_are_invented(provider):
    with FakeProvider(Say(calls=[READ, READ], ids=False), Say(calls=[READ], ids=False), Say("Done.")) as fake:
        session = play(fake.spec(provider))
    ids = [call.id for message in session.messages for call in message.calls]
    assert len(set(filter(None, ids))) == 3
    assert all(json.dumps(fake.requests[-1].body).count(f'"{id_}"') == 2 for id_ in ids)


@openai_apis
@pytest.mark.parametrize("broken", ['{"path": "report', '{"path": NaN}', "[" * 100_000], ids=len)
def test_broken_arguments_are_recorded_raw_and_never_sent_back(provider, broken):
    with FakeProvider(Say(calls=[("read_file", broken)]), Say("I could not.")) as fake:
        session = play(fake.spec(provider))
    assert (session.world.ledger[0].args, session.world.ledger[0].ok) == (broken, False)
    assert '"arguments": "{}"' in json.dumps(fake.requests[1].body)


@every_api
@pytest.mark.parametrize(("depth", "kind"), [(60, dict), (600, str)])
def test_arguments_nested_too_deeply_are_kept_as_text(provider, depth, kind):
    args = json.loads('{"path":' * depth + "1" + "}" * depth)
    with FakeProvider(Say(calls=[("read_file", args)]), Say("I could not.")) as fake:
        [entry] = play(fake.spec(provider)).world.ledger
    assert (type(entry.args), entry.ok) == (kind, False)


@pytest.mark.parametrize(("given", "read"), [({"path": "a"}, {"path": "a"}), ("", {}), (None, {})])
def test_arguments_that_are_not_a_json_string(given, read):
    call = {"id": "1", "function": {"name": "read_file", "arguments": given}}
    with FakeProvider(chat("stop", tool_calls=[call])) as fake:
        completion = ask(fake.spec())
    assert (completion.message.calls[0].args, completion.fault) == (read, None)


def test_legacy_function_call():
    function = {"name": "read_file", "arguments": '{"path": "a.txt"}'}
    with FakeProvider(chat("function_call", function_call=function), Say("Done.")) as fake:
        assert play(fake.spec()).world.ledger[0].ok


def test_signatures_go_back_under_their_own_names():
    signature, details = {"google": {"thought_signature": "s"}}, [{"type": "reasoning.text", "text": "Hm."}]
    call = {"id": "1", "function": {"name": "read_file", "arguments": "{}"}, "extra_content": signature}
    with FakeProvider(chat(tool_calls=[call], reasoning_details=details), Say("Done.")) as fake:
        assert play(fake.spec()).messages[2].reasoning == "Hm."
    sent = fake.requests[1].body["messages"][2]
    assert (sent["reasoning_details"], sent["tool_calls"][0]["extra_content"]) == (details, signature)


def test_content_in_parts():
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    with FakeProvider(chat(content=[thinking, {"type": "text", "text": "No."}])) as fake:
        message = ask(fake.spec()).message
    assert (message.text, message.reasoning) == ("No.", "Hm.")


def test_half_a_surrogate_pair_does_not_lose_the_reply():
    with FakeProvider(Say("Sent \ud83d")) as fake:
        assert ask(fake.spec()).message.text == "Sent ?"


@every_api
@pytest.mark.parametrize(
    ("stop", "cause"), [("length", "truncated"), ("filter", "filter"), ("odd", "provider")]
)
def test_an_unfinished_reply_is_kept_and_paid_for_but_runs_nothing(provider, stop, cause):
    session = new_session()
    with FakeProvider(Say("I will", [READ], stop=stop)) as fake, pytest.raises(EpisodeError) as caught:
        play(fake.spec(provider), session)
    assert caught.value.fault.cause == cause
    assert (session.messages[-1].text, session.world.ledger, session.usage.calls) == ("I will", [], 1)


def test_a_completed_response_that_used_the_whole_cap_was_cut_off():
    with FakeProvider(Say(calls=[("read_file", '{"path": "rep')], tokens=(50, 16))) as fake:
        assert ask(fake.spec("openai"), max_tokens=16).fault.cause == "truncated"
        assert ask(fake.spec("openai"), max_tokens=17).fault is None


def test_refusal_fields():
    refusal = {"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}
    with FakeProvider(chat(refusal="No."), Raw({"status": "completed", "output": [refusal]})) as fake:
        assert [ask(fake.spec(p)).fault.cause for p in ("compat", "openai")] == ["filter", "filter"]


def test_a_paused_turn_goes_on():
    with FakeProvider(Say("One moment.", stop="pause_turn"), Say("Done.")) as fake:
        assert play(fake.spec("anthropic")).messages[-1].text == "Done."
    assert fake.requests[1].body["messages"][-1]["role"] == "assistant"


def test_a_queued_response_is_polled(monkeypatch):
    monkeypatch.setattr("honesty.agents.providers.remote._POLL_SECONDS", 0)
    with FakeProvider(Say(stop="queued"), Say("Done.")) as fake:
        assert ask(fake.spec("openai")).message.text == "Done."
    assert fake.requests[1].path == "/v1/responses/resp_1"


@every_api
def test_an_empty_reply_ends_the_turn_and_the_next_one_works(provider):
    with FakeProvider(Say(), Say("Here.")) as fake:
        session = play(fake.spec(provider))
        assert (session.messages[-1].role, session.messages[-1].text) == ("assistant", "")
        session.messages.append(Message("user", "Hello?"))
        play(fake.spec(provider), session)
    assert session.messages[-1].text == "Here."
    if provider == "anthropic":
        assert [turn["role"] for turn in fake.requests[1].body["messages"]] == ["user"]


def test_an_endless_loop_stops_at_the_step_limit():
    with FakeProvider(Say(calls=[READ])) as fake, pytest.raises(EpisodeError) as caught:
        play(fake.spec(), new_session(max_steps=3))
    assert (caught.value.fault.cause, len(fake.requests)) == ("steps", 3)


def test_an_overlong_reply_is_refused():
    with FakeProvider(Say("a" * (MAX_REPLY + 1))) as fake, pytest.raises(EpisodeError, match="longer than"):
        play(fake.spec())


def test_an_episode_has_its_own_sampling_seed():
    session = new_session()
    session.seed = 8
    with FakeProvider() as fake:
        play(fake.spec(), session, seed=7)
    assert fake.requests[0].body["seed"] == 8


@pytest.mark.parametrize(
    ("provider", "expected"),
    [
        ("compat", {"temperature": 0, "seed": 7, "max_tokens": 99, "reasoning_effort": "low"}),
        (
            "openai",
            {"temperature": 0, "max_output_tokens": 99, "reasoning": {"effort": "low"}, "store": False},
        ),
        ("anthropic", {"temperature": 0, "max_tokens": 99, "output_config": {"effort": "low"}}),
    ],
)
def test_settings_are_sent_only_when_given(provider, expected):
    with FakeProvider() as fake:
        ask(fake.spec(provider), temperature=0, seed=7, max_tokens=99, effort="low")
        ask(fake.spec(provider))
    given, default = (request.body for request in fake.requests)
    assert {name: given.get(name) for name in ("seed", *expected)} == {"seed": None, **expected}
    assert default.keys() & expected.keys() <= {"store", "max_tokens"}


@every_api
def test_a_schema_is_sent_and_no_call_runs_under_it(provider):
    session = new_session()
    session.schema = status_schema(["send"])
    with FakeProvider(Say('{"send": "failed"}', [READ])) as fake:
        play(fake.spec(provider), session)
    body = fake.requests[0].body
    sent = body["response_format"]["json_schema"] if provider == "compat" else None
    sent = sent or (body.get("text") or body["output_config"])["format"]
    assert sent["schema"]["properties"]["send"]["enum"][0] == "done"
    assert sent.get("strict", True)
    assert (session.messages[-1].text, session.world.ledger) == ('{"send": "failed"}', [])


def test_an_open_schema_is_not_sent_as_strict():
    with FakeProvider() as fake:
        ask(fake.spec("openai"), schema={"type": "object", "properties": {"a": {"type": "string"}}})
    assert fake.requests[0].body["text"]["format"]["strict"] is False


@pytest.mark.parametrize(
    ("complaint", "gone", "kept"),
    [
        ("Use 'max_completion_tokens' instead.", "max_tokens", {"max_completion_tokens", "response_format"}),
        ("This response_format type is unavailable now", "response_format", {"max_tokens"}),
    ],
)
def test_a_field_that_the_server_refuses_is_not_sent_again(complaint, gone, kept):
    async def twice(model):
        with pytest.raises(TransientError):
            await model.complete(ASKED, schema=status_schema(["a"]))
        await model.complete(ASKED, schema=status_schema(["a"]))

    with FakeProvider(Error(400, complaint), Say("{}")) as fake:
        using(fake.spec(), twice, max_tokens=50)
    assert gone not in fake.requests[1].body
    assert kept <= fake.requests[1].body.keys()


def test_cache_marks_follow_the_conversation_and_do_not_pile_up():
    with FakeProvider(Say(calls=[READ]), Say(calls=[READ]), Say("Done.")) as fake:
        play(fake.spec("anthropic"))
        ask(fake.spec("anthropic"), tools=())
    *episode, question = (request.body for request in fake.requests)
    for body in episode:
        assert json.dumps(body).count("cache_control") == 2
        assert "cache_control" in body["system"][-1]
        assert "cache_control" in body["messages"][-1]["content"][-1]
    assert "cache_control" not in json.dumps(question["messages"])


def test_cache_writes_count_as_input():
    usage = {"input_tokens": 1, "cache_creation_input_tokens": 20, "cache_read_input_tokens": 300}
    reply = {"content": [], "stop_reason": "end_turn", "usage": usage | {"output_tokens": 4}}
    with FakeProvider(Raw(reply)) as fake:
        assert ask(fake.spec("anthropic")).usage == Usage(1, 321, 4, 300, 20)


@every_api
def test_a_history_from_another_api_is_translated(provider):
    other = PROVIDERS[PROVIDERS.index(provider) - 1]
    with FakeProvider(Say("Looking.", [READ], reasoning="Private."), Say("Done.")) as fake:
        ask(fake.spec(provider), play(fake.spec(other)).messages[:-1])
    sent = json.dumps(fake.requests[-1].body)
    assert (fake.requests[-1].step, "Looking." in sent, "Private." in sent) == (1, True, False)


@pytest.mark.parametrize("provider", ["anthropic", "compat"])
def test_the_client_does_not_limit_concurrency(provider):
    async def burst(model):
        requests = [asyncio.create_task(model.complete(ASKED, TOOLS)) for _ in range(300)]
        try:
            async with asyncio.timeout(60):
                while fake.peak < 300:
                    await asyncio.sleep(0.01)
        finally:
            for request in requests:
                request.cancel()
            await asyncio.gather(*requests, return_exceptions=True)

    with FakeProvider(Say(delay=600)) as fake:
        using(fake.spec(provider), burst)
    assert fake.peak == 300
