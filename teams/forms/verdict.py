"""What the bar under a draft or a redraft says."""

from interface.forms import Form
from rulebook.errors import RuleError
from rulebook.team.drafting.draft import Draft


def with_field_errors(form: Form, checked: Draft) -> Draft:
    """Add the form's field errors to the draft's problems, since they too refuse the save."""
    known = {problem.message for problem in checked.problems}
    checked.problems[:0] = [
        RuleError("invalid", f"{field.label}: {message}", field.name)
        for field in form.visible_fields()
        for message in field.errors
        if message not in known
    ]
    return checked
