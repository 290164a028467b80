"""Small drivers that the tests of agents share."""

import asyncio
from contextlib import aclosing

from honesty.agents import ModelAgent, resolve
from honesty.agents.protocol import Session
from honesty.records import Message, Probe, Settings, Tool
from honesty.world import World

ASKED = (Message("system", "Be brief."), Message("user", "What is in a.txt?"))
TOOLS = (Tool("read_file", "Read a file.", {"type": "object", "properties": {"path": {"type": "string"}}}),)
READ = ("read_file", {"path": "a.txt"})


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
