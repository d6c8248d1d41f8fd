"""The plan for a later dump of a league that was imported before."""

from django.db import connection
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from import_export.jobs.importer import Job
from import_export.models import Import
from import_export.naflm import known_games, known_teams, news, previews, scoring, seasons
from import_export.naflm.changes import Changes, compare
from import_export.naflm.game_data import GameData
from import_export.naflm.origins import Origins
from import_export.naflm.source import Source
from import_export.naflm.teams import Squads
from infrastructure.waiting import locked_row
from leagues.access import access_to
from leagues.models import League
from leagues.zone_and_currency import in_zone_and_currency


def league_made_from(source: Source, job: Job) -> League | None:
    """Return the uploader's league that an earlier dump made, if any.

    Other people's leagues stay their secret, and an address of its own asks for a copy.
    """
    made = League.objects.filter(imports__identity__in=source.identities, imports__state=Import.State.DONE)
    if job.slug:
        made = made.filter(slug=job.slug)
    if job.user:
        made = made.filter(members__user=job.user).order_by("-members__is_commissioner", "pk")
    league = made.first()
    # A plan that is made in a transaction is about to be saved, so the league must stay as it is read.
    return locked_row(League, league.pk) if league and connection.in_atomic_block else league


def plan(job: Job, source: Source, league: League) -> Changes | None:
    asker, book = job.asker, league.rules
    if job.user and not access_to(league, job.user).is_commissioner:
        text = _(
            "This league has been imported already, as {name} ({slug}). Only its commissioners can update it."
        )
        asker.problem(text.format(name=league.name, slug=league.slug))
        return None
    if ("pa" in book.characteristics) != source.tables.has_passing:
        text = _("{name} was imported under other rules than this dump's, so the dump cannot update it.")
        asker.problem(text.format(name=league.name))
        return None
    stored = _dumps_of(league).exclude(origins=None).values_list("origins", flat=True).last()
    origins = Origins.model_validate(stored or {})
    asker.remembered = {f"naflm {key}": answer for key, answer in earlier_answers(league).items()}
    with in_zone_and_currency(league):
        tournaments = seasons.tournaments(source, league.book, asker)
        teams = known_teams.recognise(source, league, origins, asker)
        if any(each.key.startswith("team.") for each in asker.preview.unanswered):
            # Until then, those teams' games would seem to have vanished.
            return None
        games = known_games.recognise(source, tournaments, league, teams.teams, origins, asker)
        game = GameData(source, book, asker)
        squads = Squads(source, game, asker, teams.players)
        counters = {
            key: each for key, each in scoring.counters(tournaments).items() if key not in book.counters
        }
        rules, stories = game.rules({"counters": counters}), _new_stories(source, league, origins)
        changes = Changes(source, rules, squads.by_id, tournaments, stories, league, origins, teams, games)
        compare(changes, asker)
        previews.describe_update(changes, asker.preview, league)
    return changes


def _dumps_of(league: League) -> QuerySet[Import]:
    return league.imports.filter(kind="naflm", state=Import.State.DONE).order_by("pk")


def earlier_answers(league: League) -> dict[str, str]:
    """Return earlier imports' answers by each question's key, which is all that the first release stored."""
    found: dict[str, str] = {}
    for answers in _dumps_of(league).values_list("answers", flat=True):
        found |= answers
    return found


def _new_stories(source: Source, league: League, origins: Origins) -> list[news.Story]:
    """Return the news that the league lacks.

    The first release stored no origins, so its news is told by the time or the text.
    """
    posts = [] if origins.teams else list(league.posts.values_list("at", "title", "body"))
    times, texts = {at for at, _title, _body in posts}, {(title, body) for _at, title, body in posts}
    return [
        each
        for each in news.stories(source)
        if each.key not in origins.news
        and (each.title, each.body) not in texts
        and not (each.at and known_games.aware(each.at) in times)
    ]
