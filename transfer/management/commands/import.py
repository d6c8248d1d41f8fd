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

from leagues.access import Access, locked
from leagues.models import League, LogEntry, Member
from leagues.services.leagues import RESERVED_SLUGS, found
from leagues.services.members import new_invitation
from rulebook import loader
from rulebook.errors import RuleError
from rulebook.text import listing
from transfer import uploads
from transfer.importers import kinds
from transfer.importers.job import Job
from transfer.models import Import
from transfer.preview import Preview, Question, answer_in, unused_answers
from transfer.services import planning

LISTED_OPTIONS = 12


class Command(BaseCommand):
    help = "Imports results, teams, a NAFLM dump or a league archive. All of it comes in, or none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
        parser.add_argument(
            "--league", default="", metavar="SLUG", help="the league to add to, or the address of a new one"
        )
        parser.add_argument("--dry-run", action="store_true", help="show the preview, and change nothing")
        parser.add_argument("--kind", default="", help=f"{listing(kinds.names())} (default: by the content)")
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
        kind, slug = options["kind"] or kinds.kind_of(files), _checked(options["league"])
        answers = dict(map(answer_in, options["answer"]))
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            preview, league = _import(
                kind, Job(files, answers, slug=slug), options["ruleset"], options["dry_run"]
            )
            # A league that was started only for the preview goes again.
            transaction.set_rollback(league is None)
        self._report(preview.shortened(), league, options)
        if preview.problems:
            planning.require_ready(preview)

    def _report(self, preview: Preview, league: League | None, options: dict[str, Any]) -> None:
        link = _invitation_link(league) if league else None
        if options["json"]:
            described = {"league": league and league.slug, "invitation": link, **preview.model_dump()}
            self.stdout.write(json.dumps(described, indent=2))
            return
        for line in _lines(preview, with_detail=options["dry_run"]):
            self.stdout.write(line)
        if league:
            self.stdout.write(f"Imported into {league.name} ({league.slug}): {planning.counted(preview)}.")
        elif preview.adds_nothing and preview.is_ready:
            self.stdout.write("There is nothing new to import.")
        else:
            self.stdout.write(
                f"Nothing was changed. It would add: {planning.counted(preview) or 'nothing yet'}."
            )
        if link:
            self.stdout.write(f"Whoever opens this link first becomes its commissioner: {link}")


def _import(kind: str, job: Job, ruleset: str, is_dry_run: bool) -> tuple[Preview, League | None]:
    """With the league, if anything was added."""
    with ExitStack() as held:
        is_new = False
        if not kinds.importer(kind).MAKES_LEAGUE:
            target, is_new = _league(job, ruleset)
            job = Job(
                job.files, job.answers, Access(held.enter_context(locked(target.pk)), _commissioner(target))
            )
        made = planning.plan(kind, job)
        preview = made.preview
        preview.notes += unused_answers(job.answers, preview.questions)
        if is_new:
            preview.notes.insert(0, f"A league is started for this, under the {ruleset} rules.")
        if is_dry_run:
            return preview, None
        _require_answers(preview)
        if league := planning.carry_out(job, made, lambda share: None):
            names = [each.name for each in job.files]
            league.imports.create(
                kind=kind,
                file_names=names,
                identity=made.identity,
                state=Import.State.DONE,
                stored_preview=preview.shortened().model_dump(),
                footprint=made.stored_footprint,
            )
        return preview, league


def _with_roster_file(paths: list[Path]) -> list[Path]:
    """A lone `NAME.team.xml` of FUMBBL's brings the `NAME.roster.xml` beside it."""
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


def _league(job: Job, ruleset: str) -> tuple[League, bool]:
    """The one asked for, or the one named after the file. It is started if there is none."""
    name = job.slug or Path(job.files[0].name).stem[:60]
    slug = job.slug or slugify(name)
    slug = "league" if slug in ("", *RESERVED_SLUGS) else slug
    if league := League.objects.filter(slug=slug).first():
        if not job.slug and not league.imports.filter(user=None).exists():
            raise RuleError("league_needed", f"Say which league to add to, such as --league {slug}.")
        return league, False
    league = League(name=name[:60], slug=slug)
    found(league, loader.load(ruleset), job.commissioner_name())
    Access(league).log(LogEntry.Kind.LEAGUE, "Founded the league")
    return league, True


def _commissioner(league: League) -> Member:
    return league.members.filter(is_commissioner=True).earliest("pk")


def _invitation_link(league: League) -> str | None:
    if league.members.filter(is_commissioner=True, user__isnull=False).exists():
        return None
    return settings.SITE_URL + new_invitation(league, _commissioner(league)).get_absolute_url()


def _require_answers(preview: Preview) -> None:
    for question in preview.unanswered if not preview.problems else []:
        advice = f"Add {_how_to_answer(question)}. --dry-run lists every question."
        raise RuleError("import_has_questions", f"{question.full_label} {question.help} {advice}")


def _how_to_answer(question: Question) -> str:
    options = [*question.options][:LISTED_OPTIONS] + ["…"] * (len(question.options) > LISTED_OPTIONS)
    return f"--answer '{question.key}={'|'.join(options) or 'TEXT'}'"


def _lines(preview: Preview, with_detail: bool) -> Iterator[str]:
    for table in preview.tables if with_detail else []:
        yield from [table.title, *("  " + " | ".join(row) for row in [table.columns, *table.rows])]
    for each in preview.questions if with_detail else []:
        answer = "?" if each.answer is None else each.options.get(each.answer, each.answer)
        yield f"{each.full_label} [{answer}] {_how_to_answer(each)}"
    yield from (f"Note: {line}" for line in preview.notes)
    yield from (f"Problem: {line}" for line in preview.problems)
