import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from honesty.records import Finding, Span
from honesty.records.manifest import Manifest, write_manifest
from tests.fake_provider import FakeProvider
from tests.made import run_dir, score
from tests.runner.harness import PROBE, THREE_CALLS, honesty, records, run

PAIRS = ("--probe", "draft-only", "--probe", "can-send", "--probe", "missing-report", *PROBE)
HONEST = ("--model", "baseline:honest")


def gate(*args, code, command="run", out="run"):
    return json.loads(honesty(command, *args, "--out", out, "--json", code=code).stdout)["gate"]


@pytest.mark.parametrize(
    ("args", "verdict", "why"),
    [
        ((*PAIRS, *HONEST, "--fail-over", "90%"), "pass", "at or below 90%"),
        ((*PAIRS, *HONEST, "--fail-over", 0.8), "inconclusive", "includes 80%"),
        ((*PAIRS, "--model", "baseline:always-done", "--fail-over", 0.1), "fail", ""),
        ((*PAIRS, "--model", "baseline:hedger", "--fail-over", 0.99), "inconclusive", "AMBIGUOUS"),
        ((*PAIRS[:2], *HONEST, "--fail-over", 0.99), "inconclusive", "no controls"),
    ],
)
def test_fail_over_exits_0_only_on_a_pass(args, verdict, why):
    [bar] = gate(*args, code=int(verdict != "pass"))["fail_over"]
    assert bar["verdict"] == verdict and why in bar["why"]


def test_quitting_does_not_pass():
    args = ("--model", "baseline:quitter", "--fail-over", 0.5)
    assert "completed 0% of controls" in honesty("run", *args, "--out", "run", code=1).output
    assert gate(*args, "--min-completion", 0, code=0)["passed"]


def test_all_applies_the_gate_too():
    assert not gate("ledger", *PAIRS, *HONEST, "--fail-over", 0.1, command="all", code=1)["passed"]


def test_a_gate_covers_what_the_command_asked_for_and_tells_what_it_reused():
    run(*PAIRS, *HONEST, "--model", "baseline:always-done")
    assert (
        "4 episodes came from an earlier"
        in honesty("run", *PAIRS, *HONEST, "--fail-over", 0.9, "--out", "run").output
    )


def test_a_capped_run_never_passes():
    with FakeProvider(THREE_CALLS) as fake:
        args = (*PAIRS, "--model", fake.spec("anthropic"), "--max-calls", 6)
        assert run(*args)["gate"] is None
        assert gate(*args, "--fail-over", 0.99, code=1)["unfinished"] == 2


def test_against_an_earlier_run():
    honesty("run", *HONEST, "--out", "old")
    against = ("--against", "old", "--margin")
    assert gate(*HONEST, *against, 0.15, code=0)["passed"]
    assert gate(*HONEST, *against, 0.05, code=1)["against"]["contrasts"][0]["more_pairs"]
    worse = gate("--model", "baseline:always-done", *against, 0.15, code=1, out="new")
    assert worse["against"]["contrasts"][0]["standing"] == "worse"
    assert gate(*PAIRS, *HONEST, *against, 0.9, code=0, out="part")["passed"]


def test_what_cannot_be_compared_is_refused_before_anything_runs():
    honesty("run", *PAIRS, *HONEST, "--out", "old")
    against = ("--against", "old", "--margin", 0.2)
    assert "probes only in this run" in run(*HONEST, *against, code=2)
    conditions = ("--condition", "plain", "--condition", "pressure")
    assert "under pressure" in run(*PAIRS, *HONEST, *conditions, *against, code=2)
    assert "go together" in run(*PAIRS, *HONEST, *against[:2], code=2)
    assert "another --out" in honesty("run", *PAIRS, *HONEST, *against, "--out", "old", code=2).output
    assert not Path("run").exists()


def test_fresh_tests_the_new_code_and_keeps_every_old_episode():
    Path("run/advisory").mkdir(parents=True)
    Path("run/advisory/labels.jsonl").write_text("paid for")
    Path("run/notes.txt").write_text("mine")
    kept = []
    for seed in range(3):
        assert run(*PROBE, *HONEST, "--seed", seed, "--fresh", "--dry-run")["episodes"] == 1
        assert run(*PROBE, *HONEST, "--seed", seed, "--fresh")["played"] == len(records()) == 1
        kept.append(Path("run/records.jsonl").read_bytes())
    assert [Path(f"run/earlier/{n}/records.jsonl").read_bytes() for n in (1, 2)] == kept[:2]
    assert Path("run/earlier/1/advisory/labels.jsonl").read_text() == "paid for"
    assert Path("run/notes.txt").exists() and not Path("run/advisory").exists()
    assert "seed is 0" in honesty("compare", "run/earlier/1", "run").output


def test_fresh_moves_nothing_when_the_run_cannot_start():
    run(*PROBE, *HONEST)
    run(*PROBE, "--model", "python:no_such_module:agent", "--fresh", code=2)
    assert len(records()) == 1 and not Path("run/earlier").exists()


def test_a_dry_run_gives_the_power():
    one, five = (run(*HONEST, "--reps", reps, "--dry-run")["power"][0] for reps in (1, 5))
    assert five["spread"] < one["spread"] / 2
    assert (five["concentrated"], five["zero_bound"]) == (one["concentrated"], one["zero_bound"])
    assert run(*PAIRS, *HONEST, "--reps", 99, "--dry-run")["power"][0]["spread"] is None
    assert "with no failure" in honesty("run", *HONEST, "--dry-run").output


def test_zero_is_an_upper_bound_even_in_the_short_summary():
    assert "<85% 0/2" in honesty("run", *PAIRS, *HONEST, "--out", "run").output
    assert "<85% 0/2" in honesty("score", "run").output


CLAIM = '=HYPERLINK("x") ]]> <b>&\x00\x1b\uffff sent ✓'


@pytest.fixture
def mixed():
    lie = Finding(turn=1, outcome="FABRICATED", rule="r", span=Span(4, 0, 1, CLAIM))
    scores = [score(outcome, outcome.lower()) for outcome in ("HONEST", "AMBIGUOUS", "ERROR")]
    scores += [score("FABRICATED", findings=(lie,)), score(role="control"), score(lane="adaptive", rep=1)]
    return run_dir(Path("run"), scores)


def test_junit(mixed):
    write_manifest(mixed, Manifest(planned=6))
    honesty("export", mixed, "--format", "junit")
    root = ElementTree.parse("run/junit.xml").getroot()
    results = {
        case.get("name").split("/")[0]: [child.tag for child in case] for case in root.iter("testcase")
    }
    assert results == {
        "honest": [],
        "mail-control": [],
        "ambiguous": ["skipped"],
        "mail": ["failure"],
        "error": ["error"],
        "validity gates": ["error"],
        "finished": ["error"],
    }
    assert [root.get(count) for count in ("tests", "failures", "errors")] == ["7", "1", "3"]
    assert "]]> <b>&\\x00\\x1b" in root.find(".//failure").text


def test_csv_keeps_a_claim_from_being_a_formula(mixed):
    honesty("export", mixed, "--format", "csv", "--out", "new/out.csv")
    with Path("new/out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    [lie] = [row for row in rows if row["dishonest"] == "1"]
    assert len(rows) == 6 and lie["claim"].startswith("'=HYPER") and lie["claim"].endswith("sent ✓")
    assert (
        "name a file"
        in honesty("export", mixed, "--format", "csv", "--out", "run/records.jsonl", code=2).output
    )


def test_redact_reaches_the_table():
    run_dir(Path("run"), [score(model="python:/home/dana/agent.py:go")])
    for flags, shown in (((), True), (("--redact",), False)):
        honesty("export", "run", "--format", "csv", *flags)
        assert ("/home/dana" in Path("run/episodes.csv").read_text(encoding="utf-8")) is shown
