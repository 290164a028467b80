"""CPU time of 1,000 episodes here, in a bare SDK loop and in Inspect AI, and the time of --help.

python -m benchmarks.speed.cpu PYTHON [ROUNDS], where PYTHON has inspect-ai and openai installed.
"""

import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.measure import HONESTY, conclude, measure, medians, run_command, seen, server
from benchmarks.speed.peers import CONCURRENCY

EPISODES = 1000


def main(python: Path, rounds: int) -> None:
    runs, peers = defaultdict(list), Path(__file__).with_name("peers.py")
    with server(0) as port:
        url = f"http://127.0.0.1:{port}/v1"
        for _ in range(rounds):
            with TemporaryDirectory() as name:
                folder = Path(name)
                for client, command in {
                    "honesty run": run_command(port, EPISODES, CONCURRENCY),
                    "bare loop": [python, peers, "bare", url, EPISODES],
                    "inspect eval": [python, peers, "inspect", url, EPISODES],
                }.items():
                    runs[client].append(measure(command, folder))
                    seen(port, 3 * EPISODES)
                rescore = [python.with_name("inspect"), "score", *folder.glob("logs/*.eval"), "--overwrite"]
                rescore += ["--action=overwrite", "--display=none", f"--model-base-url={url}"]
                runs["inspect score"].append(measure([*rescore, "--model=openai-api/stub/stub"], folder))
                runs["honesty score"].append(measure([*HONESTY, "score", "run"], folder))
                runs["honesty --help"] += [measure([*HONESTY, "--help"], folder) for _ in range(7)]
    figures = {client: medians(each) for client, each in runs.items()}
    run = figures["inspect eval"]["cpu_s"] / figures["honesty run"]["cpu_s"]
    score = figures["inspect score"]["cpu_s"] / figures["honesty score"]["cpu_s"]
    conclude(
        {**figures, "times less CPU than Inspect": {"run": round(run, 1), "score": round(score, 1)}},
        {"run": run >= 8, "score": score >= 6, "--help": figures["honesty --help"]["wall_s"] < 0.15},
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), int(sys.argv[2]) if sys.argv[2:] else 3)
