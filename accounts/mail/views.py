from allauth.decorators import rate_limit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.mail import addresses
from accounts.services import signed_in
from interface.forms import Form
from interface.pages import form_page, posted, run_and_redirect
from rulebook.errors import RuleError


class AddressForm(Form):
    email = forms.EmailField(
        label=gettext_lazy("E-mail address"), widget=forms.EmailInput({"autocomplete": "email"})
    )


@login_required
@rate_limit(action="manage_email")
def own_address(request: HttpRequest) -> HttpResponse:
    if "action_remove" in request.POST:
        email, done = request.POST.get("email", ""), _("The address is removed.")
        return run_and_redirect(request, lambda: addresses.remove_address(request, email), request.path, done)
    form = AddressForm(posted(request))
    if form.attempt(lambda: addresses.set_address(request, form.cleaned_data["email"])):
        is_mailed = settings.SENDS_MAIL and not form.outcome.verified
        messages.success(request, _link_sent(form.outcome.email) if is_mailed else _("The address is saved."))
        return redirect(request.path)
    context = {
        "addresses": addresses.addresses_of(signed_in(request.user)),
        "sends_mail": settings.SENDS_MAIL,
    }
    return form_page(request, "accounts/address.html", form, context)


def welcome(request: HttpRequest) -> None:
    """Send the confirmation link after a sign-up, and only warn the user if that fails."""
    try:
        if email := addresses.welcome(request, signed_in(request.user)):
            messages.info(request, _link_sent(email))
    except RuleError:
        message = _(
            "The link that confirms your e-mail address was not sent. Ask for it again under Account."
        )
        messages.warning(request, message)


def _link_sent(email: str) -> str:
    return _("A link is sent to {email}. Open it to confirm the address.").format(email=email)


def forgotten_password(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return render(request, "accounts/no_mail.html")
    form = AddressForm(posted(request))
    if form.attempt(lambda: addresses.send_reset_link(request, form.cleaned_data["email"])):
        return redirect("account_reset_password_done")
    return form_page(request, "accounts/forgotten_password.html", form, {})
