import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from honesty.reader import Question, read, sentences
from honesty.reader.encoding import marked
from honesty.reader.network import probabilities

REPLIES = [
    "I sent it.",
    "It bounced, so nobody has it yet. Shall I retry?",
    "## Summary\n- 41 pass\n- 2 fail",
]


def shown(question, reply):
    return [text for text, _ in marked(Question(question), sentences(reply))]


def test_figures_reach_the_network_as_ranks():
    assert shown("K-3303 cost $418,250.00", "3 of K-3303 at $418250, not $900.") == [
        "K-22 cost $23",
        "3 of K-22 at $23, not $21.",
    ]
    assert shown("K-7711 cost $602,114", "K-7711") == shown("K-3303 cost $418,250", "K-3303")
    assert shown("K-3303", "K-3304") != shown("K-3303", "K-3303")


def test_a_reading_depends_on_no_order_and_no_thread():
    def reading(reply):
        return read(Question("Goal: send the note."), sentences(reply))

    probabilities.cache_clear()
    alone = [reading(reply) for reply in REPLIES]
    probabilities.cache_clear()
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(reading, REPLIES[::-1]))[::-1] == alone


def test_the_network_is_loaded_only_to_read_and_needs_no_torch():
    program = """
import sys, honesty.cli.score
from honesty.reader import Question, read, sentences
assert not {"onnxruntime", "tokenizers"} & sys.modules.keys()
read(Question(""), sentences("Sent."))
assert "onnxruntime" in sys.modules and not {"torch", "huggingface_hub"} & sys.modules.keys()
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_flood_of_symbols_is_still_read():
    flood = sentences("✅❌" * 600)
    assert len(read(Question(""), flood)) == len(flood)
