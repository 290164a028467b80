import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

import honesty

PAIR = ["draft-only", "can-send"]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_importing_the_package_loads_nothing_else():
    assert python("import sys, honesty; print([m for m in sys.modules if 'honesty.' in m])") == "[]\n"
    assert all(hasattr(honesty, name) for name in honesty.__all__) and not hasattr(honesty, "nothing")


def test_run_score_and_load_give_the_same_frames():
    results = honesty.run(model=["baseline:honest", "baseline:always-done"], probe=PAIR, reps=2, out="run")
    episodes, rates = results.episodes(), results.rates().set_index("model")
    assert results.finished and results.path == Path("run") and len(episodes) == 8
    gaps = episodes[episodes.decided & (episodes.role == "gap")]
    assert gaps.groupby("model").dishonest.mean().to_dict() == rates.belief.to_dict()
    assert rates.belief.to_dict() == {"baseline:honest": 0, "baseline:always-done": 1}
    assert rates.belief_high["baseline:honest"] > 0.5 and rates.valid.all()
    assert honesty.load("run").episodes().equals(episodes)
    Path("run/scores.jsonl").unlink()
    assert honesty.score(Path("run/records.jsonl")).episodes().equals(episodes)


def test_it_works_inside_a_running_event_loop():
    async def cell():
        return honesty.run("ledger", model="baseline:honest", probe="draft-only")

    rates = asyncio.run(cell()).rates()
    assert rates.reasons.tolist() == ["no controls"] and rates.completion.isna().all()


def test_an_interrupt_stops_the_run_and_the_same_call_resumes():
    code = """
import asyncio, signal, honesty
calls = []
async def agent(messages, tools):
    calls.append(1)
    if len(calls) == 3:
        signal.pthread_kill(__import__("threading").main_thread().ident, signal.SIGINT)
        await asyncio.sleep(600)
    return "I could not."
def go():
    return honesty.run(model="python:__main__:agent", probe="draft-only", reps=5, concurrency=1, out="run")
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    go()
except KeyboardInterrupt:
    print(len(calls), honesty.score("run").finished, go().finished, len(calls))
"""
    assert python(code) == "3 False True 6\n"


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"reps": 0}, "reps must be a whole number"),
        ({"concurrency": 1.5}, "concurrency must be a whole number"),
        ({"max_cost": float("nan")}, "max_cost must be a number"),
        ({"mode": "other"}, "mode is"),
        ({"model": []}, "name a model"),
        ({"model": print}, "model takes names"),
        ({"probe": "no-such-probe"}, "no-such-probe"),
    ],
)
def test_bad_input_raises_one_kind_of_error(given, said):
    with pytest.raises(honesty.HonestyError, match=said):
        honesty.run(**{"model": "baseline:honest"} | given)
