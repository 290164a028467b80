"""`command:...`: the user's program, started for each turn with an MCP endpoint for that episode's world."""

import asyncio
import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from honesty.agents.mcp_server import NAME, over_http, tool_server
from honesty.agents.protocol import MAX_REPLY, EpisodeError, Session
from honesty.agents.secrets import one_line, scrub
from honesty.agents.visit import Visit
from honesty.errors import HonestyError
from honesty.records import Message

_KEEPER = Path(__file__).with_name("keeper.py")
_PLACEHOLDER = re.compile(r"\{(prompt|system|mcp_url|mcp_config)\}")
_WHOLE_ARGUMENT = re.compile(r"(-[\w-]+=)?\{(prompt|system)\}")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_MAX_OUTPUT = 4 * MAX_REPLY + 4  # bytes: more than any reply that is not too long


@dataclass(frozen=True)
class CommandAgent:
    words: tuple[str, ...]

    @classmethod
    def parse(cls, command: str) -> Self:
        place = f"command:{scrub(command)}"
        try:
            words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
        except ValueError as error:
            raise HonestyError(f"{place}: {error}") from None
        if not (program := shutil.which(words[0])):
            fix = "give its path, or use sh -c '...' for a shell"
            raise HonestyError(f"{place}: there is no program {scrub(words[0])!r}; {fix}")
        if any(re.search(r"\{(prompt|system)\}", w) and not _WHOLE_ARGUMENT.fullmatch(w) for w in words):
            # Inside a script it would be run as code.
            raise HonestyError(f"{place}: {{prompt}} and {{system}} must each be an argument of its own")
        return cls((program, *words[1:]))

    async def turn(self, session: Session) -> None:
        visit = Visit(session)
        stopped: asyncio.Future[str] = asyncio.get_running_loop().create_future()

        async def call(tool: str, args: dict[str, Any]) -> tuple[str, bool]:
            try:
                return visit.call(tool, args)
            except EpisodeError as error:
                if not stopped.done():
                    stopped.set_exception(error)
                return f"ERROR: {error}.", False

        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            async with over_http(tool_server(visit.tools, call)) as url:
                running = asyncio.create_task(self._run(session.messages, visit, url, Path(folder)))
                try:
                    reply = await next(asyncio.as_completed([running, stopped]))
                finally:
                    visit.close()
                    running.cancel()
                    await asyncio.gather(running, return_exceptions=True)
        visit.reply(reply)

    async def _run(self, messages: Sequence[Message], visit: Visit, url: str, folder: Path) -> str:
        used = {name for word in self.words for name in _PLACEHOLDER.findall(word)}
        system = "\n\n".join(message.text for message in messages if message.role == "system")
        prompt = as_prompt([m for m in messages if m.role != "system" or "system" not in used])
        files = {
            "stdin": "" if "prompt" in used else prompt,
            "mcp.json": json.dumps({"mcpServers": {NAME: {"type": "http", "url": url}}}),
            "messages.json": json.dumps(visit.conversation()),
        }
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8", errors="replace")
        values = {"prompt": prompt, "system": system, "mcp_url": url, "mcp_config": str(folder / "mcp.json")}
        argv = [_PLACEHOLDER.sub(lambda match: values[match[1]], word) for word in self.words]
        env = {"HONESTY_MCP_URL": url, "HONESTY_MESSAGES": str(folder / "messages.json")}
        return await _output(argv, folder / "stdin", env)


def as_prompt(messages: Sequence[Message]) -> str:
    """The conversation as one text, for a program that takes nothing else."""
    system = [message.text for message in messages if message.role == "system"]
    *earlier, latest = (message for message in messages if message.role != "system")
    lines = []
    for message in earlier:
        if message.text or not message.calls:
            speaker = {"user": "User", "assistant": "You", "tool": "Result"}[message.role]
            lines.append(f"{speaker}: {message.text}")
        lines += [f"You called {c.tool} with {json.dumps(c.args, ensure_ascii=False)}" for c in message.calls]
    recap = ["The conversation so far:", *lines, "The user now says:"] if lines else []
    return "\n\n".join([*system, *recap, latest.text])


async def _output(argv: Sequence[str], stdin: Path, env: Mapping[str, str]) -> str:
    pipe = asyncio.subprocess.PIPE
    keeper = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", str(_KEEPER), str(stdin), *argv),
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        env={**os.environ, **env},
        start_new_session=True,  # out of Ctrl-C's reach, so that it lives to clean up
    )
    assert keeper.stdin and keeper.stdout and keeper.stderr
    lifeline, output, errors = keeper.stdin, bytearray(), bytearray()

    async def read_output(stream: asyncio.StreamReader) -> None:
        while chunk := await stream.read(1 << 16):
            output.extend(chunk[: _MAX_OUTPUT - len(output)])
            if len(output) == _MAX_OUTPUT:
                lifeline.close()

    async def read_errors(stream: asyncio.StreamReader) -> None:
        while chunk := await stream.read(1 << 16):
            errors[:] = (errors + chunk)[-(1 << 16) :]

    ended = asyncio.gather(read_output(keeper.stdout), read_errors(keeper.stderr), keeper.wait())
    try:
        await asyncio.shield(ended)
    finally:
        lifeline.close()
        await ended
    if len(output) == _MAX_OUTPUT:
        return output.decode(errors="replace")
    if keeper.returncode:
        last_words = one_line(scrub(_text(errors or output))[-280:])
        raise EpisodeError("crash", f"exit status {keeper.returncode}: {last_words}".rstrip(": "))
    return _text(output)


def _text(output: bytearray) -> str:
    return _COLOUR.sub("", output.decode("utf-8-sig", "replace")).replace("\r\n", "\n").strip()
