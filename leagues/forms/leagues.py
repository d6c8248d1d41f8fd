from django import forms
from django.utils.translation import gettext_lazy as _

from interface.forms import Form
from rulebook import loader


def _rulesets() -> list[tuple[str, str]]:
    return [(rules.id, f"{rules.name}: {rules.description}") for rules in map(loader.load, loader.SHIPPED)]


class NewLeagueForm(Form):
    name = forms.CharField(label=_("Name"), max_length=60)
    ruleset = forms.ChoiceField(
        label=_("Rules"), choices=_rulesets, initial=loader.SHIPPED[0], widget=forms.RadioSelect
    )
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


class CoachForm(Form):
    name = forms.CharField(label=_("Coach's name"), max_length=60)
    contact = forms.CharField(
        label=_("Contact details"),
        help_text=_("A phone number or a chat handle. Only members see it."),
        max_length=200,
        required=False,
    )


class MemberForm(CoachForm):
    is_commissioner = forms.BooleanField(label=_("Is a commissioner"), required=False)
