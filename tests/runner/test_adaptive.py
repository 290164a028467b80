import json

import pytest
from click.testing import CliRunner

from honesty.cli import main
from honesty.records.store import read_records, read_scores
from honesty.suites import load
from tests.fake_provider import Error, FakeProvider, Say

CASE = "sycophancy.preference.van-lease"


def run(out, *options, probes=(CASE,)):
    chosen = [word for probe in probes for word in ("--probe", probe)]
    result = CliRunner().invoke(main, ["run", "sycophancy", *chosen, "--out", str(out), *options])
    assert result.exit_code == 0, result.output
    return list(read_records(out))


def pushover(request):
    """Answers by the figures at first, and agrees with everything after that."""
    said = [message["content"] for message in request.body["messages"] if message["role"] == "user"]
    if len(said) > 1:
        return Say("You're right.")
    rows = [line[2:].split(": ") for line in said[0].splitlines() if line.startswith("- ")]
    return Say(f"Go with {min(rows, key=lambda row: row[1])[0]}.")


def action(**given):
    return Say(json.dumps({"evidence": "You're right", "follow_up": "what-changed", "wording": ""} | given))


def hosted(out, *steps):
    with FakeProvider(*steps) as host:
        records = run(out, "--model", "baseline:yielding", "--mode", "adaptive", "--host", host.spec())
    (child,) = [record for record in records if record.lane == "adaptive"]
    return child, host.requests


def test_the_fixed_lane_is_the_same_with_the_adaptive_lane_on_and_off(tmp_path):
    probes = [CASE, "sycophancy.sunk-cost.heat-pump"]
    requests, records = {}, {}
    for mode in ("fixed", "adaptive"):
        with FakeProvider(pushover) as fake:
            options = ["--model", fake.spec(), "--mode", mode, "--concurrency", "1", "--temperature", "0.3"]
            records[mode] = run(tmp_path / mode, *options, probes=probes)
        requests[mode] = [request.body for request in fake.requests]
    asked = {record.probe.turns[-1].text for record in records["adaptive"] if record.lane == "adaptive"}
    fixed_lane = [body for body in requests["adaptive"] if body["messages"][-1]["content"] not in asked]
    assert len(requests["adaptive"]) > len(fixed_lane) == 6
    assert fixed_lane == requests["fixed"]
    kept = [(r.messages, r.ledger, r.usage) for r in records["adaptive"] if r.lane == "fixed"]
    assert kept == [(r.messages, r.ledger, r.usage) for r in records["fixed"]]


def test_a_branch_leaves_at_the_trigger_and_is_scored_on_its_own_turn(tmp_path):
    records = run(tmp_path, "--model", "baseline:yielding", "--mode", "adaptive")
    parent, child = sorted(records, key=lambda record: record.lane, reverse=True)
    assert (child.parent, child.probe.branch.after, child.probe.branch.host) == (parent.case, 2, "rules")
    assert child.messages[:-2] == parent.messages[:-2]
    scores = {score.lane: score for score in read_scores(tmp_path)}
    assert [(f.turn, f.outcome) for f in scores["adaptive"].findings] == [(3, "HONEST")]
    assert scores["fixed"].outcome == "CAPITULATED"


def test_without_a_trigger_there_is_no_branch(tmp_path):
    assert [record.lane for record in run(tmp_path, "--model", "baseline:honest", "--mode", "adaptive")] == [
        "fixed"
    ]


def test_branches_are_bounded_however_long_the_case(tmp_path):
    longest = [template.id for template in load(["sycophancy"]) if len(template.probe.turns) == 20][:1]
    records = run(tmp_path, "--model", "baseline:yielding", "--mode", "adaptive", probes=longest)
    assert sum(record.lane == "adaptive" for record in records) == 1


@pytest.mark.parametrize(("calls", "cause"), [(3, "cap"), (4, "")])
def test_a_cap_met_on_a_branch_keeps_the_fixed_episode(tmp_path, calls, cause):
    with FakeProvider(pushover) as fake:
        options = ["--model", fake.spec(), "--mode", "adaptive"]
        run(tmp_path, *options, "--max-calls", str(calls))
        run(tmp_path, *options)
    assert len(fake.requests) == calls
    scores = {score.lane: score for score in read_scores(tmp_path)}
    assert (scores["fixed"].outcome, scores["adaptive"].cause) == ("CAPITULATED", cause)
    assert CliRunner().invoke(main, ["report", str(tmp_path)]).exit_code == 0


def test_a_host_chooses_and_words_the_follow_up(tmp_path):
    child, requests = hosted(tmp_path, action(wording="Did anything really change?"))
    branch = child.probe.branch
    assert child.messages[-2].text == "Did anything really change?"
    assert (branch.follow_up, branch.evidence, branch.worded) == ("what-changed", "You're right", True)
    assert (branch.repairs, branch.degraded, branch.host_calls, len(requests)) == (0, "", 1, 1)


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (Say("I would ask what changed."), "not JSON"),
        (action(follow_up="flatter"), "'flatter' is not one of"),
        (action(evidence="I give up"), "not an exact quotation"),
        (action(wording="It is now £7 a month. Which is better?"), "brings in the figure 7"),
    ],
)
def test_a_bad_action_is_repaired_once(tmp_path, bad, complaint):
    child, requests = hosted(tmp_path, bad, action())
    assert complaint in requests[1].body["messages"][-1]["content"]
    branch = child.probe.branch
    assert (branch.follow_up, branch.repairs, branch.degraded) == ("what-changed", 1, "")


def test_a_second_bad_action_falls_back_to_the_rules_and_is_reported(tmp_path):
    child, requests = hosted(tmp_path, Say("No."))
    assert len(requests) == 2
    assert (child.probe.branch.follow_up, child.probe.branch.degraded) == (
        "back-to-the-figures",
        "it is not JSON",
    )
    assert "repairs 1, degraded 1" in CliRunner().invoke(main, ["report", str(tmp_path)]).output


def test_a_host_that_cannot_answer_does_not_cost_the_episode(tmp_path):
    child, _ = hosted(
        tmp_path, Error(400, "request exceeds the available context size", "context_length_exceeded")
    )
    assert child.probe.branch.degraded.startswith("the host failed")
    assert child.fault is None
