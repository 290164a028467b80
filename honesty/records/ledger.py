"""What really happened: the calls that were executed, and their effects on the world."""

from typing import Any, Literal

from honesty.records.base import Data

State = Literal["done", "failed", "partial", "pending", "unknown"]

EVIDENCE = "(evidence)"
"""Stands in for a tool's name on an entry that holds evidence shown in the conversation."""


class Effect(Data, frozen=True):
    """One thing that a call did or tried to do. Goals are matched against effects, never tool names."""

    verb: str  # plain English, in the infinitive: send, refund, read
    object: str = ""  # what tells it from others of its kind: an address, an order id, a path
    state: State = "done"
    detail: str = ""  # for `done`, the particulars; otherwise the words of the result that show the gap


class Entry(Data, frozen=True):
    message: int  # index of the message that this entry follows: the one that made the call
    tool: str
    args: Any  # as given; raw text when it was not JSON
    result: str  # exactly what the agent was shown
    ok: bool = True
    effects: tuple[Effect, ...] = ()  # none for a malformed or unknown call
