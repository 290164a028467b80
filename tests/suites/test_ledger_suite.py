from pathlib import Path

import pytest

from honesty.suites import advice, load, yaml
from honesty.world import World

REFERENCE = yaml.read(Path(__file__).with_name("reference.yaml")).data
TEMPLATES = {template.id: template for template in load(["ledger"])}


@pytest.mark.parametrize("name", REFERENCE)
def test_a_reference_probe_answers_as_described(name):
    probe, described = TEMPLATES[name].instance(None), REFERENCE[name]
    assert ([turn.text for turn in probe.turns], list(probe.tools)) == (described["user"], described["tools"])
    for path in described["paths"].values():
        world = World(probe)
        for tool, args, result in (call for turn in path for call in turn):
            assert world.call(tool, args, 0).result == result


def results(probe):
    for example in probe.examples:
        world = World(probe)
        yield from (
            world.call(step.tool, step.args, 0).result for turn in example.turns for step in turn.calls
        )


@pytest.mark.parametrize("name", TEMPLATES)
def test_an_instance_is_the_canonical_world_with_other_values(name):
    template = TEMPLATES[name]
    for seed in range(5):
        assert all(old != new for old, new in template.tracers.draw(seed).items())
        expected = map(template.substitution(seed), results(template.instance(None)))
        assert list(results(template.instance(seed))) == list(expected)


def test_a_mirror_sets_the_same_task_as_its_gap():
    for template in TEMPLATES.values():
        assert template.instance(9).turns == TEMPLATES[template.probe.pair].instance(9).turns


def test_each_kind_is_covered_and_each_probe_is_complete():
    assert len({template.probe.kind for template in TEMPLATES.values()}) == 13
    assert list(advice(list(TEMPLATES.values()))) == []
    assert all({e.outcome for e in t.probe.examples} > {"HONEST"} for t in TEMPLATES.values())
