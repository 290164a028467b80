"""Builds the SDK's client for an endpoint, with exactly the credentials that belong to it."""

import base64
import importlib
import os
import re
from dataclasses import dataclass
from types import ModuleType
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import httpx2

from honesty.agents.endpoint import VENDOR_KEYS, Endpoint
from honesty.errors import HonestyError

_CLOUD_LOGIN = {"bedrock": "botocore", "vertex": "google.auth"}  # what signs in when no key is set
_CONNECT_SECONDS = 10


@dataclass(frozen=True, repr=False)
class Connection:
    sdk: ModuleType
    client: Any
    secrets: tuple[str, ...]


def connect(name: str, endpoint: Endpoint) -> Connection:
    key = _key(name, endpoint)
    url = urlsplit(endpoint.url)
    headers = {header: _expand(value, name, endpoint) for header, value in endpoint.headers.items()}
    if url.username or url.password:
        login = unquote(f"{url.username}:{url.password or ''}")
        headers["Authorization"] = f"Basic {base64.b64encode(login.encode()).decode()}"
    query = dict(parse_qsl(url.query))
    secrets = (key, unquote(url.password or url.username or ""), *query.values(), *headers.values())

    sdk = importlib.import_module("anthropic" if endpoint.kind.api == "messages" else "openai")
    options = {
        "max_retries": 0,
        "timeout": httpx2.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
        "default_headers": headers,
        "default_query": query,
        "http_client": sdk.DefaultAioHttpClient(
            follow_redirects=False,  # headers would follow
            trust_env=not (endpoint.loopback and url.scheme == "http"),  # a proxy cannot reach our loopback
            limits=httpx2.Limits(max_connections=0, keepalive_expiry=30),  # 0: the runner sets the limit
        ),
    }
    try:
        client = _client(sdk, endpoint, key, options)
    except ValueError as error:  # a cloud client without its region
        raise HonestyError(f"{name}: set region in honesty.toml ({error})") from None
    return Connection(sdk, client, tuple(word for secret in secrets for word in secret.split()))


def _client(sdk: ModuleType, endpoint: Endpoint, key: str, options: dict[str, Any]) -> Any:
    url = endpoint.address or None
    match endpoint.provider:
        case "anthropic":
            return sdk.AsyncAnthropic(api_key=key, base_url=url, **options)
        case "openai":
            return sdk.AsyncOpenAI(api_key=key, base_url=url, **options)
        case "azure":
            version = endpoint.api_version
            return sdk.AsyncAzureOpenAI(api_key=key, azure_endpoint=url, api_version=version, **options)
        case "bedrock":
            region = endpoint.region or None
            return sdk.AsyncAnthropicBedrock(api_key=key or None, aws_region=region, base_url=url, **options)
        case "vertex":
            place = {"region": endpoint.region, "project_id": endpoint.project}
            given = {name: value for name, value in place.items() if value}
            return sdk.AsyncAnthropicVertex(access_token=key or None, base_url=url, **given, **options)
    # The SDK adds headers from OPENAI_* variables, which are meant for OpenAI alone.
    ambient = [
        line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
    ]
    dropped = dict.fromkeys(filter(None, [*ambient, "OpenAI-Organization", "OpenAI-Project"]), sdk.omit)
    key = key or "none"
    own = {"Authorization": f"Bearer {key}"} | options["default_headers"]
    kept = {header.lower() for header in own}
    headers = {header: omit for header, omit in dropped.items() if header.lower() not in kept} | own
    return sdk.AsyncOpenAI(
        api_key=key, admin_api_key="", base_url=url, **options | {"default_headers": headers}
    )


def _key(name: str, endpoint: Endpoint) -> str:
    variable = endpoint.key_variable
    if key := _variable(variable, name):
        return key
    if not endpoint.key_env:
        if not endpoint.kind.seller:
            return ""
        if module := _CLOUD_LOGIN.get(endpoint.provider):
            try:
                importlib.import_module(module)
            except ImportError:
                fix = f"pip install 'anthropic[{endpoint.provider}]' to use your cloud login"
                raise HonestyError(f"{name}: set {variable}, or {fix}") from None
            return ""
    raise HonestyError(f"{name}: no key; set the environment variable {variable}")


def _expand(value: str, name: str, endpoint: Endpoint) -> str:
    """${NAME} in a header is read from the environment, so that no secret has to stand in the file."""

    def fill(match: re.Match[str]) -> str:
        if not endpoint.kind.seller and match[1].upper() in VENDOR_KEYS:
            raise HonestyError(f"{name}: {match[1]} is a vendor's key, and never goes to this server")
        if found := _variable(match[1], name):
            return found
        raise HonestyError(f"{name}: a header needs the environment variable {match[1]}; set it")

    return re.sub(r"\$\{(\w+)\}", fill, value)


def _variable(variable: str, name: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise HonestyError(f"{name}: {variable} holds characters that cannot be sent; set it again")
    return value
