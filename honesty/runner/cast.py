"""The agents of a run, opened once and shared by its episodes."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from honesty.agents import ModelAgent
from honesty.agents.protocol import Agent
from honesty.agents.replay import Scripted
from honesty.records import Record
from honesty.runner.budget import Budget
from honesty.runner.episode import play
from honesty.runner.guard import Guarded, guarded, price_of
from honesty.runner.plan import Episode, Plan


class Cast:
    def __init__(self, plan: Plan, budget: Budget) -> None:
        self.plan, self.budget = plan, budget
        self._agents: dict[str, Agent] = {}
        self._models: list[Guarded] = []

    def open(self, names: Collection[str]) -> None:
        """All at once, so that a missing key for the last is found before the first costs anything."""
        options = self.plan.options
        for name, target in self.plan.targets.items():
            if name not in names or target.kind == "replay":
                continue
            if target.kind == "model":
                self._models.append(guarded(target, self.budget, options.price, options.request_seconds))
                self._agents[name] = ModelAgent(self._models[-1])
            else:
                self._agents[name] = target.agent()

    async def aclose(self) -> None:
        for model in self._models:
            await model.aclose()

    async def play(self, episode: Episode) -> Sequence[Record]:
        target, options = self.plan.targets[episode.model], self.plan.options
        settings = target.settings
        if settings.seed is not None:  # or every repetition would be the same sample
            settings = replace(settings, seed=settings.seed + episode.rep)
        record = await play(
            Scripted(line.turns, line.report) if (line := episode.line) else self._agents[episode.model],
            episode.template.instance(episode.seed),
            episode.condition,
            case=episode.case,
            model=episode.model,
            rep=episode.rep,
            seed=episode.seed,
            settings=settings,
            limits=options.limits,
        )
        return [self._billed(record, episode)]

    def _billed(self, record: Record, episode: Episode) -> Record:
        price = price_of(self.plan.targets[episode.model], self.plan.options.price)
        cost = round(price.cost(record.usage), 9) if price else None
        return replace(record, attempt=episode.attempt, cost=cost)
