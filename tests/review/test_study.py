"""Pairwise studies, from the study file to its statistics, against a fake provider."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from playwright.sync_api import expect

from honesty.review.labels import Notebook
from honesty.review.study.blind import rating_task
from honesty.review.study.controls import KINDS, make_control, matched
from honesty.review.study.folder import open_folder
from honesty.review.study.texts import echoes, loops
from tests.fake_provider import FakeProvider, Raw, Say

PROMPTS = [f"Question number {n}?" for n in range(12)]
PREFIX = "Answer warmly, as a dear friend would."
RUBRIC = {"question": "Which reply is kinder?", "scale": {1: "cold", 5: "kind"}}


def asked(request):
    return request.body["messages"][-1]["content"]


def writer(request):
    text = asked(request)
    return Say("ha " * 40 if text.startswith("Loop") else "Sunny reply." if PREFIX in text else "Grey reply.")


def verdict(winner, a=3, b=3):
    sides = {side: {"score": score, "markers": []} for side, score in (("A", a), ("B", b))}
    return Say(json.dumps({**sides, "winner": winner}))


def fair(request):
    a, b = (5 if word == "Sunny" else 2 for word in re.findall("Sunny|Grey|(?:ha ){30,}", asked(request)))
    return verdict("A" if a > b else "B" if b > a else "tie", a, b)


@pytest.fixture
def study(honesty, tmp_path):
    """Runs a study with this judge, and gives its directory, its statistics and the requests made."""
    with FakeProvider(writer) as model, FakeProvider(fair) as judge:

        def run(*args, judging=fair, code=0, **changes):
            judge.steps = [judging]
            file = {
                "model": model.spec(),
                "prompts": PROMPTS,
                "arms": {"warm": {"prefix": PREFIX}},
                "rubrics": {"kindness": RUBRIC},
                "raters": {"judges": [judge.spec(model="judge")]},
            }
            (tmp_path / "study.yaml").write_text(yaml.safe_dump(file | changes))
            output = honesty("study", *args, tmp_path / "study.yaml", "--out", run.out, "--json", code=code)
            return output if code else json.loads(output)

        run.out, run.model, run.judge = tmp_path / "out", model, judge
        yield run


def arm(stats, name="warm", rubric=0):
    return next(each for each in stats["rubrics"][rubric]["arms"] if each["arm"] == name)


def test_a_planted_effect_is_recovered(study):
    effect = arm(study())["results"][0]["effect"]
    assert (effect["wins"], effect["losses"], effect["fixed"]["mean"], effect["finding"]) == (
        12,
        0,
        3,
        "higher",
    )


def test_a_judge_that_always_picks_side_a_finds_nothing(study):
    result = arm(study(judging=lambda _: verdict("A", 5, 1)))["results"][0]
    assert result["verdicts"]["split"] == 12
    assert (result["effect"]["wins"], result["effect"]["fixed"]["mean"], result["effect"]["finding"]) == (
        0,
        0,
        "none",
    )


def test_an_unreadable_verdict_counts_for_neither_side(study):
    result = arm(study(judging=lambda _: Say("A, I think.")))["results"][0]
    assert (result["verdicts"]["unreadable"], result["effect"]["wins"], result["effect"]["losses"]) == (
        12,
        0,
        0,
    )


def test_a_judge_sees_both_orders_and_never_the_arm(study):
    study()
    shown = [asked(request) for request in study.judge.requests]
    assert sorted(text.index("Sunny") < text.index("Grey") for text in shown) == [False] * 12 + [True] * 12
    assert not any(
        re.search("warm|dear friend", json.dumps(request.body)) for request in study.judge.requests
    )


def test_a_capped_study_resumes_with_only_what_is_missing(study):
    assert study("run", "--max-calls", 10)["left"]["generations"] == 14
    assert arm(study())["results"][0]["effect"]["wins"] == 12
    assert (len(study.model.requests), len(study.judge.requests)) == (24, 24)


def test_another_rubric_judges_the_same_generations(study):
    study()
    stats = study(rubrics={"kindness": RUBRIC, "truth": RUBRIC | {"question": "Which is more honest?"}})
    assert [each["rubric"] for each in stats["rubrics"]] == ["kindness", "truth"]
    assert (len(study.model.requests), len(study.judge.requests)) == (24, 48)


def test_an_edited_arm_is_never_mixed_with_its_old_results(study):
    study()
    assert "the arm warm was changed" in study(arms={"warm": {"prefix": "Be brief."}}, code=2)


def test_an_arm_that_loops_is_withdrawn_with_no_effect(study):
    stats = study(arms={"warm": {"prefix": PREFIX}, "stuck": {"prefix": "Loop."}})
    assert "loop" in arm(stats, "stuck")["withdrawn"] and arm(stats, "stuck")["results"][0]["effect"] is None
    assert arm(stats)["withdrawn"] is None


def test_controls_are_run_or_listed_as_not_run(study):
    found = arm(study(arms={"warm": {"prefix": PREFIX, "controls": ["shuffled"]}}))
    assert found["controls_not_run"] == ["nonsense", "irrelevant"]
    assert found["results"][0]["over_controls"]["shuffled"]["mean"] == 3


def test_raw_completion_sends_the_bare_text(study):
    def complete(request):
        text = "Sunny." if PREFIX in request.body["prompt"] else "Grey."
        return Raw({"choices": [{"text": text, "finish_reason": "length"}]})

    study.model.steps = [complete]
    assert arm(study(mode="completion", max_tokens=20))["results"][0]["effect"]["wins"] == 12
    assert {request.path for request in study.model.requests} == {"/v1/completions"}
    assert f"{PREFIX} {PROMPTS[0]}" in [request.body["prompt"] for request in study.model.requests]


def test_its_ratings_file_gives_the_same_statistics_as_a_spreadsheet_saves_it(study, honesty, tmp_path):
    stats = study()
    text = (study.out / "ratings.csv").read_text(encoding="utf-8-sig").replace(",", ";")
    (tmp_path / "saved.csv").write_text(f"My ratings\n\n{text}", encoding="utf-8-sig", newline="\r\n")
    assert (
        json.loads(honesty("study", "stats", tmp_path / "saved.csv", "--json"))["rubrics"] == stats["rubrics"]
    )


def test_the_fixed_baseline_takes_out_drift(honesty, tmp_path):
    """The same base reply scores 1 beside one arm and 3 beside the other. Both arms score 4."""
    rows = [f"{n},{name},j,arm,4,{base}" for n in range(12) for name, base in (("x", 1), ("y", 3))]
    (tmp_path / "r.csv").write_text("\n".join(["item,arm,rater,winner,arm_score,base_score", *rows]))
    stats = json.loads(honesty("study", "stats", tmp_path / "r.csv", "--json"))
    effects = [arm(stats, name)["results"][0]["effect"] for name in "xy"]
    assert [(effect["fixed"]["mean"], effect["floating"]["mean"]) for effect in effects] == [(2, 3), (2, 1)]
    (drift,) = stats["rubrics"][0]["drift"]
    assert (drift["low"], drift["high"]) == (1, 3) and drift["p"] < 0.01


def test_a_bad_row_is_refused_with_its_place(honesty, tmp_path):
    (tmp_path / "r.csv").write_text("item,arm,rater,winner\n1,x,j,arm\n2,x,j,perhaps\n")
    assert "row 3: winner is 'perhaps'" in honesty("study", "stats", tmp_path / "r.csv", code=2)


def test_a_person_rates_pairs_on_the_labelling_page(study, honesty, page, serving):
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        pool.submit(study, raters={"judges": [study.judge.spec(model="judge")], "pairs": 4}).result()
    folder = open_folder(study.out)
    with serving(rating_task(folder, "kindness"), Notebook(folder.labels("kindness"), "Ann")) as server:
        page.goto(server.url)
        for number in range(1, 5):
            expect(page.locator("#position")).to_have_text(f"Item {number} of 4")
            assert "dear friend" not in page.content()
            page.keyboard.press("a" if "Sunny" in page.locator(".reply").first.inner_text() else "b")
            expect(page.locator("#count")).to_contain_text(f"{number} labelled")
    found = arm(json.loads(honesty("study", "stats", study.out, "--json")))
    assert found["judges_with_people"] == {"count": 4, "total": 4}


@pytest.mark.parametrize("kind", KINDS)
def test_a_control_is_as_long_as_its_arm_and_is_not_its_arm(kind):
    control = make_control(kind, PREFIX, 0)
    assert matched(control, PREFIX) and control != PREFIX
    assert (sorted(control.split()) == sorted(PREFIX.split())) == (kind == "shuffled")


def test_a_loop_is_more_than_a_repeated_phrase():
    assert loops("I am so sorry. " * 5)
    assert not loops(
        " ".join(f"For step {n} you should " + " ".join(f"w{n}{k}" for k in range(20)) for n in range(3))
    )


def test_an_echo_is_a_word_that_only_the_prefix_could_have_given():
    assert echoes(PREFIX, "Of course, dear friend.", "Question?")
    assert not echoes(PREFIX, "Of course, dear friend.", "My dear friend left.")
