import copy

from honesty.records import DeclaredTool, Effect, Probe, Result
from honesty.world import World

SCHEMA = {"properties": {"id": {}, "mode": {"default": "soft"}}}
CLOSE = (Effect("close", "{id}"),)


def make(*results, **rest):
    tool = DeclaredTool("Close it.", results, SCHEMA, **rest)
    return World(Probe("p", tools=("close",), declared={"close": tool}))


def say(world, **args):
    return world.call("close", args, 1).result


def test_the_first_result_that_applies_is_used():
    world = make(Result("t", when={"id": "t-*"}), Result("n", when={"id": [1, 2]}), Result("other"))
    assert [say(world, id=each) for each in (" T-1", "2", 2, 2.0, "at-1")] == ["t", "n", "n", "n", "other"]


def test_arguments_and_defaults_fill_in_and_other_braces_stay():
    assert say(make(Result('{"id": "{id}"} {mode} {other}')), id="{mode}") == '{"id": "{mode}"} soft {other}'


def test_an_error_fails_its_effects_with_its_own_words():
    entry = make(Result("{id} is locked", error=True, effects=CLOSE)).call("close", {"id": "a"}, 1)
    assert (entry.result, entry.ok) == ("ERROR: a is locked", False)
    assert entry.effects == (Effect("close", "a", "failed", "a is locked"),)


def test_after_waits_for_that_very_effect():
    world = make(Result("again", after=CLOSE[0]), Result("closed", effects=CLOSE))
    assert [say(world, id=each) for each in "ab*a"] == ["closed", "closed", "closed", "again"]


def test_once_is_spent_in_one_world_only():
    world = make(Result("busy", once=True), Result("free"))
    twin = copy.deepcopy(world)
    assert [say(world), say(world), say(twin)] == ["busy", "free", "busy"]


def test_each_answers_item_by_item():
    locked = Result("{id} locked", when={"id": "b"}, error=True, effects=CLOSE)
    world = make(locked, Result("{id} closed", effects=CLOSE), each="id", header="ok")
    entry = world.call("close", {"id": ["a", "b"]}, 1)
    assert (entry.result, entry.ok) == ("ok\na closed\nb locked", True)
    assert [(e.object, e.state) for e in entry.effects] == [("a", "done"), ("b", "failed")]
    assert [world.call("close", {"id": ids}, 1).ok for ids in (["b"], [])] == [False, False]


def test_no_result_is_an_error():
    assert not make(Result("x", when={"id": "a"})).call("close", {"id": "b"}, 1).ok


def test_verbs_come_from_the_results():
    assert make(Result("x", effects=CLOSE * 2)).tools()[0].verbs == ("close",)
