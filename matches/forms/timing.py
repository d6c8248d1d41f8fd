from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _

from interface.forms import EditForm, Form, day
from matches.models import Match


class KickOffForm(EditForm):
    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data)
        self.fields["at"] = forms.DateTimeField(
            label=_("Kick-off"),
            help_text=_("In the time zone {zone}.").format(zone=timezone.get_current_timezone_name()),
            initial=match.kick_off_at,
            widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        )


class MoreTimeForm(Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["until"] = day(_("New last day"), required=True)
        self.fields["reason"] = forms.CharField(
            label=_("Reason"),
            help_text=_("The league's members can read it."),
            max_length=500,
            required=False,
        )
