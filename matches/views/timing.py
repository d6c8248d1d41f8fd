"""Pages for a kick-off time, more time, and a coach's calendar."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from interface.dates import spoken_day
from interface.pages import form_page, full_url, posted, posted_number, run_and_redirect
from leagues.access import visit_slug
from leagues.editing import editing
from leagues.models import Member
from leagues.services import members
from matches import calendar
from matches.forms.timing import KickOffForm, MoreTimeForm
from matches.services import timing
from matches.views.lookup import match_context, visit_own_match
from rulebook.inputs import read


def kick_off(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    if "accept" in request.POST:
        seen = posted_number(request, "accept")
        return run_and_redirect(
            request, lambda: timing.accept_kick_off(request.user, match, seen), match, _("It is agreed.")
        )
    if "clear" in request.POST:
        return run_and_redirect(request, lambda: timing.clear_kick_off(request.user, match), match)
    if match.has_begun and request.method == "GET":
        return redirect(match)
    with editing(request, access, match):
        form = KickOffForm(posted(request), match)
        is_saved = form.attempt(
            lambda: timing.propose_kick_off(request.user, match, read(timing.KickOff, form.cleaned_data))
        )
    if is_saved:
        if match.deadline and form.cleaned_data["at"].date() > match.deadline:
            messages.warning(request, _("That is after the deadline, so ask for more time as well."))
        return redirect(match)
    intro = _("It is due on {day}.").format(day=spoken_day(match.deadline)) if match.deadline else ""
    title = _("A time for {match}").format(match=match)
    context = match_context(
        access, match, title=title, intro=intro, button=_("Propose it"), back=match.get_absolute_url()
    )
    return form_page(request, "simple_form.html", form, context)


def more_time(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    if "grant" in request.POST or "refuse" in request.POST:
        word = "grant" if "grant" in request.POST else "refuse"
        answer = read(timing.Answer, {"granted": word == "grant", "request": posted_number(request, word)})
        return run_and_redirect(request, lambda: timing.answer_request(request.user, match, answer), match)
    if match.is_confirmed and request.method == "GET":
        return redirect(match)
    form = MoreTimeForm(posted(request))
    if form.attempt(
        lambda: timing.ask_for_time(request.user, match, read(timing.MoreTime, form.cleaned_data))
    ):
        return redirect(match)
    intro = _("It is due on {day}.").format(day=spoken_day(match.deadline)) if match.deadline else ""
    button = _("Extend the deadline") if access.is_commissioner else _("Ask the commissioners")
    title = _("More time for {match}").format(match=match)
    context = match_context(
        access, match, title=title, intro=intro, button=button, back=match.get_absolute_url()
    )
    return form_page(request, "simple_form.html", form, context)


def calendar_page(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    key = access.require_member().calendar_key
    if request.method == "POST":
        return run_and_redirect(
            request, lambda: members.calendar_key(request.user, access.league, renew=True), request.path
        )
    link = full_url(request, reverse("calendar_feed", args=[key])) if key else ""
    context = {
        "access": access,
        "tab": "calendar",
        "link": link,
        "webcal": "webcal:" + link.partition(":")[2],
    }
    return render(request, "matches/calendar.html", context)


@never_cache
def calendar_feed(request: HttpRequest, key: str) -> HttpResponse:
    """Serve a coach's calendar. Calendar apps cannot sign in, so the address is the secret."""
    member = get_object_or_404(Member.objects.select_related("league").exclude(user=None), calendar_key=key)
    body = calendar.feed(member, partial(full_url, request))
    return HttpResponse(body, content_type="text/calendar; charset=utf-8")
