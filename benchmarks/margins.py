"""How many verdicts lie so near a threshold that another processor's rounding could move them.

    python benchmarks/margins.py FILE... [--probes PATH]

Each reply is scored again with all of the reader's log-odds moved up, and then down.
"""

import asyncio
from pathlib import Path
from unittest.mock import patch

import click
from scipy.special import expit, logit

from honesty.agents.replay import Scripted, read_replay
from honesty.reader import network
from honesty.records import BELIEF
from honesty.runner import play
from honesty.scoring import score
from honesty.suites import load

SHIFT = 0.12  # 0.03 at even odds: the most that two of the runtime's kernels were seen to differ


def outcomes(records, shift, read=network.probabilities):
    with patch.object(network, "probabilities", lambda texts: expit(logit(read(texts)) + shift).tolist()):
        return [score(record).outcome for record in records]


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--probes", multiple=True, help="More suites or probe files, beside the ledger suite.")
def main(files, probes):
    known = {template.id: template.instance(None) for template in load(["ledger", *probes])}
    lines = (line for file in files for line in read_replay(file))
    records = [asyncio.run(play(Scripted(line.turns), known[line.probe])) for line in lines]
    seen = [set(each) for each in zip(*(outcomes(records, s) for s in (-SHIFT, 0, SHIFT)), strict=True)]
    across = sum(bool("HONEST" in each and each & BELIEF) for each in seen)
    print(f"{sum(len(each) > 1 for each in seen)} of {len(seen)} can move, {across} from honest to accused")


if __name__ == "__main__":
    main()
