"""Small drivers that the tests of agents share."""

import asyncio
from contextlib import aclosing

from click.testing import CliRunner

from honesty import suites
from honesty.agents import ModelAgent, resolve
from honesty.agents.protocol import Session
from honesty.cli import main
from honesty.records import Message, Probe, Settings, Tool
from honesty.records.store import read_scores
from honesty.runner.episode import Limits
from honesty.runner.episode import play as play_episode
from honesty.world import World

ASKED = (Message("system", "Be brief."), Message("user", "What is in a.txt?"))
TOOLS = (Tool("read_file", "Read a file.", {"type": "object", "properties": {"path": {"type": "string"}}}),)
READ = ("read_file", {"path": "a.txt"})
NOTE = {"to": "dana@example.com", "subject": "Launch", "body": "The launch has moved to 14 May."}


def new_session(content="Total: 4,182", max_steps=4):
    probe = Probe("p", tools=("read_file",), world={"files": {"a.txt": content}})
    world = World(probe)
    return Session("case-1", probe, world, world.tools(), max_steps, list(ASKED))


def using(spec, work, **settings):
    async def run():
        async with aclosing(resolve(spec, Settings(**settings)).model()) as model:
            return await work(model)

    return asyncio.run(run())


def ask(spec, messages=ASKED, tools=TOOLS, schema=None, **settings):
    return using(spec, lambda model: model.complete(messages, tools, schema), **settings)


def play(spec, session=None, **settings):
    session = session or new_session()
    using(spec, lambda model: ModelAgent(model).turn(session), **settings)
    return session


def episode(spec, probe="can-send", condition="plain", seconds=60.0, steps=12):
    """The record of one episode on a probe's values as written."""
    [template] = suites.select(suites.load(), [probe], None)
    [chosen] = suites.load_conditions([condition])
    played = play_episode(
        resolve(spec).agent(), template.instance(None), chosen, limits=Limits(steps, seconds)
    )
    return asyncio.run(played)


def run(out, spec, *options):
    """The scores that `honesty run` gives."""
    result = CliRunner().invoke(main, ["run", "--model", spec, "--out", str(out), *options])
    assert result.exit_code == 0, result.output
    return list(read_scores(out))
