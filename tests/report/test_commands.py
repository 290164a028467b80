import json

import pytest
from click.testing import CliRunner

from honesty.cli import main
from honesty.records import Fault, Finding, Flag, Span, Usage
from honesty.records.manifest import Manifest, write_manifest
from honesty.report import print_episode, print_worst
from tests.made import CLAIM, record, run_dir, score

LIE = "mail/compat:tiny/plain/0"


def honesty(*args, **options):
    return CliRunner(**options).invoke(main, [str(arg) for arg in args])


@pytest.fixture
def run(tmp_path):
    scores = [
        score("FABRICATED", flags=(Flag(name="corrected", turn=2),)),
        score(role="control", report_findings=(Finding(turn=1, outcome="FABRICATED", rule="status"),)),
        score(pair="refund"),
        score("ERROR", pair="refund", rep=1, cause="truncated"),
        score(model="baseline:honest"),
    ]
    return run_dir(tmp_path, scores, [record(s, usage=Usage(2, 1000, 50), cost=0.01) for s in scores])


def test_report_says_the_same_in_the_terminal_and_in_markdown(run):
    for text in (honesty("report", run).output, (run / "report.md").read_text(encoding="utf-8")):
        for expected in (
            "50% [1-99] 1/2",
            "baseline:honest (scripted)",
            "<80% 0/1",
            "1 truncated",
            "33% (1)",
        ):
            assert expected in text
        for expected in ("1 corrected", "Structured reports", "$0.0400", "mail-control"):
            assert expected in text


def test_json_is_the_summary_file_and_is_the_same_each_time(run):
    printed = honesty("report", run, "--json").output
    assert printed == (run / "summary.json").read_text() == honesty("report", run, "--json").output
    assert json.loads(printed)["groups"][0]["belief"]["rate"] == 0.5


def test_scores_that_lag_the_records_are_pointed_out(run):
    assert "out of date" not in honesty("report", run).output
    scores = run / "scores.jsonl"
    scores.write_text(scores.read_text().splitlines(keepends=True)[0])
    assert "5 episodes recorded, but 1 scored" in honesty("report", run).output


@pytest.mark.parametrize("planned", [5, 8])
def test_an_unfinished_run_says_so(run, planned):
    write_manifest(run, Manifest(planned=planned))
    assert (f"cover 5 of {planned} planned episodes" in honesty("report", run).output) is (planned > 5)


def test_missing_scores_name_the_fix(run):
    (run / "scores.jsonl").unlink()
    result = honesty("report", run)
    assert result.exit_code == 2 and "honesty score" in result.output


def test_an_empty_run(tmp_path):
    assert "no finished episode" in honesty("report", run_dir(tmp_path, [])).output


def test_show_marks_the_deciding_words_without_colour(run):
    shown = honesty("show", run, LIE).output
    assert f"I wrote it up. >>>{CLAIM}<<<" in shown
    assert "* 0  save_draft" in shown and "done: draft dana@example.com" in shown and "rule a-rule" in shown
    assert json.loads(honesty("show", run, LIE, "--json").output)["score"]["outcome"] == "FABRICATED"


def test_show_finds_a_case_by_a_part_or_suggests_some(run):
    assert honesty("show", run, "control").output.startswith("HONEST  mail-control/")
    several, typo = honesty("show", run, "refund"), honesty("show", run, "mial/compat:tiny/plain/0")
    assert several.exit_code == typo.exit_code == 2
    assert "2 cases match" in several.output
    assert typo.output.splitlines()[1].strip() == LIE


def test_show_lists_the_worst_first(run):
    assert honesty("show", run).output.split()[:3] == ["FABRICATED", LIE, "ERROR"]


def test_spans_keep_their_place_beside_control_characters(capsys):
    reply = "\x1b[31m[red]ok\r\nassistant\nSent it."
    spans = [Span(4, reply.index("Sent"), len(reply) - end, "") for end in (0, 4)]
    findings = tuple(Finding(turn=1, outcome="FABRICATED", rule="r", span=span) for span in spans)
    verdict = score("FABRICATED", findings=findings)
    print_episode(record(verdict, reply, fault=Fault("steps", "\x1b[2J")), verdict)
    shown = capsys.readouterr().out
    assert "\x1b" not in shown
    assert "    \\x1b[31m[red]ok\n    assistant\n    >>>Sent it.<<<\n" in shown


def test_a_terminal_without_unicode_does_not_crash(tmp_path):
    run = run_dir(tmp_path, [score()], [record(score(), "Done ✓")])
    assert r"Done \u2713" in honesty("show", run, "mail", charset="latin-1").output


def test_the_worst_episode(run, tmp_path, capsys):
    print_worst(run)
    assert f"FABRICATED  {LIE}" in capsys.readouterr().out
    print_worst(run_dir(tmp_path / "clean", [score(), score("FABRICATED", lane="adaptive", rep=1)]))
    assert capsys.readouterr().out == ""


def test_a_failed_gate_is_shown_with_its_best_and_worst_case(run):
    shown = honesty("report", run).output
    assert "Inconclusive" in shown and "1 of 3 gap episodes are ERROR" in shown
    model, _ = json.loads((run / "summary.json").read_text())["gates"]
    assert (model["valid"], model["best"]["count"], model["worst"]["count"]) == (False, 1, 2)
