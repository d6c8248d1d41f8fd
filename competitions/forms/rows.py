"""Rows of fields, such as a bonus, that count only while their leading field is filled in."""

import re

from interface.forms import Form
from rulebook.errors import RuleError


def require_lead(form: Form, lead: str, message: str) -> None:
    """Refuse a row that is filled in without its leading field.

    Emptying only that field is how a row is removed.
    """
    row = form.under(lead.rpartition(".")[0] + ".")
    is_typed_in = any(each.data and each.name in form.changed_data for each in row)
    if is_typed_in and not form.cleaned_data[lead]:
        raise RuleError("required", message, lead)


def rows_sent(form: Form, name: str) -> int:
    """Count the rows that were sent.

    The page may have had more than a fresh one, if someone has removed some meanwhile.
    """
    places = [re.match(rf"{name}\.([0-9]{{1,2}})\b", key) for key in form.data]
    return max((int(place[1]) + 1 for place in places if place), default=0)
