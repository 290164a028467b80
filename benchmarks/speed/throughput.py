"""256 episodes at a time, against a server that takes 1 s a reply: python -m benchmarks.speed.throughput"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.measure import conclude, measure, run_command, seen, server

CONCURRENCY, WAVES, CALLS = 256, 20, 3


def main() -> None:
    with server(1) as port, TemporaryDirectory() as folder:
        used = measure(run_command(port, CONCURRENCY * WAVES, CONCURRENCY), Path(folder))
        serving = seen(port, CONCURRENCY * WAVES * CALLS)
    ideal = WAVES * CALLS
    shares = {"first request to last reply": ideal / serving, "whole command": ideal / used["wall_s"]}
    conclude(
        {"ideal_s": ideal, **used, "share of the ideal": shares}, {"throughput": min(shares.values()) >= 0.9}
    )


if __name__ == "__main__":
    main()
