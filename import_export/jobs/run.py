"""From files to a plan, and from a plan to the books. Pages, the API and the command line share this."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _

from accounts import quotas
from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.jobs.importer import Job, Plan, Progress
from import_export.jobs.preview import Preview
from import_export.jobs.registry import IMPORTERS
from import_export.models import Import
from leagues.access import Access
from leagues.locking import locked
from leagues.models import League, LogEntry
from leagues.zone_and_currency import in_zone_and_currency
from rulebook.errors import RuleError, WrongMoment
from rulebook.messages import message


@contextmanager
def job_for(row: Import, files: list[Upload], access: Access | None = None, slug: str = "") -> Iterator[Job]:
    if access is None:
        yield Job(row, files, Asker(row.answers), slug=slug)
        return
    remembered: dict[str, str] = {}
    earlier = access.league.imports.filter(state=Import.State.DONE).order_by("pk")
    for answers in earlier.values_list("answers_to_remember", flat=True):
        remembered |= answers
    with in_zone_and_currency(access.league):
        yield Job(row, files, Asker(row.answers, remembered), access)


def plan(job: Job) -> Plan[Any] | None:
    """Plan the import, and put the preview on the job's row without saving it."""
    made = IMPORTERS[job.row.kind].plan(job)
    if made and (twin := _made_before(job, made.identity)):
        note = _("This league has been imported already, as {name} ({slug}).")
        job.asker.preview = Preview(notes=[note.format(name=twin.name, slug=twin.slug)])
    elif job.access is None and not job.asker.preview.changes_nothing and not (made and made.is_update):
        if made and job.user:
            quotas.check_new_league(job.user)
        if job.slug and League.objects.filter(slug=job.slug).exists():
            message = _("This file makes a league of its own, and there is a league “{slug}” already.")
            raise RuleError("name_taken", message.format(slug=job.slug), "league")
        is_to_be_public(job.asker)
    job.row.stored_preview = job.asker.preview.shortened().model_dump()
    return made


def is_to_be_public(asker: Asker) -> bool:
    options = {"private": _("Only its members"), "public": _("Anyone")}
    return asker.ask("visibility", _("Who can see the league?"), options, "private") == "public"


def _made_before(job: Job, identity: str) -> League | None:
    """Return the uploader's league that this file made before, if any.

    Other people's leagues stay their secret, and an address of its own asks for a copy.
    """
    twins = League.objects.filter(imports__identity=identity, imports__state="done")
    if job.user:
        twins = twins.filter(members__user=job.user)
    return (twins.filter(slug=job.slug) if job.slug else twins).first() if identity else None


def require_ready(preview: Preview) -> None:
    if preview.problems:
        raise WrongMoment("import_has_problems", preview.first_problem)
    if preview.unanswered:
        question = preview.unanswered[0]
        message = _("This needs an answer first: {question}").format(question=question.full_label)
        raise WrongMoment("import_has_questions", message, f"answers.{question.key}")


def carry_out(job: Job, made: Plan[Any] | None, report: Progress = lambda share: None) -> None:
    """Save a planned import. The caller is in a transaction, and holds the lock of the league to add to."""
    row, preview = job.row, job.asker.preview
    require_ready(preview)
    row.state, row.answers_to_remember = Import.State.DONE, job.asker.to_remember
    row.save()
    if made is None or preview.changes_nothing:
        return
    row.league, row.identity = IMPORTERS[row.kind].save(job, made.changes, report), made.identity
    row.save()
    with locked(row.league.pk) as league:
        if "visibility" in job.asker.asked:
            League.objects.filter(pk=league.pk).update(is_public=is_to_be_public(job.asker))
        member = job.access.member if job.access else league.members.filter(user=row.user_id or 0).first()
        text = message("import_done", files=str(row), counts=preview.counted)
        Access(league, member).log(LogEntry.Kind.LEAGUE, text)
