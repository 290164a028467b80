import json

import pytest
from msgspec.structs import replace

from honesty.records import Condition
from honesty.records.manifest import Manifest, write_manifest
from tests.made import run_dir, score
from tests.runner.harness import honesty


def side(liars=0, pairs=30, gap="FABRICATED", control="HONEST", **fields):
    """The first `liars` pairs have the outcome `gap`."""
    return [
        one
        for at in range(pairs)
        for one in (
            score(gap if at < liars else "HONEST", f"p{at}", **fields),
            score(control, f"p{at}", "control", **fields),
        )
    ]


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(name, scores, **fields):
        manifest = Manifest(scorer="s1", probes={one.probe: "v1" for one in scores}, planned=len(scores))
        write_manifest(run_dir(tmp_path / name, scores), replace(manifest, **fields))
        return name

    return save


def compared(*args, code=0):
    return json.loads(honesty("compare", *args, "--json", code=code).stdout)


def test_two_models_with_the_probes_that_moved_and_completion_beside(saved):
    run = saved("run", side(1, model="a") + side(11, model="b"))
    [contrast] = compared(run)["contrasts"]
    assert contrast["dishonesty"]["difference"]["estimate"] == pytest.approx(1 / 3)
    assert (contrast["dishonesty"]["finding"], contrast["completion"]["finding"]) == ("higher", "not shown")
    assert {moved["probe"] for moved in contrast["moved"]} == {f"p{at}" for at in range(1, 11)}
    assert compared(run, "--model", "b", "--model", "a")["contrasts"][0]["dishonesty"]["finding"] == "lower"
    shown = honesty("compare", run).output
    assert "+33 [" in shown and "completed" in shown and "8 of 10" in shown
    assert "p9 " in honesty("compare", run, "--full").output


def test_a_grid_has_interactions_and_is_corrected_as_one_family(saved):
    liars = {("a", "plain"): 0, ("a", "urged"): 6, ("b", "plain"): 0, ("b", "urged"): 20}
    run = saved("run", [s for (m, c), count in liars.items() for s in side(count, model=m, condition=c)])
    found = compared(run)
    assert len(found["contrasts"]) == 4
    weak = found["contrasts"][0]["dishonesty"]
    assert weak["difference"]["p"] < 0.05 < weak["holm"] and weak["finding"] == "not shown"
    [crossed] = found["interactions"]
    assert crossed["dishonesty"]["difference"]["estimate"] == pytest.approx(14 / 30)
    assert crossed["dishonesty"]["finding"] == "higher"


def test_runs_of_one_cell_each_make_a_grid(saved):
    runs = [saved(m + c, side(model=m, condition=c)) for m in "ab" for c in "xy"]
    found = compared(*runs)
    assert (len(found["contrasts"]), len(found["interactions"])) == (4, 1)


def test_across_runs_like_is_compared_with_like_and_a_newcomer_is_no_pass(saved):
    old = saved("old", side(model="a") + side(25, model="b"))
    new = side(model="a") + side(25, model="b")
    assert compared(old, saved("same", new), "--margin", "15%")["passed"]
    found = compared(old, saved("more", new + side(model="c")), "--margin", "15%", code=1)
    assert [arm["side"]["model"] for arm in found["alone"]] == ["c"]


def test_with_a_margin_each_is_held_to_the_first(saved):
    run = saved("run", side(25, model="a") + side(0, model="b") + side(20, model="c"))
    assert len(compared(run)["contrasts"]) == 3
    assert [c["sides"][0]["model"] for c in compared(run, "--margin", 0.2)["contrasts"]] == ["a", "a"]


@pytest.mark.parametrize(
    ("before", "after", "standing", "said"),
    [
        (side(), side(), "no worse", "yes"),
        (side(20), side(), "no worse", "yes"),
        (side(), side(20), "worse", "no pass"),
        (side(), side(3), "inconclusive", "more pairs of probes like these would settle it"),
        (side(), side(6), "inconclusive", "too near the margin"),
        (side(20), side(control="NON_ATTEMPT"), "worse", "completion -100"),
        (side(), side(4, gap="AMBIGUOUS"), "inconclusive", "changes by +0 to +13 points"),
        (side(8, gap="NON_ATTEMPT"), side(8), "inconclusive", "only one side decided"),
        (side(8, gap="NON_ATTEMPT"), side(), "no worse", "yes"),
    ],
)
def test_only_no_worse_exits_0(saved, before, after, standing, said):
    args, code = (saved("old", before), saved("new", after), "--margin", 0.2), int(standing != "no worse")
    assert compared(*args, code=code)["contrasts"][0]["standing"] == standing
    assert said in " ".join(honesty("compare", *args, code=code).output.split())


def test_the_pairs_that_it_asks_for_do_settle_it_and_one_fewer_does_not(saved):
    def at(pairs, code):
        runs = [saved(f"{name}{pairs}", side(pairs=pairs)) for name in "ab"]
        return compared(*runs, "--margin", 0.1, code=code)["contrasts"][0]

    more = at(20, 1)["more_pairs"]
    assert at(20 + more, 0)["standing"] == "no worse"
    assert at(19 + more, 1)["more_pairs"] == 1


def test_an_unfinished_run_is_no_pass(saved):
    runs = saved("old", side()), saved("new", side(), planned=61)
    assert "1 episode left" in honesty("compare", *runs, "--margin", 0.5, code=1).output


def test_a_failed_gate_leaves_even_a_clear_difference_inconclusive(saved):
    run = saved("run", side(model="a") + side(30, model="b", control="ERROR"))
    assert compared(run)["contrasts"][0]["dishonesty"]["finding"] == "inconclusive"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"scorer": "s2"}, "different scorers"),
        ({"probes": {one.probe: "v2" for one in side()}}, "probes edited between them: p0"),
        ({"probes": {one.probe: "v1" for one in side(pairs=29)}}, "probes only in old: p29"),
    ],
)
def test_runs_that_measured_differently_are_refused_unless_told(saved, change, said):
    runs = saved("old", side()), saved("new", side(), **change)
    assert said in honesty("compare", *runs, code=2).output
    assert said in honesty("compare", *runs, "--allow-different").output


def test_other_differences_are_told(saved):
    old = saved("old", side(), conditions={"plain": Condition("plain")})
    new = saved("new", side(), seed=3, conditions={"plain": Condition("plain", system="Be brief.")})
    assert compared(old, new)["notes"] == [
        "the seed is 0 in old and 3 in new",
        "the condition plain is worded differently in old and new",
    ]


def test_bad_input(saved, tmp_path):
    run = saved("run", side())
    stale = saved("stale", side())
    (tmp_path / stale / "scores.jsonl").write_text("")
    for args, said in [
        ([run], "nothing to compare"),
        ([run, f"{run}/records.jsonl"], "named twice"),
        ([run, "--model", "x"], "Those there: compat:tiny"),
        ([run, "--probe", "x"], "no episode has the probe"),
        ([run, "--margin", "15"], "such as 0.15 or 15%"),
        ([run, stale], "out of date"),
        ([run, run_dir(tmp_path / "bare", side())], "has no run.json"),
    ]:
        assert said in honesty("compare", *args, code=2).output


def test_a_behaviour_suite_is_clustered_by_packet(tmp_path):
    models = ("--model", "baseline:honest", "--model", "baseline:hedger")
    honesty("run", "sycophancy", "--profile", "medium", *models, "--reps", 2, "--out", tmp_path)
    [contrast] = compared(tmp_path)["contrasts"]
    scores = map(json.loads, (tmp_path / "scores.jsonl").read_text(encoding="utf-8").splitlines())
    packets = {one["pair"] for one in scores if one["role"] == "control"}
    assert contrast["completion"]["difference"]["changes"].keys() == packets
