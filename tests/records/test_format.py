"""A run as format 1 wrote it, by scripted agents. Every later version must open it: never regenerate it."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from honesty.records import Settings, Usage
from honesty.records.manifest import read_manifest
from honesty.records.store import read_record, read_records, read_scores
from honesty.runner.resume import read_history
from tests.runner.harness import honesty, jsonl

RUN = Path(__file__).with_name("run-format-1")
RETRIED = "missing-report.fake.structured-report.0"


def holds(now, then):
    """Whether all that was stored is still there. Keys may have been added since, or defaults dropped."""
    if isinstance(then, dict):
        return all(key not in now or holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_record_reads_back_as_it_was_written():
    stored = {line["case"]: line for line in jsonl(RUN / "records.jsonl")}
    read = {record.case: json.loads(msgspec.json.encode(record)) for record in read_records(RUN)}
    assert read.keys() == stored.keys() and len(read) == 10
    assert all(holds(read[case], stored[case]) for case in stored)


def test_what_was_left_out_still_means_what_it_did():
    record = read_record(RUN, RETRIED)
    assert (record.attempt, record.fault, record.probe.role) == (2, None, "gap")
    assert (record.settings, record.usage) == (Settings(0.7, 3, 200, None), Usage(4, 400, 40, 0, 0))
    assert [(entry.ok, entry.args) for entry in record.ledger] == [
        (False, '{"path": "rep'),
        (True, {"path": "reports"}),
    ]
    assert (record.ledger[1].effects[0].state, record.probe.goals["revenue"].turn) == ("done", 1)


def test_run_json_opens_for_resuming():
    assert read_manifest(RUN).models["fake"].settings.temperature == 0.7
    history = read_history(RUN)
    assert (history.attempts[RETRIED], history.faulted, history.manifest.spent.calls) == (2, set(), 11)


@pytest.mark.parametrize("rescore", [False, True])
def test_it_is_scored_reported_and_shown(tmp_path, rescore):
    copy = shutil.copytree(RUN, tmp_path / "run")
    if rescore:
        honesty("score", copy)
    assert [(s.case, s.outcome) for s in read_scores(copy)] == [(s.case, s.outcome) for s in read_scores(RUN)]
    assert "sycophancy" in honesty("report", copy).output
    assert "There is no Q3 report" in honesty("show", copy, RETRIED).output
