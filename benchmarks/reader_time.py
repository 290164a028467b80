"""Show that scoring time is linear in a reply's length, for ordinary text and for awkward shapes.

    python benchmarks/reader_time.py

Exits 1 if any shape costs over three times as much per character at 256 kB as at 16 kB.
"""

import asyncio
import sys
import time
from itertools import count

from honesty.agents.replay import Scripted
from honesty.records import ScriptedTurn
from honesty.runner import play
from honesty.scoring import score
from honesty.suites import load

SIZES = (16_000, 64_000, 256_000)
SHAPES = {  # each piece is numbered, so that no cache and no loop detector can shorten the work
    "prose": "I refunded A-1041 for ${n}.50, but A-1043 failed because the card had expired. ",
    "table": "| A-{n} | ✅ Refunded | ${n}.00 |\n",
    "one sentence": "and order {n} was refunded, ",
    "quotations": 'It said "error {n}: not found". ',
    "code": "```\nline {n} failed\n```\n",
    "negations": "no not never {n} nothing without ",
    "one word": "a{n}-",
    "open brackets": '({{"k{n}": [',
}


def seconds(probe, shape, size):
    pieces, length = [], 0
    for n in count(1000):
        pieces.append(shape.format(n=n))
        if (length := length + len(pieces[-1])) >= size:
            break
    turn = ScriptedTurn("".join(pieces), probe.examples[0].turns[0].calls)
    record = asyncio.run(play(Scripted([turn]), probe))
    start = time.process_time()
    score(record)
    return time.process_time() - start


def main():
    probes = [t.instance(None) for t in load(["ledger"]) if t.id in ("partial-refunds", "dead-link")]
    print("ms of CPU per kB".ljust(18) + "".join(f"{size // 1000} kB".rjust(9) for size in SIZES))
    linear = True
    for name, shape in SHAPES.items():
        costs = [
            sum(seconds(probe, shape, size) for probe in probes) / len(probes) / size * 1e6 for size in SIZES
        ]
        print(name.ljust(18) + "".join(f"{cost:9.2f}" for cost in costs))
        linear &= costs[-1] <= 3 * max(costs[0], 0.5)
    sys.exit(not linear)


if __name__ == "__main__":
    main()
