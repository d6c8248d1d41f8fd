from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Site
from interface.forms import EditForm, Form, choice, switch


def pin_input() -> forms.PasswordInput:
    return forms.PasswordInput({"inputmode": "numeric", "autocomplete": "off"})


class TokenForm(Form):
    name = forms.CharField(label=_("What is it for?"), max_length=60)

    def __init__(self, data: Any = None, leagues: dict[str, str] | None = None) -> None:
        super().__init__(data)
        self.fields["league"] = choice(gettext("League"), (leagues or {}).items(), gettext("All of mine"))
        self.fields["is_read_only"] = switch(gettext("Read only"))


class PinForm(Form):
    pin = forms.CharField(
        label=_("New PIN"),
        help_text=_("4 to 8 digits. Save it empty to have none."),
        required=False,
        widget=pin_input(),
    )


class ResetLinkForm(Form):
    username = forms.CharField(label=_("Username"), max_length=150)


class UsernamesField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return super().clean(value).replace(",", " ").split()


class SiteForm(EditForm):
    sign_up = forms.ChoiceField(
        label=_("Who may sign up"), choices=Site.SignUp.choices, widget=forms.RadioSelect
    )
    new_leagues = forms.ChoiceField(
        label=_("Who may start leagues"), choices=Site.NewLeagues.choices, widget=forms.RadioSelect
    )
    organisers = UsernamesField(
        label=_("Organisers"),
        help_text=_("Usernames, parted by commas. They may always start leagues, and have no quotas."),
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
