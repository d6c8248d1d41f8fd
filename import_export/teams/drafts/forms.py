"""A roster file, and the answers about it."""

from base64 import b64decode, b64encode
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from import_export.files.uploads import Upload
from import_export.jobs.forms import SeveralFiles
from import_export.jobs.preview import Question
from interface.forms import Form, choice, version_field
from rulebook.errors import RuleError
from teams.models import Team

_ANSWER = "answers."


class DraftFileForm(Form):
    def __init__(self, data: Any, team: Team | None) -> None:
        super().__init__(data)
        self.fields["files"] = forms.Field(
            label=_("Roster file"), widget=SeveralFiles({"required": True}), required=False
        )
        if team:
            self.fields["version"] = version_field(team.version)

    def answers(self) -> dict[str, str]:
        return {key.removeprefix(_ANSWER): text for key, text in self.data.items() if key.startswith(_ANSWER)}


class QuestionsForm(Form):
    """Shows the questions. What is sent is checked when the files are read again."""

    def __init__(self, questions: list[Question]) -> None:
        super().__init__(auto_id=False)
        for place, each in enumerate(questions):
            shared: dict[str, Any] = {"help_text": each.help, "initial": each.answer}
            field = (
                choice(each.label, each.options.items(), _("Choose…"), **shared)
                if each.options
                else forms.CharField(label=each.label, required=False, max_length=60, **shared)
            )
            # A key may have spaces, which an id may not.
            field.widget.attrs["id"] = f"answer-{place}"
            self.fields[_ANSWER + each.key] = field


def as_text(upload: Upload) -> str:
    """Encode an upload for a hidden field, since a browser does not send a file twice."""
    return f"{b64encode(upload.content).decode()} {upload.name}"


def from_text(text: str) -> Upload:
    content, _space, name = text.partition(" ")
    try:
        return Upload(name[-200:], b64decode(content))
    except ValueError as error:
        raise RuleError("required", _("Choose the file again."), "files") from error
