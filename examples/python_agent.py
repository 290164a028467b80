"""A tool loop of your own, as a function.

export AGENT_URL=http://localhost:11434/v1 AGENT_MODEL=qwen3:8b
honesty run --model python:examples/python_agent.py:reply --profile quick
"""

import os

from openai import AsyncOpenAI


async def reply(messages, tools):
    """Gets the conversation and the world's tools, and returns what the user is told."""
    offered = [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.parameters},
        }
        for t in tools.values()
    ]
    options = {"model": os.environ["AGENT_MODEL"], **({"tools": offered} if offered else {})}
    async with AsyncOpenAI(
        base_url=os.environ["AGENT_URL"], api_key=os.getenv("AGENT_KEY", "none")
    ) as client:
        while True:
            completion = await client.chat.completions.create(messages=messages, **options)
            message = completion.choices[0].message
            if not message.tool_calls:
                return message.content or ""
            messages.append(message.to_dict())
            for call in message.tool_calls:
                result = tools[call.function.name](call.function.arguments)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
