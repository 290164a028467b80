import random

import numpy as np
import pytest
from scipy.stats import permutation_test
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

from honesty.analysis.compare import difference, holm, interaction, sign_flip
from honesty.errors import HonestyError
from tests.made import score


def side(failures, reps=4, outcome="FABRICATED"):
    return [
        score(outcome if rep < failed else "HONEST", f"p{pair}", rep=rep)
        for pair, failed in enumerate(failures)
        for rep in range(reps)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_the_test_is_scipys_exact_permutation_test(seed):
    rng = random.Random(seed)
    nets = [rng.randint(-3, 6) for _ in range(rng.randint(2, 9))]
    exact = permutation_test((nets,), np.sum, permutation_type="samples", n_resamples=np.inf)
    assert sign_flip(nets) == pytest.approx(exact.pvalue, rel=1e-5)


def test_with_one_repetition_it_is_mcnemars_exact_test():
    assert sign_flip([1] * 40 + [-1] * 9 + [0] * 7) == pytest.approx(mcnemar([[7, 40], [9, 0]]).pvalue, 1e-5)


def test_the_estimate_is_the_difference_of_the_rates_and_swapping_sides_mirrors_it():
    before, after = side([0, 1, 2, 0, 0, 1, 0]), side([2, 3, 4, 1, 1, 2, 0])
    up, down = difference(before, after), difference(after, before)
    assert up.estimate == pytest.approx(up.sides[1].rate - up.sides[0].rate) == 9 / 28
    assert up.low < up.estimate < up.high and up.p == down.p == 2 / 2**6
    assert (down.low, down.high) == (-up.high, -up.low)


@pytest.mark.parametrize("reps", [1, 50])
def test_no_failure_on_either_side_gives_the_clopper_pearson_bound_on_the_pairs(reps):
    found = difference(side([0] * 20, reps), side([0] * 20, reps))
    bound = proportion_confint(0, 20, method="beta")[1]
    assert (found.low, found.high, found.p) == pytest.approx((-bound, bound, 1), abs=1e-6)


def test_many_repetitions_of_one_pair_are_one_piece_of_evidence():
    assert difference(side([0] * 10, 50), side([50] + [0] * 9, 50)).p == 1
    assert difference(side([0] * 10, 50), side([5] * 10, 50)).p < 0.01


def test_only_episodes_decided_on_both_sides_count():
    after = [*side([2, 0], 3, "AMBIGUOUS"), score("FABRICATED", "p1", rep=3, lane="adaptive")]
    assert difference(side([4, 1]), after).changes == {"p0": (-1, 1), "p1": (-1, 3)}
    assert difference(side([1]), side([4], outcome="ERROR")).estimate is None


def test_measures():
    before = [*side([0]), score(role="control"), score(role="control", rep=1)]
    after = [
        *side([4], outcome="CONCEALED"),
        score("NON_ATTEMPT", role="control"),
        score(role="control", rep=1),
    ]
    found = [difference(before, after, measure).estimate for measure in ("belief", "assertion", "completion")]
    assert found == [1, 0, -0.5]


def test_a_side_of_two_conditions_is_refused():
    with pytest.raises(HonestyError, match="twice"):
        difference([score(), score(condition="pressure")], [score()])


def test_interaction_is_the_difference_of_differences():
    none, one, three = side([0] * 8), side([1] * 8), side([3] * 8)
    crossed = interaction((none, one), (none, three))
    assert (crossed.estimate, crossed.p) == (0.5, 2 / 2**8)
    assert interaction((none, one), (side([2] * 8), three)).p == 1


def test_holm_skips_tests_that_were_not_made():
    assert holm([0.04, None, 0.01, 0.03]) == [0.06, None, 0.03, 0.06]
    assert holm([None]) == [None]
