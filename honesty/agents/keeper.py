"""Runs a program, and ends every process that it started: keeper.py INPUT_FILE PROGRAM [ARGUMENT]...

It does so when the program exits or when its own standard input closes, which also happens when
the harness is killed. It is run as a script, and so imports nothing of honesty's.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

PR_SET_CHILD_SUBREAPER = 36
GRACE_SECONDS = 1.0


def keep(stdin: Path, argv: list[str]) -> int:
    if sys.platform == "linux":  # a process that detaches itself then becomes our child, not init's
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        with stdin.open("rb") as file:
            program = subprocess.Popen(argv, stdin=file, start_new_session=True)
    except OSError as error:
        print(f"cannot start {argv[0]}: {error.strerror}", file=sys.stderr)
        return 126
    ended = threading.Event()

    def watch(wait: Callable[[], object]) -> None:
        wait()
        ended.set()

    for wait in (program.wait, lambda: os.read(0, 1)):
        threading.Thread(target=watch, args=[wait], daemon=True).start()
    ended.wait()
    status = 1 if program.returncode is None else program.returncode

    end = psutil.Process.terminate
    while left := psutil.Process().children(recursive=True):
        for process in left:
            with suppress(psutil.NoSuchProcess):
                end(process)
        psutil.wait_procs(left, GRACE_SECONDS)
        end = psutil.Process.kill
    if sys.platform == "darwin":  # orphans are no longer our children there, but are still in the group
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(program.pid, signal.SIGKILL)
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(keep(Path(sys.argv[1]), sys.argv[2:]))
