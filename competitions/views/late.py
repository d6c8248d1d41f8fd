from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from competitions.forms.late import RulingsForm
from competitions.progress.late import delays
from interface.pages import form_page, posted
from leagues.access import visit_slug
from matches.services.in_bulk import rule_in_bulk

SHOWN = 200


def late(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_commissioner()
    found = delays(access.league)
    # "All the others" must not reach a match that fell due after the page was opened.
    shown = [each for each in found if request.method != "POST" or f"match.{each.match.pk}" in request.POST]
    form = RulingsForm(posted(request), access.league, shown[:SHOWN])
    if form.attempt(lambda: rule_in_bulk(request.user, access.league, form.asked())):
        messages.success(request, _("Matches dealt with: {count}.").format(count=len(form.outcome)))
        return redirect(request.path)
    culprits = Counter(member for each in found for member in each.held_up_by).most_common()
    context = {"access": access, "tab": "late", "culprits": culprits, "more": max(len(found) - SHOWN, 0)}
    return form_page(request, "competitions/late.html", form, context)
