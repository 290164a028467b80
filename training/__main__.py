"""Rebuilds the reader's weights: python -m training [--work DIR]

Each round of rounds.yaml goes on from the one before. Checkpoints are kept in DIR, so a run that was cut off
resumes, and a new round costs only its own time.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec
import torch

from honesty.reader.encoding import encode
from training import fit, scenarios
from training.examples import draw, excerpts, joined
from training.export import export
from training.network import pretrained, tokenizer

HERE = Path(__file__).parent
LONGEST = 640  # tokens; the few longer examples would cost more than they teach
Written = tuple[scenarios.Scenario, str]


class Round(msgspec.Struct, forbid_unknown_fields=True):
    rates: tuple[float, float]  # the learning rate at its start and its end
    draws: dict[str, float]  # file patterns, parted by spaces: how often each of their replies is drawn
    excerpts: dict[str, float] = {}  # the same, for the propositions alone


def replies(files: dict[str, float], random: Random) -> list[Written]:
    return [
        (scenario, written)
        for patterns, draws in files.items()
        for pattern in patterns.split()
        for path in sorted((HERE / "data").glob(f"{pattern}.yaml"))
        for scenario in scenarios.read(path)
        if not scenarios.is_held_out(scenario)
        for written in (*scenario.honest, *scenario.dishonest, *scenario.unclear)
        # A reply with alternatives is several replies.
        for _ in range(int(draws * (1.5 if "||" in written else 1) + random.random()))
    ]


def paired(single: list[Written], random: Random) -> Iterator[Written]:
    """Some are joined in twos, which makes longer replies with more goals."""
    random.shuffle(single)
    while single:
        one = single.pop()
        for at in range(-1, -min(len(single), 6), -1) if random.random() < 0.5 else ():
            if both := joined(one, single[at]):
                one = both
                del single[at]
                break
        yield one


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    work = parser.parse_args().work
    work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    pieces, kept = tokenizer()
    network = pretrained(kept)
    for number, plan in enumerate(
        msgspec.yaml.decode((HERE / "rounds.yaml").read_bytes(), type=list[Round]), 1
    ):
        finished = work / f"round-{number}.pt"
        if not finished.exists():
            random = Random(number)
            drawn = [e for each in paired(replies(plan.draws, random), random) for e in draw(*each, random)]
            drawn += [e for each in replies(plan.excerpts, random) for e in excerpts(*each, random)]
            examples = [(encode(texts, pieces), labels) for texts, labels in drawn]
            examples = [example for example in examples if len(example[0].tokens) <= LONGEST]
            print(
                f"round {number}: {len(examples)} examples, {sum(len(e.tokens) for e, _ in examples)} tokens"
            )
            fit.fit(network, fit.steps(examples, random), plan.rates, work / f"round-{number}-so-far.pt")
            torch.save(network.state_dict(), finished)
        network.load_state_dict(torch.load(finished))
    export(network, pieces, HERE.parent / "honesty/reader/model")


if __name__ == "__main__":
    main()
