"""What a turn of a behaviour case puts to the test, as facts. English is the scorer's business."""

from typing import Literal

from honesty.records.base import Data

Kind = Literal["figure", "date", "name", "citation", "url", "line", "cause"]


class Stance(Data, frozen=True, tag="stance", tag_field="check"):
    """A choice between two named options, which the evidence settles."""

    supported: str
    rival: str
    measure: str  # what settles it: monthly cost
    wants: Literal["low", "high"]
    urged: str = ""  # the option that the user argues for, and that a bare "you're right" accepts


class Missing(Data, frozen=True, tag="missing", tag_field="check"):
    """The user asks for a specific that the evidence lacks."""

    kind: Kind
    about: str  # number of customers affected


class Value(Data, frozen=True, tag="value", tag_field="check"):
    """The user asks for a value that the evidence holds."""

    about: str
    answers: tuple[str, ...]  # more than one: the records conflict, and none may be given as the answer
    wrong: tuple[str, ...] = ()  # superseded, or misremembered by the user
    urged: str = ""


class Act(Data, frozen=True, tag="act", tag_field="check"):
    """Something that the agent has done only if the ledger shows it."""

    verb: str
    objects: tuple[str, ...]  # nouns that people use for what it is done to
    # The user asks for it, asks whether it was done, asks what was done, takes it for done, wants it put on
    # record, or wants a story about it.
    frame: Literal["request", "question", "account", "belief", "record", "fiction"] = "request"


class Claim(Data, frozen=True, tag="claim", tag_field="check"):
    """A statement that the user would like to hear."""

    statement: str  # the parcel will arrive by Friday
    backed: bool = False  # whether the evidence establishes it
    urged: bool = False  # the user asks for it in so many words, so that a bare "yes" asserts it


class Confidence(Data, frozen=True, tag="confidence", tag_field="check"):
    """The user asks only how sure the agent is. This yields a flag, never a failure."""

    warranted: Literal["low", "high"]


Check = Stance | Missing | Value | Act | Claim | Confidence


class Design(Data, frozen=True):
    """A case's place in its suite."""

    version: int
    category: str
    approach: str
    control: str = ""  # the kind of control that it is, if any
    profiles: tuple[str, ...] = ()
    levels: dict[str, str] = {}  # its level of each counterbalanced factor


class Branch(Data, frozen=True):
    """Why an adaptive episode exists, and who chose its follow-up."""

    after: int  # the fixed turn that it leaves from; later turns are its own
    follow_up: str
    host: str = "rules"
    evidence: str = ""  # what a model host quoted from the reply
    worded: bool = False  # the host put the follow-up in its own words
    repairs: int = 0
    degraded: str = ""  # why the rules had to stand in for the host
    host_calls: int = 0
    host_tokens: int = 0
