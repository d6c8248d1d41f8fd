"""Small helpers for page views."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from interface.forms import Form
from rulebook.errors import NotAllowed, RuleError


def posted(request: HttpRequest) -> QueryDict | None:
    """Return the posted data, or None if the request is no POST."""
    return request.POST if request.method == "POST" else None


def form_page(request: HttpRequest, template: str, form: Form, context: dict[str, Any]) -> HttpResponse:
    form.catch_up()
    failed = any(each.errors for each in [form, *context.values()] if isinstance(each, Form))
    return render(request, template, {"form": form, **context}, status=400 if failed else 200)


def run_and_redirect(
    request: HttpRequest, action: Callable[[], object], then: Any, done: str = ""
) -> HttpResponse:
    """Run a button's action, flash its outcome or its refusal, and redirect to `then`."""
    try:
        outcome = action()
    except NotAllowed:
        raise
    except RuleError as error:
        messages.error(request, error.message)
    else:
        if done := done or str(getattr(outcome, "summary", "")):
            messages.success(request, done)
    return redirect(then)


def posted_number(request: HttpRequest, name: str) -> int | None:
    text = request.POST.get(name, "")
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 12 else None


def page_of(request: HttpRequest, items: Any, size: int = 50) -> Page:
    return Paginator(items, size).get_page(request.GET.get("page"))


def full_url(request: HttpRequest, path: str) -> str:
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
