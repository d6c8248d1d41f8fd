"""Reporting a whole match on one page, and ruling on one that was not played."""

from django.contrib import messages
from django.forms.utils import ErrorDict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from interface.pages import form_page, posted
from matches.forms.paper import PaperForm, RulingForm
from matches.services import submitting
from matches.views.lookup import match_context, visit_own_match


def quick_report(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    if request.method != "POST" and (match.is_confirmed or ((sheet := match.sheet) and sheet.events)):
        return redirect("report", match.pk)
    form = PaperForm(posted(request), access, match)
    if "HX-Request" in request.headers:
        return render(request, "matches/_running_score.html", {"form": form, "match": match})
    if "refresh" in request.POST:
        # Only the lists of players are wanted, so nothing is checked yet.
        form._errors = ErrorDict()  # type: ignore[attr-defined]
    elif form.attempt(lambda: submitting.quick_report(request.user, match, form.asked())):
        done = (
            _("The result is confirmed.")
            if match.is_confirmed
            else _("The report is submitted. It counts once it is confirmed.")
        )
        messages.success(request, done)
        return redirect(match)
    return form_page(request, "matches/paper.html", form, match_context(access, match))


def ruling(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    access.require_commissioner()
    form = RulingForm(posted(request), match)
    if form.attempt(lambda: submitting.quick_report(request.user, match, form.asked())):
        messages.success(request, _("The ruling is made."))
        return redirect(match)
    return form_page(request, "matches/ruling.html", form, match_context(access, match))
