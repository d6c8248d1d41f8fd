"""A new league from a dump of a NAFLM or OBBLM database."""

from django.utils.translation import gettext as _

from leagues.models import League
from rulebook.errors import RuleError
from rulebook.text import counting_in, listing
from transfer.importers.job import Job, Plan, Progress
from transfer.importers.naflm_writing import Writer
from transfer.naflm import edition, news, packing, players, reading, seasons, source
from transfer.naflm.game_data import GameData
from transfer.naflm.teams import Squads
from transfer.preview import Preview
from transfer.uploads import Upload

MAKES_LEAGUE = True


def recognises(files: list[Upload]) -> bool:
    return any(packing.looks_like_sql(each) for each in files)


def plan(job: Job) -> Plan:
    if len(job.files) > 1:
        raise RuleError("one_file", _("A NAFLM league comes from one dump, with no other files."), "files")
    preview = Preview()
    found = _source(job, preview)
    book = edition.chosen_edition(found.tables, preview, job.answers) if found else None
    if found is None or book is None:
        preview.counts = {_("Leagues"): 1}
        return Plan(preview, _not_ready)
    with counting_in(book.money):
        tournaments = seasons.tournaments(found, preview, job.answers)
        game = GameData(found, book, preview, job.answers)
        squads = Squads(found, game, preview, job.answers)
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
    writer = Writer(job, found, rules, squads.by_id, tournaments, stories)
    return Plan(preview, writer.write, found.identity)


def _source(job: Job, preview: Preview) -> source.Source | None:
    upload = job.files[0]
    sql = packing.sql_in(upload)
    prefixes = reading.prefixes_in(sql) or [""]
    if len(prefixes) > 1:
        label = _("The dump holds several sites. What do the names of this one's tables begin with?")
        options = {each or "-": each or _("Nothing") for each in prefixes}
        if (answer := preview.ask(job.answers, "prefix", label, options)) is None:
            return None
        prefixes = [answer.strip("-")]
    try:
        return source.chosen_league(reading.read(sql, prefixes[0]), preview, job.answers)
    except RuleError as error:
        raise upload.refusal(error.code, error.message) from None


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


def _not_ready(report: Progress) -> League:
    raise AssertionError("A preview with an open question is never carried out.")
