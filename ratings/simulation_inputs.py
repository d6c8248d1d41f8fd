"""Choosing the stages that get a forecast, and gathering each one's simulation input."""

from collections import Counter
from math import log

from django.db.models import Count

from competitions import queries
from competitions.models import LATEST_SEASON_FIRST, Fixture, Stage, by_team
from competitions.standings import games, tables
from leagues.models import League
from matches.models import Match
from ratings.models import Prediction
from rulebook.forecast import effort
from rulebook.forecast.simulation_input import SimulationInput, Terms, Unplayed
from rulebook.ratings.handicaps import scale_of
from rulebook.season.games import TeamKey

_TO_PLAY = [status for status in Match.Status if status != Match.Status.CONFIRMED]
#: This is coarse enough that a game elsewhere in the league seldom has the stage simulated again.
_DECIMALS = 2


def stages_to_forecast(league: League) -> dict[int, int]:
    """Return the seasons to simulate for each stage whose every remaining fixture is known.

    Those are round robins, and a Swiss stage in its last round. The latest season's come first.
    """
    running = Stage.objects.filter(
        season__league=league, season__final_rules=None, format__in=["round_robin", "swiss"]
    )
    stages = list(running.annotate(teams_in=Count("entrants")).order_by(*LATEST_SEASON_FIRST, "id"))
    sizes = {}
    progress = queries.progress_of(stages)
    for stage in stages:
        own = progress[stage.pk]
        if own.played < own.booked and (
            stage.format == "round_robin" or own.last_round == stage.settings.rounds
        ):
            sizes[stage.pk] = effort.size_of(own.booked, stage.teams_in)
    return effort.share_out(sizes)


def of_stage(stage: Stage) -> SimulationInput:
    entrants = list(tables.entrants([stage]))
    played = games.for_table(stage, entrants, games.played([stage])[stage.pk], None)
    places, done = by_team(entrants), {game.key for game in played}
    points_per_log_odds = scale_of(stage.season.rules.rating) / log(10)
    predictions = {each.match_id: each for each in Prediction.objects.filter(match__fixture__stage=stage)}
    fixtures = {each.match_id: each for each in stage.fixtures.filter(match__status__in=_TO_PLAY)}
    unplayed = []
    doubts: dict[TeamKey, float] = {}
    for match in queries.fixtures_of(stage).filter(status__in=_TO_PLAY):
        home, away = (side.team for side in match.both_sides)
        # The queries are not of one moment. Whatever changed between them has queued this stage again.
        if match.pk in done or match.pk not in fixtures or not {home.pk, away.pk} <= places.keys():
            continue
        fixture, keys = fixtures[match.pk], (places[home.pk].team_id, places[away.pk].team_id)
        outlook = predictions[match.pk].outlook_for(home.pk, away.pk) if match.pk in predictions else None
        expected = outlook.expected(home.current_value, away.current_value) if outlook else 0.5
        terms = _terms(fixture, home.pk), _terms(fixture, away.pk)
        unplayed.append(Unplayed(*keys, round(expected, _DECIMALS), *terms, fixture.decides_place))
        for key, rating in zip(keys, outlook.teams if outlook else (), strict=False):
            doubts[key] = round((rating.deviation or 0) / points_per_log_odds, _DECIMALS)
    counts = Counter(side.team for game in played for side in (game.home, game.away))
    counts.update(team for game in unplayed for team in (game.home, game.away))
    return SimulationInput(
        tables.scoring_of(stage), tables.figures_of(stage, entrants, counts), played, unplayed, doubts
    )


def _terms(fixture: Fixture, team_id: int) -> Terms:
    return Terms(team_id in fixture.jokers, tuple(sorted(fixture.own_points.items())))
