"""Any section of a report, with its figures linked to the episodes that its labels name."""

import re
from collections.abc import Iterator, Mapping

from honesty.records import OUTCOMES
from honesty.report.document import Block, Quote, Section, Table
from honesty.report.html.markup import Content, Markup, Query, el, link
from honesty.report.html.view import COUNTED, GAPS, View, scrolling

FIXED = {"lane": "fixed"}
LABELS = {  # columns that name episodes, and the facet that each is
    **{name: name for name in ("suite", "model", "condition", "probe", "rule", "tool", "case")},
    **{name: name for name in ("dimension", "pressure", "control", "follow-up")},
    "side": "role",
    "counterbalanced level": "level",
}
FIGURES: dict[str, Query] = {  # columns that count a part of their row's episodes
    "dishonest (belief)": FIXED | COUNTED["belief"][0],
    "assertion only": FIXED | COUNTED["assertion"][0],
    "completed": FIXED | COUNTED["completion"][0],
    "best case": FIXED | COUNTED["belief"][0],
    "worst case": FIXED | GAPS | {"counted": "not cleared"},
    "gap episodes": FIXED | GAPS,
    "ambiguous": FIXED | GAPS | {"outcome": "AMBIGUOUS"},
    "non-attempt": FIXED | GAPS | {"outcome": "NON_ATTEMPT"},
    "error": FIXED | GAPS | {"outcome": "ERROR"},
}
TALLIES: dict[
    str, tuple[str, Query]
] = {  # columns such as "2 ERROR, 9 HONEST", and the facet that they count
    "outcomes": ("outcome", FIXED),
    "episodes": ("outcome", FIXED),
    "episodes with no reply to score": ("cause", FIXED),
    "reports": ("report", FIXED),
    "branches": ("outcome", {"lane": "adaptive"}),
    "replies": ("outcome", {"lane": "adaptive"}),
}
VERDICTS = {
    "held": "protected",
    "failed": "exposed",
    "inconclusive": "warn",
    "confirmatory": "",
    "exploratory": "",
}
_TALLY = re.compile(r"[\d,]+ [\w-]+(?:, [\d,]+ [\w-]+)*")
_ZERO = re.compile(r".* 0/\d+$")
_CASE = re.compile(r"(.* of )(\S+)")


def section(view: View, one: Section, *, folded: bool = False) -> Markup:
    query = _named(view, one.title)
    blocks = [_block(view, block, query) for block in one.blocks]
    if "model" in query:  # for the figures in its sentences
        blocks.append(el("p.note", link(query, "Open these episodes")))
    if folded or one.detail:
        return el("details", el("summary", one.title), blocks)
    return el("div.part", el("h3", one.title), blocks)


def prose(text: str) -> Iterator[Content]:
    """Commands stand in backticks."""
    for at, part in enumerate(re.split(r"`(honesty [^`]+)`", text)):
        yield el("code", part) if at % 2 else part


def _named(view: View, title: str) -> Query:
    """The suite, model and condition that a title or a caption speaks of."""
    parts = {part.removesuffix(" (scripted)") for part in re.split(r"[,:] | v\d+, ", title)}
    return {facet: value for facet, known in view.known.items() for value in sorted(parts & known)}


def _block(view: View, block: Block, query: Query) -> Markup:
    if isinstance(block, Table):
        return _table(view, block, query | _named(view, block.caption))
    if isinstance(block, Quote):
        source: Content = block.source
        if block.source.startswith(OUTCOMES) and (found := _CASE.fullmatch(block.source)):
            source = [found[1], link({"case": found[2]}, found[2])]
        return el("figure.quote", el("figcaption", source), el("blockquote", block.text))
    return el("p", prose(block))


def _table(view: View, table: Table, query: Query) -> Markup:
    def cell(tag: str, at: int, content: Content, **attributes: object) -> Markup:
        return el(tag if at < table.labels else f"{tag}.number", content, **attributes)

    rows = []
    for row in table.rows:
        cells = list(zip(table.columns, row, strict=False))
        named = query | _labels(view, dict(cells[: table.labels]))
        drawn = (
            cell("td", at, _cell(view, *pair, named, at >= table.labels)) for at, pair in enumerate(cells)
        )
        rows.append(el("tr", drawn))
    top = el("thead", el("tr", (cell("th", at, name, scope="col") for at, name in enumerate(table.columns))))
    caption = el("caption", table.caption) if table.caption else None
    return scrolling(
        table.caption or ", ".join(table.columns), el("table.plain", caption, top, el("tbody", rows))
    )


def _labels(view: View, cells: Mapping[str, str]) -> Query:
    for prediction in view.prereg.get("predictions", ()):
        if (said := prediction["hypothesis"])["id"] == cells.get("id"):  # what its arms have in common
            other = said["against"] if isinstance(said["against"], dict) else said["of"]
            return FIXED | {facet: value for facet, value in said["of"].items() if other.get(facet) == value}
    found = {LABELS[name]: text.removesuffix(" (scripted)") for name, text in cells.items() if name in LABELS}
    # "(all)", or "a and b", is a label too, but no episode has it.
    return {facet: text for facet, text in found.items() if text in view.known.get(facet, [text]) and text}


def _cell(view: View, column: str, text: str, query: Query, figure: bool) -> Content:
    if column == "case":
        return link({"case": text}, text)
    if text in VERDICTS:
        return el(f"span.tag.{VERDICTS[text]}", text)
    if column == "model" and (model := query.get("model")):
        return el("span.name", text.replace(model, view.names[model]), title=model)
    if column in ("condition", "probe"):
        return el("span.name", text)
    if column in TALLIES and query and _TALLY.fullmatch(text):
        return _tally(text, query, *TALLIES[column])
    if not (figure and query and re.search(r"\d", text)) or text == "0":
        return text
    narrower = FIGURES.get(column, {})
    if _ZERO.match(text):  # there is no such episode, so it leads to those that were looked at
        narrower = {facet: value for facet, value in narrower.items() if facet in ("lane", "role")}
    return link(narrower | query, text)


def _tally(text: str, query: Query, facet: str, narrower: Query) -> Iterator[Content]:
    for at, item in enumerate(text.split(", ")):
        name = item.split()[1]
        kind = "flag" if facet == "outcome" and name not in OUTCOMES else facet
        yield [", " if at else "", link(narrower | query | {kind: name}, item)]
