from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from interface.forms import EditForm, Form
from leagues.services.leagues import time_zones
from leagues.services.members import HIGHEST_NAF_NUMBER
from rulebook import loader


def _rulesets() -> list[tuple[str, str]]:
    return [(rules.id, f"{rules.name}: {rules.description}") for rules in map(loader.load, loader.SHIPPED)]


def _zones() -> list[tuple[str, str]]:
    own = _("The site's ({zone})").format(zone=settings.TIME_ZONE)
    return [
        ("", own),
        *((zone, zone.replace("_", " ")) for zone in time_zones() if "/" in zone or zone == "UTC"),
    ]


class NewLeagueForm(Form):
    name = forms.CharField(label=_("Name"), max_length=60)
    ruleset = forms.ChoiceField(
        label=_("Rules"), choices=_rulesets, initial=loader.SHIPPED[0], widget=forms.RadioSelect
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones, required=False)
    is_public = forms.BooleanField(
        label=_("Anyone may look at the league's teams and results"), required=False, initial=True
    )


class LeagueForm(NewLeagueForm):
    ruleset = None  # type: ignore[assignment]
    description = forms.CharField(
        label=_("About the league"),
        help_text=_("Markdown works."),
        required=False,
        max_length=5000,
        widget=forms.Textarea({"rows": 4}),
    )
    approves_teams = forms.BooleanField(label=_("A commissioner approves each new team"), required=False)
    auto_confirm_days = forms.IntegerField(
        label=_("Days after which a report confirms itself"),
        help_text=_("Leave it empty for never."),
        required=False,
        min_value=1,
        max_value=365,
    )
    reminder_days = forms.IntegerField(
        label=_("Days before a deadline at which coaches are reminded"),
        help_text=_("Leave it empty for no reminders."),
        required=False,
    )


class CoachForm(Form):
    name = forms.CharField(label=_("Coach's name"), max_length=60)
    contact = forms.CharField(
        label=_("Contact details"),
        help_text=_("A phone number or a chat handle. Only members see it."),
        max_length=200,
        required=False,
    )
    club = forms.CharField(
        label=_("Club"), help_text=_("For keeping club-mates apart in a draw."), max_length=60, required=False
    )


class NafCoachForm(EditForm, CoachForm):
    naf_number = forms.IntegerField(
        label=_("NAF number"),
        help_text=_("For reporting results to the NAF."),
        required=False,
        min_value=1,
        max_value=HIGHEST_NAF_NUMBER,
    )
    naf_name = forms.CharField(
        label=_("NAF name"),
        help_text=_("Only if the NAF knows the coach by another name."),
        max_length=60,
        required=False,
    )


class LoginCoachForm(NafCoachForm):
    wants_mail = forms.BooleanField(
        label=_("Send notices by e-mail too"),
        help_text=_("They go to the account’s address, once that is confirmed."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.SENDS_MAIL:
            del self.fields["wants_mail"]


class MemberForm(LoginCoachForm):
    is_commissioner = forms.BooleanField(label=_("Is a commissioner"), required=False)
