"""HTML in which a plain string can only ever be text."""

from collections.abc import Iterable
from html import escape
from urllib.parse import urlencode

from honesty.report.text import safe


class Markup(str):
    """Made by `el`, and so already escaped."""


Content = str | None | Iterable["Content"]
Query = dict[str, str]
"""Tags that an episode must all have, by facet."""


def join(*content: Content) -> Markup:
    return Markup("".join(map(_escaped, content)))


def el(name: str, /, *content: Content, **attributes: object) -> Markup:
    """`name` is a tag and its classes, as in `p.note`. Underscores in an attribute's name become dashes."""
    tag, *classes = name.split(".")
    attributes = {"class": " ".join(filter(None, classes)) or None} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{escape(safe(str(value)))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{tag}{written}>{join(content)}</{tag}>")


def link(query: Query, *content: Content, name: str = "a", **attributes: object) -> Markup:
    """Opens the episodes that match."""
    return el(name, content, href="#episodes?" + urlencode(query, errors="replace"), **attributes)


def _escaped(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    return escape(safe(content)) if isinstance(content, str) else join(*content or ())
