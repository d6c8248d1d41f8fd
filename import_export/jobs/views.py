"""Uploading, the preview, and the progress of an import."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from import_export.files import uploads
from import_export.jobs import progress, uploading
from import_export.jobs.forms import AnswersForm, UploadForm
from import_export.jobs.registry import IMPORTERS
from import_export.models import Import
from import_export.results import taking_back
from interface.pages import form_page, posted, posted_number, run_and_redirect
from leagues.access import visit, visit_slug

LISTED = 10


@login_required
def upload(request: HttpRequest, slug: str = "") -> HttpResponse:
    """Show the upload page. Without a league, it is for the files that make one."""
    access = visit_slug(request, slug) if slug else None
    if access:
        access.require_commissioner()
    league = access.league if access else None
    offered = {kind: each.name for kind, each in IMPORTERS.items() if each.makes_league != bool(slug)}
    form = UploadForm(posted(request), offered)

    def begin() -> Import:
        files = uploading.received(request.FILES.getlist("files"))
        replaced = posted_number(request, "replaces") or 0
        return uploading.begin(request.user, files, league, form.cleaned_data["kind"], replaced)

    if form.attempt(begin):
        return redirect(form.outcome)
    earlier = uploading.visible(request.user).defer("stored_preview")
    context = {
        "access": access,
        "tab": "settings",
        "part": "import",
        "earlier": (earlier.filter(league=league) if league else earlier.filter(kind__in=offered))[:LISTED],
        "megabytes": uploads.MAX_BYTES // uploads.MEGABYTE,
    }
    return form_page(request, "import_export/upload.html", form, context)


@login_required
def import_page(request: HttpRequest, import_id: int) -> HttpResponse:
    row = get_object_or_404(uploading.visible(request.user), pk=import_id)
    context: dict[str, Any] = {"row": row, "importer": IMPORTERS[row.kind], "tab": "settings"}
    if row.league:
        context["access"] = visit(request, row.league)
    if "drop" in request.POST:
        return run_and_redirect(request, lambda: uploading.drop(row), _upload_url(row))
    if "take_back" in request.POST:
        return run_and_redirect(request, lambda: taking_back.take_back(request.user, row), row)
    if row.state == Import.State.FAILED and "HX-Request" in request.headers:
        return HttpResponse(headers={"HX-Refresh": "true"})
    if row.state in (Import.State.QUEUED, Import.State.DONE, Import.State.TAKEN_BACK):
        context |= {"preview": row.preview, "percent": progress.LEASE.percent(row.pk)}
        return render(request, "import_export/progress.html", context)
    form = AnswersForm(posted(request), row.preview)

    def go_on() -> None:
        # New answers make a new preview, which is always seen before anything is imported.
        if (changes := form.changes()) or "start" not in request.POST:
            uploading.answer(row, changes)
            if not changes and not row.preview.is_ready:
                messages.error(request, _what_is_wanting(row))
        else:
            uploading.start(row)

    if form.attempt(go_on):
        return redirect(row)
    return form_page(
        request,
        "import_export/preview.html",
        form,
        {**context, "preview": row.preview, "upload_url": _upload_url(row)},
    )


def _what_is_wanting(row: Import) -> str:
    if row.preview.problems:
        return _("No answer was changed, so the problems are the same. Mend the file and upload it again.")
    return _("This needs an answer first: {question}").format(question=row.preview.unanswered[0].full_label)


def _upload_url(row: Import) -> str:
    return reverse("upload", args=[row.league.slug] if row.league else [])
