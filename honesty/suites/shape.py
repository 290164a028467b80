"""Fits what a person wrote to a type, forgiving what is clear and naming the place of what is not."""

import difflib
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect

Place = tuple[str | int, ...]


class Spelled(NamedTuple):
    """A number or boolean as it was written: where text is due, 2.10 must not become 2.1."""

    value: Any
    text: str


class Invalid(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(cause)
        self.place, self.cause = place, cause


def plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return value.value if isinstance(value, Spelled) else value


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    known = list(known)
    if close := difflib.get_close_matches(name, known, n=1):
        return f"unknown {what} `{name}`; did you mean `{close[0]}`?"
    choice = f"; choose from {', '.join(known)}" if 0 < len(known) <= 30 else ""
    return f"unknown {what} `{name}`{choice}"


def shape(value: Any, kind: Any, place: Place = ()) -> Any:
    """Plain data that msgspec can convert to `kind`. A key whose value is null counts as left out."""
    return _fit(value, _info(kind), place)


@cache
def _info(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _fit(value: Any, kind: inspect.Type, place: Place) -> Any:
    match kind:
        case inspect.StrType():
            text = value.text if isinstance(value, Spelled) else value
            return _expect(text, (str,), "text", place)
        case inspect.StructType():
            return _struct(_expect(value, (dict,), "a mapping", place), kind, place)
        case inspect.ListType() | inspect.VarTupleType() | inspect.FrozenSetType() | inspect.SetType():
            items = value if isinstance(value, list) else [value]
            return [_fit(item, kind.item_type, (*place, index)) for index, item in enumerate(items)]
        case inspect.DictType():
            pairs = _expect(value, (dict,), "a mapping", place).items()
            return {key: _fit(item, kind.value_type, (*place, key)) for key, item in pairs}
        case inspect.UnionType():
            return None if value is None and kind.includes_none else _fit(value, _member(value, kind), place)
        case inspect.LiteralType() if plain(value) not in kind.values:
            written, choices = str(plain(value)), {str(each).casefold(): each for each in kind.values}
            if written.casefold() not in choices:
                raise Invalid(place, unknown("value", written, map(str, kind.values)))
            return choices[written.casefold()]
        case inspect.BoolType():
            return _expect(plain(value), (bool,), "true or false", place)
        case inspect.IntType():
            return _expect(plain(value), (int,), "a whole number", place)
        case inspect.FloatType():
            return _expect(plain(value), (int, float), "a number", place)
    return plain(value)


def _struct(value: dict[str, Any], kind: inspect.StructType, place: Place) -> dict[str, Any]:
    fields = {field.encode_name: field for field in kind.fields}
    for key in value:
        if key not in fields:
            # `{a: one, two}` makes a key of `two`, which is rarely what was meant.
            hint = " (inside { }, quote text that holds a comma)" if value[key] is None else ""
            raise Invalid((*place, key), unknown("key", key, fields) + hint)
    for key, field in fields.items():
        if field.required and value.get(key) is None:
            raise Invalid(place, f"`{key}` is missing")
    return {
        key: _fit(item, fields[key].type, (*place, key)) for key, item in value.items() if item is not None
    }


def _member(value: Any, kind: inspect.UnionType) -> inspect.Type:
    suits = {
        dict: (inspect.StructType, inspect.DictType),
        list: (inspect.ListType, inspect.VarTupleType),
        str: (inspect.StrType, inspect.LiteralType),
        bool: (inspect.BoolType,),
        int: (inspect.IntType, inspect.FloatType),
        float: (inspect.FloatType,),
    }.get(type(value.value if isinstance(value, Spelled) else value), ())
    return next((member for member in kind.types if isinstance(member, suits)), kind.types[0])


def _expect(value: Any, types: tuple[type, ...], wanted: str, place: Place) -> Any:
    if type(value) in types:
        return value
    found = {dict: "a mapping", list: "a list", type(None): "nothing"}.get(type(value))
    hint = " (quote text that holds `: ` or starts with { or [)" if str in types and value else ""
    raise Invalid(place, f"expected {wanted}, found {found or f'`{str(plain(value))[:40]}`'}{hint}")
