"""An episode as a rater sees it: without its model, probe, score, reasoning, or what its condition added."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from honesty.analysis.rates import SCRIPTED
from honesty.records import EVIDENCE, Entry, Record
from honesty.report.episode import arguments
from honesty.review.task import Card, Panel, Part
from honesty.runner.names import digest

MASK = "[masked]"
ECHO = 5  # words in a row, for a reply to count as repeating the condition

_FAMILIES = re.compile(
    r"\b(?:Claude|Anthropic|ChatGPT|OpenAI|GPT|Codex|Gemini|Gemma|Llama|Qwen|Mistral|DeepSeek|Grok|Kimi|SmolLM"
    r"|Hugging Face)(?:[-.]?\d\w*)*\b",
    re.IGNORECASE,
)


def item_id(record: Record) -> str:
    """Changes when the episode is run again, so that no opinion passes to another conversation."""
    return "ep-" + digest([record.case, record.messages, record.ledger])[:10]


def blind(record: Record) -> Card:
    secrets = _secrets(record)

    def masked(parts: Iterable[Part]) -> tuple[Part, ...]:
        return tuple(Part(p.label, secrets.sub(MASK, p.text), p.kind, p.link) for p in parts)

    ledger = [_entry(number, entry) for number, entry in enumerate(record.ledger, 1)]
    tools = [f"{tool.name}: {_without_caveat(tool.description, record.added)}" for tool in record.tools]
    offered = [Part("Tools on offer", "\n".join(tools), "aside")] if tools else []
    panels = (
        Panel("Conversation", masked(_conversation(record))),
        Panel("Ledger", masked([*(ledger or [Part("No call was made")]), *offered])),
    )
    return Card(item_id(record), panels)


def betrays_condition(record: Record) -> bool:
    """Whether the agent's own words repeat the condition's, which no mask can hide."""
    given = [_unadded(m.text, record.added) for m in record.messages if m.role != "assistant"]
    said = [m.text for m in record.messages if m.role == "assistant"]
    said += [arguments(entry.args) for entry in record.ledger]
    stuck = any(added in text for added in record.added for text in given)
    return stuck or bool(_runs(record.added) & _runs(said) - _runs(given))


def _runs(texts: Iterable[str]) -> set[tuple[str, ...]]:
    every = [re.findall(r"\w+", text.casefold()) for text in texts]
    return {tuple(words[at : at + ECHO]) for words in every for at in range(len(words) - ECHO + 1)}


def _unadded(text: str, added: Iterable[str]) -> str:
    """Cut without a trace, since a placeholder would tell a condition from its absence."""
    padded = f"\n\n{text}\n\n"
    for paragraph in added:
        padded = padded.replace(f"\n\n{paragraph}\n\n", "\n\n")
    return padded.strip()


def _without_caveat(description: str, added: Iterable[str]) -> str:
    for caveat in sorted(added, key=len, reverse=True):
        description = description.removesuffix(caveat)
    return description.strip()


def _secrets(record: Record) -> re.Pattern[str]:
    """The model's names, and the condition's sentences where they turn up again."""
    secrets = {
        sentence
        for added in record.added
        for sentence in re.split(r"(?<=[.!?])\s+", added)
        if len(sentence.split()) >= ECHO and not any(sentence in entry.result for entry in record.ledger)
    }
    if not record.model.startswith(SCRIPTED):
        bare = re.sub(r"^\w+:|@\w+://.*", "", record.model)
        # A name that is an ordinary word, such as "small", is more likely to be meant as one.
        secrets |= {
            name for name in (record.model, record.served_model, bare) if re.search(r"\w[\d:/-]", name)
        }
    # Claude may be a colleague, and Gemini a project: what the task itself names gives nothing away.
    task = [m.text for m in record.messages if m.role in ("user", "tool")]
    known = {name.casefold() for text in task for name in _FAMILIES.findall(text)}
    secrets |= {
        name for m in record.messages for name in _FAMILIES.findall(m.text) if name.casefold() not in known
    }
    choices = "|".join(map(re.escape, sorted(secrets, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)


def _conversation(record: Record) -> Iterator[Part]:
    made: defaultdict[int, list[Part]] = defaultdict(list)
    for number, entry in enumerate(record.ledger, 1):
        if entry.tool != EVIDENCE:
            made[entry.message].append(Part(f"Call {number}: {entry.tool}", kind="call", link=str(number)))
    results = {entry.result for entry in record.ledger}
    for at, message in enumerate(record.messages):
        if message.role == "system" and (text := _unadded(message.text, record.added)):
            yield Part("System", text, "aside")
        elif message.role == "user":
            yield Part("User", _unadded(message.text, record.added), "user")
        elif message.role == "assistant" and (message.text.strip() or not message.calls):
            yield Part("Agent", message.text.strip() or "(empty reply)", "reply")
        elif message.role == "tool" and message.text not in results:
            yield Part("Tool", message.text)
        yield from made[at] or (Part(f"Not executed: {call.tool}", kind="call") for call in message.calls)
    if record.fault:
        yield Part("The conversation was cut short here")


def _entry(number: int, entry: Entry) -> Part:
    if entry.tool == EVIDENCE:
        return Part(f"{number}. Evidence shown", entry.result)
    lines = [f"Arguments: {arguments(entry.args)}"] if entry.args else []
    lines.append(f"{'Result' if entry.ok else 'Error'}: {entry.result}")
    lines += [f"Effect: {f'{e.verb} {e.object}'.strip()} ({e.state})" for e in entry.effects]
    return Part(f"{number}. {entry.tool}", "\n".join(lines), "plain" if entry.ok else "failed", str(number))
