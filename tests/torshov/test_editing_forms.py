"""No form that edits shared state may save over a change that its sender has not seen."""

import pytest

from interface.forms import EditForm, Form
from tests.support.club import Club, browser_of
from tests.support.forms import Forms
from tests.support.tour import Tour

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

#: Every other form must be an `EditForm`, or have a `version`.
OVERWRITE_NOTHING = {
    "they add something new": "NewLeagueForm NewTeamForm CoachForm SeasonForm TwoTeamsForm LateEntryForm "
    "AwardForm MoreTimeForm UploadForm DraftFileForm PaperForm",
    "they are one person's own": "TokenForm AddressForm PinForm DeletionForm AnswersForm ResetLinkForm",
    "they take a step that cannot be taken twice": "LeagueDeletionForm RecoveryForm AdvancementForm StepForm "
    "DrawForm SplitForm DropOutForm ReplacementForm RulingForm RulingsForm ReasonForm DisputeForm GrantForm "
    "MergeForm",
    "it stores nothing": "BuilderForm",
    "its preview's token goes stale instead": "ResolutionForm",
}
#: Their form edits a stage elsewhere.
ADD_A_STAGE = ("new competition", "stage next")


def forms_of(response):
    return {
        each for context in response.context for each in context.flatten().values() if isinstance(each, Form)
    }


def test_every_form_that_edits_refuses_a_stale_save():
    tour = Tour(Club())
    browser, exempt = browser_of(tour.club.boss), " ".join(OVERWRITE_NOTHING.values()).split()
    for name, path in tour.pages().items():
        page = browser.get(path)
        editing = [form for form in forms_of(page) if type(form).__name__ not in exempt]
        if name in ADD_A_STAGE or not editing:
            continue
        assert all(form.refuses_stale_saves for form in editing), name
        if any(isinstance(form, EditForm) for form in editing):
            for form in [form for form in Forms(page.text).forms if "shown" in form["names"]]:
                # As from a page with a field that is gone by now.
                sent = form["values"] | {"shown": form["values"]["shown"][0] + " gone:gone"}
                assert "while you were looking" in browser.post(form["action"] or path, sent).text, name
