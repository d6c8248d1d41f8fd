"""The guided step from one season to the next."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from competitions import queries
from competitions.forms.finishing import SeasonChangeForm
from competitions.services import finishing
from competitions.standings.review import SeasonReview
from competitions.views.lookup import context_for, visit_season
from interface.pages import form_page, posted, run_and_redirect
from interface.stale import SHOWN
from leagues.editing import editing
from rulebook.errors import RuleError, WrongMoment

UNPLAYED_SHOWN = 20


def finish(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    access.require_commissioner()
    if "reopen" in request.POST:
        return run_and_redirect(
            request, lambda: finishing.reopen(request.user, season), season, _("The season is open again.")
        )
    if season.has_ended and SHOWN in request.POST:
        messages.error(request, _("The season has been finished already, so this form was not saved."))
    elif season.has_ended and request.method == "POST":
        return run_and_redirect(
            request,
            lambda: finishing.finish(request.user, season, finishing.SeasonChange()),
            season,
            _("The season is finished."),
        )
    if season.has_ended:
        # Its page has the buttons for reopening it and finishing it again.
        return redirect(season)
    context, review = context_for(access, season=season), SeasonReview(season)
    if request.method == "GET" and (obstacle := finishing.missing_results_warning(review)):
        unplayed = queries.without_result(season)[:UNPLAYED_SHOWN]
        return render(
            request, "competitions/finish.html", context | {"obstacle": obstacle, "unplayed": unplayed}
        )
    with editing(request, access):
        form = SeasonChangeForm(posted(request), season, review)
        if "finish" in request.POST and form.attempt(
            lambda: finishing.finish(request.user, season, form.asked())
        ):
            messages.success(
                request, _("The season is finished. The next one can be drawn while the coaches get ready.")
            )
            return redirect("fixtures", access.league.slug)
    outlook, obstacle = None, ""
    try:
        outlook = None if form.errors else finishing.preview(request.user, season, form.asked(), review)
    except WrongMoment as error:
        obstacle = error.message
    except RuleError as error:
        form.refuse(error)
    context |= {"outlook": outlook, "obstacle": obstacle}
    return form_page(request, "competitions/finish.html", form, context)
