"""The upload, and the answers to a preview's questions."""

from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from import_export.jobs.preview import Preview
from interface.forms import Form, choice
from rulebook.errors import WrongMoment


class SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class UploadForm(Form):
    """Takes the files to import. The service checks the files, so that a page and the API refuse the same."""

    renamed = {"league": "files"}

    def __init__(self, data: Any, kinds: dict[str, Any]) -> None:
        super().__init__(data)
        self.fields["files"] = forms.Field(
            label=_("Files"), widget=SeveralFiles({"required": True}), required=False
        )
        self.fields["kind"] = choice(_("What is in them"), kinds.items(), _("Tell from the files"))


class AnswersForm(Form):
    """Shows a preview's questions. Fields go by number, since a question's key can hold any team's name."""

    def __init__(self, data: Any, preview: Preview) -> None:
        super().__init__(data)
        self.questions = {f"answer_{place}": each for place, each in enumerate(preview.questions)}
        for name, question in self.questions.items():
            shared: dict[str, Any] = {"help_text": question.help, "initial": question.answer}
            if question.options:
                field = choice(question.label, question.options.items(), _("Choose…"), **shared)
                self.fields[name] = field
            else:
                self.fields[name] = forms.CharField(
                    label=question.label, required=False, max_length=200, **shared
                )
        # A page from before the last answer would put its answers to other questions.
        self.mark = sha256(repr([each.key for each in preview.questions]).encode()).hexdigest()[:16]

    def waiting(self) -> list[tuple[str, list[forms.BoundField]]]:
        return self._by_group(are_answered=False)

    def answered(self) -> list[tuple[str, list[forms.BoundField]]]:
        return sorted(self._by_group(are_answered=True), key=lambda group: bool(group[0]))

    def _by_group(self, are_answered: bool) -> list[tuple[str, list[forms.BoundField]]]:
        groups: dict[str, list[forms.BoundField]] = {}
        for name, question in self.questions.items():
            if (question.answer is not None) == are_answered:
                groups.setdefault(question.group, []).append(self[name])
        return list(groups.items())

    def changes(self) -> dict[str, str]:
        """Return only the answers that were changed, so that the usual ones can follow from the others."""
        if self.data.get("mark") != self.mark:
            raise WrongMoment("stale", _("The questions have changed. Look through them again."))
        return {self.questions[name].key: self.cleaned_data[name] for name in self.changed_data}
