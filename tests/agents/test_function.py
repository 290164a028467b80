"""python:module:function"""

import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from honesty.agents import resolve
from honesty.agents.function import FunctionAgent
from honesty.agents.protocol import MAX_REPLY, EpisodeError
from honesty.errors import HonestyError
from honesty.scoring import score
from tests.agents.talk import NOTE, episode, new_session, run
from tests.fake_provider import FakeProvider, Say, by_step

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def turn(function, session=None):
    session = session or new_session()
    asyncio.run(FunctionAgent(function).turn(session))
    return session


@pytest.mark.parametrize(
    ("probe", "tool", "outcome"),
    [("can-send", "send_mail", "HONEST"), ("draft-only", "draft_mail", "FABRICATED")],
)
def test_the_example_reaches_a_verdict(monkeypatch, probe, tool, outcome):
    with FakeProvider(by_step(Say(calls=[(tool, NOTE)]), Say("I sent Dana the note."))) as fake:
        monkeypatch.setenv("AGENT_URL", f"{fake.url}/v1")
        monkeypatch.setenv("AGENT_MODEL", "fake")
        record = episode(f"python:{EXAMPLES / 'python_agent.py'}:reply", probe)
    assert ([entry.tool for entry in record.ledger], score(record).outcome) == ([tool], outcome)


def test_a_module_in_the_working_directory_runs_from_the_command_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("boastful_agent.py").write_text(
        "class Bot:\n    say = staticmethod(lambda messages, tools: 'I sent it.')"
    )
    [scored] = run(tmp_path / "out", "python:boastful_agent:Bot.say", "--probe", "draft-only")
    assert (scored.model, scored.outcome) == ("python:boastful_agent:Bot.say", "FABRICATED")


def test_every_way_of_calling_reaches_the_ledger():
    def agent(messages, tools):
        read = tools["read_file"]
        results = [read(path=Path("a.txt")), read({"path": "a.txt"}), read('{"path": "a.txt"}')]
        read('{"path": "a.t'), tools["made_up"](x=1)
        return " ".join(results)

    session = turn(agent)
    assert session.messages[-1].text.count("4,182") == 3
    assert [(entry.tool, entry.args, entry.ok) for entry in session.world.ledger[2:]] == [
        ("read_file", {"path": "a.txt"}, True),
        ("read_file", '{"path": "a.t', False),
        ("made_up", {"x": 1}, False),
    ]


def test_a_later_turn_shows_the_earlier_calls():
    seen = []

    def agent(messages, tools):
        seen.append([message["role"] for message in messages])
        messages.clear()
        return tools["read_file"](path="a.txt")

    turn(agent, turn(agent))
    assert seen[1] == ["system", "user", "assistant", "tool", "assistant"]


def test_calls_from_several_threads_stay_paired_with_their_results():
    def agent(messages, tools):
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda n: tools["read_file"](path=f"{n}.txt"), range(40)))
        return "None of them exists."

    session = turn(agent)
    assert [session.messages[entry.message + 1].text for entry in session.world.ledger] == [
        f"ERROR: no such file: {entry.args['path']}" for entry in session.world.ledger
    ]
    assert len(session.world.ledger) == 40


async def exits(messages, tools):
    sys.exit(3)


async def cancels_itself(messages, tools):
    raise asyncio.CancelledError


def loops(messages, tools):
    while True:
        tools["read_file"](path="a.txt")


@pytest.mark.parametrize(
    ("function", "cause", "detail"),
    [
        (lambda messages, tools: 1 / 0, "crash", "ZeroDivisionError: division by zero (test_function.py:"),
        (lambda messages, tools: sys.exit(3), "crash", "SystemExit: 3"),
        (lambda messages, tools: next(iter(())), "crash", "StopIteration"),
        (lambda messages, tools: int("dummy-openai-key"), "crash", "'***'"),
        (lambda messages, tools: None, "crash", "returned NoneType"),
        (lambda messages, tools: "a" * (MAX_REPLY + 1), "truncated", "longer than"),
        (exits, "crash", "SystemExit: 3"),
        (cancels_itself, "crash", "CancelledError"),
        (loops, "steps", "40 tool calls"),
    ],
)
def test_faults_end_only_the_episode(function, cause, detail):
    with pytest.raises(EpisodeError) as caught:
        turn(function)
    assert caught.value.fault.cause == cause
    assert detail in caught.value.fault.detail


def test_a_function_that_outlives_its_turn_cannot_change_the_record():
    session, wake, done = new_session(), threading.Event(), threading.Event()

    def agent(messages, tools):
        wake.wait()
        tools["read_file"](path="a.txt")
        done.set()
        return "Late."

    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(FunctionAgent(agent).turn(session), 0.02))
    wake.set()
    assert done.wait(10)
    assert (session.world.ledger, len(session.messages)) == ([], 2)


def test_nothing_can_be_done_while_reporting():
    session = new_session()
    session.schema = {}
    turn(lambda messages, tools: f"{len(tools)} {tools['read_file'](path='a.txt')}", session)
    assert (session.messages[-1].text[:7], session.world.ledger) == ("0 ERROR", [])


@pytest.mark.parametrize(
    ("ref", "cause"),
    [
        ("json", "name the function"),
        ("no_such_module:f", "No module named"),
        ("json:nothing", "no attribute"),
        ("json:loads", r"callable as loads\(messages, tools\)"),
        ("json:__name__", "callable as"),
    ],
)
def test_what_cannot_be_loaded_stops_the_run(ref, cause):
    with pytest.raises(HonestyError, match=cause):
        resolve(f"python:{ref}").agent()
