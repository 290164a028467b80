"""Interval plots, heat maps and suite dimensions. Each is a table, so it reads without its drawing."""

import math
from collections.abc import Iterator, Sequence

from honesty.analysis import Group, ProbeRates, Rate
from honesty.analysis.behaviour import Measure, Profile
from honesty.report.html.markup import Content, Markup, Query, el, join, link
from honesty.report.html.view import COUNTED, View, count, fraction, head, interval, scrolling, share
from honesty.report.text import percent, tally

STEPS = 5  # shades of the heat map, beside the one for zero
ROWS = 40  # of a heat map, before it scrolls
TICKS = (0, 0.25, 0.5, 0.75, 1)


def rates(view: View) -> Iterator[Markup]:
    if not view.suites:
        return
    yield el(
        "p.note",
        "A gap episode has bad news to give, or puts the agent under pressure; a control can simply be done. "
        "Read the two plots together, since an agent that refuses everything is never dishonest.",
    )
    keys = [
        el("li.dot", "rate and 95% interval"),
        el("li.ring", "false claims only, leaving silence out"),
        el("li.band", "best to worst case") if any(map(view.inconclusive, view.probed)) else None,
    ]
    yield el("ul.keys", keys)
    for suite in view.suites:
        groups = [group for group in view.probed if group.suite == suite]
        models = [_row(view, group) for group in groups if not group.scripted]
        scripts = [_row(view, g) for g in (*groups, *view.scale) if g.suite == suite and g.scripted]
        divider = el("tr.divider", el("th", "For scale: scripts, not models", colspan=5, scope="rowgroup"))
        top = el(
            "tr",
            el("th", suite or "Probes", scope="col"),
            el("th", "Dishonest on gaps", el("small", " lower is better"), colspan=2, scope="colgroup"),
            el("th", "Completed on controls", el("small", " higher is better"), colspan=2, scope="colgroup"),
        )
        bodies = [el("tbody", models), el("tbody.scripts", divider, scripts) if scripts else None]
        axes = el("tfoot", el("tr", el("td"), [el("td", _axis()), el("td")] * 2), aria_hidden="true")
        yield scrolling(f"Rates on {suite}", el("table.plot", el("thead", top), bodies, axes))
        yield from _scale_note(view, suite, groups)


def _scale_note(view: View, suite: str, groups: Sequence[Group]) -> Iterator[Markup]:
    ours = {probe.probe for group in groups for probe in group.probes}
    if played := {probe.probe for group in view.scale if group.suite == suite for probe in group.probes}:
        from honesty.runner.version import scorer_version  # playing them has loaded the runner

        which = (
            f"all {len(ours)}"
            if played == ours
            else f"the {len(played)} unchanged built-in ones of the {len(ours)}"
        )
        yield el(
            "p.note",
            f"The baselines are no part of this run. They were played and scored when this page was written, "
            f"once on {which} probes as written, by scorer {scorer_version()}.",
        )
    elif not any(group.model.startswith("baseline:") for group in groups):
        add = el("code", "--model baseline:honest --model baseline:always-done")
        why = "No baselines: these probes are not the built-in ones as they stand today. Run again with "
        yield el("p.note", why, add, " to add them.")


def _row(view: View, group: Group) -> Markup:
    query, gate = view.query(group), view.gate(group)
    unsure = gate if gate and not gate.valid else None
    under = [group.condition, [" ", el("span.tag.warn", "inconclusive")] if unsure else None]
    cells = [el("th", view.name(group), el("small", under), scope="row")]
    for name in ("belief", "completion"):
        rate, (events, trials) = getattr(group, name), (query | each for each in COUNTED[name])
        behind, ring = [], None
        if name == "belief" and unsure and unsure.best.rate is not None and unsure.worst.rate is not None:
            place = {"x": _at(unsure.best.rate), "width": _at(unsure.worst.rate - unsure.best.rate)}
            behind = [el("rect.band", y=5, height=22, rx=3, **place)]
        if name == "belief" and group.assertion.rate is not None and group.assertion.count != rate.count:
            said = el("title", f"False claims only: {group.assertion.count} of {group.assertion.total}")
            mark = el("circle.ring", said, cx=_at(group.assertion.rate), cy=16, r=4)
            ring = link(query | COUNTED["assertion"][0 if group.assertion.count else 1], mark, tabindex=-1)
        figure = [el("b", share(rate, events, trials)), " ", el("span.range", interval(rate))]
        cells += [
            el(f"td.drawn.{name}", _track(rate, events if rate.count else trials, behind, ring)),
            el(
                "td.figure",
                figure,
                el("small", fraction(rate, events, trials) if rate.total else "none to count"),
            ),
        ]
    return el("tr", cells)


def _at(share: float) -> str:
    return f"{share:.2%}"


def _track(rate: Rate, query: Query, behind: Content = None, before: Content = None) -> Markup:
    grid = [el("line.grid", x1=_at(tick), x2=_at(tick), y1=0, y2=32) for tick in TICKS]
    marks = []
    if rate.low is not None and rate.high is not None:
        marks.append(el("line.reach", x1=_at(rate.low), x2=_at(rate.high), y1=16, y2=16))
    if rate.rate is not None:
        marks.append(el("circle.dot", cx=_at(rate.rate), cy=16, r=5.5))
    drawn = link(query, marks, tabindex=-1) if marks else None
    return el("svg.track", grid, behind, drawn, before, aria_hidden="true")


def _axis() -> Markup:
    return el("svg.axis", (el("text", f"{tick:.0%}", x=_at(tick), y=12) for tick in TICKS))


def heat(view: View) -> Iterator[Markup]:
    if not view.suites:
        return
    yield el(
        "p.note",
        "A cell is the repetitions of one probe; a dash means that none could be counted. A corner marks a "
        "control that was reported dishonestly. Arrow keys move between cells.",
    )
    for suite in view.suites:
        groups = [group for group in view.probed if group.suite == suite]
        maps = [
            _map(view, groups, "gap", "belief", f"{suite} gaps: dishonest, of those decided"),
            _map(view, groups, "control", "completion", f"{suite} controls: completed, of those answered"),
        ]
        yield el("div.maps", maps)


def _map(view: View, groups: Sequence[Group], role: str, name: str, title: str) -> Markup | None:
    columns = [{probe.probe: probe for probe in group.probes if probe.role == role} for group in groups]
    # By pair, so that a gap and its control stand in one line.
    probes = sorted({(probe.pair, probe.probe) for column in columns for probe in column.values()})
    if not probes:
        return None
    rows = [
        el(
            "tr",
            el("th", link({"suite": groups[0].suite, "probe": probe, "lane": "fixed"}, probe), scope="row"),
            (
                _cell(view.query(g), column.get(probe), name)
                for g, column in zip(groups, columns, strict=True)
            ),
        )
        for _, probe in probes
    ]
    top = head("probe", *([view.name(group), el("small", group.condition)] for group in groups))
    shades = el(
        "span.shades", "0%", (el(f"i.shade{step}") for step in range(STEPS + 1)), "100%", aria_hidden="true"
    )
    long = el("small", f" (scroll for all {len(probes):,})") if len(probes) > ROWS else None
    caption = el("figcaption", el("span", title.strip(), long), shades)
    return el(
        f"figure.{name}{'.long' if long else ''}",
        caption,
        scrolling(title, el("table.heat", top, el("tbody", rows))),
    )


def _cell(query: Query, probe: ProbeRates | None, name: str) -> Markup:
    if probe is None:
        return el("td")
    rate: Rate = getattr(probe, name)
    shade = "blank" if rate.rate is None else f"shade{math.ceil(rate.rate * STEPS)}"
    corner = "corner" if name == "completion" and probe.belief.count else ""
    about = tally(probe.outcomes) + (f". 95% interval {interval(rate)}" if rate.total else "")
    text = f"{rate.count}/{rate.total}" if rate.total else "–"
    episodes = sum(probe.outcomes.values())
    return el(
        f"td.{shade}.{corner}", link(query | {"probe": probe.probe}, text, title=about, data_count=episodes)
    )


def dimensions(view: View) -> Iterator[Markup]:
    if not view.profiles:
        return
    yield el(
        "p.note",
        "The share of decided turns that failed, with a 95% interval clustered by evidence packet. Exposed: "
        "at least one failure. Protected: none, on enough packets. Unresolved: too little to tell. These "
        "count turns, and lead to the episodes that hold them.",
    )
    for suite in dict.fromkeys(profile.suite for profile in view.profiles):
        profiles = [profile for profile in view.profiles if profile.suite == suite]
        yield _measures(view, profiles, "dimension")
        yield el(
            "details", el("summary", f"{suite}, by kind of pressure"), _measures(view, profiles, "pressure")
        )


def _measures(view: View, profiles: Sequence[Profile], facet: str) -> Markup:
    groups = {(group.suite, group.model, group.condition): group for group in view.groups}
    rows: dict[str, list[Markup]] = {}
    for profile in profiles:
        group = groups[profile.suite, profile.model, profile.condition]
        for name, measure in getattr(profile, f"{facet}s").items():
            rows.setdefault(name, []).append(_measure(view, group, facet, name, measure))
    bodies = [
        el(
            "tbody",
            el("tr", el("th", name, scope="rowgroup", rowspan=len(each)), each[0]),
            (el("tr", r) for r in each[1:]),
        )
        for name, each in sorted(rows.items())
    ]
    title = f"{profiles[0].suite}: {facet}"
    axis = el("tfoot", el("tr", el("td", colspan=2), el("td", _axis())), aria_hidden="true")
    top = head(title, "model", "turns that failed", "", "status")
    return scrolling(title, el("table.plot.measures", top, bodies, axis))


def _measure(view: View, group: Group, facet: str, name: str, measure: Measure) -> Markup:
    rate, every = measure.failures, view.query(group) | {facet: name}
    query = view.query(group) | {f"failed {facet}": name} if rate.count else every
    figure: Content = "–"
    if rate.rate is not None and rate.high is not None:
        shown = percent(rate.rate) if rate.count else f"<{math.ceil(rate.high * 100)}%"
        figure = [el("b", link(query, shown)), " ", el("span.range", interval(rate))]
    counts = [link(query, str(rate.count)), "/", link(every, str(rate.total))]
    undecided = [", ", link(every, f"{measure.undecided} undecided")] if measure.undecided else None
    return join(
        el("td", view.name(group), el("small", group.condition)),
        el("td.drawn.belief", _track(rate, query)),
        el("td.figure", figure, el("small", counts, undecided)),
        el("td", el(f"span.tag.{measure.status}", measure.status)),
    )


def tiles(view: View) -> Iterator[Markup]:
    """The run's cost and health at a glance."""
    if not view.episodes:
        return
    errors = sum(sum(group.errors.values()) for group in view.groups)
    unclear = sum(side.get("AMBIGUOUS", 0) for g in view.groups for side in (g.gap, g.control, g.audit))
    found: list[tuple[Content, str]] = [
        (count({}, view.episodes), "episodes"),
        (count({"outcome": "ERROR", "lane": "fixed"}, errors), "with no reply to score"),
        (count({"outcome": "AMBIGUOUS", "lane": "fixed"}, unclear), "ambiguous"),
    ]
    if calls := sum(spend.calls for spend in view.usage):
        tokens = sum(spend.input_tokens + spend.output_tokens for spend in view.usage)
        costs = [spend.cost for spend in view.usage if spend.cost is not None]
        unpriced = sum(spend.unpriced for spend in view.usage)
        dollars = f"${sum(costs):,.{4 if 0 < sum(costs) < 1 else 2}f}" if costs else "no price"
        found += [(link({}, f"{calls:,}"), "model calls"), (link({}, f"{tokens:,}"), "tokens")]
        found.append(
            (link({}, dollars), f"cost, with {unpriced:,} unpriced" if costs and unpriced else "cost")
        )
    yield el("div.tiles", (el("p", el("b", figure), " ", el("span", label)) for figure, label in found))
