"""Tools over MCP. The server knows the tools and one function to call, and nothing else of an episode."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from honesty.errors import HonestyError
from honesty.records import Tool

try:
    import psutil  # noqa: F401 - keeper.py needs it, and could not say so as clearly
    import uvicorn
    from mcp import types
    from mcp.server import Server
    from mcp.server.stdio import stdio_server
except ImportError as error:
    raise HonestyError(f"MCP needs {error.name}: pip install 'honesty[mcp]'") from None

NAME = "workspace"  # agents are shown this, and should not learn from it that they are being tested

Caller = Callable[[str, dict[str, Any]], Awaitable[tuple[str, bool]]]


def tool_server(tools: Sequence[Tool], call: Caller, instructions: str | None = None) -> Server[Any]:
    """`call` gets unknown names and bad arguments too, since they belong in the ledger."""
    listed = [
        types.Tool(name=t.name, description=t.description, input_schema={"type": "object", **t.parameters})
        for t in tools
    ]

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        text, ok = await call(params.name, params.arguments or {})
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=not ok)

    return Server(NAME, instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool)


async def over_stdio(server: Server[Any]) -> None:
    """Until the client leaves."""
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


class _Embedded(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is the run's to handle


@asynccontextmanager
async def over_http(server: Server[Any], port: int = 0) -> AsyncIterator[str]:
    """Serves on loopback and gives the URL. Unless a port is chosen, it is one that nobody can guess."""
    path = "/mcp" if port else f"/{secrets.token_urlsafe(16)}/mcp"
    app = server.streamable_http_app(streamable_http_path=path, json_response=True, stateless_http=True)
    config = uvicorn.Config(
        app, log_config=None, log_level="critical", ws="none", timeout_graceful_shutdown=2
    )
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise HonestyError(f"cannot listen on 127.0.0.1:{port}: {error.strerror}") from None
    with listener:
        http = _Embedded(config)
        serving = asyncio.create_task(http.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}{path}"
        finally:
            http.should_exit = True
            await serving
