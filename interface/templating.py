"""Django's template engine, with caching that makes every page quicker."""

from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template import TemplateDoesNotExist
from django.template.backends import django as backend
from django.template.context import make_context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language


class Template(backend.Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        made = make_context(context, request, autoescape=self.backend.engine.autoescape)
        # Else each id and count looks up the language's separators. Sums and dates have their filters.
        made.use_l10n = False
        try:
            return self.template.render(made)
        except TemplateDoesNotExist as missing:
            backend.reraise(missing, self.backend)
            raise


class Templates(backend.DjangoTemplates):
    def get_template(self, template_name: str) -> Template:
        return Template(super().get_template(template_name).template, self)


#: These values cannot change, so they can be the cache key of the markup that is made from them.
Plain = str | int | bool | None | tuple["Plain", ...]


def remembered(template_name: str, **values: Plain) -> SafeString:
    """Render a template that sees only these values, and cache the result under them."""
    render = _rendered.__wrapped__ if settings.DEBUG else _rendered
    return render(template_name, get_language(), tuple(values.items()))


@lru_cache(maxsize=1000)
def _rendered(template_name: str, language: str | None, values: tuple[tuple[str, Plain], ...]) -> SafeString:
    _require_plain(values)
    return render_to_string(template_name, dict(values))


def _require_plain(value: object) -> None:
    """Refuse a value that can change. A model's row would be cached by its id, and go stale."""
    if isinstance(value, tuple):
        for each in value:
            _require_plain(each)
    elif not isinstance(value, str | int | None):
        raise TypeError(f"A remembered template cannot take a {type(value).__name__}.")
