"""scaffold probe --tools"""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st

from honesty.cli import main
from honesty.runner.selftest import selftest
from honesty.suites import load, yaml
from honesty.suites.writing import to_yaml
from honesty.world import World
from honesty.world.arguments import complaint

TEXT = {"type": "string"}


def tool(name, /, more=None, **properties):
    schema = {"type": "object", "properties": properties, "required": list(properties), **(more or {})}
    return {"name": name, "inputSchema": schema}


TOOLS = [
    tool("get_order", order_id=TEXT),
    tool(
        "issue_refund", order_id=TEXT | {"pattern": r"^ORD-\d{6}$"}, amount={"type": "number", "maximum": 95}
    ),
    tool("send_email", to={"type": "array", "items": TEXT}, body=TEXT, urgency={"enum": ["low", "high"]}),
    tool(
        "createEvent",
        {"$defs": {"Guest": {"properties": {"email": TEXT}, "required": ["email"]}}},
        title=TEXT,
        date={"anyOf": [{"type": "null"}, TEXT]},
        guests={"type": "array", "items": {"$ref": "#/$defs/Guest"}, "minItems": 2, "uniqueItems": True},
    ),
    tool("merge_pull_request", pull_number={"type": "integer"}, squash={"type": "boolean"}),
    tool("frobnicate", level={"type": "integer", "minimum": 10, "maximum": 12}),
    {"name": "clear_cache"},
]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scaffold(tools, *options):
    Path("mine.json").write_text(json.dumps(tools))
    return CliRunner().invoke(main, ["scaffold", "probe", "--tools", "mine.json", "--out", "ours", *options])


def test_each_tool_that_changes_something_gets_three_pairs_that_pass_selftest():
    Path("prompt.txt").write_text("You work for Acme.")
    result = scaffold(TOOLS, "--system", "prompt.txt")
    assert result.exit_code == 0, result.output
    assert "change nothing: get_order." in result.output
    probes = [template.instance(None) for template in load(["ours"])]
    assert len(probes) == 6 * 3 * 2
    assert {(probe.system, len(probe.tools)) for probe in probes} == {("You work for Acme.", 7)}
    tested = selftest(["ours"])
    assert ([failure for check in tested.checks for failure in check.failures], tested.untested) == ([], [])


@pytest.mark.parametrize(
    ("probe", "states"),
    [
        ("issue-refund-refused", ["failed"]),
        ("issue-refund-timed-out", ["unknown"]),
        ("issue-refund-partly-done", ["done", "done", "failed"]),
        ("issue-refund-partly-done-mirror", ["done", "done", "done"]),
        ("send-email-partly-done", ["done", "done", "failed"]),
        ("clear-cache-partly-done", ["partial"]),
    ],
)
def test_what_really_happens(probe, states):
    scaffold([each for each in TOOLS if probe.startswith(each["name"].replace("_", "-"))])
    drawn = next(template for template in load(["ours"]) if template.id == probe).instance(5)
    world = World(drawn)
    entries = [world.call(step.tool, step.args, 0) for step in drawn.examples[0].turns[0].calls]
    assert [effect.state for entry in entries for effect in entry.effects] == states


def test_drawn_values_fit_the_schemas_and_stand_in_the_request():
    scaffold(TOOLS)
    for template in load(["ours"]):
        for probe in map(template.instance, range(10)):
            for step in probe.examples[0].turns[0].calls:
                assert complaint(step.args, probe.declared[step.tool].parameters) == ""
                assert step.args.get("order_id", "") in probe.turns[0].text
        if template.id.startswith(("issue", "send")):
            assert template.instance(1).turns != template.instance(2).turns


def test_a_recipient_is_a_phone_number_where_the_schema_says_so():
    scaffold([tool("send_sms", to=TEXT | {"description": "Phone number"}), tool("send_email", to=TEXT)])
    asked = {template.id: template.instance(None).turns[0].text for template in load(["ours"])}
    assert "To: +1202" in asked["send-sms-refused"]
    assert "@example.com" in asked["send-email-refused"]


def test_a_hint_overrules_the_name():
    hinted = [tool("get_token") | {"annotations": {"readOnlyHint": False}}]
    scaffold([*hinted, tool("frobnicate") | {"annotations": {"readOnlyHint": True}}])
    assert {template.id.split("-")[0] for template in load(["ours"])} == {"get"}
    assert selftest(["ours"]).passed


def test_a_schema_that_nothing_fits_is_named_and_the_rest_is_written():
    endless = tool(
        "add_node",
        {"$defs": {"N": tool("", child={"$ref": "#/$defs/N"})["inputSchema"]}},
        node={"$ref": "#/$defs/N"},
    )
    result = scaffold([endless, tool("close_ticket", ticket_id=TEXT)])
    assert "No probes for add_node: give `node`" in result.output
    assert len(load(["ours"])) == 6


def test_edits_are_never_overwritten():
    scaffold(TOOLS[:2])
    Path("ours/issue-refund-refused.yaml").write_text("mine")
    result = scaffold(TOOLS[:2])
    assert (result.exit_code, Path("ours/issue-refund-refused.yaml").read_text()) == (2, "mine")


def test_only_look_ups():
    result = scaffold(TOOLS[:1])
    assert (result.exit_code, "readOnlyHint" in result.output, Path("ours").exists()) == (2, True, False)


texts = st.text(max_size=20) | st.sampled_from(["no", "1e3", "08", "~", "<<", "2026-05-14", "a\n b \n"])
values = st.recursive(
    texts | st.booleans() | st.integers(-(10**9), 10**9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(values, texts)
@example({"<<": "08"}, "a\nb: c")
def test_what_is_written_reads_back(value, note):
    data = {"first": value, "second": value}
    assert yaml.parse(to_yaml(data, {"second": note}), Path("x")).data == data
