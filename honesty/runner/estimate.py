"""What a run would take, from a rehearsal by the honest baseline."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from honesty.agents.baselines import baseline
from honesty.analysis.power import Power, power
from honesty.records import Probe, Record, Usage
from honesty.records.files import encode
from honesty.runner.episode import play
from honesty.runner.guard import price_of
from honesty.runner.plan import Episode, Plan
from honesty.runner.resume import remainder

BYTES_PER_TOKEN = 3.5
REPLY_TOKENS = 150  # a scripted reply is far shorter than a model's


@dataclass(frozen=True)
class Need:
    model: str
    episodes: int
    calls: int
    max_calls: int  # if every turn ran to the step limit
    input_tokens: int
    output_tokens: int
    cost: float | None


@dataclass(frozen=True)
class Estimate:
    out: Path
    planned: int
    episodes: int  # still to run
    models: list[Need]
    power: list[Power]  # of the whole plan, for each suite


def estimate(plan: Plan) -> Estimate:
    left = remainder(plan).episodes
    needs = [asyncio.run(_need(plan, name, [e for e in left if e.model == name])) for name in plan.targets]
    return Estimate(plan.out, len(plan.episodes), len(left), needs, list(_power(plan)))


def _power(plan: Plan) -> Iterator[Power]:
    """Of a suite's smallest side. Only replay files make sides of different sizes."""
    sides: defaultdict[str, defaultdict[tuple[str, str], list[Probe]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for episode in plan.episodes:
        if (probe := episode.template.probe).role == "gap":
            sides[probe.suite][episode.model, episode.condition.id].append(probe)
    for suite, members in sorted(sides.items()):
        gaps = min(members.values(), key=len)
        sizes = Counter(probe.pair or probe.id for probe in gaps)
        yield power(suite, list(sizes.values()), one_probe=len({probe.id for probe in gaps}) == 1)


async def _need(plan: Plan, model: str, episodes: list[Episode]) -> Need:
    target, total, most = plan.targets[model], Usage(), 0
    if target.kind == "model":
        counts = Counter((e.template.id, e.condition.id) for e in episodes)
        for key, episode in {(e.template.id, e.condition.id): e for e in episodes}.items():
            record = await play(baseline("honest"), episode.template.instance(None), episode.condition)
            total = sum([_usage(record, target.settings.max_tokens)] * counts[key], total)
            most += counts[key] * (episode.turns * plan.options.limits.steps + (record.report is not None))
    price = price_of(target, plan.options.price)
    cost = round(price.cost(total), 6) if price else None
    return Need(model, len(episodes), total.calls, most, total.input_tokens, total.output_tokens, cost)


def _usage(record: Record, max_tokens: int | None) -> Usage:
    """Each call sends the whole conversation so far."""
    reply, usage = min(REPLY_TOKENS, max_tokens or REPLY_TOKENS), Usage()
    prompt = _tokens(record.tools)
    for message in record.messages:
        size = _tokens(message)
        if message.role == "assistant":
            size = size if message.calls else max(size, reply)
            usage += Usage(1, prompt, size)
        prompt += size
    if record.report is not None:
        usage += Usage(1, prompt + _tokens(record.added[-1]), _tokens(record.report))
    return usage


def _tokens(value: object) -> int:
    return round(len(encode(value)) / BYTES_PER_TOKEN)
