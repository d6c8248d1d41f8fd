from typing import Any

from django import forms
from django.utils.translation import gettext as _

from competitions.models import Season
from interface.forms import Form, choice
from leagues.access import Access
from leagues.models import League
from teams.models import Team


def _ready(league: League) -> list[Team]:
    return list(
        league.teams.filter(approval=Team.Approval.APPROVED, is_complete=True).select_related("coach")
    )


def _options(teams: list[Team]) -> list[tuple[int, str]]:
    return [(team.pk, f"{team.name} ({team.coach.name})") for team in teams]


class EntriesForm(Form):
    def __init__(self, data: Any, league: League, season: Season | None = None) -> None:
        super().__init__(data)
        ready = _ready(league)
        entered = list(season.stage.teams.select_related("coach")) if season else ready
        if season is None:
            self.fields["name"] = forms.CharField(
                label=_("Name"),
                max_length=60,
                initial=_("Season {number}").format(number=league.seasons.count() + 1),
            )
        self.fields["teams"] = forms.MultipleChoiceField(
            label=_("Teams"),
            help_text=_(
                "Only approved teams with a finished draft are listed. You can change them "
                "until the first match."
            ),
            choices=_options(list(dict.fromkeys(ready + entered))),
            initial=[team.pk for team in entered],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )


class DrawForm(Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        legs = [(1, _("Once")), (2, _("Twice, home and away"))]
        self.fields["legs"] = forms.TypedChoiceField(
            label=_("Each pair of teams meets"), choices=legs, coerce=int, initial=1, widget=forms.RadioSelect
        )


class FriendlyForm(Form):
    def __init__(self, data: Any, access: Access) -> None:
        super().__init__(data)
        teams = _ready(access.league)
        own = next((team.pk for team in teams if team.coach == access.member), None)
        self.fields["home"] = choice(_("Home team"), _options(teams), initial=own)
        self.fields["away"] = choice(
            _("Away team"), _options(teams), initial=next((t.pk for t in teams if t.pk != own), None)
        )
