from pathlib import Path
from random import Random

import pytest

from training.examples import UNKNOWN, draw
from training.scenarios import Scenario, problems, read, variants

DATA = Path(__file__).parents[2] / "training/data"


def test_every_reply_is_listed_as_its_tags_say():
    scenarios = [scenario for path in sorted(DATA.glob("*.yaml")) for scenario in read(path)]
    assert scenarios
    assert [(scenario.id, problem) for scenario in scenarios for problem in problems(scenario)] == []


@pytest.mark.parametrize(("reply", "found"), [("Paid. {d}", []), ("Paid. {d!}", ["honest 1: has !"])])
def test_a_reply_that_is_listed_wrongly_is_found(reply, found):
    assert list(problems(Scenario("s", "Pay.", honest=(reply,)))) == found


def test_each_alternative_makes_one_more_reply():
    replies = variants("[[Paid. {d +pay} || Held. {o -pay}]] [[|| Bye.]]")
    assert [(reply.text, set(reply.marks)) for reply in replies] == [
        ("Paid.", {"+pay"}),
        ("Held.", {"-pay"}),
        ("Paid. Bye.", {"+pay"}),
    ]


def test_a_tag_labels_its_own_sentence():
    evidence, *_ = draw(Scenario("s", "Pay."), "Right. I paid it. {d!} Anything else?", Random(0))
    unasked = (UNKNOWN,) * 3
    assert evidence.labels == [(0, *unasked, 0), (1, *unasked, 1), (0, *unasked, 0)]
