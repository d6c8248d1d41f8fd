"""What happens around every request."""

from collections.abc import Callable

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from infrastructure import waiting
from interface.api.errors import error_response
from interface.refusals import status_of
from rulebook.errors import NotAllowed, RuleError
from rulebook.text import Money, counting_in


def site_defaults(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Reset the time zone and the currency for each request, since a page switches to its league's."""

    def respond(request: HttpRequest) -> HttpResponse:
        with timezone.override(None), counting_in(Money()):
            return get_response(request)

    return respond


def limit_waiting(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Make a request that has waited too long for a lock raise `Busy`, which is answered with a 503."""
    return waiting.as_a_request()(get_response)


class _SameRequestAgain(HttpResponsePermanentRedirect):
    status_code = 308


class SlashMiddleware(CommonMiddleware):
    """Adds a missing slash. After Django's own 301, a client would send its POST again as a GET."""

    response_redirect_class = _SameRequestAgain


class RefusalMiddleware:
    """Turns a refusal that no form has shown into a page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "\x00" in request.path:
            # PostgreSQL cannot even look such a character up.
            message = _("An address cannot contain a null character.")
            return error_response(400, "invalid", message)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, RuleError):
            return None
        if isinstance(error, NotAllowed) and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        return render(request, "refused.html", {"message": error.message}, status=status_of(error))
