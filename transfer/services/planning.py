"""From files to a plan, and from a plan to the books. Pages, the API and the command line share this."""

from dataclasses import replace

from django.utils.translation import gettext as _

from leagues.access import Access, locked
from leagues.models import League, LogEntry
from ratings.services import runs
from rulebook.errors import RuleError, WrongMoment
from rulebook.text import listing
from stats import rebuilding
from transfer.importers import kinds
from transfer.importers.job import Job, Plan, Progress
from transfer.preview import Preview

#: The rest goes to the statistics.
_IMPORTER_S_SHARE = 0.8


def plan(kind: str, job: Job) -> Plan:
    made = kinds.importer(kind).plan(job)
    if twin := _made_before(job, made.identity):
        note = _("This league has been imported already, as {name} ({slug}).")
        return replace(made, preview=Preview(notes=[note.format(name=twin.name, slug=twin.slug)]))
    if job.slug and not made.preview.adds_nothing and League.objects.filter(slug=job.slug).exists():
        message = _("This file makes a league of its own, and there is a league “{slug}” already.")
        raise RuleError("name_taken", message.format(slug=job.slug), "league")
    return made


def _made_before(job: Job, identity: str) -> League | None:
    """Other people's leagues stay their secret, and an address of its own asks for a copy."""
    twins = League.objects.filter(imports__identity=identity, imports__state="done")
    if job.user:
        twins = twins.filter(members__user=job.user)
    return (twins.filter(slug=job.slug) if job.slug else twins).first() if identity else None


def require_ready(preview: Preview) -> None:
    if preview.problems:
        raise WrongMoment("import_has_problems", preview.first_problem)
    for question in preview.unanswered:
        message = _("This needs an answer first: {question}").format(question=question.full_label)
        raise WrongMoment("import_has_questions", message, f"answers.{question.key}")


def carry_out(job: Job, made: Plan, report: Progress) -> League | None:
    """For a caller in a transaction. Gives the league, unless there was nothing to add."""
    require_ready(made.preview)
    if made.preview.adds_nothing:
        return None
    league_id = made.carry_out(lambda share: report(share * _IMPORTER_S_SHARE)).pk
    with locked(league_id) as league:
        member = (
            job.access.member
            if job.access
            else league.members.filter(user=job.user.pk if job.user else 0).first()
        )
        access = Access(league, member)
        text = _("Imported {files}: {counts}").format(
            files=listing(each.name for each in job.files), counts=counted(made.preview)
        )
        access.log(LogEntry.Kind.LEAGUE, text)
        if made.has_matches and not made.makes_statistics:
            rebuilding.rebuild(
                league_id, lambda share: report(_IMPORTER_S_SHARE + share * (1 - _IMPORTER_S_SHARE))
            )
        if made.has_matches:
            runs.queue(access)
    return league


def counted(preview: Preview) -> str:
    return listing(f"{name} {count:,}" for name, count in preview.counts.items() if count)
