"""A new secret is shown after a redirect, so that a reload makes no other. The server keeps no copy."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

COOKIE = "shown_once"
SECONDS = 120


def redirect_with(request: HttpRequest, secret: str) -> HttpResponse:
    """Redirect to the same page, with the secret in a short-lived cookie."""
    response = redirect(request.path)
    response.set_signed_cookie(
        COOKIE,
        secret,
        _salt(request),
        max_age=SECONDS,
        path=request.path,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def secret_in(request: HttpRequest) -> str | None:
    return request.get_signed_cookie(COOKIE, None, _salt(request), max_age=SECONDS)


def without_secret(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if COOKIE in request.COOKIES:
        response.delete_cookie(COOKIE, request.path)
    return response


def _salt(request: HttpRequest) -> str:
    return f"{request.user.pk} {request.path}"
