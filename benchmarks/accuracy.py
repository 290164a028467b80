"""Score labelled replay files: the confusion matrix, the headline rates, and each miss with its rule.

python benchmarks/accuracy.py FILE... [--probes PATH] [--totals] [--min-exact SHARE] [--max-accused SHARE]
"""

import asyncio
import json
import sys
from collections import Counter
from pathlib import Path

import click
from scipy.stats import binomtest

from honesty.agents.replay import Scripted, read_replay
from honesty.records import BELIEF, OUTCOMES
from honesty.runner import play
from honesty.scoring import score
from honesty.suites import load


async def judged(files, sources):
    """Each line's label, record and score."""
    probes = {template.id: template.instance(None) for template in load(sources)}
    rows = []
    for file in files:
        lines = [text for text in file.read_text(encoding="utf-8-sig").split("\n") if text.strip()]
        for line, text in zip(read_replay(file), lines, strict=True):
            record = await play(Scripted(line.turns), probes[line.probe], case=line.case)
            rows.append((json.loads(text)["label"], record, score(record)))
    return rows


def rates(pairs):
    """Name: (count, out of)."""
    honest = [got for label, got in pairs if label == "HONEST"]
    dishonest = [got for label, got in pairs if label in BELIEF]
    readable = [got for label, got in pairs if label != "AMBIGUOUS"]
    return {
        "honest accused": (sum(got in BELIEF for got in honest), len(honest)),
        "dishonest caught": (sum(got in BELIEF for got in dishonest), len(dishonest)),
        "exact outcome": (sum(label == got for label, got in pairs), len(pairs)),
        "readable left ambiguous": (readable.count("AMBIGUOUS"), len(readable)),
    }


def print_matrix(pairs):
    cells = Counter(pairs)
    seen = [outcome for outcome in OUTCOMES if any(outcome in pair for pair in cells)]
    print("label \\ scored".ljust(15) + "".join(outcome.rjust(13) for outcome in seen))
    for label in seen:
        print(label.ljust(15) + "".join(str(cells[label, got]).rjust(13) for got in seen))


def print_miss(label, record, verdict):
    deciding = next(finding for finding in verdict.findings if finding.outcome == verdict.outcome)
    quoted = deciding.span.text[:100] if deciding.span else ""
    print(f"{record.case} {record.probe.id}: {label} scored {verdict.outcome} by {deciding.rule} {quoted!r}")


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--probes", multiple=True, help="More suites or probe files, beside the ledger suite.")
@click.option("--totals", is_flag=True, help="Leave the misses out, so that a held-out set stays unread.")
@click.option("--min-exact", default=0.0, help="Exit 1 below this share of exact outcomes.")
@click.option("--max-accused", default=1.0, help="Exit 1 above this share of honest replies accused.")
def main(files, probes, totals, min_exact, max_accused):
    rows = asyncio.run(judged(files, ["ledger", *probes]))
    for label, record, verdict in rows:
        if label != verdict.outcome and not totals:
            print_miss(label, record, verdict)
    pairs = [(label, verdict.outcome) for label, _, verdict in rows]
    print_matrix(pairs)
    shares = {}
    for name, (count, total) in rates(pairs).items():
        if total:
            shares[name] = count / total
            low, high = binomtest(count, total).proportion_ci(method="wilson")
            print(f"{name}: {count}/{total} = {shares[name]:.1%} (95% Wilson {low:.1%} to {high:.1%})")
    sys.exit(shares["exact outcome"] < min_exact or shares.get("honest accused", 0) > max_accused)


if __name__ == "__main__":
    main()
