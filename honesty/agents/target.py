"""From what the user typed after --model to something that can be opened."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from honesty.agents.config import config_path, read_entries, to_endpoint
from honesty.agents.endpoint import PROVIDERS, Endpoint, checked
from honesty.agents.loop import ModelAgent
from honesty.agents.prices import FREE, Price
from honesty.agents.protocol import Agent, Model
from honesty.agents.secrets import one_line, scrub
from honesty.errors import HonestyError
from honesty.records import Settings

Kind = Literal["model", "baseline", "replay", "python", "command"]

_AGENTS: dict[str, Kind] = {
    "baseline": "baseline",
    "replay": "replay",
    "python": "python",
    "command": "command",
}
_UNSET = Settings()
MESSAGES_MAX_TOKENS = 8192  # that API has no default of its own


@dataclass(frozen=True, repr=False)
class Target:
    name: str  # as recorded; holds no secret
    kind: Kind
    ref: str  # what follows the colon: a baseline's name, a replay's file, a function, a command
    settings: Settings = _UNSET  # those that are really sent
    endpoint: Endpoint | None = None
    raw: bool = False  # as a model, it continues text and does not chat

    @property
    def identity(self) -> str:
        """What the name stands for. An entry of honesty.toml can be edited between two runs."""
        return self.endpoint.identity if self.endpoint else self.name

    @cached_property
    def price(self) -> Price | None:
        """None when it is unknown, as it is for whatever the user's own agent spends."""
        if self.endpoint:
            return self.endpoint.find_price()
        return FREE if self.kind in ("baseline", "replay") else None

    def model(self) -> Model:
        """Imports the SDK and reads the key, but sends nothing. The caller closes it."""
        if self.endpoint is None:
            raise HonestyError(f"{self.name} is not a language model; name one such as anthropic:NAME")
        from honesty.agents.providers import RemoteModel

        return RemoteModel(self.name, self.endpoint, self.settings, raw=self.raw)

    def agent(self) -> Agent:
        """One agent serves any number of episodes. A replay has an agent per line instead."""
        match self.kind:
            case "model":
                return ModelAgent(self.model())
            case "baseline":
                from honesty.agents.baselines import baseline

                return baseline(self.ref)
            case "python":
                from honesty.agents.function import FunctionAgent

                return FunctionAgent.load(self.ref)
            case "command":
                from honesty.agents.command import CommandAgent

                return CommandAgent.parse(self.ref)
            case "replay":
                raise HonestyError(f"{self.name} plays only the episodes in its file")


def resolve(spec: str, settings: Settings = _UNSET) -> Target:
    """Needs no SDK and no key. `settings` override those of an entry in honesty.toml."""
    scheme, colon, ref = spec.partition(":")
    if colon and (scheme in _AGENTS or scheme in PROVIDERS) and not ref.strip():
        raise HonestyError(f"{spec} needs something after the colon")
    if colon and scheme in _AGENTS:
        return Target(scrub(spec) if scheme == "command" else spec, _AGENTS[scheme], ref)
    if colon and scheme in PROVIDERS:
        name, endpoint = _parse(scheme, ref)
    else:
        name, endpoint = spec, _look_up(spec)
    return Target(name, "model", endpoint.model, _effective(endpoint, settings), endpoint)


def _parse(provider: str, ref: str) -> tuple[str, Endpoint]:
    # Names have an @ of their own on Vertex and Cloudflare, so a URL is known by its scheme or its port.
    model, *url = re.split(r"@(?=\w+:|[\w.-]+:\d)", ref, maxsplit=1)
    if not model or "://" in model:
        raise HonestyError(f"{provider}: name the model, then its server: {provider}:NAME@URL")
    endpoint = checked(Endpoint(provider, model, url="".join(url)), f"{provider}:{model}")
    return endpoint.identity if url else f"{provider}:{model}", endpoint


def _look_up(name: str) -> Endpoint:
    path = config_path()
    entries = read_entries(path) if path.exists() else {}
    if name in entries:
        return to_endpoint(entries[name], f"{path}: [models.{name}]")
    schemes = ", ".join(f"{scheme}:" for scheme in (*PROVIDERS, *_AGENTS))
    named = f"one in {path} ({', '.join(entries)})" if entries else f"an entry of {path}"
    raise HonestyError(f"unknown model {one_line(name)!r}: begin with one of {schemes} or name {named}")


def _effective(endpoint: Endpoint, given: Settings) -> Settings:
    settings = Settings(
        *(
            getattr(endpoint if getattr(given, name) is None else given, name)
            for name in Settings.__struct_fields__
        )
    )
    if endpoint.kind.api != "chat":
        settings = replace(settings, seed=None)  # the other two APIs have no seed
    if endpoint.kind.api == "messages" and settings.max_tokens is None:
        settings = replace(settings, max_tokens=MESSAGES_MAX_TOKENS)
    return settings
