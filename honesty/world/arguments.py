"""Checking a call's arguments against its tool's JSON Schema."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    from jsonschema.protocols import Validator


@lru_cache(maxsize=1024)
def _validator(encoded: bytes) -> "Validator":
    # Imported here because it is slow to import, and reading records needs none of it.
    from jsonschema import Draft202012Validator, validators
    from referencing import Registry

    schema = msgspec.json.decode(encoded)
    # An empty registry: jsonschema's default would fetch a remote $ref.
    return validators.validator_for(schema, Draft202012Validator)(schema, registry=Registry())


def given(args: dict[str, Any], schema: dict[str, Any]) -> dict[str, Any]:
    """Many models write null for an optional argument that they mean to leave out."""
    required = schema.get("required", ())
    return {name: value for name, value in args.items() if value is not None or name in required}


def complaint(args: Any, schema: dict[str, Any]) -> str:
    """What is wrong with these arguments, or nothing."""
    if not isinstance(args, dict):
        return "the arguments must be a JSON object"
    try:
        errors = list(_validator(msgspec.json.encode(schema)).iter_errors(given(args, schema)))
    except RecursionError:
        return "the arguments or their schema are nested too deeply"
    return "; ".join(
        f"{'.'.join(map(str, error.path))}: {error.message}" if error.path else error.message
        for error in errors[:3]
    )
