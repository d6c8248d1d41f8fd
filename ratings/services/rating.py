"""One run's work: rating every game from scratch, and storing what came of it."""

from collections.abc import Callable
from dataclasses import dataclass

from leagues.models import League
from matches.models import Match
from ratings import results
from ratings.models import Prediction, Rating, Recalculation
from rulebook.ratings import system_for
from rulebook.ratings.outlook import outlook
from rulebook.ratings.replay import Replay, Step
from rulebook.ratings.system import Estimate

GAMES_BETWEEN_REPORTS = 5000


@dataclass
class Rated:
    """Holds the ratings and predictions of one run, before they are published."""

    games: int
    ratings: list[Rating]
    predictions: list[Prediction]


def rate(run: Recalculation, report: Callable[[int], None]) -> Rated:
    """Rate every game of the league, without writing anything.

    `report` is told the percentage that is done.
    """
    league, replay = run.league, Replay(system_for(run.system))
    played, coming, teams = results.of_league(league)
    for count, game in enumerate(played):
        if count % GAMES_BETWEEN_REPORTS == 0:
            report(25 + 55 * count // len(played))
        replay.play(*game)
    report(80)
    system = replay.system
    ratings = [
        *(
            _rating(run, system.of_team(teams[key]), steps, team_id=key)
            for key, steps in replay.teams.items()
        ),
        *(_rating(run, system.of_coach(key), steps, coach_id=key) for key, steps in replay.coaches.items()),
    ]
    predictions = [
        Prediction(
            match_id=match_id,
            teams=[pairing.home.team, pairing.away.team],
            stored_outlook=outlook(system, pairing).model_dump(mode="json"),
        )
        for match_id, pairing in coming
    ]
    return Rated(len(played), ratings, predictions)


def _rating(run: Recalculation, now: Estimate, steps: list[Step], **subject: object) -> Rating:
    history = [
        (match, day, round(100 * value), deviation and round(100 * deviation), round(100 * change))
        for match, day, value, deviation, change in steps
    ]
    return Rating(
        league_id=run.league_id, run=run, value=now.value, deviation=now.deviation, games=len(steps),
        change=steps[-1].change, stored_history=history, **subject,
    )  # fmt: skip


def publish(league: League, rated: Rated) -> None:
    """Store a run's results, but for what was deleted while it worked. The caller holds the league's lock."""
    teams, members = (set(rows.values_list("pk", flat=True)) for rows in (league.teams, league.members))
    coming = set(league.matches.exclude(status=Match.Status.CONFIRMED).values_list("pk", flat=True))
    league.ratings.all().delete()
    Rating.objects.bulk_create(
        (each for each in rated.ratings if each.team_id in teams or each.coach_id in members), batch_size=100
    )
    Prediction.objects.filter(match__league=league).delete()
    Prediction.objects.bulk_create(each for each in rated.predictions if each.match_id in coming)
