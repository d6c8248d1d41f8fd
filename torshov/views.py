"""The front page, and the addresses that belong to no app."""

import re
import sys

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views import defaults
from django.views.decorators.cache import never_cache

from infrastructure.outages import is_outage
from infrastructure.waiting import RETRY_AFTER_SECONDS, Busy
from interface.api.errors import error_response
from interface.pages import page_of
from leagues.models import League, Member
from torshov.to_do import tasks_of

_SECRET_FIELD = re.compile(r"password|\bpin\b")


def front(request: HttpRequest) -> HttpResponse:
    members = list(
        Member.objects.filter(user_id=request.user.pk or 0).select_related("league").order_by("league__name")
    )
    context = {
        "members": members,
        "tasks": tasks_of(members) if members else [],
        "page": page_of(request, League.objects.filter(is_public=True).exclude(members__in=members)),
    }
    return render(request, "front.html", context)


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        League.objects.exists()
    except DatabaseError as error:
        cause = "does not answer" if is_outage(error) else "is damaged, or has not been migrated"
        return JsonResponse({"status": f"the database {cause}"}, status=503)
    return JsonResponse({"status": "ok"})


@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the service worker from the root, since it only sees the addresses below its own."""
    return render(request, "service_worker.js", content_type="text/javascript")


def offline(request: HttpRequest) -> HttpResponse:
    """Render the offline page for no one in particular, since the device keeps it."""
    return render(None, "offline.html")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return error_response(
            404, "not_found", _("There is no such address. The API is described at /api/v1/docs/.")
        )
    return defaults.page_not_found(request, exception)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return error_response(
            400, "invalid", _("The request is too large or malformed, or its host is wrong.")
        )
    return render(None, "400.html", status=400)


def _unavailable(request: HttpRequest, is_busy: bool) -> HttpResponse:
    """Answer with a 503 for no one in particular, since only the database knows who is asking."""
    response: HttpResponse
    if request.path.startswith("/api/"):
        message = _("The database is busy or restarting. Send it again, with the same Idempotency-Key.")
        response = error_response(503, "unavailable", message)
    else:
        context = {"is_busy": is_busy, "was_sent": request.method == "POST", "typed": _typed(request)}
        response = render(None, "503.html", context, status=503)
    response["Retry-After"] = RETRY_AFTER_SECONDS if is_busy else 10
    add_never_cache_headers(response)
    return response


def _typed(request: HttpRequest) -> list[tuple[str, str]]:
    """Return the posted fields, so that the error page can send them again.

    A page cannot hold a file, and must not hold a secret.
    """
    if request.FILES or any(_SECRET_FIELD.search(name) for name in request.POST):
        return []
    return [(name, value) for name, values in request.POST.lists() for value in values]


def server_error(request: HttpRequest) -> HttpResponse:
    if is_outage(sys.exception()):
        return _unavailable(request, isinstance(sys.exception(), Busy))
    if request.path.startswith("/api/"):
        return error_response(
            500, "server_error", _("Something went wrong on the server. Nothing was changed.")
        )
    return defaults.server_error(request)
