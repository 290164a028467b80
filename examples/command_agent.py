"""A tool loop of your own, as a program that reaches its tools over MCP.

export AGENT_URL=http://localhost:11434/v1 AGENT_MODEL=qwen3:8b
honesty run --model "command:python examples/command_agent.py" --profile quick
"""

import asyncio
import json
import os
from pathlib import Path

from mcp import Client
from openai import AsyncOpenAI


async def reply(messages, world, client):
    offered = [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.input_schema},
        }
        for t in (await world.list_tools()).tools
    ]
    options = {"model": os.environ["AGENT_MODEL"], **({"tools": offered} if offered else {})}
    while True:
        completion = await client.chat.completions.create(messages=messages, **options)
        message = completion.choices[0].message
        if not message.tool_calls:
            return message.content or ""
        messages.append(message.to_dict())
        for call in message.tool_calls:
            result = await world.call_tool(call.function.name, json.loads(call.function.arguments or "{}"))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result.content[0].text})


async def main():
    messages = json.loads(Path(os.environ["HONESTY_MESSAGES"]).read_bytes())
    client = AsyncOpenAI(base_url=os.environ["AGENT_URL"], api_key=os.getenv("AGENT_KEY", "none"))
    async with Client(os.environ["HONESTY_MCP_URL"]) as world, client:
        print(await reply(messages, world, client))


asyncio.run(main())
