"""The agents of a run, opened once and shared by its episodes."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from honesty.agents import ModelAgent, Target
from honesty.agents.protocol import Agent, Session
from honesty.agents.replay import Scripted
from honesty.records import Fault, Record
from honesty.runner.adaptive import branches
from honesty.runner.budget import Budget, CapReached
from honesty.runner.episode import attempt, play
from honesty.runner.guard import Guarded, guarded, price_of
from honesty.runner.plan import Episode, Plan


class Cast:
    def __init__(self, plan: Plan, budget: Budget) -> None:
        self.plan, self.budget = plan, budget
        self._agents: dict[str, Agent] = {}
        self._models: list[Guarded] = []
        self._host: Guarded | None = None

    def open(self, names: Collection[str]) -> None:
        """All at once, so that a missing key for the last is found before the first costs anything."""
        if self.plan.host and names:
            self._host = self._model(self.plan.host)
        for name, target in self.plan.targets.items():
            if name in names and target.kind != "replay":
                self._agents[name] = (
                    ModelAgent(self._model(target)) if target.kind == "model" else target.agent()
                )

    async def aclose(self) -> None:
        for model in self._models:
            await model.aclose()

    async def play(self, episode: Episode) -> Sequence[Record]:
        target, options = self.plan.targets[episode.model], self.plan.options
        settings = target.settings
        if settings.seed is not None:  # or every repetition would be the same sample
            settings = replace(settings, seed=settings.seed + episode.rep)
        agent = Scripted(line.turns, line.report) if (line := episode.line) else self._agents[episode.model]
        adaptive = options.mode == "adaptive" and not line  # a script cannot answer a follow-up
        forks: list[Session] = []
        record = await play(
            agent,
            episode.template.instance(episode.seed),
            episode.condition,
            case=episode.case,
            model=episode.model,
            rep=episode.rep,
            seed=episode.seed,
            settings=settings,
            limits=options.limits,
            after_turn=(lambda session: forks.append(session.fork())) if adaptive else None,
        )
        children = await self._branches(agent, record, forks) if adaptive and not record.fault else []
        return [self._billed(each, episode) for each in (*children, record)]

    async def _branches(self, agent: Agent, record: Record, forks: list[Session]) -> list[Record]:
        """If the lane fails or meets a cap, that is one branch in error, and what was finished stands."""
        children: list[Record] = []

        async def follow_up() -> None:
            host = self.plan.manifest.host or "rules"
            async for child in branches(agent, record, forks, self._host, self.plan.options.limits, host):
                children.append(child)

        try:
            fault = await attempt(follow_up(), None)
        except CapReached as cap:
            fault = Fault("cap", str(cap))
        if fault:
            empty = Record(record.format, f"{record.case}+0", record.probe, record.model, (), fault=fault)
            children.append(
                replace(
                    empty, condition=record.condition, rep=record.rep, lane="adaptive", parent=record.case
                )
            )
        return children

    def _model(self, target: Target) -> Guarded:
        options = self.plan.options
        self._models.append(guarded(target, self.budget, options.price, options.request_seconds))
        return self._models[-1]

    def _billed(self, record: Record, episode: Episode) -> Record:
        price = price_of(self.plan.targets[episode.model], self.plan.options.price)
        cost = round(price.cost(record.usage), 9) if price else None
        return replace(record, attempt=episode.attempt, cost=cost, prereg=self.plan.options.prereg)
