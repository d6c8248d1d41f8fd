import json
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.core.validators import validate_slug
from django.db import transaction
from django.utils.text import slugify

from import_export.files import uploads
from import_export.jobs import command_line, registry, run
from import_export.jobs.asking import Asker
from import_export.jobs.preview import Preview
from import_export.models import Import
from leagues.access import Access
from leagues.locking import locked
from leagues.models import League, LogEntry, Member
from leagues.services.leagues import RESERVED_SLUGS, found
from leagues.services.members import new_invitation
from rulebook import loader
from rulebook.errors import RuleError
from rulebook.messages import message
from rulebook.text import listing


class Command(BaseCommand):
    help = "Imports results, teams, a NAFLM dump or a league archive. All of it comes in, or none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
        parser.add_argument(
            "--league", default="", metavar="SLUG", help="the league to add to, or the address of a new one"
        )
        parser.add_argument("--dry-run", action="store_true", help="show the preview, and change nothing")
        parser.add_argument(
            "--kind", default="", help=f"{listing(registry.IMPORTERS)} (default: by the content)"
        )
        parser.add_argument(
            "--ruleset", default=loader.SHIPPED[0], metavar="ID",
            help="for a league that is started for results or teams (default: %(default)s)",
        )  # fmt: skip
        parser.add_argument(
            "--answer", action="append", default=[], metavar="KEY=VALUE", help="to a question of the preview"
        )
        parser.add_argument("--json", action="store_true", help="print JSON for programs")

    def handle(self, *args: Any, **options: Any) -> None:
        files = [uploads.from_path(path) for path in _with_roster_file(options["files"])]
        uploads.check_together(files)
        row = Import(
            kind=registry.kind_of(files, options["kind"]),
            file_names=[each.name for each in files],
            answers=dict(map(command_line.answer_in, options["answer"])),
        )
        slug = _checked(options["league"])
        call_command("migrate", verbosity=0)
        with transaction.atomic(), ExitStack() as held:
            access, is_new = None, False
            if not registry.IMPORTERS[row.kind].makes_league:
                league, is_new = _league(slug, files[0].name, options["ruleset"])
                row.league = held.enter_context(locked(league.pk))
                access = Access(row.league, _commissioner(league))
            job = held.enter_context(run.job_for(row, files, access, slug))
            if is_new:
                job.asker.note(f"A league is started for this, under the {options['ruleset']} rules.")
                run.is_to_be_public(job.asker)
            plan = run.plan(job)
            if not options["dry_run"]:
                command_line.require_clear(job.asker.preview)
                run.carry_out(job, plan)
            held.close()
            is_kept = not options["dry_run"] and not job.asker.preview.changes_nothing
            # A league that was started only for the preview goes again.
            transaction.set_rollback(not is_kept and (is_new or access is None))
        self._report(job.asker, row.league if is_kept else None, options)
        if job.asker.preview.problems:
            run.require_ready(job.asker.preview)

    def _report(self, asker: Asker, league: League | None, options: dict[str, Any]) -> None:
        preview = asker.preview.shortened().model_copy(update={"notes": command_line.notes_of(asker)})
        link = _invitation_link(league) if league else None
        if options["json"]:
            described = {"league": league and league.slug, "invitation": link, **preview.model_dump()}
            self.stdout.write(json.dumps(described, indent=2))
            return
        for line in _lines(preview, with_detail=options["dry_run"]):
            self.stdout.write(line)
        if league:
            self.stdout.write(f"Imported into {league.name} ({league.slug}): {listing(preview.counted)}.")
        elif preview.changes_nothing and preview.is_ready:
            self.stdout.write("There is nothing new to import.")
        else:
            self.stdout.write(
                f"Nothing was changed. It would add: {listing(preview.counted) or 'nothing yet'}."
            )
        if link:
            self.stdout.write(f"Whoever opens this link first becomes its commissioner: {link}")


def _with_roster_file(paths: list[Path]) -> list[Path]:
    """Add the `NAME.roster.xml` that lies beside a lone `NAME.team.xml` of FUMBBL's."""
    beside = paths[0].with_name(paths[0].name.replace(".team.", ".roster.")) if paths[0].name else paths[0]
    return [*paths, beside] if len(paths) == 1 and beside != paths[0] and beside.is_file() else paths


def _checked(slug: str) -> str:
    try:
        validate_slug(slug or "none")
    except ValidationError:
        raise RuleError("invalid", "--league takes letters, digits and hyphens.") from None
    if slug in RESERVED_SLUGS or len(slug) > 70:
        raise RuleError("invalid", f"A league cannot have the address “{slug}”.")
    return slug


def _league(asked_for: str, file_name: str, ruleset: str) -> tuple[League, bool]:
    """Return the league that was asked for or is named after the file, and whether it had to be started."""
    name = asked_for or Path(file_name).stem[:60]
    slug = asked_for or slugify(name)
    slug = "league" if slug in ("", *RESERVED_SLUGS) else slug
    if league := League.objects.filter(slug=slug).first():
        if not asked_for and not league.imports.filter(user=None).exists():
            raise RuleError("league_needed", f"Say which league to add to, such as --league {slug}.")
        return league, False
    league = League(name=name[:60], slug=slug)
    found(league, loader.load(ruleset), "Commissioner")
    Access(league).log(LogEntry.Kind.LEAGUE, message("league_founded"))
    return league, True


def _commissioner(league: League) -> Member:
    return league.members.filter(is_commissioner=True).earliest("pk")


def _invitation_link(league: League) -> str | None:
    if league.members.filter(is_commissioner=True, user__isnull=False).exists():
        return None
    return settings.SITE_URL + new_invitation(league, _commissioner(league)).get_absolute_url()


def _lines(preview: Preview, with_detail: bool) -> Iterator[str]:
    for table in preview.tables if with_detail else []:
        yield from [table.title, *("  " + " | ".join(row) for row in [table.columns, *table.rows])]
    for each in preview.questions if with_detail else []:
        answer = "?" if each.answer is None else each.options.get(each.answer, each.answer)
        yield f"{each.full_label} [{answer}] {command_line.how_to_answer(each)}"
    yield from (f"Note: {line}" for line in preview.notes)
    yield from (f"Problem: {line}" for line in preview.problems)
