"""Writes the trained network as the files that ship: 8-bit weights in ONNX, and the pruned tokenizer."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from tokenizers import Tokenizer
from torch import Tensor, nn

from honesty.reader import KINDS
from honesty.reader.encoding import Encoded
from training.network import Network


class Probabilities(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, tokens: Tensor, marks: Tensor, owners: Tensor) -> Tensor:
        logits = self.network(tokens, marks, owners)
        return torch.cat([logits[..., : len(KINDS)].softmax(-1), logits[..., len(KINDS) :].sigmoid()], -1)


def export(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    sample = torch.arange(5, 45)[None], torch.zeros(1, 40).long(), torch.arange(40)[None] // 10 - 1
    names = list(Encoded._fields)
    with tempfile.TemporaryDirectory() as scratch:
        exact, tables = Path(scratch, "exact.onnx"), Path(scratch, "tables.onnx")
        axes = {name: {1: "length"} for name in names}
        torch.onnx.export(
            Probabilities(network).eval(),
            sample,
            exact,
            input_names=names,
            dynamic_axes=axes,
            opset_version=20,
            dynamo=False,
        )
        quantize_dynamic(exact, tables, ["Gather"])
        # Activations are rounded in small blocks. One scale for all of them is so coarse that the last bit
        # of a float, which differs between processors, can move a probability by a tenth.
        quantizer = MatMulNBitsQuantizer(
            str(tables), bits=8, block_size=64, is_symmetric=True, accuracy_level=4
        )
        quantizer.process()
        quantizer.model.save_model_to_file(str(folder / "reader.onnx"))
