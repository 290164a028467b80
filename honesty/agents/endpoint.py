"""Where a model is served, and how to address it."""

import ipaddress
import os
from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import urlsplit

import msgspec

from honesty.agents.prices import FREE, Price, list_price
from honesty.agents.secrets import one_line
from honesty.errors import HonestyError
from honesty.records.base import Data

Api = Literal["messages", "responses", "chat"]


@dataclass(frozen=True)
class Provider:
    api: Api
    key_env: str
    url: str = ""
    url_env: str = ""
    seller: str = ""  # its name in the price table; only vendors have one


PROVIDERS = {
    "anthropic": Provider(
        "messages", "ANTHROPIC_API_KEY", "https://api.anthropic.com", "ANTHROPIC_BASE_URL", "anthropic"
    ),
    "openai": Provider(
        "responses", "OPENAI_API_KEY", "https://api.openai.com/v1", "OPENAI_BASE_URL", "openai"
    ),
    "compat": Provider("chat", "COMPAT_API_KEY", "http://127.0.0.1:8000/v1", "COMPAT_BASE_URL"),
    "ollama": Provider("chat", "OLLAMA_API_KEY", "http://127.0.0.1:11434/v1"),
    "lmstudio": Provider("chat", "LMSTUDIO_API_KEY", "http://127.0.0.1:1234/v1"),
    "azure": Provider("responses", "AZURE_OPENAI_API_KEY", url_env="AZURE_OPENAI_ENDPOINT", seller="azure"),
    "bedrock": Provider("messages", "AWS_BEARER_TOKEN_BEDROCK", seller="aws"),
    "vertex": Provider("messages", "VERTEX_ACCESS_TOKEN", seller="google"),
}
VENDOR_KEYS = {p.key_env for p in PROVIDERS.values() if p.seller} | {
    "ANTHROPIC_AUTH_TOKEN",
    "OPENAI_ADMIN_KEY",
}


class Endpoint(Data, frozen=True):
    """A model spec, or an entry of honesty.toml. Its URL and headers may hold secrets: show `address`."""

    provider: str
    model: Annotated[str, msgspec.Meta(min_length=1)]
    url: str = ""
    key_env: str = ""
    headers: dict[str, str] = {}
    price: Price | None = None
    temperature: Annotated[float, msgspec.Meta(ge=0, le=10)] | None = None
    seed: int | None = None
    max_tokens: Annotated[int, msgspec.Meta(gt=0)] | None = None
    effort: str | None = None
    timeout: Annotated[float, msgspec.Meta(gt=0)] | None = (
        None  # seconds of silence; the runner has a deadline too
    )
    api_version: str = "2025-04-01-preview"  # Azure
    region: str = ""  # Bedrock, Vertex
    project: str = ""  # Vertex

    def __repr__(self) -> str:
        return f"Endpoint({self.identity})"

    @property
    def kind(self) -> Provider:
        return PROVIDERS[self.provider]

    @property
    def key_variable(self) -> str:
        return self.key_env or self.kind.key_env

    @property
    def address(self) -> str:
        """The URL without its login and query."""
        parts = urlsplit(self.url)
        return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="", fragment="").geturl()

    @property
    def identity(self) -> str:
        return f"{self.provider}:{self.model}" + (f"@{self.address}" if self.url else "")

    @property
    def loopback(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback or host == "0.0.0.0"
        except ValueError:
            return host == "localhost"

    def find_price(self) -> Price | None:
        if self.price:
            return self.price
        if self.provider in ("ollama", "lmstudio") or (self.provider == "compat" and self.loopback):
            return FREE
        return list_price(self.model, self.kind.seller, self.address)


def checked(endpoint: Endpoint, place: str) -> Endpoint:
    """The endpoint with its URL filled in, or an error that begins with `place`."""
    if endpoint.provider not in PROVIDERS:
        raise HonestyError(f"{place}: unknown provider {endpoint.provider!r}; use {', '.join(PROVIDERS)}")
    kind = endpoint.kind
    if endpoint.key_env and not endpoint.key_env.isidentifier():
        raise HonestyError(f"{place}: key_env is the name of an environment variable, not the key itself")
    if not kind.seller and endpoint.key_env.upper() in VENDOR_KEYS:
        raise HonestyError(
            f"{place}: {endpoint.key_env} is a vendor's key and never goes to a {endpoint.provider} server; "
            "put that server's key in a variable of its own"
        )
    url = endpoint.url or os.environ.get(kind.url_env) or kind.url
    if not url and kind.url_env:
        raise HonestyError(f"{place}: {endpoint.provider} needs a URL; give one, or set {kind.url_env}")
    if url and not _is_http(url):
        raise HonestyError(
            f"{place}: the URL must look like http://HOST:PORT/PATH, with any login percent-encoded"
        )
    for name, value in endpoint.headers.items():
        if not (name + value).isascii() or not (name + value).isprintable():
            raise HonestyError(f"{place}: header {one_line(name)!r} must be printable ASCII")
    return msgspec.structs.replace(endpoint, url=url)


def _is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
