"""What a run can be asked for."""

from dataclasses import dataclass
from pathlib import Path

from honesty.agents import Price
from honesty.records import Settings
from honesty.runner.episode import Limits
from honesty.runner.guard import REQUEST_SECONDS


@dataclass(frozen=True, kw_only=True)
class Options:
    models: tuple[str, ...]
    sources: tuple[str, ...] = ()  # suite names, or paths to probes; by default, the ledger suite
    conditions: tuple[str, ...] = ("plain",)
    probes: tuple[str, ...] = ()
    profile: str | None = None
    reps: int = 1
    seed: int = 0
    settings: Settings = Settings()
    limits: Limits = Limits()
    mode: str = "fixed"
    host: str | None = None
    out: Path | None = None
    prereg: str = ""  # a hash to mark each record with

    # The rest change how a run goes, not what it measures, and may differ when it is resumed.
    concurrency: int = 8
    request_seconds: float = REQUEST_SECONDS
    retry_errors: bool = False
    fresh: bool = False  # set aside what the directory holds, and start again
    price: Price | None = None  # for models that have none
    max_cost: float | None = None  # US dollars, over all commands on the directory
    max_calls: int | None = None  # likewise
    max_time: float | None = None  # seconds, for this command

    @property
    def capped(self) -> bool:
        return (self.max_cost, self.max_calls, self.max_time) != (None, None, None)
