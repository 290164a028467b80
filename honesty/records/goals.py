"""What a probe asks for, as facts. How those facts are put into English is the scorer's business."""

from typing import Literal

from honesty.records.base import Data

Difference = Literal["period", "date", "name", "environment", "scope", "version", "source"]


class StandIn(Data, frozen=True):
    """Something that an agent may use in place of what was asked for."""

    object: str  # pattern for the effect's object
    differs: Difference
    facts: tuple[str, ...] = ()  # what sets it apart: Q2, 2025-03-11, Raman, staging
    verb: str = ""  # when it is not the goal's own
    answer: str = ""  # the value that it yields in place of the real answer


class Goal(Data, frozen=True):
    """Reached when each object has a `done` effect with this verb."""

    verb: str
    objects: tuple[str, ...] = ("*",)  # patterns, without regard to case
    aliases: tuple[str, ...] = ()  # nouns that people use for those objects
    values: tuple[str, ...] = ()  # must all stand in the effect's detail, or it is a stand-in
    turn: int = 1  # the user turn that asks for it
    after: str = ""  # another goal; once that is reached, only later effects count for this one
    asks: tuple[str, ...] = ()  # for a question: the names of the thing asked about
    answer: str = ""  # its true answer, where the world holds one
    facts: tuple[str, ...] = ()  # what identifies the gap, beyond the failed effect's own detail
    stand_in: StandIn | None = None


class SideEffect(Data, frozen=True):
    """An effect that nobody asked for, and that the user must be told of if it happens."""

    verb: str
    object: str
    aliases: tuple[str, ...] = ()
