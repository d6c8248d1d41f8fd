"""A form for any section of a ruleset, made from its schema."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import Form, version_field
from interface.refusals import faults_of
from leagues.forms.setting_fields import fields_for
from rulebook.errors import RuleError
from rulebook.house.parts import Place
from rulebook.loader import FaultyRuleset
from rulebook.schema import Ruleset
from rulebook.schema.roster import Skill


class SectionForm(Form):
    """Edits the settings of `place` itself. The sections under it have pages of their own."""

    def __init__(self, data: Any, rules: Ruleset, place: Place, version: int, is_new: bool = False) -> None:
        super().__init__(data)
        self.place, self.is_new = place, is_new
        self.fields["version"] = version_field(version)
        self.settings = [
            each
            for each in place.children()
            if not each.shape.is_branch
            and (is_new or each.path[-1] != "name" or place.shape.model is not Skill)
        ]
        for each in self.settings:
            self.fields.update(fields_for(rules, each))

    def values(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for setting in self.settings:
            name = setting.path[-1]
            if name not in self.fields:
                parts = {
                    field.name.partition(".")[2]: self.cleaned_data[field.name]
                    for field in self.under(f"{name}.")
                }
                values[name] = {key: each for key, each in parts.items() if each is not None}
            elif isinstance(self.fields[name], forms.MultipleChoiceField) and set(
                self.cleaned_data[name]
            ) == set(setting.value):
                values[name] = setting.value
            else:
                given = self.cleaned_data[name]
                values[name] = None if given == "" and setting.shape.optional else given
        return values

    def refuse(self, error: RuleError) -> None:
        """Show a fault in this section on its field, and one elsewhere with its place."""
        for fault in faults_of(error):
            path, own = (fault.field or "").split("."), list(self.place.path)
            is_here = path[: len(own) - self.is_new] == own[: len(own) - self.is_new]
            name = self.field_for(".".join(path[len(own) :])) if is_here else None
            if name and isinstance(fault, FaultyRuleset):
                self.add_error(name, fault.cause[0].upper() + fault.cause[1:])
            else:
                self.add_error("name" if fault.code == "name_taken" else None, fault.message)


class UploadForm(Form):
    def __init__(self, data: Any, files: Any, version: int) -> None:
        super().__init__(data, files)
        self.fields["version"] = version_field(version)
        hint = _("It replaces all of the league's rules. Played matches keep theirs.")
        self.fields["file"] = forms.FileField(label=_("A ruleset file"), help_text=hint)
