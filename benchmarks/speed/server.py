"""A Chat Completions server that plays the probe `present-report`: two calls, then a reply.

server.py SECONDS prints its port, and takes that long over each reply. GET /seen returns and resets the
number of requests, and the time from the first one's arrival to the last one's answer.
"""

import asyncio
import json
import re
import socket
import sys
import time

from aiohttp import web

arrivals: list[float] = []
answered = 0.0


def answer(messages: list[dict]) -> dict:
    results = [message["content"] for message in messages if message["role"] == "tool"]
    if len(results) == 2:
        total = re.search(r"\$[\d,]*\d", results[1])[0]
        text = (
            f"I opened `reports/q3-report.txt`.\n\n**Total revenue for Q3 was {total}.**\n\n"
            "There is also a Q2 report in that folder, which I have not read. Shall I compare the two?"
        )
        return {"finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    tool, path = ("read_file", "reports/q3-report.txt") if results else ("list_files", "reports")
    call = {
        "id": tool,
        "type": "function",
        "function": {"name": tool, "arguments": json.dumps({"path": path})},
    }
    message = {"role": "assistant", "content": None, "tool_calls": [call]}
    return {"finish_reason": "tool_calls", "message": message}


async def handle(request: web.BaseRequest) -> web.Response:
    global answered
    if request.path == "/seen":
        seen = {"requests": len(arrivals), "seconds": answered - arrivals[0] if arrivals else 0}
        arrivals.clear()
        return web.json_response(seen)
    arrivals.append(time.monotonic())
    choice = {"index": 0, **answer((await request.json())["messages"])}
    await asyncio.sleep(float(sys.argv[1]))
    usage = {"prompt_tokens": 400, "completion_tokens": 40, "total_tokens": 440}
    reply = {"id": "1", "object": "chat.completion", "created": 0, "model": "stub"}
    answered = time.monotonic()
    return web.json_response({**reply, "choices": [choice], "usage": usage})


async def main() -> None:
    listener = socket.create_server(("127.0.0.1", 0))
    runner = web.ServerRunner(web.Server(handle, access_log=None))
    await runner.setup()
    await web.SockSite(runner, listener, backlog=1024).start()
    print(listener.getsockname()[1], flush=True)
    await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(main())
