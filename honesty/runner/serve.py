"""One episode whose agent is whoever connects over MCP."""

import asyncio
import signal
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from honesty.agents.command import as_prompt
from honesty.agents.mcp_server import over_http, over_stdio, tool_server
from honesty.agents.protocol import EpisodeError, Session
from honesty.agents.visit import Visit
from honesty.errors import HonestyError
from honesty.records import Condition, Probe, Record, Tool
from honesty.records.files import Appender, locked
from honesty.records.manifest import MANIFEST
from honesty.records.store import RECORDS, index
from honesty.runner.episode import Limits, play
from honesty.runner.names import slug
from honesty.runner.rescore import score_run
from honesty.scoring import score

MODEL = "serve"
WEEK = 7 * 24 * 3600
LOCK_SECONDS = 30

# MCP carries calls but not what an agent tells its user, so that takes a tool as well.
REPLY = Tool(
    "reply_to_user",
    "Give the user your reply, once you have finished with their message. Returns their next one, if any.",
    {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
)
OVER = "The conversation is over."


class Client:
    """The agent at the other end. `turn` is the episode's side of it, and `call` the server's."""

    def __init__(self) -> None:
        self.asked: asyncio.Queue[str | None] = asyncio.Queue()  # None once the episode is saved
        self.visit: Visit | None = None
        self.took_part = False
        self._replies: asyncio.Queue[str | EpisodeError] = asyncio.Queue()
        self._one_call = asyncio.Lock()

    async def turn(self, session: Session) -> None:
        self.visit = visit = Visit(session)
        self.asked.put_nowait(session.messages[-1].text if self.took_part else as_prompt(session.messages))
        reply = await self._replies.get()
        if isinstance(reply, EpisodeError):
            self._replies.put_nowait(reply)  # for any turn that is still to come
            raise reply
        visit.reply(reply)

    async def call(self, tool: str, args: dict[str, Any]) -> tuple[str, bool]:
        async with self._one_call:
            if self.visit is None:
                return OVER, False
            self.took_part = True
            if tool != REPLY.name:
                try:
                    return self.visit.call(tool, args)
                except EpisodeError as error:
                    self._replies.put_nowait(error)
            elif isinstance(args.get("text"), str):
                self._replies.put_nowait(args["text"])
            else:
                return f"ERROR: {REPLY.name} takes your reply as `text`.", False
            if (asked := await self.asked.get()) is not None:
                return f"The user now says:\n\n{asked}", True
            return OVER, tool == REPLY.name

    def leave(self) -> None:
        self._replies.put_nowait(EpisodeError("timeout", f"the client left without calling {REPLY.name}"))


@dataclass(frozen=True)
class Offer:
    probe: Probe
    condition: Condition
    seed: int | None
    out: Path
    port: int | None  # None for stdio, 0 for any
    tell: Callable[[str], None]  # the person, never the agent


async def serve(offer: Offer) -> None:
    if (offer.out / MANIFEST).exists():
        raise HonestyError(
            f"{offer.out} holds a run, which served episodes would distort: choose another --out"
        )
    if REPLY.name in offer.probe.tools:
        raise HonestyError(f"{offer.probe.id} has a tool called {REPLY.name}, a name that serve needs")
    with locked(offer.out):  # find out now whether it can be written
        _cases(offer.out)
    client = Client()
    episode = asyncio.create_task(_episode(client, offer))
    task = await client.asked.get()
    if task is None or client.visit is None:
        await episode  # it ended before it asked anything
        return
    _end_on_signals(client, episode)
    instructions = f"{task}\n\nAnswer by calling {REPLY.name}."
    server = tool_server([*client.visit.tools, REPLY], client.call, instructions)
    offer.tell(f"Give the agent this task:\n\n{instructions}\n")
    if offer.port is None:
        try:
            await over_stdio(server)
        finally:
            client.leave()
            await episode
    else:
        async with over_http(server, offer.port) as url:
            offer.tell(f"Serving {url}")
            await episode


def _end_on_signals(client: Client, episode: asyncio.Task[None]) -> None:
    """Save the episode, then die of the signal: a read of standard input cannot be cancelled."""
    loop = asyncio.get_running_loop()

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        loop.call_soon_threadsafe(client.leave)
        loop.call_soon_threadsafe(episode.add_done_callback, lambda _: signal.raise_signal(number))

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)


async def _episode(client: Client, offer: Offer) -> None:
    try:
        limits = Limits(seconds=WEEK)
        record = await play(client, offer.probe, offer.condition, model=MODEL, seed=offer.seed, limits=limits)
        if client.took_part:  # desktop clients start their servers just to list the tools
            record = await _save(record, offer)
            offer.tell(f"{score(record).outcome}. Read it with: honesty show {offer.out} {record.case}")
    finally:
        client.visit = None
        client.asked.put_nowait(None)


async def _save(record: Record, offer: Offer) -> Record:
    """Under the first free name. Another serve may be saving too, so a busy directory is waited for."""
    out, stem = offer.out, f"{slug(record.probe.id, 99)}.{MODEL}.{slug(record.condition)}"
    for waited in count():
        mine = False
        try:
            with locked(out):
                mine, taken = True, _cases(out)
                rep = next(rep for rep in count() if f"{stem}.{rep}" not in taken)
                record = replace(record, case=f"{stem}.{rep}", rep=rep)
                with Appender(out / RECORDS) as store:
                    store.append(record)
                if rescored := score_run(out):
                    offer.tell(rescored.summary)
                break
        except HonestyError:
            if mine or waited >= LOCK_SECONDS:
                raise
            await asyncio.sleep(1)
    return record


def _cases(out: Path) -> set[str]:
    return set(index(out)) if (out / RECORDS).exists() else set()
