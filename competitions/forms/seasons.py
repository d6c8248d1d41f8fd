from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from competitions.forms.teams import ready_teams, team_options, who_is_left_out
from interface.forms import EditForm, Form, choice, ticks
from leagues.models import League
from rulebook.season.formats import format_names


class SeasonForm(Form):
    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        self.fields["name"] = forms.CharField(
            label=_("Name"),
            max_length=60,
            initial=_("Season {number}").format(number=league.seasons.count() + 1),
        )
        hint = _("You can split it into divisions, and add play-offs and cups, afterwards.")
        self.fields["format"] = choice(_("Format"), format_names().items(), help_text=hint)
        ready = ready_teams(league)
        hint = who_is_left_out(league) or (
            "" if ready else _("No team is drafted yet. Teams can be entered later.")
        )
        self.fields["teams"] = ticks(
            _("Teams"), team_options(ready), help_text=hint, initial=[team.pk for team in ready]
        )


class SeasonNameForm(EditForm):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=60)
