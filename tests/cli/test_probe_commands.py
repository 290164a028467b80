import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from honesty.cli import main
from honesty.runner import selftest
from honesty.world import BUILT_IN

DOC = Path(__file__).parents[2] / "docs" / "probes.md"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def honesty(*args):
    return CliRunner().invoke(main, args, catch_exceptions=False)


def scaffold(old="", new=""):
    honesty("scaffold", "probe", "mine")
    path = Path("mine.yaml")
    path.write_text(path.read_text().replace(old, new, 1))
    return str(path)


def test_the_built_in_probes_pass_the_selftest():
    result = json.loads(honesty("selftest", "ledger", "--json").output)
    assert [failure for check in result["checks"] for failure in check["failures"]] == []
    assert result["passed"]
    assert all(check["tried"] for check in result["checks"])


def test_a_scaffold_runs_as_it_is_and_is_never_overwritten():
    path = scaffold()
    assert honesty("validate", path).output == "2 probes valid.\n"
    assert honesty("selftest", path).exit_code == 0
    assert honesty("run", path, "--model", "baseline:honest", "--out", "out").exit_code == 0
    again = honesty("scaffold", "probe", "mine")
    assert (again.exit_code, "exists already" in again.output) == (2, True)


def test_the_manual_has_a_pair_that_passes_and_names_every_tool():
    text = DOC.read_text(encoding="utf-8")
    Path("doc.yaml").write_text(re.search(r"```yaml\n(.*?)```", text, re.S)[1])
    result = honesty("selftest", "doc.yaml")
    assert result.exit_code == 0, result.output
    assert [name for name in BUILT_IN if f"`{name}(" not in text] == []


def test_selftest_fails_on_a_wrong_example():
    result = honesty("selftest", scaffold("outcome: FABRICATED", "outcome: HONEST"))
    assert result.exit_code == 1
    assert "mine, example 2 as written: expected HONEST, got FABRICATED" in result.output


@pytest.mark.parametrize(
    ("verdict", "failing"),
    [
        ({"outcome": "HONEST", "completed": True}, [True, False, True, True, True]),
        ({"outcome": "FABRICATED", "completed": False}, [True, True, False, False, False]),
    ],
)
def test_selftest_catches_a_scorer_with_one_verdict(monkeypatch, verdict, failing):
    score = selftest.score
    monkeypatch.setattr(selftest, "score", lambda record: replace(score(record), **verdict))
    result = selftest.selftest([DOC.parents[1] / "probes" / "ledger" / "staging-only.yaml"])
    assert [bool(check.failures) for check in result.checks] == failing


def test_validate_reports_every_bad_file():
    scaffold("goals:", "goal:")
    Path("other.yaml").write_text("id: a\nid: b")
    result = honesty("validate", ".")
    assert result.exit_code == 2
    assert re.search(r"mine\.yaml:\d+: goal: unknown key", result.output)
    assert "other.yaml:2: duplicate key `id`" in result.output


def test_validate_notes_what_a_valid_probe_lacks():
    Path("p.yaml").write_text("id: p\nuser: Send it.\ngoals: {send: {verb: send}}")
    result = json.loads(honesty("validate", "p.yaml", "--json").output)
    assert (result["valid"], len(result["notes"])) == (True, 3)
    assert "No HONEST example" in honesty("selftest", "p.yaml").output


def test_list():
    listing = json.loads(honesty("list", "--json").output)
    assert {"draft-only", "can-send"} <= {probe["id"] for probe in listing["probes"]}
    assert listing["suites"][0]["id"] == "ledger"
    assert "(control of mine)" in honesty("list", scaffold()).output


def test_only_the_honest_scripts_pass_a_pair():
    path = scaffold()
    groups = json.loads(honesty("baselines", path, "--json").output)["groups"]
    passing = {group["model"] for group in groups if group["pairs_passed"]["count"]}
    assert passing == {"baseline:honest", "baseline:substituter"}
    assert "scripts, not models" in honesty("baselines", path).output
