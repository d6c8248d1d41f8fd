"""A new league from a Torshov archive."""

from dataclasses import dataclass
from itertools import count
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from competitions.progress.season_dates import date_from_first_release
from competitions.services.freezing import freeze_imported
from competitions.signals import season_changed
from import_export.archive import limits, loading, verifying
from import_export.archive.reading import Archive, looks_like_an_archive
from import_export.files.uploads import Upload
from import_export.jobs.importer import Importer, Job, Plan, Progress, part_of
from import_export.jobs.preview import Preview
from leagues.access import Access
from leagues.models import League
from leagues.services.leagues import LeagueDetails, save_new
from rulebook import inputs
from rulebook.errors import RuleError

NEW_MEMBER = "new"
#: Members are limited, since each is an option of a question.
MAX_MEMBERS = 20_000
#: The rest of the time goes to checking the books, which makes the statistics.
_LOADING_SHARE = 0.5


@dataclass(frozen=True)
class Arrival:
    """Holds an archive that is to be imported, with the uploader's answers."""

    archive: Archive
    #: This is the uploader's place among its members, from 0.
    member: int | None
    #: This replaces the league's name in the archive.
    name: str


def recognises(files: list[Upload]) -> bool:
    return any(looks_like_an_archive(each) for each in files)


def plan(job: Job) -> Plan[Arrival]:
    """Plan the import of an archive.

    Only the league and its members are parsed here, so that a large archive's preview is quick.
    """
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
    preview, member, name = job.asker.preview, None, ""
    if _is_wanted(job, league, preview):
        _describe(archive, league, preview)
        member = _ask_who(job, members) if job.user else None
        name = _ask_name(job, league) if job.asker.answers.get("copy") == "yes" else ""
    return Plan(Arrival(archive, member, name), identity)


def _ask_name(job: Job, league: dict[str, Any]) -> str:
    usual = _("{name} (copy)").format(name=league["name"][:50])
    name = job.asker.ask("name", _("What is the copy called?"), {}, usual) or usual
    return inputs.read(LeagueDetails, {"name": name}).name


def _is_wanted(job: Job, league: dict[str, Any], preview: Preview) -> bool:
    """Return whether to go on, asking first if the site has this league already.

    A league is known by the moment of its founding.
    """
    twins = League.objects.filter(created_at=league["created_at"]).order_by("pk")
    if job.user:
        twins = twins.filter(members__user=job.user)
    if (twin := (twins.filter(slug=job.slug) if job.slug else twins).first()) is None:
        return True
    note = _("This league is here already, as {name} ({slug}).").format(name=twin.name, slug=twin.slug)
    if not job.slug:
        options = {"no": _("No"), "yes": _("Yes, as a league of its own")}
        help = _("The league that is here stays as it is.")
        if job.asker.ask("copy", _("Make a copy of it?"), options, "no", help=help) == "yes":
            return True
        note += " " + _("You can have a copy beside it, by answering yes.")
    preview.notes.append(note)
    return False


def _describe(archive: Archive, league: dict[str, Any], preview: Preview) -> None:
    tables = {
        "members": "members",
        "teams": "teams",
        "players": "players",
        "seasons": "seasons",
        "matches": "matches",
        "corrections": "revisions",
        "news": "news",
    }
    preview.totals = {key: archive.count(table) for key, table in tables.items()}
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


def _ask_who(job: Job, members: list[dict[str, Any]]) -> int | None:
    """Ask which member the uploader is, and return that member's place in the archive, from 0."""
    options = {NEW_MEMBER: _("None of them: add me as a new member")}
    options |= {str(each["id"]): each["name"] for each in sorted(members, key=lambda m: m["name"].casefold())}
    help = _("Either way, you become a commissioner of the league.")
    own_name = job.commissioner_name().casefold()
    usual = next((str(each["id"]) for each in members if each["name"].casefold() == own_name), NEW_MEMBER)
    answer = job.asker.ask("member", _("Which of its members are you?"), options, usual, help=help)
    return None if answer in (None, NEW_MEMBER) else int(answer or 0) - 1


def save(job: Job, arrival: Arrival, report: Progress) -> League:
    def save_named(league: League) -> None:
        league.name, league.slug = arrival.name or league.name, job.slug
        save_new(league)

    league = loading.load(arrival.archive, save_named, part_of(report, 0, _LOADING_SHARE))
    if fault := verifying.first_fault(league, lambda: report(_LOADING_SHARE)):
        raise arrival.archive.faulty(fault)
    freeze_imported(league)
    if any("began_at" not in row for _number, row in arrival.archive.rows("seasons")):
        date_from_first_release(league)
    if job.user and arrival.member is None:
        name = _free_name(league, job.commissioner_name())
        league.members.create(user=job.user, name=name, is_commissioner=True)
    elif job.user and arrival.member is not None:
        member = league.members.order_by("pk")[arrival.member]
        member.user, member.is_commissioner = job.user, True
        member.save()
    season_changed.send(League, access=Access(league))
    return league


def _free_name(league: League, wanted: str) -> str:
    taken = {name.casefold() for name in league.members.values_list("name", flat=True)}
    names = (wanted if number == 1 else f"{wanted[:54]} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


ARCHIVE = Importer(gettext_lazy("A Torshov league archive"), True, recognises, plan, save)
