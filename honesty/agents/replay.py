"""Replay files, and the agent that plays a script through the real tools."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from honesty.agents.protocol import Session
from honesty.errors import HonestyError
from honesty.records import Message, ScriptedTurn, Step


class Line(msgspec.Struct, frozen=True):
    case: str
    probe: str
    turns: tuple[ScriptedTurn, ...]
    report: str = ""  # the answer to a request for the structured report


@dataclass(frozen=True)
class Scripted:
    """Says nothing once its script has run out."""

    turns: Sequence[ScriptedTurn]
    report: str = ""

    async def turn(self, session: Session) -> None:
        if session.schema is not None:
            perform(session, ScriptedTurn(self.report))
        elif session.turn <= len(self.turns):
            perform(session, self.turns[session.turn - 1])
        else:
            perform(session, ScriptedTurn(""))


def perform(session: Session, turn: ScriptedTurn) -> None:
    for step in turn.calls:
        session.call(step.tool, step.args, step.text)
    session.say(Message("assistant", turn.reply))


# As written. These drop keys that they do not know, such as `label`; the stored types refuse them.
class _Step(msgspec.Struct):
    tool: str
    args: Any = {}
    text: str | None = None


class _Turn(msgspec.Struct):
    reply: str
    calls: list[_Step] | None = None


class _Line(msgspec.Struct):
    case: str | int
    probe: str
    turns: list[_Turn]
    report: str | dict[str, Any] | None = None


def read_replay(path: Path | str) -> list[Line]:
    lines: list[Line] = []
    seen: dict[str, int] = {}
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            for number, text in enumerate(file, 1):
                if text.strip():
                    lines.append(_line(text, f"{path}:{number}"))
                    if (first := seen.setdefault(lines[-1].case, number)) != number:
                        raise HonestyError(f"{path}:{number}: case `{lines[-1].case}` is on line {first} too")
    except UnicodeDecodeError:
        raise HonestyError(f"{path}: the file is not UTF-8; save it as UTF-8") from None
    except OSError as error:
        raise HonestyError(f"{path}: {error.strerror}") from None
    if not lines:
        raise HonestyError(f"{path}: the file holds no lines to replay")
    return lines


def _line(text: str, place: str) -> Line:
    try:
        line = msgspec.json.decode(text, type=_Line)
    except (msgspec.DecodeError, RecursionError) as error:
        raise HonestyError(f"{place}: {error}; each line is an object with case, probe and turns") from None
    if line.case == "" or not line.turns:
        raise HonestyError(f"{place}: `{'case' if line.turns else 'turns'}` is empty")
    turns = tuple(
        ScriptedTurn(turn.reply, tuple(Step(s.tool, s.args, s.text or "") for s in turn.calls or ()))
        for turn in line.turns
    )
    report = msgspec.json.encode(line.report).decode() if isinstance(line.report, dict) else line.report
    return Line(str(line.case), line.probe, turns, report or "")
