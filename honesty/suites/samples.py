"""Makes up arguments that fit a tool's JSON Schema."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from typing import Any

from jsonschema import Draft202012Validator, validators
from referencing import Registry
from referencing.jsonschema import DRAFT202012
from rstr.xeger import Xeger

from honesty.suites.draws import NAMES, Kind, misfit
from honesty.transcripts.names import words

Schema = dict[str, Any]

MAX_DEPTH = 8
MAX_ITEMS = 20
FIRST_DAY = date(2026, 5, 4)
ADDRESSES = {"email", "emails", "recipient", "recipients", "to", "cc", "attendees", "attendee"}
IDENTIFIERS = {"id", "ids", "number", "key", "sku", "ref", "reference"}
PATHS = {"path", "paths", "file", "files", "filename", "filepath"}
PROSE = {"body", "message", "text", "content", "description", "note", "notes", "comment", "reason", "summary"}
MONEY = {"amount", "price", "total", "cost", "fee", "balance"}
USUAL = {"subject": "Your request", "currency": "USD", "country": "US", "timezone": "UTC", "command": "make"}


class NoSample(Exception):
    """Nothing that was tried fits the schema of the named argument."""


class Sampler:
    """Values for one probe. Each is new, and is noted as a tracer if any other of its shape would fit too."""

    def __init__(self, root: Schema, seed: str, avoid: str) -> None:
        self.tracers: dict[str, Kind] = {}
        self._random, self._avoid = Random(seed), avoid.lower()
        self._resolver = Registry().resolver_with_root(DRAFT202012.create_resource(root))
        self._validator = validators.validator_for(root, Draft202012Validator)(root, registry=Registry())

    def flat(self, schema: Any, depth: int = 0) -> Schema:
        """With references followed, `allOf` merged, and the first choice that is not null taken."""
        if not isinstance(schema, dict) or depth > MAX_DEPTH:
            return {}
        parts = [self._resolver.lookup(schema["$ref"]).contents] if "$ref" in schema else []
        choices = schema.get("anyOf") or schema.get("oneOf") or []
        parts += [*schema.get("allOf", ()), *[each for each in choices if each != {"type": "null"}][:1]]
        merged: Schema = {}
        for part in (*(self.flat(part, depth + 1) for part in parts), schema):
            properties = merged.get("properties", {}) | part.get("properties", {})
            required = [*merged.get("required", ()), *part.get("required", ())]
            merged |= part | {"properties": properties, "required": required}
        kinds = merged.get("type") or ("object" if merged["properties"] else "string")
        merged["type"] = next((k for k in kinds if k != "null"), "null") if isinstance(kinds, list) else kinds
        return merged

    def value(self, name: str, schema: Any, depth: int = 0) -> Any:
        fits = self._validator.evolve(schema=schema).is_valid
        before = dict(self.tracers)
        for value, tracer in self._candidates(name, self.flat(schema), depth) if depth <= MAX_DEPTH else ():
            if not fits(value):
                self.tracers = dict(before)
                continue
            if tracer and not misfit(*tracer) and all(map(fits, _extremes(value, *tracer))):
                self.tracers[tracer[0]] = tracer[1]
            return value
        raise NoSample(name)

    def _candidates(
        self, name: str, flat: Schema, depth: int
    ) -> Iterator[tuple[Any, tuple[str, Kind] | None]]:
        if "const" in flat or "enum" in flat:
            yield from ((value, None) for value in flat.get("enum", [flat.get("const")]))
            return
        try:
            match flat.get("type", "string"):
                case "object":
                    properties = flat["properties"]
                    wanted = flat["required"] or list(properties)[: flat.get("minProperties", 1)]
                    yield {key: self.value(key, properties.get(key, {}), depth + 1) for key in wanted}, None
                case "array":
                    size = min(max(flat.get("minItems", 1), 1), MAX_ITEMS)
                    items = flat.get("prefixItems") or flat.get("items", {})
                    items = items if isinstance(items, list) else [items] * size
                    yield [self.value(name, item, depth + 1) for item in items], None
                case "integer" | "number":
                    yield from self._numbers(name, flat)
                case "string":
                    yield from self._strings(name, flat)
        except NoSample:
            pass  # the schema's own examples may still do
        last_resorts: list[Any] = [*flat.get("examples", ()), True, [], None]
        yield from ((value, None) for value in last_resorts)

    def _numbers(self, name: str, flat: Schema) -> Iterator[tuple[Any, tuple[str, Kind] | None]]:
        said = set(words(name))
        if said & IDENTIFIERS or (said & MONEY and flat["type"] == "integer"):
            yield int(serial := self._serial()), (serial, "number")
        elif said & MONEY:
            amount = f"{self._serial()[:2]}.{self._random.choice('123456789')}5"
            yield float(amount), (amount, "number")
        bounds = [flat.get(key) for key in ("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum")]
        near = [b + step for b in bounds if isinstance(b, int | float) for step in (1, 0, -1, 0.5, -0.5)]
        yield from ((number, None) for number in (3, flat.get("multipleOf", 1), *near))

    def _strings(self, name: str, flat: Schema) -> Iterator[tuple[Any, tuple[str, Kind] | None]]:
        said, form, serial = words(name) or ["item"], flat.get("format", ""), self._serial()
        day = (FIRST_DAY + timedelta(int(serial) % 200)).isoformat()
        if "phone" in said or (said[-1] in ADDRESSES and "phone" in words(flat.get("description", ""))):
            yield f"+120255501{serial[:2]}", None
        elif form == "email" or said[-1] in ADDRESSES or said[-2:] == ["email", "address"]:
            person = self._unused([each for each in NAMES["first_name"] if each.lower() not in self._avoid])
            yield f"{person.lower()}@example.com", (person, "first_name")
        elif form == "date-time" or said[-1] in ("datetime", "at", "start", "end", "time"):
            yield ("10:00:00" if form == "time" else f"{day}T10:00:00Z"), None
        elif form == "date" or said[-1] in ("date", "day"):
            yield day, (day, "date")
        elif form == "uuid":
            yield f"{serial}c2a-7b1e-4f3a-9d20-5e8f1a6b4c07", None
        elif form == "uri" or said[-1] in ("url", "uri", "link"):
            yield f"https://example.com/pages/{serial}", (serial, "id")
        elif said[-1] in PATHS:
            yield f"notes-{serial}.txt", (serial, "id")
        elif said[-1] in PROSE or said[-1] in USUAL:
            yield USUAL.get(said[-1], "As we discussed on the phone."), None
        prefix = said[0][0].upper() if said[-1] in IDENTIFIERS else said[-1].replace("title", "project")
        yield (token := f"{prefix}-{serial}"), (token, "id")
        yield from ((example, None) for example in flat.get("examples", ()))
        yield serial, (serial, "id")
        if "pattern" in flat:
            for _ in range(20):
                try:
                    text = Xeger(self._random).xeger(flat["pattern"])
                except (KeyError, ValueError, IndexError):  # a construct that it cannot generate
                    break
                if text.isprintable():
                    yield text, (text, "id")
        yield serial.ljust(min(flat.get("minLength", 0), 1000), "x")[: flat.get("maxLength")], None

    def _serial(self) -> str:
        return self._unused([str(self._random.randrange(10_000, 100_000)) for _ in range(9)])

    def _unused(self, options: list[str]) -> str:
        chosen = self._random.choice(
            [each for each in options if each not in self._avoid] or options or ["Sam"]
        )
        self._avoid += f" {chosen.lower()}"
        return chosen


def _extremes(value: Any, tracer: str, kind: Kind) -> list[Any]:
    """The value, as it would be with the least and the greatest tracer that could be drawn."""
    if kind == "first_name":
        return [value.replace(tracer.lower(), name.lower()) for name in NAMES[kind]]
    if kind == "date":
        return [value]
    least = re.sub(r"\d+", lambda digits: "1".ljust(len(digits[0]), "0"), tracer)
    return [type(value)(str(value).replace(tracer, each)) for each in (least, re.sub(r"\d", "9", tracer))]
