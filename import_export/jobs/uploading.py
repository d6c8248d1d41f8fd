"""An import from its upload to its queueing. Until it is done, only the person who uploaded it sees it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.db.models.functions import Coalesce, Length
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import quotas
from accounts.models import User, Visitor, limited_to_league
from accounts.services import require_full_account, signed_in
from import_export.files import uploads
from import_export.files.uploads import Upload
from import_export.jobs import registry, run
from import_export.jobs.importer import Job
from import_export.models import Import, ImportFile
from infrastructure.background import queue_task
from infrastructure.waiting import locked_row
from leagues.access import Access, access_to, memberships_of
from leagues.models import League
from rulebook.errors import RuleError, WrongMoment

State = Import.State
_OPEN = (State.PREVIEW, State.FAILED)
#: These bound the room that one account's uploads take while they wait.
KEPT_FOR = timedelta(days=2)
OPEN_AT_A_TIME = 5
QUEUED_AT_A_TIME = 10
WAITING_BYTES = 120 * uploads.MEGABYTE


def own(visitor: Visitor) -> QuerySet[Import]:
    """Select the imports that the visitor uploaded."""
    rows = Import.objects.filter(user=visitor.pk or 0).select_related("league")
    return rows.filter(league__slug=slug) if (slug := limited_to_league(visitor)) else rows


def visible(visitor: Visitor) -> QuerySet[Import]:
    """Select the imports that the visitor may see.

    A league's commissioners see its finished imports, whoever brought them in.
    """
    leagues = memberships_of(visitor).filter(is_commissioner=True).values("league")
    return own(visitor) | Import.objects.filter(league__in=leagues, state__in=(State.DONE, State.TAKEN_BACK))


def received(files: Sequence[UploadedFile]) -> list[Upload]:
    """Read a request's files, refusing them if they are too large together."""
    if sum(each.size or 0 for each in files) > uploads.MAX_BYTES:
        raise uploads.too_large(_("The upload"))
    return [Upload((each.name or "")[-200:], each.read()) for each in files]


def begin(
    visitor: Visitor, files: list[Upload], league: League | None = None, kind: str = "", replaces: int = 0
) -> Import:
    """Store an upload with its preview.

    A file that cannot be read at all is refused, and not kept. A mended file `replaces` a preview, and takes
    its answers over.
    """
    user = signed_in(visitor)
    if league:
        _commissioner(user, league)
    uploads.check_together(files)
    kind = registry.kind_of(files, kind)
    if registry.IMPORTERS[kind].makes_league:
        user, league = require_full_account(user), None
    elif league is None:
        message = _(
            "That is no league archive and no NAFLM dump. Results and teams go into a league: start one, and "
            "import them from its settings."
        )
        raise RuleError("league_needed", message, "league")
    files = registry.to_store(files, kind)
    row = Import(user=user, league=league, kind=kind, file_names=[upload.name for upload in files])
    replaced = own(user).filter(pk=replaces, state__in=_OPEN)
    row.answers = replaced.filter(kind=kind).values_list("answers", flat=True).first() or {}
    _preview(row, files)
    with transaction.atomic():
        replaced.delete()
        _make_room(user, sum(len(upload.content) for upload in files))
        row.save()
        for upload in files:
            ImportFile.objects.create(owner=row, name=upload.name, content=upload.content)
    return row


def _make_room(user: User, size: int) -> None:
    """Make room for one more upload. The oldest previews give way, and imports that are under way cannot."""
    locked_row(User, user.pk)
    sized = user.imports.annotate(size=Coalesce(Sum(Length("files__content")), 0)).order_by("-id")
    queued = list(sized.filter(state=State.QUEUED).values_list("size", flat=True))
    size += sum(queued)
    if size > WAITING_BYTES or len(queued) >= QUEUED_AT_A_TIME:
        raise WrongMoment("over_quota", _("Let your imports that are under way end first."), "files")
    for count, (import_id, own_size) in enumerate(sized.filter(state__in=_OPEN).values_list("pk", "size"), 2):
        size += own_size
        if size > WAITING_BYTES or count > OPEN_AT_A_TIME:
            user.imports.filter(pk=import_id, state__in=_OPEN).delete()


def _commissioner(user: User, league: League) -> Access:
    access = access_to(league, user)
    access.require_commissioner()
    return access


@contextmanager
def job_of(row: Import, files: list[Upload] | None = None) -> Iterator[Job]:
    """Yield the job for an import's row.

    Permission is checked each time, since it may have gone since the upload.
    """
    if row.user is None:
        raise WrongMoment("account_deleted", _("The account that began this import is gone."))
    files = files or [Upload(each.name, bytes(each.content)) for each in row.files.all()]
    quotas.check_usage(row.user)
    # A file may update a league that one of its kind made. If it makes another, its plan checks the quota.
    if row.league is None and not visible(row.user).filter(kind=row.kind).exclude(identity="").exists():
        quotas.check_new_league(row.user)
    with run.job_for(row, files, _commissioner(row.user, row.league) if row.league else None) as job:
        yield job


def _preview(row: Import, files: list[Upload] | None = None) -> None:
    with job_of(row, files) as job:
        run.plan(job)


def answer(row: Import, answers: Mapping[str, str]) -> Import:
    """Add answers to the earlier ones, and preview again. An empty answer takes an earlier one back."""
    _require_open(row)
    known = {each.key for each in row.preview.questions} | row.answers.keys()
    if unknown := sorted(answers.keys() - known):
        message = _("This import has no question “{key}”.").format(key=unknown[0][:80])
        raise RuleError("unknown_field", message, "answers")
    row.answers = {key: given for key, given in (row.answers | dict(answers)).items() if given}
    _preview(row)
    row.state, row.error = State.PREVIEW, ""
    changes = {name: getattr(row, name) for name in ("answers", "stored_preview", "state", "error")}
    if not _open(row).update(**changes):
        raise _not_open()
    return row


def start(row: Import) -> Import:
    """Queue the import. Asking again does nothing."""
    if row.state not in _OPEN:
        return row
    if row.league and row.user:
        _commissioner(row.user, row.league)
    run.require_ready(row.preview)
    with transaction.atomic():
        if _open(row).update(state=State.QUEUED, attempt=0, error=""):
            transaction.on_commit(partial(send, row.pk))
    row.refresh_from_db()
    return row


def send(import_id: int) -> None:
    """Queue the import's task."""
    queue_task("import_export.tasks.run_import", import_id)


def drop(row: Import) -> None:
    """Delete an import that has not been started."""
    _require_open(row)
    _open(row).delete()


def drop_forgotten() -> None:
    old = Import.objects.filter(state__in=_OPEN, created_at__lt=timezone.now() - KEPT_FOR)
    if old.exists():
        old.delete()


def _open(row: Import) -> QuerySet[Import]:
    return Import.objects.filter(pk=row.pk, state__in=_OPEN)


def _require_open(row: Import) -> None:
    if not _open(row).exists():
        raise _not_open()


def _not_open() -> WrongMoment:
    return WrongMoment("import_started", _("This import has been started, and can no longer be changed."))
