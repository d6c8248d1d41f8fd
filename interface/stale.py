"""A stale form comes back with what its sender changed, and takes the rest from the latest state.

The page carries a digest of what each field first showed, since the server no longer knows that state.
"""

import hashlib
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

#: This hidden input holds the digests.
SHOWN = "shown"


def digests(form: forms.Form) -> str:
    """Return a digest of each field as the form's sender first saw it."""
    first = _first_shown(form)
    current = {_digest(each.name): _digest(_saved(each)) for each in _editable(form)}
    return " ".join(f"{name}:{first.get(name, digest)}" for name, digest in current.items())


def is_stale(form: forms.Form) -> bool:
    """Return whether saving would replace something that the sender has not seen.

    A second tap on Save would not.
    """
    if SHOWN not in form.data:
        return False
    first = _first_shown(form)
    for field in _editable(form):
        shown, saved = first.pop(_digest(field.name), None), _saved(field)
        if shown != _digest(saved) and _as_sent(field, field.data) != saved:
            return True
    # What is left was on the page and is gone, such as a player who has been fired.
    return bool(first)


def catch_up(form: forms.Form) -> None:
    """Put the latest values into the fields that the sender left alone, so that the form can be
    sent again.
    """
    data = QueryDict(mutable=True)
    data.update(form.data)
    is_behind = True
    if "version" in form.fields:
        version = str(form.fields["version"].initial)
        is_behind, data["version"] = data.get("version") != version, version
    if is_behind and SHOWN in data:
        first = _first_shown(form)
        for field in _editable(form):
            _merge(field, first.get(_digest(field.name)), data)
    data.pop(SHOWN, None)
    form.data = data


def _first_shown(form: forms.Form) -> dict[str, str]:
    return dict(pair.partition(":")[::2] for pair in str(form.data.get(SHOWN, "")).split())


def _merge(field: forms.BoundField, first: str | None, data: QueryDict) -> None:
    sent, saved = _as_sent(field, field.data), _saved(field)
    if first == _digest(saved) or (first and sent == saved):
        return
    if first in (None, _digest(sent)):
        data.setlist(field.name, saved)
        with suppress(forms.ValidationError):
            value = field.field.widget.value_from_datadict(data, field.form.files, field.name)
            field.form.cleaned_data[field.name] = field.field.clean(value)
            # The value that it complained of is gone. One error must stay, to say that nothing was saved.
            if len(field.form.errors) > 1:
                field.form.errors.pop(field.name, None)
        note = _("Someone changed this meanwhile.") if first else ""
    else:
        note = _("Someone saved “{value}” here meanwhile. Sending this replaces it.")
        note = note.format(value=_in_words(field, saved))
    field.help_text = f"{note} {field.help_text}".strip()


def _editable(form: forms.Form) -> list[forms.BoundField]:
    return [
        each
        for each in form.visible_fields()
        if not (each.field.disabled or isinstance(each.field, forms.FileField))
    ]


def _saved(field: forms.BoundField) -> list[str]:
    """Return what a browser sends for the field as a fresh page shows it."""
    widget, value = field.field.widget, field.field.prepare_value(field.initial)
    if isinstance(widget, forms.Select) and not widget.allow_multiple_selected:
        options = list(_options(field))
        return [text if (text := "" if value is None else str(value)) in options else next(iter(options), "")]
    is_text = not isinstance(widget, forms.CheckboxInput | forms.widgets.ChoiceWidget)
    return _as_sent(field, widget.format_value(value) if is_text else value)


def _as_sent(field: forms.BoundField, value: Any) -> list[str]:
    if isinstance(field.field.widget, forms.CheckboxInput):
        return ["on"] if value else []
    if getattr(field.field.widget, "allow_multiple_selected", False):
        return sorted(map(str, value or []))
    return ["" if value is None else str(value).replace("\r\n", "\n").strip()]


def _options(field: forms.BoundField) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, label in getattr(field.field.widget, "choices", []):
        group = label if isinstance(label, list | tuple) else [(key, label)]
        found |= {str(each): str(text) for each, text in group}
    return found


def _in_words(field: forms.BoundField, values: list[str]) -> str:
    options = _options(field)
    return ", ".join(options.get(value, value) for value in values) or "–"


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]
