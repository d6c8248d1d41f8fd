"""Becoming the site's admin, and the admin's pages."""

from contextlib import nullcontext

from allauth.account.forms import SignupForm
from allauth.account.utils import complete_signup
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import admins
from accounts.forms import ResetLinkForm, SiteForm
from accounts.models import ResetLink, Site, User
from accounts.views import shown_once
from interface.pages import form_page, full_url, posted


@never_cache
def first_admin(request: HttpRequest, code: str) -> HttpResponse:
    admins.check_admin_code(Site.current(), code)
    form = None if request.user.is_authenticated else SignupForm(posted(request))
    if request.method != "POST" or (form and not form.is_valid()):
        status = 400 if form and form.errors else 200
        return render(request, "accounts/first_admin.html", {"form": form}, status=status)
    if form:
        complete_signup(request, form.save(request), None, None)
    admins.become_first_admin(request.user, code)
    messages.success(request, _("You are now the site's admin."))
    return redirect("site")


@never_cache
def site(request: HttpRequest) -> HttpResponse:
    admins.require_admin(request.user)
    with admins.locked_site() if request.method == "POST" else nullcontext():
        form = SiteForm(posted(request), initial=admins.site_settings())
        if form.attempt(lambda: admins.change_site(request.user, form.cleaned_data)):
            messages.success(request, _("The site's settings are saved."))
            return redirect("site")
    path = Site.current().sign_up_path
    context = {"admins": admins.admins(), "link": path and full_url(request, path)}
    return form_page(request, "accounts/site.html", form, context)


@never_cache
def reset_link(request: HttpRequest) -> HttpResponse:
    admins.require_admin(request.user)
    form = ResetLinkForm(posted(request))
    if form.attempt(lambda: admins.make_reset_path(request.user, form.cleaned_data["username"])):
        return shown_once.redirect_with(request, full_url(request, form.outcome))
    form.fields["username"].widget.attrs["list"] = "usernames"
    context = {
        "link": shown_once.secret_in(request),
        "usernames": User.objects.order_by("username").values_list("username", flat=True),
        "made": ResetLink.objects.select_related("user")[:20],
    }
    return shown_once.without_secret(request, form_page(request, "accounts/reset_link.html", form, context))
