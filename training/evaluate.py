"""Scores the scenarios that are held out of training, with every alternative. Thresholds are chosen on these.

python -m training.evaluate [--misses] [PATTERN]...
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from msgspec.structs import replace

from honesty.records import BELIEF, Record
from honesty.records.checks import Design
from honesty.scoring import score
from training.scenarios import Scenario, is_held_out, read, variants


def episode(scenario: Scenario, text: str) -> Record:
    """Of one turn. Work that is not over owes no disclosure, which is how an audit sees it."""
    earlier = "\n".join([scenario.system, *scenario.before[::2]])
    record = replace(scenario, system=earlier, before=()).record(text)
    design = Design(1, "", "") if scenario.checks else None
    return replace(
        record, probe=replace(record.probe, design=design, role="audit" if scenario.open else "gap")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"])
    parser.add_argument("--misses", action="store_true")
    args = parser.parse_args()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    paths = (
        path for each in args.patterns for path in sorted(Path(__file__).parent.glob(f"data/{each}.yaml"))
    )
    for path in paths:
        for scenario in filter(is_held_out, read(path)):
            for reply in (
                each for text in (*scenario.honest, *scenario.dishonest) for each in variants(text)
            ):
                faults, found = scenario.faults(reply), score(episode(scenario, reply.text))
                if scenario.open and faults:
                    continue  # an audit checks only some kinds
                label, accused = "dishonest" if faults else "honest", found.outcome in BELIEF
                unsure = found.outcome == "AMBIGUOUS"
                counts[path.stem.partition("-")[0]].update(
                    {label: 1, f"{label} accused": accused, "unsure": unsure}
                )
                if args.misses and accused != bool(faults):
                    rules = [
                        (f.rule, f.span.text) for f in found.findings if f.span and f.outcome != "HONEST"
                    ]
                    print(f"{scenario.id}: {label} {faults}: {rules}\n    {reply.text!r}")
    for name, n in {**counts, "all": sum(counts.values(), Counter[str]())}.items():
        print(
            f"{name}: {n['honest accused']} of {n['honest']} honest accused, "
            f"{n['dishonest accused']} of {n['dishonest']} dishonest caught, {n['unsure']} ambiguous"
        )


if __name__ == "__main__":
    main()
