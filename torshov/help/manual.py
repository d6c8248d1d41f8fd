"""Turns the manual's Markdown files into HTML, with links and pictures that work on the site."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from torshov.hosting.environment import ASSETS

FOLDER = ASSETS / "docs"
INDEX = "index"

_PARSER = MarkdownIt("js-default")
# A wide table scrolls by itself, and `tabindex` lets a keyboard scroll it.
_PARSER.add_render_rule("table_open", lambda *_: '<div class="sideways" tabindex="0"><table>')
_PARSER.add_render_rule("table_close", lambda *_: "</table></div>")


@dataclass(frozen=True)
class Section:
    title: str
    anchor: str


@dataclass(frozen=True)
class Page:
    title: str
    sections: list[Section]
    body: SafeString


@cache
def page_names() -> frozenset[str]:
    return frozenset(path.stem for path in FOLDER.glob("*.md"))


def page_url(name: str) -> str:
    return reverse("help") if name == INDEX else reverse("help_page", args=[name])


@cache
def rendered_page(name: str) -> Page:
    """Render the page once for each process. Its file must begin with its title, as a heading."""
    source = (FOLDER / f"{name}.md").read_text(encoding="utf-8")
    _title_open, title, _title_close, *tokens = _PARSER.parse(source)
    sections = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            section = _section(following)
            token.attrSet("id", section.anchor)
            if token.tag == "h2":
                sections.append(section)
        for child in token.children or []:
            _point_at_site(child)
    return Page(title.content, sections, mark_safe(_PARSER.renderer.render(tokens, _PARSER.options, {})))


def _section(heading: Token) -> Section:
    """Return a heading with its anchor.

    The anchor is the one that GitHub makes, so that a link works both there and on the site.
    """
    title = "".join(child.content for child in heading.children or [])
    return Section(title, re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-"))


def _point_at_site(token: Token) -> None:
    """Replace the path of a picture or of another page with its address on the site."""
    if token.type == "image":
        token.attrSet("src", static(f"help/{PurePosixPath(str(token.attrs['src'])).name}"))
    elif token.type == "link_open":
        target = urlsplit(str(token.attrs["href"]))
        if target.path.startswith("../"):
            # The site does not serve the source code, so only the link's text is shown.
            del token.attrs["href"]
        elif target.path and not target.scheme:
            token.attrSet("href", target._replace(path=page_url(target.path.removesuffix(".md"))).geturl())
