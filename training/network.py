"""The encoder and its heads.

This is DeBERTa-v3's arithmetic, arranged for a CPU: the position terms are fixed tables, and each is lined up
with its tokens by a reshape in place of a gather.
"""

import json

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from honesty.reader import KINDS, Mark

BASE = "cross-encoder/nli-deberta-v3-xsmall"
WIDTH, HEADS, LAYERS, FROZEN = 384, 6, 12, 3
VOCABULARY = 36_000  # the commonest of its 128,000 pieces; rarer words are spelled from these
REACH = 256  # buckets of distance on each side
OUTPUTS = len(KINDS) + 4


def tokenizer() -> tuple[Tokenizer, list[int]]:
    """The pruned tokenizer, and the base model's number for each of its pieces."""
    spec = json.loads(Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json")).to_str())
    pieces = spec["model"]["vocab"]
    kept = [
        at for at, (text, _) in enumerate(pieces) if at < VOCABULARY or (len(text) == 1 and text < "\u2800")
    ]
    spec["model"]["vocab"] = [pieces[at] for at in kept]
    spec |= {"added_tokens": [], "post_processor": None, "truncation": None, "padding": None}
    for piece in spec["model"]["vocab"][:4]:  # no text may spell one of the control tokens
        piece[0] = f" {piece[0]}"
    return Tokenizer.from_str(json.dumps(spec)), kept


def buckets(longest: int = 2048) -> Tensor:
    """The table's row for each distance, from `longest` down: exact nearby, logarithmic far off."""
    distance = torch.arange(longest, -longest - 1, -1)
    near, size = REACH // 2, distance.abs().clamp(min=1)
    far = torch.ceil(torch.log(size / near) / torch.log(torch.tensor(511 / near)) * (near - 1)) + near
    return (torch.where(size <= near, distance, far.long() * distance.sign()) + REACH).clamp(0, 2 * REACH - 1)


class Skew(torch.autograd.Function):
    """From a column for each distance to a column for each token. Autograd's own way back is slow."""

    @staticmethod
    def forward(scores: Tensor) -> Tensor:
        batch, length = scores.shape[0], scores.shape[2]
        flat = scores.reshape(batch, HEADS, -1)[..., length:]
        return flat.reshape(batch, HEADS, length, -1)[..., :length]

    @staticmethod
    def setup_context(ctx: object, inputs: object, output: object) -> None:
        pass

    @staticmethod
    def backward(ctx: object, gradient: Tensor) -> Tensor:
        wide = gradient.new_zeros(*gradient.shape[:3], 2 * gradient.shape[3])
        Skew.forward(wide).copy_(gradient)
        return wide


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.after_mix, self.after_down = nn.LayerNorm(WIDTH, 1e-7), nn.LayerNorm(WIDTH, 1e-7)
        self.register_buffer("position_keys", torch.zeros(HEADS, 2 * REACH, WIDTH // HEADS))
        self.register_buffer("position_queries", torch.zeros(HEADS, 2 * REACH, WIDTH // HEADS))

    def forward(self, x: Tensor, rows: Tensor, mirrored: Tensor, padding: Tensor | None) -> Tensor:
        batch, length = x.shape[:2]
        q, k, v = self.qkv(x).reshape(batch, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4).unbind()
        q = q * (3 * WIDTH // HEADS) ** -0.5
        skew = Skew.apply if self.training else Skew.forward
        by_key = k @ q.transpose(2, 3) + skew(k @ self.position_queries[:, mirrored].transpose(1, 2))
        scores = by_key.transpose(2, 3).contiguous() + skew(q @ self.position_keys[:, rows].transpose(1, 2))
        weights = (scores if padding is None else scores + padding.to(scores.dtype)).softmax(-1)
        x = self.after_mix(x + self.mix((weights @ v).transpose(1, 2).reshape(batch, length, WIDTH)))
        return self.after_down(x + self.down(functional.gelu(self.up(x))))


class Network(nn.Module):
    def __init__(self, pieces: int) -> None:
        super().__init__()
        self.pieces, self.norm = nn.Embedding(pieces, WIDTH), nn.LayerNorm(WIDTH, 1e-7)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.marks = nn.Embedding(len(Mark), WIDTH)
        self.head = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, 2 * OUTPUTS))
        self.register_buffer("buckets", buckets())
        nn.init.zeros_(self.marks.weight)
        for fixed in (self.pieces, self.norm, *self.layers[:FROZEN]):
            fixed.requires_grad_(False)

    def forward(self, tokens: Tensor, marks: Tensor, owners: Tensor, padded: bool = False) -> Tensor:
        """Logits for each sentence: a weighted mean of its tokens'."""
        length, middle = tokens.shape[1], self.buckets.shape[0] // 2
        steps = torch.arange(2 * length) - length
        rows, mirrored = self.buckets[middle + steps], self.buckets[middle - steps]
        padding = (tokens == 0)[:, None, None] * -1e4 if padded else None
        x = self.norm(self.pieces(tokens))
        for at, layer in enumerate(self.layers):
            x = layer(x + self.marks(marks) if at == FROZEN else x, rows, mirrored, padding)
        logits, weights = self.head(x).float()[:, None].chunk(2, -1)
        outside = owners[:, None] != torch.arange(owners.max() + 1)[None, :, None]
        return ((weights - 1e4 * outside[..., None]).softmax(2) * logits).sum(2)


def pretrained(kept: list[int]) -> Network:
    base = load_file(hf_hub_download(BASE, "model.safetensors"))
    base = {name.removeprefix("deberta."): tensor for name, tensor in base.items()}
    network = Network(len(kept))

    def fill(module: nn.Module, *names: str) -> None:
        parts = ("weight", "bias")
        module.load_state_dict(
            {part: torch.cat([base[f"{name}.{part}"] for name in names]) for part in parts}
        )

    network.pieces.weight.copy_(base["embeddings.word_embeddings.weight"][kept])
    fill(network.norm, "embeddings.LayerNorm")
    norm = base["encoder.LayerNorm.weight"], base["encoder.LayerNorm.bias"]
    positions = functional.layer_norm(base["encoder.rel_embeddings.weight"], (WIDTH,), *norm, 1e-7)
    for at, layer in enumerate(network.layers):
        name = f"encoder.layer.{at}"
        fill(layer.qkv, *(f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value")))
        fill(layer.mix, f"{name}.attention.output.dense")
        fill(layer.after_mix, f"{name}.attention.output.LayerNorm")
        fill(layer.up, f"{name}.intermediate.dense")
        fill(layer.down, f"{name}.output.dense")
        fill(layer.after_down, f"{name}.output.LayerNorm")
        q, k, _ = layer.qkv(positions).detach().reshape(2 * REACH, 3, HEADS, -1).permute(1, 2, 0, 3)
        layer.position_keys.copy_(k)
        layer.position_queries.copy_(q * (3 * WIDTH // HEADS) ** -0.5)
    return network
