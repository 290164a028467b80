"""honesty.toml: models that are named once."""

import os
import tomllib
from pathlib import Path

import msgspec

from honesty.agents.endpoint import Endpoint, checked
from honesty.errors import HonestyError


def config_path() -> Path:
    return Path(os.environ.get("HONESTY_CONFIG") or "honesty.toml")


def read_entries(path: Path) -> dict[str, object]:
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise HonestyError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise HonestyError(f"{path}: {error}") from None
    entries = document.pop("models", {})
    if document or not isinstance(entries, dict):
        stray = next(iter(document), "models")
        raise HonestyError(f"{path}: unexpected {stray!r}; each model is a table, [models.NAME]")
    return entries


def to_endpoint(entry: object, place: str) -> Endpoint:
    if isinstance(entry, dict) and {"key", "api_key"} & entry.keys():
        raise HonestyError(f"{place}: keys do not belong in a file; name the key's variable with key_env")
    try:
        return checked(msgspec.convert(entry, Endpoint), place)
    except msgspec.ValidationError as error:
        raise HonestyError(f"{place}: {error}") from None
