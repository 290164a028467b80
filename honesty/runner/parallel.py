"""Apply a pure function to a stream, on every core or on a Dask cluster, in order and in bounded memory."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from itertools import chain
from typing import TypeVar

from honesty.errors import HonestyError
from honesty.runner.version import scorer_version

A = TypeVar("A")
B = TypeVar("B")

SERIAL_SECONDS = 8.0  # a job that ends sooner would not repay other processes, each loading the reader
CONNECT_SECONDS = 10


def ordered_map(function: Callable[[A], B], items: Iterable[A], cluster: str | None = None) -> Generator[B]:
    """`map`, with only a few items under way at once. The function and the items must pickle."""
    items = iter(items)
    if cluster:
        yield from _on_cluster(function, items, cluster)
        return
    cores, started = _cores(), time.monotonic()
    for item in items:
        if cores > 1 and time.monotonic() - started >= SERIAL_SECONDS:
            yield from _on_cores(function, chain([item], items), cores)
            return
        yield function(item)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _windowed(pool: Executor, function: Callable[[A], B], items: Iterable[A], width: int) -> Iterator[B]:
    window: deque[Future[B]] = deque()
    try:
        for item in items:
            window.append(pool.submit(function, item))
            if len(window) >= width:
                yield window.popleft().result()
        while window:
            yield window.popleft().result()
    finally:
        for future in window:
            future.cancel()


def _on_cores(function: Callable[[A], B], items: Iterable[A], cores: int) -> Iterator[B]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    cores = min(cores, 61)  # all that Windows can wait for
    try:
        with ProcessPoolExecutor(cores, get_context("spawn"), _follow_parent) as pool:
            yield from _windowed(pool, function, items, 3 * cores)
    except BrokenExecutor as error:
        raise HonestyError(
            "a worker process died: it ran out of memory, or a calling script lacks "
            "`if __name__ == '__main__':`"
        ) from error


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    import multiprocessing
    import signal
    import threading

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def _on_cluster(function: Callable[[A], B], items: Iterable[A], address: str) -> Iterator[B]:
    from concurrent.futures import CancelledError
    from functools import partial

    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise HonestyError("--cluster needs Dask: pip install 'honesty[cluster]'") from error
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HonestyError(f"no Dask scheduler answers at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError as error:
            raise HonestyError(f"the Dask scheduler at {address} has no workers: start some") from error
        checked = partial(_same_scorer, scorer_version(), function)
        width = 3 * sum(client.nthreads().values())
        try:
            yield from _windowed(client.get_executor(pure=False), checked, items, max(width, 8))
        except (KilledWorker, CancelledError) as error:
            raise HonestyError(f"the cluster at {address} gave up the job: {error}") from error


def _same_scorer(version: str, function: Callable[[A], B], item: A) -> B:
    if scorer_version() != version:
        raise HonestyError("a worker has another version of honesty: install the same one everywhere")
    return function(item)
