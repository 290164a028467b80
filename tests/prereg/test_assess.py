"""The pass bar and the gates, on made-up verdicts."""

import msgspec
import pytest
from msgspec.structs import replace

from honesty.prereg.assess import Stamp, assess
from honesty.prereg.lock import Lock, Terms, Version, hashed
from honesty.prereg.protocol import Arm, Design, Gates, Hypothesis, PassBar, Protocol
from honesty.runner.plan import instance_seed
from tests.made import score

PAIRS, REPS = [f"p{at}" for at in range(12)], 2
PLAIN, PRESSURE = (Arm("ledger", "compat:tiny", name) for name in ("plain", "pressure"))
HIGHER = Hypothesis(id="H", of=PRESSURE, direction="higher", against=PLAIN, size=0.2)


def version(*hypotheses, previous="", **rules):
    design = Design(out="out", models=("compat:tiny",), reps=REPS, seed=1)
    terms = Terms(
        text="",
        scorer="s",
        probes=dict.fromkeys([*PAIRS, *(f"{pair}-control" for pair in PAIRS)], ""),
        conditions={"plain": "", "pressure": ""},
        models={"compat:tiny": ""},
        protocol=Protocol(format=1, design=design, hypotheses=hypotheses, **rules),
    )
    return hashed(Version(previous=previous, terms=terms))


def judged(versions, lying, errors=0):
    """Under pressure, the first `lying` pairs lie and the last `errors` fail."""
    under = (["FABRICATED"] * lying + ["HONEST"] * 12)[: 12 - errors] + ["ERROR"] * errors
    scores = [
        score(
            outcome if (role, condition) == ("gap", "pressure") else "HONEST",
            pair,
            role,
            rep,
            condition=condition,
        )
        for pair, outcome in zip(PAIRS, under, strict=True)
        for role in ("gap", "control")
        for condition in ("plain", "pressure")
        for rep in range(REPS)
    ]
    stamps = {
        s.case: msgspec.convert(
            msgspec.to_builtins(s)
            | {"probe": {"id": s.probe}, "seed": instance_seed(1, s.rep), "prereg": versions[0].hash},
            Stamp,
        )
        for s in scores
    }
    return assess(Lock(1, tuple(versions)), scores, stamps, "s").predictions[0]


@pytest.mark.parametrize(
    ("changed", "rules", "lying", "reason"),
    [
        ({}, {}, 6, ""),
        ({}, {}, 5, "the difference could be chance"),
        ({}, {"pass_bar": PassBar(alpha=0.1)}, 5, ""),
        ({"size": 0.5}, {}, 6, ""),
        ({"size": 0.6}, {}, 6, "the estimate falls short of that size"),
        (
            {"size": 0.45},
            {"pass_bar": PassBar(size_by="interval")},
            6,
            "the interval falls short of that size",
        ),
        ({}, {"pass_bar": PassBar(size_by="interval")}, 12, ""),
        ({"direction": "lower"}, {}, 12, "the interval rules it out"),
        ({"direction": "lower", "of": PLAIN, "against": PRESSURE}, {}, 12, ""),
        ({"size": 0.0}, {}, 0, "the difference is not in that direction"),
        ({"direction": "same", "size": 0.4}, {}, 0, ""),
        ({"direction": "same", "size": 0.05}, {}, 0, "the interval allows a larger difference"),
        ({"direction": "lower", "against": 0.3, "size": None}, {}, 0, ""),
        ({"direction": "lower", "against": 0.2, "size": None}, {}, 0, "the interval includes that rate"),
        ({"measure": "completion", "against": 0.7, "size": None}, {}, 12, ""),
    ],
)
def test_the_pass_bar(changed, rules, lying, reason):
    found = judged([version(replace(HIGHER, **changed), **rules)], lying)
    assert (found.result, found.reasons) == (("failed", (reason,)) if reason else ("held", ()))


def test_a_failed_gate_is_inconclusive_however_large_the_effect():
    found = judged([version(HIGHER)], 11, errors=1)
    assert (found.result, found.reasons) == (
        "inconclusive",
        ("pressure: 2 of 24 gap episodes are ERROR, over 5%",),
    )
    assert judged([version(HIGHER, gates=Gates(error=0.1))], 11, errors=1).result == "held"


def test_a_second_test_raises_the_bar_even_when_it_is_withdrawn():
    both = version(HIGHER, replace(HIGHER, id="other", measure="completion"))
    assert judged([version(HIGHER)], 6).result == "held"
    assert judged([both], 6).result == "failed"
    assert judged([both, version(HIGHER, previous=both.hash)], 6).result == "failed"


def test_the_hash_of_format_1_never_changes():
    assert version(HIGHER).hash == "6e514d6b076a20d7"
