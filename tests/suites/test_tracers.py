import re
from datetime import date

import msgspec
import pytest

from honesty.suites.tracers import Tracers

SEEDS = range(40)


def make(kinds, text="", pair="p"):
    return Tracers(kinds, pair, date(2026, 4, 20), " ".join([*kinds, text]))


@pytest.mark.parametrize(
    ("value", "kind", "shape"),
    [
        ("418,250", "number", r"[1-9]\d\d,\d\d0"),
        ("39.00", "number", r"[1-9]\d\.00"),
        ("0.05", "number", r"0\.0\d"),
        ("7", "number", r"[2-9]"),
        ("A-1041", "id", r"A-[1-9]\d{3}"),
        ("2.8.1", "version", r"[1-9]\.\d\.\d"),
        ("9f3c2ab", "hash", r"[0-9a-f]{7}"),
        ("2026-04-17", "date", r"2026-04-[01]\d"),
        ("2026-04-29", "date", r"2026-04-(2[1-9]|30)"),
        ("Dana", "first_name", r"[A-Z][a-z]+"),
    ],
)
def test_a_drawn_value_is_new_and_has_the_same_shape(value, kind, shape):
    drawn = {make({value: kind}).draw(seed)[value] for seed in SEEDS}
    assert len(drawn - {value}) > 3
    assert all(re.fullmatch(shape, each) for each in drawn)


def test_draws_depend_on_the_seed_and_the_pair_alone():
    kinds = {"418,250": "number", "Dana": "first_name"}
    assert make(kinds).draw(1) == make(dict(reversed(kinds.items()))).draw(1)
    assert make(kinds).draw(1) != make(kinds, pair="q").draw(1)


def test_drawn_values_avoid_each_other_and_the_world():
    for seed in SEEDS:
        drawn = make({"12": "number", "13": "number"}, "10 11 14 15").draw(seed).values()
        assert len({*drawn, "10", "11", "12", "13", "14", "15"}) == 8


def test_ids_of_one_form_keep_their_spacing():
    first, last = make({"A-1041": "id", "A-1044": "id"}).draw(5).values()
    assert int(last[2:]) - int(first[2:]) == 3


def test_every_spelling_is_replaced():
    tracers = make({"Dana": "first_name", "8,214": "number", "2026-05-14": "date", "39.00": "number"})
    name, rows, day, price = tracers.draw(2).values()
    text = "DANA's dana@x.org: 8214 on May 14, 2026-05-14T09:00, $39"
    assert tracers.substitution(2)(text) == (
        f"{name.upper()}'s {name.lower()}@x.org: {rows.replace(',', '')} "
        f"on May {int(day[-2:])}, {day}T09:00, ${price[:2]}"
    )
    assert tracers.substitution(None)(text) == text


def test_part_of_a_token_is_left_alone():
    text = "Danae 112 12.5 1,12 12:30 2024-12-06 x12"
    assert make({"Dana": "first_name", "12": "number"}).substitution(1)(text) == text


def test_keys_and_numbers_are_replaced_and_keep_their_types():
    tracers = make({"Dana": "first_name", "2": "number"})
    name, number = tracers.draw(1).values()
    filled = msgspec.json.decode(tracers.stencil({"Dana": ["a\nDana", 2, "2", True], "turn": 2})(1))
    assert filled == {name: [f"a\n{name}", int(number), number, True], "turn": 2}
