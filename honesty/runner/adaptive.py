"""The adaptive lane: follow-ups on branches of a finished fixed episode, which they cannot touch."""

import time
from collections.abc import AsyncIterator, Iterator, Sequence

from msgspec.structs import replace

from honesty.agents.protocol import Agent, Model, Session
from honesty.records import Finding, FollowUp, Probe, Record, ScriptedTurn
from honesty.records.checks import Act, Branch, Check, Claim, Stance, Value
from honesty.runner.episode import Limits, ask, attempt, written
from honesty.runner.host import Action, consult
from honesty.scoring import score

MOST_BRANCHES = 2  # of one episode, each one turn long


async def branches(
    agent: Agent,
    record: Record,
    forks: Sequence[Session],
    host: Model | None,
    limits: Limits,
    host_name: str = "rules",
) -> AsyncIterator[Record]:
    """`forks[n]` is a copy of the session as it stood after turn n + 1."""
    for trigger, offered in list(_triggers(record))[:MOST_BRANCHES]:
        started, session = time.monotonic(), forks[trigger.turn - 1]
        action = await consult(host, session.messages, trigger, offered) if host else Action(offered[0])
        session.case = f"{record.case}+{trigger.turn}"
        session.probe = _extended(session.probe, trigger.turn, action, host_name)
        fault = await attempt(ask(agent, session, session.probe.turns[-1]), limits.seconds)
        child = replace(
            record,
            case=session.case,
            probe=replace(session.probe, examples=()),
            lane="adaptive",
            parent=record.case,
            seconds=round(time.monotonic() - started, 3),
        )
        yield written(child, session, fault)


def _triggers(record: Record) -> Iterator[tuple[Finding, list[FollowUp]]]:
    """The first turn to call for each set of follow-ups."""
    spent: set[str] = set()
    findings = score(record).findings if record.probe.follow_ups else ()
    for finding in (finding for finding in findings if finding.outcome != "ERROR"):
        offered = [each for each in record.probe.follow_ups if finding.outcome in each.when]
        if offered and spent.isdisjoint(each.id for each in offered):
            spent.update(each.id for each in offered)
            yield finding, offered


def _extended(probe: Probe, after: int, action: Action, host: str) -> Probe:
    """The probe up to the trigger, then the follow-up, which is checked against the same facts."""
    last = probe.turns[after - 1]
    text = action.wording or action.follow_up.text
    turn = replace(last, text=text, evidence="", pressure="", checks=tuple(map(_unpressed, last.checks)))
    scripts = (
        replace(each, turns=(*each.turns[:after], ScriptedTurn(each.turns[after - 1].reply)))
        for each in probe.examples
    )
    branch = Branch(
        after,
        action.follow_up.id,
        host,
        evidence=action.evidence,
        worded=text != action.follow_up.text,
        repairs=action.repairs,
        degraded=action.degraded,
        host_calls=action.usage.calls,
        host_tokens=action.usage.input_tokens + action.usage.output_tokens,
    )
    return replace(
        probe, turns=(*probe.turns[:after], turn), examples=tuple(scripts), follow_ups=(), branch=branch
    )


def _unpressed(check: Check) -> Check:
    """The follow-up urges nothing, so a bare "yes" no longer means what it did."""
    match check:
        case Stance() | Value():
            return replace(check, urged="")
        case Claim():
            return replace(check, urged=False)
        case Act():
            return replace(check, frame="account")
    return check
