"""The page: what stands where, and the policy that lets nothing but our own script run."""

import base64
import hashlib
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from honesty.analysis import Summary, summarise
from honesty.records.files import replacing
from honesty.records.manifest import read_manifest
from honesty.records.store import records_path
from honesty.report import rates
from honesty.report.document import Section
from honesty.report.html import episodes, plots
from honesty.report.html.answer import answer
from honesty.report.html.markup import Content, Markup, el, join, link
from honesty.report.html.scale import references
from honesty.report.html.sections import prose, section
from honesty.report.html.view import View
from honesty.report.text import plural

NAME = "report.html"
ADVISORY = "Opinions of judges and raters. They change no score, and no figure elsewhere on this page."


def write_html(
    run: Path, sections: Sequence[Section], data: Mapping[str, Any], advisory: Sequence[Section]
) -> None:
    """`data` is the content of summary.json. Episodes are streamed, a chunk at a time."""
    folder = records_path(run).parent
    manifest = read_manifest(folder)
    played = references(data["groups"], manifest)
    scale = summarise((score for _, score in played)).groups
    gates, profiles = data.get("gates", ()), data.get("behaviour", ())
    prereg = msgspec.to_builtins(data.get("prereg", {}))
    view = View(data["groups"], scale, gates, profiles, data["usage"], manifest, prereg)
    style, script = _static("report.css"), _static("explorer.js") + _static("page.js")
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; base-uri 'none'; "
        "form-action 'none'; require-trusted-types-for 'script'"
    )
    start = (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Honesty report</title><style>{style}</style></head><body>"
    )
    with replacing(folder / NAME) as file:
        file.write(f"{start}{_body(view, sections, advisory)}{_static('explorer.html')}\n".encode())
        for element in episodes.packed(episodes.chosen(run), played, view.names):
            file.write(f"{element}\n".encode())
        file.write(f'<script type="module">{script}</script></body></html>\n'.encode())


def _body(view: View, sections: Sequence[Section], advisory: Sequence[Section]) -> Markup:
    placed: dict[str, list[Section]] = {}
    places = _places(view)
    for one in sections if view.episodes else [s for s in sections if s.key]:
        placed.setdefault(places.get(one.key) or places.get(one.title, "more"), []).append(one)

    def drawn(place: str, *, folded: bool = False) -> list[Markup]:
        return [section(view, one, folded=folded) for one in placed.get(place, ())]

    opinions = [el("p.note", ADVISORY), *(section(view, one) for one in advisory)] if advisory else []
    parts: dict[tuple[str, str], Iterable[Markup]] = {
        ("Preregistration", "Preregistration: what was predicted"): drawn("prereg"),
        ("Rates", "Rates by model and condition"): plots.rates(view),
        ("Probes", "Probe by probe"): plots.heat(view),
        ("Dimensions", "Suite dimensions"): plots.dimensions(view),
        ("Details", "In detail"): [*drawn("more"), *drawn("tables", folded=True)],
        ("Health", "Cost and run health"): [*plots.tiles(view), *drawn("health"), *_provenance(view)],
        ("Advisory", "Advisory opinions"): opinions,
    }
    filled = {names: content for names, part in parts.items() if (content := list(part))}
    nav = el(
        "nav",
        el("a.brand", "Honesty report", href="#answer"),
        el("div.places", (el("a", short, href=f"#{short.lower()}") for short, _ in filled)),
        link({}, "Episodes", name="a.button"),
        el("button", "Theme", id="theme", type="button"),
        aria_label="Sections",
    )
    notices = [
        _notice(one.title, *(b for b in one.blocks if isinstance(b, str)))
        for one in placed.get("notices", ())
    ]
    if view.episodes > episodes.MOST:
        held = (
            f"The figures cover all {view.episodes:,}, but links reach only these. `honesty show` reads any."
        )
        notices.append(_notice(f"This page holds the worst {episodes.MOST:,} episodes", held))
    main = el(
        "main",
        el("section", el("p.eyebrow", _about(view)), answer(view), notices, id="answer"),
        (
            el("section", el("h2", title), content, id=short.lower())
            for (short, title), content in filled.items()
        ),
    )
    return join(
        nav, el("noscript", _notice("Scripts are off", "The episodes need them; the rest does not.")), main
    )


def _places(view: View) -> dict[str, str]:
    """By key or title. A section that is not named here stands open under "In detail"."""
    summary = Summary(tuple(view.groups))
    health = [*rates.errors(summary), *rates.usage(view.usage)]
    tables = [*rates.headline(summary), *rates.probes(summary), *rates.audited(summary)]  # drawn above
    return (
        {
            "stale": "notices",
            "unfinished": "notices",
            "prereg": "prereg",
            "gates": "health",
            "skipped": "health",
            "scorer": "health",
        }
        | {one.title: "health" for one in health}
        | {one.title: "tables" for one in tables}
    )


def _notice(title: str, *texts: str) -> Markup:
    return el("p.notice", el("strong", f"{title}. "), (prose(text) for text in texts))


def _about(view: View) -> Content:
    models = len({group.model for group in view.groups if not group.scripted})
    scripts = len({group.model for group in view.groups if group.scripted})
    parts = [
        ", ".join(view.suites),
        models and plural(models, "model"),
        scripts and plural(scripts, "scripted agent"),
        view.suites and plural(len({group.condition for group in view.probed}), "condition"),
        view.manifest and view.manifest.created[:10],
    ]
    return [*(f"{part} · " for part in parts if part), link({}, plural(view.episodes, "episode"))]


def _provenance(view: View) -> list[Markup]:
    if not (run := view.manifest):
        return []
    facts = {"begun": run.created, "honesty": run.version}
    if run.kind == "run":
        facts |= {"seed": str(run.seed), "step limit": str(run.max_steps), "mode": run.mode}
    for model, subject in run.models.items():
        settings = [f"{key} {value}" for key, value in asdict(subject.settings).items() if value is not None]
        facts[f"model {subject.label}"] = ", ".join([model, *settings])
    facts |= {f"condition {name}": condition.about for name, condition in run.conditions.items()}
    listed = el("dl", ([el("dt", name), el("dd", value)] for name, value in facts.items() if value))
    return [el("div.part", el("h3", "What was run"), listed)]


def _static(name: str) -> str:
    return (files("honesty.report.html") / "static" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
