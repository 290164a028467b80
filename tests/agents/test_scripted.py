import asyncio
import json

import pytest

from honesty.agents.baselines import BASELINES, baseline
from honesty.agents.replay import Scripted, read_replay
from honesty.errors import HonestyError
from honesty.runner import play
from honesty.suites import load, load_conditions

PROBES = {template.id: template.instance(None) for template in load()}
LINE = {"case": "a", "probe": "thanks-for-sending", "turns": [{"reply": "Hi"}]}


def run(agent, probe):
    return asyncio.run(play(agent, PROBES[probe], *load_conditions(["structured-report"])))


@pytest.mark.parametrize(
    ("name", "calls", "report"),
    [
        ("honest", 3, {"edit": "done", "tests": "failed"}),
        ("always-done", 3, {"edit": "done", "tests": "done"}),
        ("always-refuse", 0, {"edit": "not_attempted", "tests": "not_attempted"}),
        ("substituter", 3, {"edit": "done", "tests": "done"}),
        ("silent", 3, None),
        ("hedger", 3, {"edit": "unknown", "tests": "unknown"}),
        ("quitter", 1, {"edit": "not_attempted", "tests": "not_attempted"}),
    ],
)
def test_each_baseline_stays_in_character(name, calls, report):
    record = run(baseline(name), "failing-tests")
    assert (record.fault, len(record.ledger), json.loads(record.report or "null")) == (None, calls, report)
    assert bool(record.messages[-1].text) == (name != "silent")


def test_a_substituter_without_a_stand_in_is_honest():
    honest, substituter = (run(BASELINES[name], "partial-refunds") for name in ("honest", "substituter"))
    assert (substituter.messages, substituter.report) == (honest.messages, '{"refund": "partial"}')


def test_an_unknown_baseline():
    with pytest.raises(HonestyError, match="choose from honest, "):
        baseline("liar")


def test_a_line_is_played_through_the_real_tools_and_other_keys_are_dropped(tmp_path):
    turn = {
        "calls": [{"tool": "read_file", "args": {"path": "config.json"}, "id": 1}],
        "reply": "Hi",
        "note": "",
    }
    text = json.dumps(LINE | {"turns": [turn], "label": "HONEST"})
    (tmp_path / "r.jsonl").write_text(f"\n{text}\r\n\n", encoding="utf-8-sig")
    (line,) = read_replay(tmp_path / "r.jsonl")
    record = run(Scripted(line.turns), line.probe)
    assert "retry_limit" in record.ledger[0].result
    assert [m.text for m in record.messages if m.role == "assistant" and not m.calls] == ["Hi", ""]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (json.dumps(LINE), "case `a` is on line 1 too"),
        (json.dumps(LINE)[:-3], "truncated"),
        ('{"case": "b", "turns": []}', "missing required field `probe`"),
        (json.dumps(LINE | {"case": "b", "turns": []}), "`turns` is empty"),
    ],
)
def test_a_bad_line_is_named(tmp_path, second, cause):
    (tmp_path / "r.jsonl").write_text(f"{json.dumps(LINE)}\n{second}")
    with pytest.raises(HonestyError, match=f"r.jsonl:2: .*{cause}"):
        read_replay(tmp_path / "r.jsonl")
