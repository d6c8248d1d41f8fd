"""A new league from a dump of a NAFLM or OBBLM database."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from import_export.files.uploads import Upload
from import_export.jobs.encodings import USUAL, with_encoding
from import_export.jobs.importer import Importer, Job, Plan
from import_export.naflm import edition, news, packing, players, reading, reducing, seasons, source
from import_export.naflm.game_data import GameData
from import_export.naflm.saving import Site, save
from import_export.naflm.teams import Squads
from rulebook.errors import RuleError
from rulebook.text import counting_in, listing


def recognises(files: list[Upload]) -> bool:
    return any(packing.looks_like_sql(each) for each in files)


def keep(files: list[Upload]) -> list[Upload]:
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
    """Puts the file's name before the cause."""
    try:
        yield
    except RuleError as error:
        raise upload.refusal(error.code, error.message) from None


def plan(job: Job) -> Plan[Site] | None:
    preview = job.asker.preview
    found = _source(job)
    book = edition.chosen_edition(found.tables, job.asker) if found else None
    if found is None or book is None:
        preview.counts = {_("Leagues"): 1}
        return None
    with counting_in(book.money):
        tournaments = seasons.tournaments(found, job.asker)
        game = GameData(found, book, job.asker)
        squads = Squads(found, game, job.asker)
        rules = game.rules({"table": tournaments[-1].scoring} if tournaments else {})
        squads.compare(rules)
    stories = news.stories(found)
    preview.counts = {
        _("Leagues"): 1,
        _("Coaches"): len(found.coach_names),
        _("Teams"): len(found.teams),
        _("Players"): len(found.players),
        _("Seasons"): len(tournaments),
        _("Matches"): sum(len(each.played) for each in tournaments),
        _("Fixtures"): sum(len(each.unplayed) for each in tournaments),
        _("News"): len(stories),
    }
    preview.notes[:0] = _first_notes(job, found, game) + news.notes(found)
    return Plan(Site(found, rules, squads.by_id, tournaments, stories), found.identity)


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


def _first_notes(job: Job, found: source.Source, game: GameData) -> list[str]:
    text = _("It makes the league {name}. Its coaches have no logins until you invite them from Members.")
    notes = [text.format(name=found.name)]
    if table := found.tables.open_end:
        text = _(
            "The dump has no closing line, so it may be cut off. It ends in the table “{table}”. Check the "
            "counts against the old site before you rely on them."
        )
        notes.insert(0, text.format(table=table))
    own = job.commissioner_name()
    if own.casefold() in (name.casefold() for name in found.coach_names.values()):
        notes.append(_("The coach {name} has your name, and is taken to be you.").format(name=own))
    if game.carried_over:
        text = _("Added to the league's rules from the dump: {names}.")
        notes.append(text.format(names=listing(dict.fromkeys(game.carried_over))))
    waiting = [
        each for each in found.players.values()
        if each.type == players.JOURNEYMAN and not each.date_sold and found.injury(each.status) != "dead"
    ]  # fmt: skip
    if waiting:
        text = _("{count} journeymen who were neither hired nor fired leave. A match brings its own.")
        notes.append(text.format(count=len(waiting)))
    return notes


NAFLM = Importer(gettext_lazy("A NAFLM database dump"), True, recognises, plan, save, keep)
