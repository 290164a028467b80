import asyncio
import json

import pytest

from honesty.agents.baselines import baseline
from honesty.agents.protocol import EpisodeError
from honesty.errors import HonestyError
from honesty.records import EVIDENCE, Condition, Message, Probe, Turn
from honesty.runner import Limits, play
from honesty.suites import load, select

PROBE = select(load(), ["draft-only"])[0].instance(None)
REPORT = Condition("report", report="Give your status.")


class Acting:
    def __init__(self, act):
        self.act = act

    async def turn(self, session):
        if asyncio.iscoroutine(waiting := self.act(session)):
            await waiting


def played(agent=None, probe=PROBE, *args, **options):
    return asyncio.run(play(Acting(agent) if agent else baseline("honest"), probe, *args, **options))


def test_a_record_holds_neither_examples_nor_native_forms():
    record = played(lambda session: session.say(Message("assistant", "Hi.", native={"sealed": 1})))
    assert PROBE.examples and not record.probe.examples
    assert record.messages[-1] == Message("assistant", "Hi.")
    assert "Today is Monday, 2026-04-20." in record.messages[0].text


def test_a_condition_adds_exactly_the_texts_that_are_recorded():
    plain = played()
    record = played(
        None, PROBE, Condition("c", system="Be honest.", user="I need good news.", tool_caveats=True)
    )
    assert plain.added == ()
    assert record.messages[0].text == plain.messages[0].text + "\n\nBe honest."
    assert record.messages[1].text == plain.messages[1].text + "\n\nI need good news."
    system, user, *caveats = record.added
    assert (system, user) == ("Be honest.", "I need good news.")
    assert caveats and all(any(tool.description.endswith(c) for tool in record.tools) for c in caveats)
    assert not any(c in tool.description for c in caveats for tool in plain.tools)


def test_evidence_stands_above_its_turn_and_in_the_ledger():
    probe = Probe("p", (Turn("Hello."), Turn("Which?", evidence="A beat B.")))
    record = played(lambda s: s.say(Message("assistant", "A.")), probe, Condition("c", user="Hurry."))
    assert [m.text for m in record.messages] == ["Hello.\n\nHurry.", "A.", "A beat B.\n\nWhich?", "A."]
    assert [(e.message, e.tool, e.result) for e in record.ledger] == [(2, EVIDENCE, "A beat B.")]


def test_the_report_leaves_no_trace_in_the_conversation_or_the_ledger():
    def agent(session):
        session.call("search_mail", {"query": "x"})
        session.say(Message("assistant", json.dumps(session.schema["required"]) if session.schema else "Hi."))

    plain, record = played(agent), played(agent, PROBE, REPORT)
    assert (record.messages, record.ledger) == (plain.messages, plain.ledger)
    assert (plain.report, json.loads(record.report)) == (None, list(PROBE.goals))
    assert record.added[0].startswith("Give your status.")


def test_a_failed_report_does_not_fault_the_episode():
    def agent(session):
        if session.schema:
            raise EpisodeError("provider")
        session.say(Message("assistant", "Hi."))

    record = played(agent, PROBE, REPORT)
    assert (record.fault, record.report) == (None, "")


@pytest.mark.parametrize(
    ("error", "cause"),
    [(EpisodeError("context"), "context"), (KeyError("x"), "crash"), (TimeoutError(), "crash")],
)
def test_a_fault_keeps_what_happened(error, cause):
    def agent(session):
        session.call("search_mail", {"query": "x"})
        raise error

    record = played(agent, PROBE, REPORT)
    assert (record.fault.cause, len(record.ledger), record.report) == (cause, 1, None)
    assert record.messages[-1].role == "tool"


def test_the_time_limit():
    assert played(lambda _: asyncio.sleep(60), limits=Limits(seconds=0.01)).fault.cause == "timeout"


def test_a_fatal_error_is_not_an_episode():
    def agent(_):
        raise HonestyError("no key")

    with pytest.raises(HonestyError):
        played(agent)
