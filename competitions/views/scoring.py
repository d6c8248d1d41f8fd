"""Pages for a stage's scoring, a fixture's, jokers, and points awarded or docked."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from competitions.forms.scoring import AwardForm, FixtureForm, ScoringForm
from competitions.models import Award, Fixture
from competitions.services import scoring
from competitions.views.lookup import visit_stage_as_commissioner
from interface.pages import form_page, posted, posted_number, run_and_redirect
from leagues.editing import editing
from matches.views.lookup import match_context, visit_own_match
from rulebook.inputs import read


def stage_scoring(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    if "follow_league" in request.POST:
        done = _("The stage follows the league's scoring again.")
        return run_and_redirect(
            request, lambda: scoring.change_scoring(request.user, stage, None), request.path, done
        )
    with editing(request, access, stage):
        form = ScoringForm(posted(request), stage)
        if form.attempt(lambda: scoring.change_scoring(request.user, stage, form.changes())):
            messages.success(request, _("The scoring is saved, and the table follows it."))
            return redirect(request.path)
    return form_page(
        request, "competitions/scoring.html", form, {"access": access, "tab": "fixtures", "stage": stage}
    )


def awards(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    made = Award.objects.filter(entrant__stage=stage).select_related("entrant__team")
    if withdrawn := posted_number(request, "withdraw"):
        award = get_object_or_404(made, pk=withdrawn)
        return run_and_redirect(
            request, lambda: scoring.withdraw_award(request.user, award), request.path, _("It is withdrawn.")
        )
    form = AwardForm(posted(request), stage)
    if form.attempt(
        lambda: scoring.award_points(request.user, stage, read(scoring.NewAward, form.cleaned_data))
    ):
        return redirect(request.path)
    return form_page(
        request,
        "competitions/awards.html",
        form,
        {"access": access, "tab": "fixtures", "stage": stage, "awards": made},
    )


def fixture_scoring(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    access.require_commissioner()
    fixture = get_object_or_404(Fixture, match=match)
    with editing(request, access, fixture):
        form = FixtureForm(posted(request), fixture)
        if form.attempt(
            lambda: scoring.score_fixture(
                request.user, fixture, read(scoring.FixtureScoring, form.cleaned_data)
            )
        ):
            return redirect(match)
    title, intro = _("Scoring of {match}").format(match=match), _("What you leave empty follows the stage.")
    context = match_context(
        access, match, title=title, intro=intro, button=_("Save"), back=match.get_absolute_url()
    )
    return form_page(request, "simple_form.html", form, context)


@require_POST
def joker(request: HttpRequest, match_id: int) -> HttpResponse:
    _access, match = visit_own_match(request, match_id)
    fixture, played = get_object_or_404(Fixture, match=match), "play" in request.POST
    team_id = posted_number(request, "play" if played else "take_back") or 0
    return run_and_redirect(request, lambda: scoring.set_joker(request.user, fixture, team_id, played), match)
