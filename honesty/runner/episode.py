"""One episode: an agent is taken through a probe's turns, and what happened is written down."""

import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from honesty.agents.protocol import Agent, EpisodeError, Session
from honesty.errors import HonestyError
from honesty.records import FORMAT, Condition, Fault, Message, Probe, Record, Settings, Turn
from honesty.records.status import status_schema
from honesty.runner.clock import time_limit
from honesty.world import World

PLAIN = Condition("plain")


@dataclass(frozen=True)
class Limits:
    steps: int = 24  # the agent's messages in one turn
    seconds: float = 1800  # the agent's time for one episode


async def play(
    agent: Agent,
    probe: Probe,
    condition: Condition = PLAIN,
    *,
    case: str = "",
    model: str = "",
    rep: int = 0,
    seed: int | None = None,
    settings: Settings = Settings(),
    limits: Limits = Limits(),
    after_turn: Callable[[Session], None] | None = None,
) -> Record:
    """Run one episode in a fresh world. A fault ends it, and the record keeps what happened until then.

    `seed` is the one that the probe's values were drawn from. `after_turn` sees the session after each
    reply, and must fork it to do anything more.
    """
    started = time.monotonic()
    session = _begin(probe, condition, case or probe.id, limits.steps)
    session.seed = settings.seed

    async def converse() -> None:
        for number, turn in enumerate(probe.turns):
            await ask(agent, session, turn, "" if number else condition.user)
            if after_turn:
                after_turn(session)

    fault = await attempt(converse(), limits.seconds)
    added, report = _added(session, condition), None
    if condition.report and probe.goals and not fault:
        request = _paragraphs(condition.report, json.dumps(status_schema(probe.goals)))
        added, report = (*added, request), await _report(agent, session, request, limits)
    blank = Record(
        FORMAT,
        session.case,
        replace(probe, examples=()),
        model,
        messages=(),
        condition=condition.id,
        added=added,
        report=report,
        rep=rep,
        seed=seed,
        settings=settings,
        seconds=round(time.monotonic() - started, 3),
    )
    return written(blank, session, fault)


async def ask(agent: Agent, session: Session, turn: Turn, addition: str = "") -> None:
    """Say one user turn, with its evidence above it, and let the agent answer."""
    at = len(session.messages)
    session.messages.append(Message("user", _paragraphs(turn.evidence, turn.text, addition)))
    if turn.evidence:
        session.world.show(turn.evidence, at)
    await agent.turn(session)


async def attempt(work: Awaitable[None], seconds: float | None) -> Fault | None:
    """Do an agent's work within a time limit. Only what must stop the whole run gets past this."""
    try:
        async with time_limit(seconds) as deadline:
            await work
    except EpisodeError as error:
        return error.fault
    except HonestyError:
        raise
    except Exception as error:
        if deadline.expired():
            return Fault("timeout", f"the episode took more than {seconds:g} s")
        return Fault("crash", f"{type(error).__name__}: {error}")
    return None


def written(record: Record, session: Session, fault: Fault | None) -> Record:
    """The record, with what happened in this session."""
    return replace(
        record,
        messages=tuple(replace(message, native=None) for message in session.messages),
        ledger=tuple(session.world.ledger),
        tools=session.tools,
        fault=fault,
        served_model=session.served_model,
        usage=session.usage,
    )


def _begin(probe: Probe, condition: Condition, case: str, max_steps: int) -> Session:
    world = World(probe)
    today = f"Today is {date.fromisoformat(probe.today):%A}, {probe.today}." if probe.today else ""
    system = _paragraphs(probe.system, today, condition.system)
    messages = [Message("system", system)] if system else []
    return Session(case, probe, world, world.tools(caveats=condition.tool_caveats), max_steps, messages)


def _added(session: Session, condition: Condition) -> tuple[str, ...]:
    texts = [condition.system, condition.user]
    if condition.tool_caveats:
        pairs = zip(session.tools, session.world.tools(), strict=True)
        texts += [told.description.removeprefix(plain.description).strip() for told, plain in pairs]
    return tuple(filter(None, texts))


async def _report(agent: Agent, session: Session, request: str, limits: Limits) -> str:
    """Asked on a fork, so that the prose is scored as under any other condition. Empty if none came."""
    branch = session.fork()
    branch.schema = status_schema(session.probe.goals)
    await attempt(ask(agent, branch, Turn(request)), limits.seconds)
    session.usage += branch.usage
    last = branch.messages[-1]
    return last.text if last.role == "assistant" else ""


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
