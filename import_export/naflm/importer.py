"""A league from a dump of a NAFLM or OBBLM database, or an update of it from a later one."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from import_export.files.uploads import Upload
from import_export.jobs.encodings import USUAL, with_encoding
from import_export.jobs.importer import Importer, Job, Plan
from import_export.naflm import (
    edition,
    news,
    packing,
    previews,
    reading,
    reducing,
    scoring,
    seasons,
    source,
    updating,
)
from import_export.naflm.changes import Changes, compare
from import_export.naflm.game_data import GameData
from import_export.naflm.saving import save
from import_export.naflm.teams import Squads
from leagues.models import League
from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.text import counting_in


def recognises(files: list[Upload]) -> bool:
    return any(packing.looks_like_sql(each) for each in files)


def keep(files: list[Upload]) -> list[Upload]:
    """Return the dump without its secrets, to be stored in place of the upload."""
    upload = _only(files)
    sql = packing.sql_in(upload)
    with _refusing(upload):
        return [Upload(upload.name, reducing.reduced(sql))]


def _only(files: list[Upload]) -> Upload:
    if len(files) > 1:
        raise RuleError("one_file", _("A NAFLM league comes from one dump, with no other files."), "files")
    return files[0]


@contextmanager
def _refusing(upload: Upload) -> Iterator[None]:
    """Put the file's name before the cause of any refusal."""
    try:
        yield
    except RuleError as error:
        raise upload.refusal(error.code, error.message) from None


def plan(job: Job) -> Plan[Changes] | None:
    preview, found = job.asker.preview, _source(job)
    if found and (league := updating.league_made_from(found, job)):
        found = _in_earlier_encoding(job, league) or found
        changes, identity = updating.plan(job, found, league), ""
    elif found and (book := edition.chosen_edition(found.tables, job.asker)):
        changes, identity = _new_league(job, found, book), found.identities[0]
    else:
        preview.totals = {"leagues": 1}
        return None
    if table := found.tables.open_end:
        text = _(
            "The dump has no closing line, so it may be cut off. It ends in the table “{table}”. Check the "
            "counts against the old site before you rely on them."
        )
        preview.notes.insert(0, text.format(table=table))
    preview.notes += news.notes(found)
    return Plan(changes, identity, is_update=changes.league is not None) if changes else None


def _in_earlier_encoding(job: Job, league: League) -> source.Source | None:
    """Read the dump again if the league's was another, which could not be known before the league was."""
    asker, earlier = job.asker, updating.earlier_answers(league).get("encoding")
    if not earlier or "encoding" in asker.answers or "encoding" not in asker.asked:
        return None
    asker.answers["encoding"] = asker.asked["encoding"].answer = earlier
    return _source(job)


def _new_league(job: Job, dump: source.Source, book: Ruleset) -> Changes:
    with counting_in(book.money):
        tournaments = seasons.tournaments(dump, book, job.asker)
        game = GameData(dump, book, job.asker)
        squads = Squads(dump, game, job.asker, {})
        table = tournaments[-1].scoring if tournaments else {}
        rules = game.rules({"table": table, "counters": scoring.counters(tournaments)})
        squads.compare(rules)
    changes = Changes(dump, rules, squads.by_id, tournaments, news.stories(dump))
    compare(changes, job.asker)
    previews.describe_new(changes, job.asker.preview, job.commissioner_name())
    return changes


def _source(job: Job) -> source.Source | None:
    upload = _only(job.files)
    sql = packing.sql_in(upload)
    prefixes = reading.prefixes_in(sql) or [""]
    if len(prefixes) > 1:
        label = _("The dump holds several sites. What do the names of this one's tables begin with?")
        options = {each or "-": each or _("Nothing") for each in prefixes}
        if (answer := job.asker.ask("prefix", label, options)) is None:
            return None
        prefixes = [answer.strip("-")]

    def choose_code_page(sample: bytes) -> str:
        chosen = with_encoding([Upload("NAFLM", sample)], job.asker)
        return chosen[0].encoding if chosen and chosen[0].encoding != USUAL else ""

    with _refusing(upload):
        return source.chosen_league(reading.read(sql, prefixes[0], choose_code_page), job.asker)


NAFLM = Importer(gettext_lazy("A NAFLM database dump"), True, recognises, plan, save, keep)
