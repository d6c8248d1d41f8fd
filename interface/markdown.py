"""What members write, as HTML. No text can cost much to render, and none is rendered twice."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.utils.html import linebreaks
from markdown_it import MarkdownIt

#: A piece of news or a write-up can have this many characters.
MAX_LENGTH = 20_000
#: A step is a line, a table's cell, or a place where a mark may begin. A long report takes about 1,500.
_MAX_STEPS = 10_000
#: This limits the nesting of lists, quotations and brackets. A list takes two levels.
_MAX_DEPTH = 16
#: A long address that is defined once can be used thousands of times.
_MAX_HTML = 10 * MAX_LENGTH


class _TooMuchWork(Exception):
    pass


def _count_step(state: Any, *position: Any) -> bool:
    """Count a step of the parser, and stop it at the limit. As a parser rule it never matches."""
    state.env["steps"] += 1
    if state.env["steps"] > _MAX_STEPS or state.level > _MAX_DEPTH:
        raise _TooMuchWork
    return False


# This preset shows HTML as text and drops unsafe links. Images would be blocked by the page's policy.
_PARSER = MarkdownIt("js-default", {"breaks": True}).disable("image")
_PARSER.inline.ruler.before("text", "count", _count_step)
_PARSER.block.ruler.before("table", "count", _count_step, {"alt": ["paragraph", "reference", "blockquote"]})


def _most_cells(source: str) -> int:
    """Return an upper bound on the table cells, including those with which the parser fills out
    short rows.
    """
    blocks = (block.splitlines() for block in re.split(r"\n\r?\n", source))
    return sum(len(lines) * max((line.count("|") for line in lines), default=0) for lines in blocks)


def _formatted(source: str) -> str:
    if _most_cells(source) > _MAX_STEPS:
        raise _TooMuchWork
    tokens = _PARSER.parse(source, {"steps": 0})
    for token in tokens:
        # A writer's headings sit below the page's own.
        if token.type.startswith("heading_"):
            token.tag = "h3"
    html: str = _PARSER.renderer.render(tokens, _PARSER.options, {})
    if len(html) > _MAX_HTML:
        raise _TooMuchWork
    return html


@lru_cache(maxsize=500)
def _remembered(source: str) -> str:
    with suppress(_TooMuchWork):
        return _formatted(source)
    return linebreaks(source, autoescape=True)


def to_html(source: str) -> str:
    """Render Markdown. A text that would take too long to format is shown as it was typed."""
    # Links grow when a league moves to another site, so a stored text may be somewhat over the limit.
    return _remembered(source) if len(source) <= 2 * MAX_LENGTH else linebreaks(source, autoescape=True)
