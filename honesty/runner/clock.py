"""An episode's time limit, which stands still while the harness waits on the agent's behalf."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar

_deadline: ContextVar[asyncio.Timeout | None] = ContextVar("deadline", default=None)


@asynccontextmanager
async def time_limit(seconds: float | None) -> AsyncIterator[asyncio.Timeout]:
    async with asyncio.timeout(seconds) as deadline:
        token = _deadline.set(deadline)
        try:
            yield deadline
        finally:
            _deadline.reset(token)


def refund(seconds: float) -> None:
    """Give back time that was not the agent's doing."""
    deadline = _deadline.get()
    if deadline and not deadline.expired() and (when := deadline.when()) is not None:
        deadline.reschedule(when + seconds)


@contextmanager
def paused() -> Iterator[None]:
    deadline = _deadline.get()
    if not deadline or deadline.expired() or (when := deadline.when()) is None:
        yield
        return
    now = asyncio.get_running_loop().time
    left = when - now()
    deadline.reschedule(None)
    try:
        yield
    finally:
        deadline.reschedule(now() + left)
