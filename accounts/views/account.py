"""A person's own PIN and tokens."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import services
from accounts.forms import PinForm, TokenForm
from accounts.views import shown_once
from interface.pages import form_page, posted, run_and_redirect


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user = services.signed_in(request.user)
    pin_form = PinForm(posted(request) if "pin" in request.POST else None)
    if pin_form.attempt(lambda: services.set_pin(user, pin_form.cleaned_data["pin"])):
        messages.success(request, _("Your PIN is saved.") if user.pin_hash else _("You now have no PIN."))
        return redirect("account")
    leagues = services.leagues_of(user)
    form = TokenForm(posted(request) if "name" in request.POST else None, leagues)
    if form.attempt(lambda: services.create_token(user, **form.cleaned_data)):
        return shown_once.redirect_with(request, form.outcome[1])
    context = {
        "pin_form": pin_form,
        "secret": shown_once.secret_in(request),
        "tokens": user.tokens.all(),
        "leagues": leagues,
    }
    return shown_once.without_secret(request, form_page(request, "accounts/account.html", form, context))


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(services.signed_in(request.user).tokens, pk=token_id)
    return run_and_redirect(
        request, lambda: services.revoke_token(request.user, token), "account", _("The token is revoked.")
    )
