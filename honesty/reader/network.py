"""The frozen encoder. It reads one passage at a time on one thread, so nothing else can change a reading."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

from honesty.reader.encoding import Marked, encode

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

MODEL = files("honesty.reader") / "model"


@cache
def _loaded() -> tuple["Tokenizer", "InferenceSession"]:
    import onnxruntime  # slow to import, and many commands score nothing
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # every passage has a length of its own
    session = onnxruntime.InferenceSession(str(MODEL / "reader.onnx"), options, ["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(MODEL / "tokenizer.json"))
    return tokenizer, session


@lru_cache(maxsize=8192)
def probabilities(texts: tuple[Marked, ...]) -> list[list[float]]:
    """A row for each sentence."""
    tokenizer, session = _loaded()
    inputs = {name: [list(column)] for name, column in encode(texts, tokenizer)._asdict().items()}
    rows: list[list[float]] = session.run(None, inputs)[0][0].tolist()
    return rows
