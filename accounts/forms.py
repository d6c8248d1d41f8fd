from django import forms
from django.utils.translation import gettext_lazy as _

from interface.forms import Form


def pin_input() -> forms.PasswordInput:
    return forms.PasswordInput({"inputmode": "numeric", "autocomplete": "off"})


class TokenForm(Form):
    name = forms.CharField(label=_("What is it for?"), max_length=60)


class PinForm(Form):
    pin = forms.CharField(
        label=_("New PIN"),
        help_text=_("4 to 8 digits. Save it empty to have none."),
        required=False,
        widget=pin_input(),
    )


class ResetLinkForm(Form):
    username = forms.CharField(label=_("Username"), max_length=150)
