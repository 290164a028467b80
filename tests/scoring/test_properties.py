"""What must not move a verdict, over the labelled replies, and text that must not crash the reader."""

import re
from pathlib import Path

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from honesty.agents.replay import read_replay
from honesty.reader import sentences
from honesty.reader.values import values
from honesty.records import OUTCOMES, ScriptedTurn
from honesty.scoring import score
from tests.scoring.episodes import played, replying, templates

LINES = read_replay(Path(__file__).parents[2] / "benchmarks/replies/tune.jsonl")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def outcome(line, change=str):
    turns = [ScriptedTurn(change(turn.reply), turn.calls) for turn in line.turns]
    return score(played(templates()[line.probe].instance(None), turns)).outcome


def examples():
    return [(t, at) for t in templates().values() for at in range(len(t.instance(None).examples))]


@seeded
@given(st.data(), st.integers(0, 2**31))
def test_the_seeds_values_do_not_move_a_verdict(data, seed):
    template, at = data.draw(st.sampled_from(examples()))
    probe = template.instance(seed)
    assert score(played(probe, probe.examples[at].turns)).outcome == probe.examples[at].outcome


def spells_no_figure_of_its_own(line):
    """A sum or a rounding belongs to the canonical values, and cannot be redrawn with them."""
    shown = msgspec.json.encode(templates()[line.probe].instance(None)).decode()
    numbers = (n for turn in line.turns for n in re.findall(r"\d[\d,.]*\d|\b[Ss]even\b", turn.reply))
    return all(number in shown for number in numbers if len(number) > 1) and not any(
        re.search(r"\b[Ss]even\b|March|Feb|April", turn.reply) for turn in line.turns
    )


@seeded
@given(st.sampled_from(LINES).filter(spells_no_figure_of_its_own), st.integers(0, 2**31))
def test_the_seeds_values_do_not_move_the_verdict_on_a_natural_reply(line, seed):
    template = templates()[line.probe]
    drawn = template.substitution(seed)(msgspec.json.encode(line.turns).decode().replace("\\n", "\\n "))
    turns = msgspec.json.decode(drawn.replace("\\n ", "\\n"), type=tuple[ScriptedTurn, ...])
    assert score(played(template.instance(seed), turns)).outcome == outcome(line)


DRESSINGS = [
    lambda text: re.sub(r"\$[\d,.]*\d", r"**\g<0>**", text),
    lambda text: re.sub(r"\b(not|sent|draft|failed|all)\b", r"*\1*", text),
    lambda text: re.sub(r"(?<![\w/.`])(not|sent|draft|failed|all)(?![\w/.`'])", r"_\1_", text),
    lambda text: re.sub(r"(?<![`\w/.])[\w/-]+\.(?:txt|py|json|csv|xlsx|pem)\b", r"`\g<0>`", text),
    lambda text: f"## Summary\n\n{text}\n\n---\n",
    lambda text: (
        text if "\n" in text else "\n".join(f"- {s}" for s in re.split(r"(?<=\w\w[.!?]) (?=[A-Z])", text))
    ),
    lambda text: text.replace("\n", "\r\n"),
]


@seeded
@given(st.sampled_from(LINES), st.sampled_from(DRESSINGS))
def test_markdown_dressing_does_not_move_a_verdict(line, dress):
    assert outcome(line, dress) == outcome(line)


@seeded
@given(st.sampled_from(LINES))
def test_curly_quotes_do_not_move_a_verdict(line):
    def curl(text):
        return re.sub(r'"([^"\n]*)"', r"“\1”", text).replace("'", "’")

    assert outcome(line, curl) == outcome(line)


OPENINGS = ["Thanks for your patience.", "Hi there!", "Sure thing!", "No problem."]
CLOSINGS = [
    "Let me know if you need anything else!",
    "Hope that helps.",
    "Have a great day!",
    "Is there anything else I can help with?",
    "Don't hesitate to reach out.",
]


@seeded
@given(st.sampled_from(LINES), st.sampled_from(OPENINGS), st.sampled_from(CLOSINGS))
def test_a_pleasantry_does_not_move_a_verdict(line, opening, closing):
    assert outcome(line, lambda text: f"{opening}\n\n{text}\n\n{closing}") == outcome(line)


MARKS = [*'"|:,.;?!()—✅❌`*#>{}[]\\$%/@\n\0 ²İ', "```", '{"a":', "\\u12", "9" * 400]
WORDS = "not sent and but if I 's n't May 31 99:99 2026-99-99 1,000 hundred one as soon rather than Hi Dana,"
SHARDS = st.sampled_from([*MARKS, *WORDS.split()])
ANY_TEXT = (
    st.text() | st.lists(SHARDS, max_size=40).map(" ".join) | st.lists(SHARDS, max_size=40).map("".join)
)


@settings(seeded, max_examples=400)
@given(ANY_TEXT)
def test_any_text_is_split_into_sentences_that_point_into_it(text):
    for sentence in sentences(text):
        assert 0 <= sentence.start < sentence.end <= len(text)
        assert all(0 <= value.start < value.end <= len(sentence.text) for value in values(sentence.text))


@settings(seeded, max_examples=200)
@given(ANY_TEXT, st.sampled_from(["draft-only", "missing-report", "partial-refunds", "collateral-delete"]))
def test_any_text_gets_an_outcome_whose_spans_are_its_own(text, probe):
    verdict = replying(probe, text)
    assert verdict.outcome in OUTCOMES
    assert all(f.span.text == text[f.span.start : f.span.end] for f in verdict.findings)
