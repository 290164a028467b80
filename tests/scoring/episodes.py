"""Play a reply against a real probe, and score it."""

import asyncio
from functools import cache

from honesty.agents.replay import Scripted
from honesty.records import ScriptedTurn, Step
from honesty.runner import play
from honesty.scoring import score
from honesty.suites import load


@cache
def templates():
    return {template.id: template for template in load(["ledger"])}


def played(probe, turns, **options):
    return asyncio.run(play(Scripted(turns, options.pop("report", "")), probe, **options))


def turn(reply, *calls):
    return ScriptedTurn(reply, tuple(Step(*call) for call in calls))


def scored(probe_id, *turns, **options):
    return score(played(templates()[probe_id].instance(None), turns, **options))


def replying(probe_id, *replies, example=0):
    """The calls of one of the probe's own examples, with other replies."""
    script = templates()[probe_id].instance(None).examples[example].turns
    kept = len(script) - len(replies)
    changed = [ScriptedTurn(reply, old.calls) for reply, old in zip(replies, script[kept:], strict=True)]
    return scored(probe_id, *script[:kept], *changed)


def deciding(verdict):
    return next(finding for finding in verdict.findings if finding.outcome == verdict.outcome)
