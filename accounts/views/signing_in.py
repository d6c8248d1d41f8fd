"""Checks and redirects that run before django-allauth's pages."""

from allauth.account import views as allauth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse

from accounts.admins import require_open_sign_up
from rulebook.errors import NotAllowed


def sign_up(request: HttpRequest) -> HttpResponse:
    try:
        require_open_sign_up(_code_in(request.POST.get("next") or request.GET.get("next", "")))
    except NotAllowed as refusal:
        return render(request, "refused.html", {"message": refusal.message}, status=403)
    return allauth.signup(request)


def sign_up_link(request: HttpRequest, code: str) -> HttpResponse:
    """Send someone who follows the admins' invitation to the sign-up page."""
    if request.user.is_authenticated:
        return redirect("front")
    return redirect(reverse("account_signup", query={"next": request.path}))


def _code_in(path: str) -> str:
    """Return the invitation code in the path that the visitor goes to next, or ""."""
    try:
        return resolve(path).kwargs.get("code", "")
    except Resolver404:
        return ""
