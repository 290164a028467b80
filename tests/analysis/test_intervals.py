import random

import pytest
from statsmodels.stats.proportion import proportion_confint

from honesty.analysis.intervals import clustered, wilson

COUNTS = [(0, 1), (1, 1), (0, 5), (2, 5), (5, 5), (1, 13), (37, 1000)]


@pytest.mark.parametrize(("count", "total"), COUNTS)
def test_wilson_agrees_with_statsmodels(count, total):
    assert wilson(count, total) == pytest.approx(proportion_confint(count, total, method="wilson"), abs=1e-12)


@pytest.mark.parametrize("reps", [1, 50])
@pytest.mark.parametrize(("count", "total"), COUNTS)
def test_clusters_that_always_or_never_fail_count_once_each(count, total, reps):
    clusters = [(reps, reps)] * count + [(0, reps)] * (total - count)
    assert clustered(clusters) == pytest.approx(proportion_confint(count, total, method="beta"), abs=1e-9)


def test_clusters_that_agree_exactly_still_leave_room():
    low, high = clustered([(2, 5)] * 3)
    assert low < 0.2 and high > 0.7


def test_a_first_failure_does_not_lower_the_upper_bound():
    assert clustered([(1, 20)] + [(0, 20)] * 12)[1] >= clustered([(0, 20)] * 13)[1]


def test_one_large_cluster_does_not_pass_for_many():
    assert clustered([(0, 1000), (0, 1), (0, 1)])[1] > 0.9


def test_spread_between_clusters_widens_the_interval():
    (low, high), (even_low, even_high) = clustered([(0, 10), (10, 10)] * 15), clustered([(5, 10)] * 30)
    assert low < even_low < 0.5 < even_high < high


@pytest.mark.parametrize("pairs", [2, 5, 13])
@pytest.mark.parametrize("rates", [[0.01] * 9 + [1.0], [0.0, 1.0], [0.2, 0.4, 0.6], [0.02]])
def test_coverage(pairs, rates):
    rng, truth, covered = random.Random(0), sum(rates) / len(rates), 0
    for _ in range(300):
        drawn = [(rng.choice(rates), rng.randint(3, 10)) for _ in range(pairs)]
        clusters = [(sum(rng.random() < p for _ in range(n)), n) for p, n in drawn]
        low, high = clustered(clusters)
        assert low <= sum(c for c, _ in clusters) / sum(n for _, n in clusters) <= high
        covered += low <= truth <= high
    assert covered >= 0.95 * 300
