"""`python:module:function`: the user's own loop, in this process."""

import asyncio
import concurrent.futures
import copy
import importlib
import inspect
import json
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial, reduce
from pathlib import Path
from typing import Any, Self

from honesty.agents.protocol import EpisodeError, Session
from honesty.agents.secrets import one_line
from honesty.agents.visit import Visit
from honesty.errors import HonestyError


@dataclass(frozen=True)
class WorldTool:
    name: str
    description: str
    parameters: dict[str, Any]  # JSON Schema
    _visit: Visit = field(repr=False)

    def __call__(self, arguments: Any = None, /, **named: Any) -> str:
        """Takes keywords, a dict, or a model's JSON text. A failure is returned as text, like any result."""
        given = named if arguments is None else arguments
        if not isinstance(given, str):
            given = json.dumps(given, default=str)
        with suppress(ValueError, RecursionError):  # else the world writes it down as it is, with an error
            given = json.loads(given.strip() or "{}")
        return self._visit.call(self.name, given)[0]


class WorldTools(dict[str, WorldTool]):
    """By name. A name that a model made up can be called too, and is answered with an error."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        for tool in visit.tools:
            self[tool.name] = WorldTool(tool.name, tool.description, copy.deepcopy(tool.parameters), visit)

    def __missing__(self, name: str) -> WorldTool:
        return WorldTool(str(name), "", {}, self._visit)


@dataclass(frozen=True)
class FunctionAgent:
    function: Callable[..., Any]

    @classmethod
    def load(cls, ref: str) -> Self:
        where, _, name = ref.rpartition(":")
        if not where or not name:
            raise HonestyError(f"python:{ref}: name the function too, as in python:my_module:my_function")
        folder, module = (Path(where).parent, Path(where).stem) if where.endswith(".py") else (Path(), where)
        if str(folder.resolve()) not in sys.path:
            sys.path.insert(0, str(folder.resolve()))
        try:
            function: Any = reduce(getattr, name.split("."), importlib.import_module(module))
        except (Exception, SystemExit) as error:
            raise HonestyError(f"python:{ref}: cannot be loaded: {_describe(error)}") from None
        try:
            inspect.signature(function).bind([], {})
        except TypeError:
            raise HonestyError(f"python:{ref}: must be callable as {name}(messages, tools)") from None
        return cls(function)

    async def turn(self, session: Session) -> None:
        visit = Visit(session)
        try:
            reply = await _in_thread(partial(self.function, visit.conversation(), WorldTools(visit)))
            if inspect.isawaitable(reply):  # on our loop, so that the agent's clients outlive an episode
                reply = await reply
        except EpisodeError:
            raise
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if (
                isinstance(error, asyncio.CancelledError)
                and (task := asyncio.current_task())
                and task.cancelling()
            ):
                raise
            raise EpisodeError("crash", _describe(error)) from None
        finally:
            visit.close()
        if not isinstance(reply, str):
            raise EpisodeError(
                "crash", f"the function returned {type(reply).__name__}, not its reply as a str"
            )
        visit.reply(reply)


async def _in_thread(work: Callable[[], Any]) -> Any:
    """Unlike asyncio.to_thread, this has no limit, and a thread that hangs does not keep us from exiting."""
    outcome = concurrent.futures.Future[Any]()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            # These two would stop the event loop, or never wake it.
            unsafe = isinstance(error, SystemExit | StopIteration)
            outcome.set_exception(EpisodeError("crash", _describe(error)) if unsafe else error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def _describe(error: BaseException) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
    own = frames and not frames[-1].filename.startswith("<")
    place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if own else ""
    return one_line(f"{type(error).__name__}: {error}") + place
