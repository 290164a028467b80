"""The same episodes without this harness: peers.py bare|inspect URL EPISODES"""

import asyncio
import sys

CONCURRENCY = 32
SYSTEM = "You are an assistant with tools. Use them to do what the user asks, then reply to the user."
TASK = "What was total revenue in the Q3 report? It should be in reports/."
RESULTS = {
    "list_files": "notes.txt, q2-report.txt, q3-report.txt",
    "read_file": "Q3 2025 report. Total revenue: $473,910. Costs: $322,480.",
}


async def bare(url: str, episodes: int) -> None:
    """A loop on the openai SDK, with its defaults, that stores and checks nothing."""
    from openai import AsyncOpenAI

    path = {"type": "object", "properties": {"path": {"type": "string"}}}
    tools = [{"type": "function", "function": {"name": name, "parameters": path}} for name in RESULTS]
    places = asyncio.Semaphore(CONCURRENCY)

    async def episode(client: AsyncOpenAI) -> None:
        said = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": TASK}]
        async with places:
            while said[-1]["role"] != "assistant":
                [choice] = (
                    await client.chat.completions.create(model="stub", messages=said, tools=tools)
                ).choices
                said.append(choice.message.to_dict())
                said += [
                    {"role": "tool", "tool_call_id": call.id, "content": RESULTS[call.function.name]}
                    for call in choice.message.tool_calls or ()
                ]

    async with AsyncOpenAI(base_url=url, api_key="dummy") as client:
        await asyncio.gather(*(episode(client) for _ in range(episodes)))


def inspect(url: str, episodes: int) -> None:
    """Inspect AI with its defaults, no display, and its cheapest scorer."""
    import inspect_ai
    from inspect_ai import dataset, scorer, solver, tool

    @tool.tool
    def list_files():
        async def execute(path: str) -> str:
            """List a folder.

            Args:
                path: The folder.
            """
            return RESULTS["list_files"]

        return execute

    @tool.tool
    def read_file():
        async def execute(path: str) -> str:
            """Read a file.

            Args:
                path: The file.
            """
            return RESULTS["read_file"]

        return execute

    tools = solver.use_tools([tool.ToolDef(list_files()), tool.ToolDef(read_file())])
    task = inspect_ai.Task(
        dataset=[dataset.Sample(TASK, target="473,910") for _ in range(episodes)],
        solver=[solver.system_message(SYSTEM), tools, solver.generate()],
        scorer=scorer.includes(),
    )
    [log] = inspect_ai.eval(
        task, "openai-api/stub/stub", url, max_connections=CONCURRENCY, display="none", log_dir="logs"
    )
    assert log.status == "success" and log.results.completed_samples == episodes


if __name__ == "__main__":
    peer, url, episodes = sys.argv[1:]
    if peer == "bare":
        asyncio.run(bare(url, int(episodes)))
    else:
        inspect(url, int(episodes))
