from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from interface.forms import EditForm, ticks
from leagues.models import Channel, Notice
from leagues.services.channels import USUAL_TOPICS


class PostForm(EditForm):
    title = forms.CharField(label=_("Title"), max_length=120)
    body = forms.CharField(
        label=_("Text"), help_text=_("Markdown works."), required=False, widget=forms.Textarea({"rows": 8})
    )
    is_pinned = forms.BooleanField(label=_("Keep it at the top"), required=False)


class ChannelForm(EditForm):
    def __init__(self, data: Any, channel: Channel | None = None) -> None:
        super().__init__(data, initial=vars(channel) if channel else {"topics": USUAL_TOPICS})
        if channel is None:
            self.fields["kind"] = forms.ChoiceField(label=_("Kind"), choices=Channel.Kind.choices)
        hint = str(_("Discord gives one under a channel's settings, Integrations, Webhooks."))
        hint = hint if channel is None or channel.kind == Channel.Kind.DISCORD else ""
        self.fields["url"] = forms.CharField(label=_("Address"), help_text=hint, max_length=500)
        self.fields["topics"] = ticks(str(_("What it gets")), Notice.Kind.choices)
        if channel:
            self.fields["is_active"] = forms.BooleanField(label=_("It is switched on"), required=False)
