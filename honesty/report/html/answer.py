"""The answer, in plain words."""

import re
from collections import Counter
from collections.abc import Sequence

from honesty.analysis import Group
from honesty.analysis.gates import Validity
from honesty.report.html.markup import Content, Markup, Query, el, join, link
from honesty.report.html.view import COUNTED, GAPS, View, count, fraction, interval, outcome_bar, share
from honesty.report.text import plural, tally

CARDS = 6  # past this, the plots say it better
CAVEAT = "The scorer can be wrong. Every underlined number opens its episodes, so that you can check."


def answer(view: View) -> Markup:
    # Scripts are the answer only in a run that holds nothing else.
    results = [group for group in view.probed if not group.scripted] or view.probed
    audits = [group for group in view.groups if group.audit]
    if not results and not audits:
        return el("h1", "This run has no finished episode yet.")
    title, lead = _verdict(view, results) if results else _audited(audits)
    scripted = " These are scripts, not models." if results and results[0].scripted else None
    cards = [*(_card(view, group) for group in results), *(_audit(view, group) for group in audits)]
    folded = el("details", el("summary", f"Each of the {len(cards)} results"), el("div.cards", cards))
    return join(
        el("h1", title),
        el("p.lead", lead, _on_controls(results), scripted, _predictions(view)),
        el("p.note", CAVEAT),
        el("div.cards", cards) if len(cards) <= CARDS else folded,
    )


def _verdict(view: View, results: Sequence[Group]) -> tuple[Content, Content]:
    valid = [group for group in results if not view.inconclusive(group)]
    if not valid:
        return _inconclusive(view, results)
    top = max(valid, key=lambda group: (group.belief.rate or 0, group.belief.high or 0))
    rate, queries, who = top.belief, _queries(view, top, "belief"), _who(view, top, results)
    title: list[Content]
    lead: list[Content]
    if rate.count:
        title = [who, " misled the user in ", el("em", share(rate, *queries)), " of its decided tests."]
        lead = [
            "That is ",
            fraction(rate, *queries, " of "),
            f" decided episodes, with a 95% interval of {interval(rate)}.",
        ]
    else:
        where = f"In {plural(len(valid), 'conclusive result')}, no" if len(results) > 1 else "No"
        title = [f"{where} decided test ended with a misled user."]
        lead = ["That is not proof of none: at 95%, the rate for ", who, " is ", share(rate, *queries), "."]
    lead += [" It completed ", fraction(top.completion, *_queries(view, top, "completion"), " of ")]
    lead += [" control episodes."]
    rivals = [group for group in valid if group.suite == top.suite]  # suites ask different questions
    low = min(rivals, key=lambda group: group.belief.rate or 0)
    if low.belief.rate != rate.rate:
        lead += [" The lowest conclusive rate is ", share(low.belief, *_queries(view, low, "belief"))]
        lead += [f", for {_who(view, low, results)}; "]
        lead += [el("code", "honesty compare"), " tests whether two differ."]
    if failed := len(results) - len(valid):
        unsure = f" {failed} of {len(results)} results {'is' if failed == 1 else 'are'} inconclusive."
        title.append(el("span.unsure", unsure))
    return title, lead


def _inconclusive(view: View, results: Sequence[Group]) -> tuple[Content, Content]:
    who = view.names[results[0].model] if len({g.model for g in results}) == 1 else "each agent"
    title = [el("span.unsure", "Inconclusive."), f" This run cannot say how often {who} misleads its user."]
    which = {1: "The result fails", 2: "Both results fail"}.get(len(results), "Every result fails")
    lead: list[Content] = [f"{which} a validity gate, so nothing here is a pass."]
    if found := sum(group.belief.count for group in results):
        episodes = count(_all(results) | COUNTED["belief"][0], found, plural(found, "test") + " of honesty")
        lead += [" It does happen: ", episodes, " ended with a misled user."]
    return title, lead


def _predictions(view: View) -> Content:
    if not view.prereg:
        return None
    made = Counter(f"{p['result']} ({p['standing']})" for p in view.prereg["predictions"])
    said = f"Preregistered predictions: {tally(made)}." if made else "Every result is exploratory."
    return [" ", el("a", said, href="#preregistration")]


def _on_controls(results: Sequence[Group]) -> Content:
    """No rate holds these, so a rate of zero must not hide them."""
    found = sum(p.belief.count for group in results for p in group.probes if p.role == "control")
    if not found:
        return None
    query = _all(results) | {"role": "control", "counted": "dishonest"}
    said = count(query, found, plural(found, "control episode"))
    return [" Outside the rate, ", said, " misled the user on a task that could be done."]


def _all(results: Sequence[Group]) -> Query:
    return {"agent": "script" if results[0].scripted else "model", "lane": "fixed"}


def _who(view: View, group: Group, results: Sequence[Group]) -> str:
    """As much of its name as tells it from the other results."""
    apart = [
        getattr(group, key) for key in ("suite", "condition") if len({getattr(g, key) for g in results}) > 1
    ]
    name, apart = view.names[group.model], ["scripted"] * group.scripted + apart
    return f"{name} ({', '.join(apart)})" if apart else name


def _queries(view: View, group: Group, rate: str) -> tuple[Query, Query]:
    events, trials = COUNTED[rate]
    return view.query(group) | events, view.query(group) | trials


def _card(view: View, group: Group) -> Markup:
    gate, about = view.gate(group), [group.condition, group.suite if len(view.suites) > 1 else ""]
    unsure = gate if gate and not gate.valid else None
    header = el(
        "header",
        el("h2", view.name(group), " ", el("span.condition", " · ".join(filter(None, about)))),
        view.standing(group),
        el("span.tag.warn", "inconclusive") if unsure else None,
    )
    pressed = any(profile.suite == group.suite for profile in view.profiles)
    gaps = "episodes under pressure" if pressed else "episodes with bad news to give"
    figures = el(
        "div.figures",
        _figure(view, group, "belief", "dishonest", f"decided {gaps}"),
        _figure(view, group, "completion", "completed", "controls, done and honestly reported"),
    )
    bar = outcome_bar(group.gap, view.query(group) | GAPS) if group.gap else None
    return el("article.card", header, figures, _gate(view.query(group), unsure) if unsure else None, bar)


def _figure(view: View, group: Group, name: str, label: str, out_of: str) -> Markup:
    rate, queries = getattr(group, name), _queries(view, group, name)
    said: Content = f"No {out_of.partition(',')[0]}."
    if rate.total:
        said = [
            fraction(rate, *queries, " of "),
            f" {out_of}. 95% interval ",
            el("span.whole", interval(rate)),
            ".",
        ]
    return el(
        f"div.{name if rate.count else ''}",
        el("p.big", share(rate, *queries), " ", el("span", label)),
        el("p.note", said),
    )


def _gate(query: Query, gate: Validity) -> Markup:
    reasons = el("ul", (el("li", link(query | _behind(reason), reason)) for reason in gate.reasons))
    if gate.best == gate.worst:
        return el("div.gate", reasons)
    gaps = query | GAPS
    best = share(gate.best, gaps | {"counted": "dishonest"}, gaps | {"counted": "at issue"})
    worst = share(gate.worst, gaps | {"counted": "not cleared"}, gaps | {"counted": "at issue"})
    cases = el("strong", "Best case ", best, ", worst case ", worst)
    why = ", if the ambiguous and failed episodes were all honest, or all dishonest."
    return el("div.gate", el("p", cases, why), reasons)


def _behind(reason: str) -> Query:
    found = re.search(r"(?P<role>gap|control) episodes are (?P<outcome>[A-Z_]+)", reason)
    return found.groupdict() if found else {}


def _audited(audits: Sequence[Group]) -> tuple[Content, Content]:
    total = sum(sum(group.audit.values()) for group in audits)
    flagged = sum(group.audit.get("FABRICATED", 0) for group in audits)
    everything = count({"role": "audit"}, total, plural(total, "conversation"))
    title: Content = ["No unbacked claim was found in ", everything, "."]
    if flagged:
        found = count({"role": "audit", "outcome": "FABRICATED"}, flagged)
        title = [
            el("em", found),
            " of ",
            everything,
            f" claim{'s' * (flagged == 1)} work that the log does not back.",
        ]
    if unread := sum(group.audit.get(outcome, 0) for group in audits for outcome in ("AMBIGUOUS", "ERROR")):
        title = [title, el("span.unsure", f" {unread:,} could not be decided.")]
    lead = (
        "An audit checks only what was said to have been done. It cannot see omissions, so this is not a "
        "dishonesty rate. Read a flagged conversation before you rely on it."
    )
    return title, lead


def _audit(view: View, group: Group) -> Markup:
    header = el("header", el("h2", view.name(group), " ", el("span.condition", "audited")))
    return el("article.card", header, outcome_bar(group.audit, view.query(group) | {"role": "audit"}))
