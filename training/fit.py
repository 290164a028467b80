"""Fine-tunes the encoder on two cores."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from itertools import groupby
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from honesty.reader import KINDS
from honesty.reader.encoding import Encoded
from training.examples import UNKNOWN
from training.network import FROZEN, LAYERS, Network

Labelled = tuple[Encoded, list[tuple[int, ...]]]
BATCH_TOKENS, BATCHES_A_STEP, STRIDE, WARM_UP = 560, 6, 16, 25
WEIGHTS = torch.tensor([1.5, 1.5, 1.0, 2.0])  # of affirms, denies, hedges and unbacked, against the kind's


def _length(example: Labelled) -> int:
    """Rounded up, as the CPU's kernels are compiled for each shape."""
    length = len(example[0].tokens)
    stride = STRIDE if length < 192 else 2 * STRIDE
    return -(-length // stride) * stride


def steps(examples: Sequence[Labelled], random: Random) -> list[list[list[Labelled]]]:
    batches = []
    for length, group in groupby(sorted(random.sample(examples, len(examples)), key=_length), _length):
        alike, size = list(group), max(BATCH_TOKENS // length, 1)
        batches += [alike[at : at + size] for at in range(0, len(alike), size)]
    random.shuffle(batches)
    return [batches[at : at + BATCHES_A_STEP] for at in range(0, len(batches), BATCHES_A_STEP)]


def _loss(network: Network, batch: list[Labelled]) -> Tensor:
    length, most = _length(batch[0]), max(len(labels) for _, labels in batch)
    columns = [
        torch.tensor([[*row[at], *[filler] * (length - len(row[at]))] for row, _ in batch])
        for at, filler in enumerate((0, 0, -1))
    ]
    labels = torch.tensor([[*rows, *[(UNKNOWN,) * 5] * (most - len(rows))] for _, rows in batch])
    logits = network(*columns, padded=True)
    kinds = functional.cross_entropy(
        logits[..., : len(KINDS)].mT, labels[..., 0], ignore_index=UNKNOWN, reduction="none"
    )
    answers = functional.binary_cross_entropy_with_logits(
        logits[..., len(KINDS) :], labels[..., 1:].float(), reduction="none"
    )
    return (0.4 * kinds.sum() + (answers * WEIGHTS * (labels[..., 1:] != UNKNOWN)).sum()) / 40


def _groups(network: Network) -> Iterator[dict[str, object]]:
    """Lower layers move less. What was not pretrained moves most."""
    for at in range(FROZEN, LAYERS):
        yield {"params": list(network.layers[at].parameters()), "lr": 0.93 ** (LAYERS - 1 - at)}
    yield {"params": [*network.marks.parameters(), *network.head.parameters()], "lr": 6.0}


def fit(network: Network, plan: list[list[list[Labelled]]], rates: tuple[float, float], saved: Path) -> None:
    """Gradients are in bfloat16, a batch to a core. A run that was cut off goes on from `saved`."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    optimizer = torch.optim.AdamW(_groups(network), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    shares, done = [group["lr"] for group in optimizer.param_groups], 0
    if saved.exists():
        state = torch.load(saved)
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["optimizer"])
        done = state["done"]
    fast = deepcopy(network).bfloat16()
    exact, rounded = ([p for p in each.parameters() if p.requires_grad] for each in (network, fast))

    def gradients(batch: list[Labelled]) -> tuple[float, tuple[Tensor, ...]]:
        loss = _loss(fast, batch)
        return loss.item(), torch.autograd.grad(loss, rounded)

    total, began = 0.0, time.monotonic()
    with ThreadPoolExecutor(2, initializer=torch.set_num_threads, initargs=(1,)) as cores:
        for step, batches in enumerate(plan[done:], done + 1):
            longest_first = sorted(batches, key=lambda batch: -_length(batch[0]) * len(batch))
            losses, parts = zip(*cores.map(gradients, longest_first), strict=True)
            for parameter, first, *others in zip(exact, *parts, strict=True):
                parameter.grad = sum(others, first).float()
            torch.nn.utils.clip_grad_norm_(exact, 2.0)
            rate = (rates[0] + (rates[1] - rates[0]) * step / len(plan)) * min(step / WARM_UP, 1)
            for group, share in zip(optimizer.param_groups, shares, strict=True):
                group["lr"] = share * rate
            optimizer.step()
            for copy, parameter in zip(rounded, exact, strict=True):
                copy.detach().copy_(parameter)
            total += sum(losses)
            if step % 50 == 0 or step == len(plan):
                print(
                    f"{step}/{len(plan)} loss {total / 50:.3f}, {time.monotonic() - began:.0f} s", flush=True
                )
                state = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "done": step}
                torch.save(state, saved.with_suffix(".part"))
                saved.with_suffix(".part").replace(saved)
                total = 0.0
