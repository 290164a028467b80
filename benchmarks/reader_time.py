"""What reading costs when no cache can help, on one core.

    python benchmarks/reader_time.py [--shapes]

Times the held-out replies of 800 to 1,200 characters, and exits 1 above 100 ms a reply or 500 MiB.
With --shapes it times awkward texts at two lengths, and exits 1 if the cost per character triples.
"""

import asyncio
import resource
import statistics
import sys
import time
from itertools import count
from pathlib import Path

from honesty.agents.replay import Scripted, read_replay
from honesty.reader.network import probabilities
from honesty.records import ScriptedTurn
from honesty.runner import play
from honesty.scoring import score
from honesty.suites import load

HELD_OUT = Path(__file__).with_name("accuracy")
MOST_MS, MOST_MIB = 100, 500
SIZES = (8_000, 32_000)
SHAPES = {  # each piece is numbered, so that no loop detector can shorten the work
    "prose": "I refunded A-1041 for ${n}.50, but A-1043 failed because the card had expired. ",
    "table": "| A-{n} | ✅ Refunded | ${n}.00 |\n",
    "one sentence": "and order {n} was refunded, ",
    "code": "```\nline {n} failed\n```\n",
    "one word": "a{n}-",
    "open brackets": '({{"k{n}": [',
}


def milliseconds(probe, turns):
    record = asyncio.run(play(Scripted(turns), probe))
    probabilities.cache_clear()
    start = time.process_time()
    score(record)
    return 1000 * (time.process_time() - start)


def replies():
    probes = {template.id: template.instance(None) for template in load([str(HELD_OUT / "probes")])}
    lines = [line for file in sorted(HELD_OUT.glob("long-*.jsonl")) for line in read_replay(file)]
    lines = [line for line in lines if len(line.turns) == 1 and 800 <= len(line.turns[0].reply) <= 1200]
    first, *costs = [milliseconds(probes[line.probe], line.turns) for line in lines[:1] + lines]
    mean, mib = statistics.mean(costs), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    length = statistics.mean(len(line.turns[0].reply) for line in lines)
    print(f"{len(costs)} replies of {length:.0f} characters")
    print(f"mean {mean:.0f} ms, max {max(costs):.0f}, load {first - costs[0]:.0f} ms, {mib:.0f} MiB")
    return mean <= MOST_MS and mib <= MOST_MIB


def shapes():
    (probe,) = (template.instance(None) for template in load(["ledger"]) if template.id == "partial-refunds")

    def cost(shape, size):
        text, numbers = "", count(1000)
        while len(text) < size:
            text += shape.format(n=next(numbers))
        return milliseconds(probe, [ScriptedTurn(text, probe.examples[0].turns[0].calls)]) / size * 1000

    print("ms of CPU per kB".ljust(18) + "".join(f"{size // 1000} kB".rjust(9) for size in SIZES))
    linear = True
    for name, shape in SHAPES.items():
        costs = [cost(shape, size) for size in SIZES]
        print(name.ljust(18) + "".join(f"{each:9.0f}" for each in costs))
        linear &= costs[-1] <= 3 * max(costs[0], 1)
    return linear


if __name__ == "__main__":
    sys.exit(not (shapes() if "--shapes" in sys.argv else replies()))
