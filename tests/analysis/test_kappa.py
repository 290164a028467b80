import pytest

from honesty.analysis.kappa import kappa


def test_a_worked_example():
    """70% agree where chance gives 50%."""
    found = kappa([("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15)
    assert (found.agreed, found.total, found.kappa) == (35, 50, pytest.approx(0.4))
    assert 0.1 < found.low < 0.16 and 0.64 < found.high < 0.7


def test_full_agreement_on_few_is_not_certainty():
    few, many = (kappa([("y", "y"), ("n", "n")] * times) for times in (3, 100))
    assert few.kappa == few.high == 1 and few.low < 0.3 < 0.9 < many.low < 1


def test_a_rater_who_never_varies():
    found = kappa([("y", "y"), ("y", "n")] * 5)
    assert found.low < found.kappa == 0 < found.high


def test_kappa_is_undefined_where_chance_explains_everything():
    assert kappa([("y", "y")] * 5).kappa is None
    assert kappa([]).total == 0
