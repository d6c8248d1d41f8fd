"""The page that starts or replaces a draft from a roster file."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from import_export.jobs.uploading import received
from import_export.teams.drafts import saving
from import_export.teams.drafts.forms import DraftFileForm, QuestionsForm, as_text, from_text
from interface.pages import form_page, posted
from leagues.access import Access, visit_slug
from teams.models import Team
from teams.services import founding
from teams.views.lookup import visit_team


def new_team(request: HttpRequest, slug: str) -> HttpResponse:
    return _page(request, visit_slug(request, slug), None)


def replace_draft(request: HttpRequest, team_id: int) -> HttpResponse:
    return _page(request, *visit_team(request, team_id))


def _page(request: HttpRequest, access: Access, team: Team | None) -> HttpResponse:
    saving.require_may_draft(access, team)
    form = DraftFileForm(posted(request), team)
    context: dict[str, Any] = {
        "access": access,
        "tab": "teams",
        "team": team,
        "loses_approval": team and founding.loses_approval(access, team),
    }

    def go_on() -> Team | None:
        files = received(request.FILES.getlist("files")) or list(map(from_text, request.POST.getlist("kept")))
        read = saving.read_draft(access, team, files, form.answers())
        questions = QuestionsForm(read.preview.questions)
        context.update(preview=read.preview, questions=questions, kept=list(map(as_text, files)))
        if "save" in request.POST and read.preview.is_ready:
            return saving.save_draft(request.user, read, form.cleaned_data.get("version"))
        return None

    if form.attempt(go_on) and form.outcome:
        messages.success(request, _("The draft is saved."))
        return redirect(form.outcome)
    return form_page(request, "import_export/draft_file.html", form, context)
