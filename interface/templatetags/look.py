"""Filters and tags that every template has."""

import re
import zlib
from functools import lru_cache
from typing import Any

import segno
from django import forms, template
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.safestring import SafeString, mark_safe

from interface import dates
from interface.markdown import to_html
from interface.pages import full_url
from interface.templating import remembered
from rulebook import text

register = template.Library()
register.filter("gold", text.gold)
register.filter("signed_gold", text.signed_gold)
register.filter("spoken_day", dates.spoken_day)
register.filter("spoken_time", dates.spoken_time)
register.simple_tag(remembered)

_SHIELD = "M4 3h32v19c0 9-7 15-16 19C11 37 4 31 4 22z"
_PATTERNS = [
    "M20 3h16v19c0 9-7 15-16 19z",
    "M4 3h32v8H4z",
    "M4 3l26 32c-3 3-6 4-10 6C11 37 4 31 4 22z",
    "M14 3h12v35l-6 3-6-3z",
    "M4 22h32c0 9-7 15-16 19C11 37 4 31 4 22z",
    "M4 3h32L20 24z",
]


@register.filter
def signed(number: float) -> str:
    rounded = round(number)
    return f"{rounded:+}".replace("-", "−") if rounded else "0"


@register.filter
def thousands(amount: int) -> int:
    """Round a sum of 2,000 or more to the nearest thousand."""
    return round(amount, -3) if amount >= 2000 else amount


@register.filter
def percent(chance: float) -> str:
    """Format a chance. What is merely unlikely never shows as 0%, nor what is merely likely as 100%."""
    if 0 < chance < 0.0005 or 0.9995 <= chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}".replace(".0%", "%")


@register.filter
def markdown(source: str) -> SafeString:
    return mark_safe(to_html(source))


@register.filter
def item(mapping: Any, key: Any) -> Any:
    """Look a key up in a mapping."""
    return mapping.get(key)


@register.filter
def emptied(form: forms.BaseForm) -> list[str]:
    """Return the labels of the fields that a refused form comes back without: passwords, PINs and files."""
    return [
        str(each.label)
        for each in form.visible_fields()
        if isinstance(widget := each.field.widget, forms.FileInput | forms.PasswordInput)
        and not getattr(widget, "render_value", False)
    ]


def _initials(name: str) -> str:
    """Return the initials of the last two words, skipping small ones such as "of" in a name that has
    capitals.
    """
    words = re.findall(r"\w[\w'’]*", name)
    if not name.islower():
        words = [word for word in words[:-1] if len(word) > 3 or not word.islower()] + words[-1:]
    return "".join(word[0] for word in words[-2:]).upper()


@register.simple_tag
@lru_cache(maxsize=1000)
def crest(name: str, colour: str) -> SafeString:
    """Draw a shield in the team's colour, with a pattern and initials that follow from its name."""
    red, green, blue = (int(colour[place : place + 2], 16) for place in (1, 3, 5))
    ink = "#111" if 0.299 * red + 0.587 * green + 0.114 * blue > 160 else "#fff"
    return format_html(
        '<svg class="crest" viewBox="0 0 40 44" aria-hidden="true"><path d="{}" fill="{}" stroke="#8886"/>'
        '<path d="{}" fill-opacity=".22"/><text x="20" y="25" fill="{}">{}</text></svg>',
        _SHIELD,
        colour,
        _PATTERNS[zlib.crc32(name.encode()) % len(_PATTERNS)],
        ink,
        _initials(name),
    )


@register.simple_tag
def absolute(request: HttpRequest, path: str) -> str:
    """Return the full URL of a path."""
    return full_url(request, path)


@register.simple_tag
def came_from(request: HttpRequest) -> str:
    """Return the page of this site that led here, or nothing."""
    address = request.headers.get("Referer", "")
    return address if url_has_allowed_host_and_scheme(address, request.get_host()) else ""


@register.simple_tag
def qr_code(request: HttpRequest, path: str) -> SafeString:
    url = full_url(request, path)
    image = segno.make(url, micro=False).svg_data_uri(scale=5, border=2, light="#fff")
    return format_html('<img class="qr" src="{}" alt="{}">', image, url)
