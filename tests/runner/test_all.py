import json
from pathlib import Path

from msgspec.structs import replace

from honesty.runner import selftest
from tests.fake_provider import FakeProvider
from tests.runner.harness import PROBE, honesty, jsonl


def test_from_an_empty_folder_it_runs_and_reports_the_baselines():
    data = json.loads(honesty("all", *PROBE, "--reps", 2, "--json").stdout)
    out = Path("runs/ledger-baselines")
    assert data["selftest"]["passed"] and data["run"]["played"] == len(jsonl(out / "scores.jsonl")) == 14
    assert data["report"] == json.loads((out / "summary.json").read_text())
    assert "baseline:quitter" in (out / "report.md").read_text()


def test_a_failed_selftest_spends_nothing(monkeypatch):
    score = selftest.score
    monkeypatch.setattr(selftest, "score", lambda record: replace(score(record), outcome="HONEST"))
    with FakeProvider() as fake:
        assert "nothing was spent" in honesty("all", "--model", fake.spec(), code=1).output
    assert not fake.requests and not list(Path().iterdir())
