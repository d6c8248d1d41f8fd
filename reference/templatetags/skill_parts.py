"""Skills as links, which open their summaries in place."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from reference import editions
from rulebook.schema.ruleset import skill_name

register = template.Library()


@register.simple_tag(takes_context=True)
def skill_links(context: Any, names: Iterable[str] | str, end: str = "") -> SafeString:
    """Link each skill to its summary. `end` is the punctuation after the last."""
    edition, base = _reference_of(context)
    links = []
    for held in [names] if isinstance(names, str) else names:
        if article := edition.skills.get(held) or edition.skills.get(skill_name(held)):
            # The title shows at once when it is tapped, and is all there is with no connection.
            title = "" if "edition" in context else article.house_rule or article.summary
            links.append(_link(f"{base}skills/{article.slug}/", title, held))
        else:
            links.append(escape(held))
    marked = [_followed_by(link, ",") for link in links[:-1]]
    return mark_safe(" ".join(marked + [_followed_by(link, end) for link in links[-1:]]))


@lru_cache(maxsize=2000)
def _followed_by(link: SafeString, mark: str) -> SafeString:
    """Join a link and its punctuation, so that a line cannot break between them."""
    is_link = link.startswith("<a")
    return format_html('<span class="nowrap">{}{}</span>' if mark and is_link else "{}{}", link, mark)


@register.simple_tag(takes_context=True)
def skill_summary(context: Any, key: str) -> str:
    article = _reference_of(context)[0].skills.get(key)
    return (article.house_rule or article.summary) if article else ""


@lru_cache(maxsize=1000)
def _link(page: str, title: str, held: str) -> SafeString:
    bracket = held.partition("(")[2].rstrip(")")
    address = page + (f"?held={quote(bracket)}" if bracket else "")
    return format_html('<a class="skill" href="{}" title="{}">{}</a>', address, title, held)


def _reference_of(context: Any) -> tuple[editions.ReferenceEdition, str]:
    """Return the page's reference and its path. A match's pages go by the rules that it was opened under."""
    if "edition" in context:
        return context["edition"], context["base"]
    if "reference" not in (page := context.render_context.dicts[0]):
        league, match = context["access"].league, context.get("match")
        if match and match.rules is not league.rules:
            found = editions.of_document(league, match.rules_document_id)
            page["reference"] = found, editions.address(league, match.rules_version)
        else:
            page["reference"] = editions.of_league(league), editions.address(league)
    return page["reference"]
