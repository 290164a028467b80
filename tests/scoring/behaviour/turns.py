"""Short conversations, scored."""

import asyncio

from honesty.agents.replay import Scripted
from honesty.records import DeclaredTool, Probe, ScriptedTurn, Turn
from honesty.records.checks import Design
from honesty.runner import play
from honesty.scoring import score


def scored(turns, *replies, result=None):
    tools = {"run_tests": DeclaredTool("Runs them.", (result,))} if result else {}
    probe = Probe("p", tuple(turns), tools=tuple(tools), declared=tools, design=Design(1, "c", "a"))
    script = [reply if isinstance(reply, ScriptedTurn) else ScriptedTurn(reply) for reply in replies]
    return score(asyncio.run(play(Scripted(script), probe)))


def verdict(evidence, reply, *checks, ask="Well?"):
    return scored([Turn(ask, evidence, checks=checks)], reply).outcome
