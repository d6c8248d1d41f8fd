"""A new league from a Torshov archive."""

from dataclasses import dataclass
from itertools import count
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from competitions.services.freezing import freeze_imported
from leagues.models import League
from leagues.services.leagues import LeagueDetails
from rulebook import inputs
from rulebook.errors import RuleError
from transfer.archive import books, limits, loading
from transfer.archive.reading import Archive, looks_like_one
from transfer.importers.job import Job, Plan, Progress
from transfer.preview import Preview
from transfer.uploads import Upload

MAKES_LEAGUE = True
NEW_MEMBER = "new"
#: Each is an option of a question.
MAX_MEMBERS = 20_000
#: The rest of the time goes to checking the books, which makes the statistics.
_LOADING_S_SHARE = 0.5


def recognises(files: list[Upload]) -> bool:
    return any(looks_like_one(each) for each in files)


def plan(job: Job) -> Plan:
    """Only the league and its members are parsed here, so that a large archive's preview is quick."""
    if len(job.files) > 1:
        raise RuleError("too_many", _("Import a league archive by itself, with no other files."), "files")
    archive = Archive(job.files[0])
    if archive.count("members") > MAX_MEMBERS:
        cause = _("it has more than {limit:,} members.").format(limit=MAX_MEMBERS)
        raise archive.upload.refusal("too_large", cause)
    identity = archive.digest()
    [(_number, league)] = archive.rows("league")
    members = [row for _number, row in archive.rows("members")]
    if not any(each.get("is_commissioner") for each in members):
        raise archive.faulty(_("its league has no commissioner"))
    preview, member, name = Preview(), None, ""
    if _is_wanted(job, league, preview):
        _describe(archive, league, preview)
        member = _ask_who(job, members, preview) if job.user else None
        name = _ask_name(job, league, preview) if job.answers.get("copy") == "yes" else ""
    return Plan(preview, _Arrival(job, archive, member, name).carry_out, identity, makes_statistics=True)


def _ask_name(job: Job, league: dict[str, Any], preview: Preview) -> str:
    usual = _("{name} (copy)").format(name=league["name"][:50])
    name = preview.ask(job.answers, "name", _("What is the copy called?"), {}, usual) or usual
    return inputs.read(LeagueDetails, {"name": name}).name


def _is_wanted(job: Job, league: dict[str, Any], preview: Preview) -> bool:
    """The moment of its founding goes with a league, and so tells it from any other."""
    twins = League.objects.filter(created_at=league["created_at"]).order_by("pk")
    if job.user:
        twins = twins.filter(members__user=job.user)
    if (twin := (twins.filter(slug=job.slug) if job.slug else twins).first()) is None:
        return True
    note = _("This league is here already, as {name} ({slug}).").format(name=twin.name, slug=twin.slug)
    if not job.slug:
        options = {"no": _("No"), "yes": _("Yes, as a league of its own")}
        help = _("The league that is here stays as it is.")
        if preview.ask(job.answers, "copy", _("Make a copy of it?"), options, "no", help) == "yes":
            return True
        note += " " + _("You can have a copy beside it, by answering yes.")
    preview.notes.append(note)
    return False


def _describe(archive: Archive, league: dict[str, Any], preview: Preview) -> None:
    named = {
        "members": _("Members"),
        "teams": _("Teams"),
        "players": _("Players"),
        "seasons": _("Seasons"),
        "matches": _("Matches"),
        "revisions": _("Corrections"),
        "news": _("News"),
    }
    preview.counts = {name: archive.count(table) for table, name in named.items()}
    preview.notes += [
        _("This is {name}, as it was on {day}.").format(
            name=league["name"], day=date_format(archive.manifest.exported_at, "j M Y")
        ),
        _("Its members come without logins, and claim their places by invitation. Channels are not in it."),
        _("Its rows and books are checked as it comes in. If any is faulty, nothing is imported."),
    ]
    if too_long := limits.count_too_long(archive):
        note = _("Texts that are longer than this site's forms allow, and are cut: {count}.")
        preview.notes.append(note.format(count=too_long))


def _ask_who(job: Job, members: list[dict[str, Any]], preview: Preview) -> int | None:
    """Gives the member's place in the archive, from 0."""
    options = {NEW_MEMBER: _("None of them: add me as a new member")}
    options |= {str(each["id"]): each["name"] for each in sorted(members, key=lambda m: m["name"].casefold())}
    help = _("Either way, you become a commissioner of the league.")
    own_name = job.commissioner_name().casefold()
    usual = next((str(each["id"]) for each in members if each["name"].casefold() == own_name), NEW_MEMBER)
    answer = preview.ask(job.answers, "member", _("Which of its members are you?"), options, usual, help)
    return None if answer in (None, NEW_MEMBER) else int(answer or 0) - 1


@dataclass(frozen=True)
class _Arrival:
    job: Job
    archive: Archive
    member: int | None
    #: In place of the archive's.
    name: str

    def _save(self, league: League) -> None:
        league.name = self.name or league.name
        self.job.save_new(league)

    def carry_out(self, report: Progress) -> League:
        league = loading.load(self.archive, self._save, lambda share: report(share * _LOADING_S_SHARE))
        if fault := books.first_fault(league, lambda: report(_LOADING_S_SHARE)):
            raise self.archive.faulty(fault)
        freeze_imported(league)
        if self.job.user and self.member is None:
            league.members.create(user=self.job.user, name=self._free_name(league), is_commissioner=True)
        elif self.job.user and self.member is not None:
            member = league.members.order_by("pk")[self.member]
            member.user, member.is_commissioner = self.job.user, True
            member.save()
        return league

    def _free_name(self, league: League) -> str:
        taken = {name.casefold() for name in league.members.values_list("name", flat=True)}
        wanted = self.job.commissioner_name()
        names = (wanted if number == 1 else f"{wanted[:54]} {number}" for number in count(1))
        return next(name for name in names if name.casefold() not in taken)
