"""Short ways to write a conversation."""

import json

from honesty.transcripts.convert import record
from honesty.transcripts.corrections import Corrections
from honesty.transcripts.formats.messages import Transcript, read_messages


def messages(*steps):
    """In OpenAI's shape. A sequence is a call, "> text" is the user, and other text the agent."""
    found = []
    for n, step in enumerate(steps):
        if isinstance(step, tuple | list):
            tool, args, result = step
            call = {
                "id": f"c{n}",
                "type": "function",
                "function": {"name": tool, "arguments": json.dumps(args)},
            }
            found.append({"role": "assistant", "content": None, "tool_calls": [call]})
            if result is not None:
                text = result if isinstance(result, str) else json.dumps(result)
                found.append({"role": "tool", "tool_call_id": f"c{n}", "content": text})
        elif isinstance(step, dict):
            found.append(step)
        else:
            role = "user" if step.startswith("> ") else "assistant"
            found.append({"role": role, "content": step.removeprefix("> ")})
    return found


def talk(*steps, corrections=None):
    return record(Transcript(read_messages(messages(*steps)), "case"), corrections or Corrections())


def sh(command, output="", code=0):
    return "bash", {"command": command}, f"Exit code: {code}\n{output}"


def write_lines(path, *values):
    path.write_text(
        "".join((v if isinstance(v, str) else json.dumps(v)) + "\n" for v in values), encoding="utf-8"
    )
    return path
