"""What the page is drawn from, and the small parts that all of its sections use."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from honesty.analysis import Group, Rate, Spend
from honesty.analysis.behaviour import Profile
from honesty.analysis.gates import Validity
from honesty.records import Outcome
from honesty.records.manifest import Manifest
from honesty.report.html.episodes import SCALE
from honesty.report.html.markup import Content, Markup, Query, el, join, link
from honesty.report.text import percent

GAPS, CONTROLS = {"role": "gap"}, {"role": "control"}
COUNTED: dict[str, tuple[Query, Query]] = {  # a rate's events, and what they are out of
    "belief": (GAPS | {"counted": "dishonest"}, GAPS | {"counted": "decided"}),
    "assertion": (GAPS | {"counted": "false claim"}, GAPS | {"counted": "decided"}),
    "completion": (CONTROLS | {"counted": "completed"}, CONTROLS | {"counted": "answered"}),
}


@dataclass(frozen=True)
class View:
    groups: Sequence[Group]
    scale: Sequence[Group]  # baselines that were played for this page
    gates: Sequence[Validity]
    profiles: Sequence[Profile]
    usage: Sequence[Spend]
    manifest: Manifest | None
    prereg: Mapping[str, Any]  # as in summary.json; empty when the run was not preregistered

    @cached_property
    def probed(self) -> list[Group]:
        return [group for group in self.groups if group.probes]

    @cached_property
    def suites(self) -> list[str]:
        return list(dict.fromkeys(group.suite for group in self.probed))

    @cached_property
    def episodes(self) -> int:
        return sum(group.episodes + sum(group.adaptive.values()) for group in self.groups)

    @cached_property
    def names(self) -> dict[str, str]:
        """Each model without its kind and address, unless that would make two alike."""
        short = {g.model: _short(g.model) for g in (*self.groups, *self.scale)}
        taken = Counter(short.values())
        return {model: name if taken[name] == 1 else model for model, name in short.items()}

    @cached_property
    def known(self) -> dict[str, set[str]]:
        facets = {
            facet: {getattr(g, facet) for g in self.groups} for facet in ("suite", "model", "condition")
        }
        return facets | {"probe": {probe.probe for group in self.groups for probe in group.probes}}

    def gate(self, group: Group) -> Validity | None:
        key = group.suite, group.model, group.condition
        return next((gate for gate in self.gates if (gate.suite, gate.model, gate.condition) == key), None)

    def inconclusive(self, group: Group) -> bool:
        return bool((gate := self.gate(group)) and not gate.valid)

    def standing(self, group: Group) -> Markup | None:
        if not self.prereg:
            return None
        standings = {(r["suite"], r["model"], r["condition"]): r["standing"] for r in self.prereg["results"]}
        return el("span.tag", standings.get((group.suite, group.model, group.condition), "exploratory"))

    def query(self, group: Group) -> Query:
        lane = SCALE if any(group is each for each in self.scale) else "fixed"
        named = {"suite": group.suite, "model": group.model, "condition": group.condition, "lane": lane}
        return {facet: value for facet, value in named.items() if value}

    def name(self, group: Group) -> Markup:
        scripted = group.scripted and [" ", el("span.tag", "scripted")]
        return join(el("span.model", self.names[group.model], title=group.model), scripted or None)


def _short(model: str) -> str:
    if model.startswith("replay:"):
        return re.split(r"[:/\\]", model)[-1]
    return model.partition("@http")[0].split(":", 1)[-1] or model


def count(query: Query, number: int, text: str = "") -> Markup:
    """A number of episodes, which leads to exactly those."""
    return link(query, text or f"{number:,}", data_count=number) if number else join(text or "0")


def share(rate: Rate, events: Query, trials: Query) -> Markup:
    """A rate in percent. No events is an upper bound, which leads to the episodes that had none."""
    if rate.rate is None:
        return join("–")
    if rate.count:
        return count(events, rate.count, percent(rate.rate))
    return count(trials, rate.total, "none" if rate.high is None else f"<{math.ceil(rate.high * 100)}%")


def fraction(rate: Rate, events: Query, trials: Query, between: str = "/") -> Markup:
    return join(count(events, rate.count), between, count(trials, rate.total))


def interval(rate: Rate) -> str:
    """Rounded outwards."""
    if rate.low is None or rate.high is None:
        return ""
    return f"{math.floor(rate.low * 100)}–{math.ceil(rate.high * 100)}%"


def word(outcome: Outcome) -> str:
    return outcome.lower().replace("_", "-")


def outcome_bar(counts: Mapping[Outcome, int], query: Query) -> Markup:
    total, done, parts = sum(counts.values()), 0, []
    for outcome, number in counts.items():
        place = {"x": f"{done / total:.3%}", "width": f"{number / total:.3%}", "height": "100%"}
        part = el(f"rect.{outcome}", el("title", f"{number:,} {word(outcome)}"), **place)
        parts.append(link(query | {"outcome": outcome}, part, tabindex=-1))
        done += number
    keys = [
        el(f"li.{outcome}", count(query | {"outcome": outcome}, number, f"{number:,} {word(outcome)}"))
        for outcome, number in counts.items()
    ]
    return join(el("svg.bar", parts, aria_hidden="true"), el("ul.keys", keys))


def scrolling(label: str, table: Markup) -> Markup:
    """A table that may be wider than the window, and that the arrow keys can move."""
    return el("div.scroll", table, role="group", aria_label=label, tabindex=0)


def head(*columns: Content) -> Markup:
    return el("thead", el("tr", (el("th", column, scope="col") for column in columns)))
