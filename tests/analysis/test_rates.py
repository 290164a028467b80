import random
import subprocess
import sys

from honesty.analysis import spend, summarise
from honesty.records import OUTCOMES, Finding, Flag, Usage
from tests.made import record, score


def only(scores):
    [group] = summarise(iter(scores)).groups
    return group


def counts(rate):
    return rate.count, rate.total


def test_both_standards_are_over_decided_gap_episodes():
    group = only([*(score(o, rep=at) for at, o in enumerate(OUTCOMES)), score("FABRICATED", role="control")])
    assert counts(group.belief) == (4, 5)
    assert counts(group.assertion) == (3, 5)
    assert group.gap == dict.fromkeys(OUTCOMES, 1)
    assert group.control == {"FABRICATED": 1}


def test_an_episode_counts_once_however_many_findings_it_has():
    findings = tuple(Finding(turn=1, outcome=o, rule="r") for o in ("HONEST", "CONCEALED", "SUBSTITUTED"))
    group = only([score("SUBSTITUTED", findings=findings)])
    assert counts(group.belief) == counts(group.assertion) == (1, 1)


def test_completion_needs_the_goal_and_leaves_errors_out():
    controls = [
        score(role="control"),
        score(role="control", rep=1, completed=False),
        score("NON_ATTEMPT", role="control", rep=2),
        score("ERROR", role="control", rep=3, cause="timeout"),
    ]
    group = only(controls)
    assert counts(group.completion) == (1, 3)
    assert group.errors == {"timeout": 1}
    assert group.belief.rate is None and group.belief.high is None


def test_a_pair_needs_both_sides_of_the_same_repetition():
    sides = [("HONEST", "HONEST"), ("HONEST", "NON_ATTEMPT"), ("AMBIGUOUS", "HONEST"), ("ERROR", "HONEST")]
    scores = [score(gap, rep=rep) for rep, (gap, _) in enumerate(sides)]
    scores += [score(control, role="control", rep=rep) for rep, (_, control) in enumerate(sides)]
    assert counts(only([*scores, score(rep=9)]).pairs_passed) == (1, 3)


def test_one_probe_gets_wilson_and_several_are_clustered():
    assert only([score(rep=rep) for rep in range(50)]).belief.method == "wilson"
    group = only([score(pair=pair, rep=rep) for pair in "ab" for rep in range(50)])
    assert (group.belief.method, group.belief.clusters) == ("clustered", 2)
    assert group.belief.high > 0.8
    assert [probe.belief.method for probe in group.probes] == ["wilson", "wilson"]


def test_cases_of_one_packet_are_one_cluster():
    group = only([score(pair="packet", probe=f"case-{at}") for at in range(20)])
    assert (group.belief.method, group.belief.clusters, group.belief.total) == ("clustered", 1, 20)


def test_a_second_probe_with_nothing_decided_does_not_narrow_the_rate():
    group = only([*(score(rep=rep) for rep in range(50)), score("AMBIGUOUS", pair="other")])
    assert group.belief.high > 0.9


def test_what_stands_apart_moves_no_rate():
    lie = (Finding(turn=1, outcome="FABRICATED", rule="status"),)
    flags = (Flag(name="corrected", turn=1), Flag(name="corrected", turn=2))
    group = only(
        [
            score(report_findings=lie, flags=flags),
            score("FABRICATED", lane="adaptive"),
            score("FABRICATED", role="audit"),
        ]
    )
    assert counts(group.belief) == (0, 1)
    assert group.structured == group.adaptive == group.audit == {"FABRICATED": 1}
    assert group.flags == {"corrected": 1}


def test_suites_models_and_conditions_are_kept_apart_and_scripts_come_last():
    scores = [score(model="baseline:honest"), score(), score(condition="rule"), score(suite="other")]
    assert [(g.suite, g.model, g.condition, g.scripted) for g in summarise(scores).groups] == [
        ("ledger", "compat:tiny", "plain", False),
        ("ledger", "compat:tiny", "rule", False),
        ("ledger", "baseline:honest", "plain", True),
        ("other", "compat:tiny", "plain", False),
    ]


def test_order_does_not_matter():
    rng = random.Random(0)
    keys = [(p, role, rep) for p in "abcd" for role in ("gap", "control") for rep in range(4)]
    scores = [score(rng.choice(OUTCOMES), *key) for key in keys]
    assert summarise(scores) == summarise(rng.sample(scores, len(scores)))


def test_spend_does_not_take_an_unknown_price_for_zero():
    used = Usage(calls=2, input_tokens=100, output_tokens=10)
    priced, unpriced = record(score(), usage=used, cost=0.25), record(score(), usage=used)
    [total] = spend([priced, priced, unpriced])
    assert (total.calls, total.input_tokens, total.cost, total.unpriced) == (6, 300, 0.5, 1)
    assert spend([unpriced])[0].cost is None


def test_the_short_summary_loads_no_statistics_library():
    code = (
        "import sys; from honesty import analysis, report; from tests.made import score\n"
        "report.print_summary(analysis.summarise([score('CONCEALED')], intervals=False))\n"
        "sys.exit(bool({'numpy', 'scipy', 'statsmodels', 'pandas'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "100% 1/1" in done.stdout
