"""Taking a finished import of results back."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Visitor
from competitions.models import Bye, Competition, Entrant, Season, Stage
from competitions.services import history, seeding
from import_export.models import Import
from import_export.results import records, tidying
from import_export.results.built_on import obstacles
from import_export.results.records import EarlierMatch
from import_export.teams import replacing
from leagues.access import Access
from leagues.locking import as_commissioner
from leagues.models import LogEntry
from matches.models import Match
from matches.services import history as match_history
from rulebook.errors import WrongMoment
from rulebook.messages import message
from teams.services import history as team_history
from teams.services.history import KnownTeam

MOST_LISTED = 6


def take_back(visitor: Visitor, row: Import) -> Import:
    """Take back all of an import, or none of it. Asking again does nothing."""
    if row.league_id is None:
        raise _cannot()
    with as_commissioner(visitor, row.league_id) as access:
        row.refresh_from_db()
        if row.state == Import.State.TAKEN_BACK:
            return row
        if row.made_its_league:
            refusal = _("This import made the league, so it is taken back by deleting that league: {link}")
            link = settings.SITE_URL + reverse("delete_league", args=[access.league.slug])
            raise WrongMoment("nothing_to_take_back", refusal.format(link=link))
        if not row.can_be_taken_back:
            raise _cannot()
        if found := obstacles(row, access.league):
            named = (
                found if len(found) <= MOST_LISTED else [*found[:MOST_LISTED], _("There is more besides.")]
            )
            refusal = _("This import cannot be taken back, as other things rest on it. {causes}")
            raise WrongMoment("import_built_on", refusal.format(causes=" ".join(named)))
        row.state = Import.State.TAKEN_BACK
        row.save(update_fields=["state"])
        _undo(access, row)
        access.log(
            LogEntry.Kind.LEAGUE, message("import_taken_back", files=str(row), counts=row.preview.counted)
        )
        match_history.announce(access)
    return row


def _cannot() -> WrongMoment:
    message = _("Only a finished import of results that added something can be taken back.")
    return WrongMoment("nothing_to_take_back", message)


def _undo(access: Access, row: Import) -> None:
    league, undo = access.league, records.Undo.model_validate(row.undo)
    earlier = {
        pk: EarlierMatch.model_validate(was)
        for pk, was in row.games.filter(before__isnull=False).values_list("match", "before")
    }
    touched = Stage.objects.filter(fixtures__match__in=row.games.values("match")).values_list("pk", flat=True)
    stages = {
        *touched,
        *(each.stage for each in earlier.values()),
        *row.entrants.values_list("stage", flat=True),
    }
    tidying.rename(league, undo.team_names, undo.season_names)
    match_history.delete(league.matches.filter(pk__in=row.games.filter(before__isnull=True).values("match")))
    _make_fixtures_again({pk: was for pk, was in earlier.items() if not was.sheet})
    if played := {pk: was for pk, was in earlier.items() if was.sheet}:
        _give_results_back(access, row, played)
    entrants = Entrant.objects.in_bulk(entrant for entrant, _round in undo.byes)
    byes = Bye.objects.bulk_create(
        Bye(entrant_id=pk, round=round) for pk, round in undo.byes if pk in entrants
    )
    for bye in byes:
        bye.imports.set(bye.entrant.imports.all())
    ended = Season.objects.filter(pk__in=undo.ended)
    Entrant.objects.filter(stage__season__in=ended).update(
        final_figures=None, final_name="", final_coach=None
    )
    ended.update(final_rules=None, reopened_rules=None, has_ended=False)
    # In this order, since each protects rows of those after it from being deleted by accident.
    row.awards.all().delete()
    row.byes.all().delete()
    tidying.without_games(row.entrants.all()).delete()
    row.stages.all().delete()
    row.seasons.all().delete()
    Competition.objects.filter(season__league=league, stages=None).delete()
    replacing.put_back(access, undo.rosters)
    row.teams.all().delete()
    for coach in row.coaches.all():
        # One who has had a login is in the audit log, and stays.
        tidying.delete_unless_used(coach)
    seeding.close_gaps(stages)
    seasons = list(Season.objects.filter(stages__in=stages).distinct())
    tidying.arrange(league, seasons)
    tidying.freeze_again(league, seasons)


def _make_fixtures_again(earlier: dict[int, EarlierMatch]) -> None:
    fixtures = list(Match.objects.filter(pk__in=earlier, status=Match.Status.CONFIRMED))
    for match in fixtures:
        match.needs_winner, match.kick_off_at = earlier[match.pk].needs_winner, earlier[match.pk].kick_off_at
    match_history.remove_results(fixtures)


def _give_results_back(access: Access, row: Import, earlier: dict[int, EarlierMatch]) -> None:
    """Restore the results that the import changed.

    A match that was removed comes back under its old id, and so belongs to its own import again.
    """
    league, stages = access.league, Stage.objects.in_bulk({each.stage for each in earlier.values()})
    first = league.imports.filter(state=Import.State.DONE, games__match__in=earlier).last()
    with records.noting_what_is_made(first or row, league):
        teams, matches, games = league.teams.in_bulk(), league.matches.in_bulk(earlier), []
        members = team_history.coaches(access, {side.coach for was in earlier.values() for side in was.sides})
        for pk, was in earlier.items():
            assert was.sheet
            assert was.played_at
            for side, own in zip(was.sides, (was.sheet.home, was.sheet.away), strict=True):
                if side.team not in teams:
                    gone = KnownTeam(own.name, members[side.coach], own.team.race)
                    teams[side.team] = team_history.teams(access, [gone])[own.name]
            match = matches.get(pk) or Match(pk=pk)
            match.round, match.occasion = was.round, was.occasion
            home, away = (teams[side.team] for side in was.sides)
            coaches = tuple(members[side.coach] for side in was.sides)
            games.append(
                history.PastMatch(
                    stages[was.stage],
                    home,
                    away,
                    was.played_at,
                    was.sheet,
                    replaces=match,
                    keeps_its_place=True,
                    coaches=coaches,
                )
            )
        history.record(access, games)
