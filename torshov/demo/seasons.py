"""The demo's two seasons: one that is finished, and one with divisions and a cup under way."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from random import Random

from django.utils import timezone

from accounts.models import User
from competitions import queries
from competitions.models import Stage
from competitions.services import divisions, draws, entries, finishing, scoring, stages
from competitions.services.stages import NewStage
from competitions.standings import tables
from leagues.models import League
from matches.models import Match
from matches.services import confirming, scheduling, submitting, timing
from ratings.services.runs import recalculate_now
from rulebook.match.sheet import SIDES
from rulebook.season.formats import Settings
from rulebook.season.qualifying import Feed
from rulebook.season.windows import Schedule
from teams.models import Team
from torshov.demo import playing, spending

SWISS_ROUNDS = 3
ROUNDS_PLAYED = 3


@dataclass
class DemoCommissioner:
    """Plays the demo's commissioner, who reports every match."""

    user: User
    league: League
    random: Random
    strength: dict[int, float]

    def draw(self, stage: Stage) -> None:
        draws.draw(self.user, stage, draws.Draw(seed=self.random.randrange(1000)))

    def report(self, match: Match, ago: timedelta, finish: bool = True) -> None:
        scheduling.open_match(self.user, match, timezone.now() - ago)
        playing.pre_match(self.user, match, self.random)
        home, away = (self.strength[side.team_id] ** 2 for side in match.both_sides)
        playing.play(
            self.user, match, self.random, self.random.randint(6, 11) if finish else 4, home / (home + away)
        )
        if finish:
            submitting.submit(self.user, match, playing.ending(match, self.random))

    def play(self, matches: Iterable[Match], days_ago: int) -> None:
        for match in matches:
            self.report(match, timedelta(days=days_ago, minutes=self.random.randint(0, 2000)))
            confirming.confirm(self.user, match)
            for role in SIDES:
                spending.post_match(self.user, match, role, self.random)
        recalculate_now(self.league)


def _round(stage: Stage, number: int) -> list[Match]:
    return list(queries.fixtures_of(stage).filter(round=number))


def autumn(director: DemoCommissioner, teams: list[Team]) -> list[int]:
    """Play a Swiss stage and its play-offs, and return the teams in the order of the Swiss."""
    user = director.user
    new = NewStage(
        name="Autumn Season",
        format="swiss",
        settings=Settings(rounds=SWISS_ROUNDS),
        teams=[team.pk for team in teams],
    )
    season = stages.create_season(user, director.league, new)
    swiss = stages.update_stage(user, season.stage, {"name": "Swiss"})
    new = NewStage(name="Play-offs", format="knock_out", feeds=[Feed(stages=[swiss.pk], last=4)])
    play_offs = stages.add_stage(user, swiss.competition, new)
    for number in range(1, SWISS_ROUNDS + 1):
        director.draw(swiss)
        director.play(_round(swiss, number), 84 - 7 * number)
    director.draw(entries.fill(user, play_offs))
    for number in (1, 2):
        director.play(_round(play_offs, number), 63 - 7 * number)
    podium = [each.team.pk for each in tables.table(play_offs)[:3]]
    finishing.finish(user, season, finishing.SeasonChange(podium=podium, heal=True))
    return [each.team.pk for each in tables.table(swiss)]


def winter(director: DemoCommissioner, order: list[int], own: Team) -> Stage:
    """Play the current season, and return the demo coach's division.

    That coach's next match is left unplayed.
    """
    user, today = director.user, director.league.today
    season = stages.create_season(user, director.league, NewStage(name="Winter Season", teams=order))
    scoring.change_scoring(user, season.stage, {"jokers": 1})
    parts = divisions.split(user, season.stage, divisions.Split(into="divisions", count=2, exchanged=2))
    weekly = Schedule(starts_on=today - timedelta(days=7 * ROUNDS_PLAYED + 3), days_per_round=7)
    stages.set_schedule(user, parts[0], weekly, for_all_groups=True)
    new = NewStage(name="Frost Cup", format="knock_out", settings=Settings(third_place=True), teams=order)
    cup = stages.add_competition(user, season, new)
    stages.set_schedule(user, cup, Schedule(starts_on=today - timedelta(days=20), days_per_round=18))
    for stage in (*parts, cup):
        stage.refresh_from_db()
        director.draw(stage)
    for number in range(1, ROUNDS_PLAYED + 1):
        director.play(
            [match for part in parts for match in _round(part, number)], 7 * (ROUNDS_PLAYED + 1 - number)
        )
        if number == 2:
            director.play(_round(cup, 1), 10)
    director.play([match for match in _round(cup, 2) if own.coach_id not in match.coach_ids][:1], 3)
    _tonight(director, [match for part in parts for match in _round(part, ROUNDS_PLAYED + 1)], own)
    return next(part for part in parts if part.entrants.filter(team=own).exists())


def _tonight(director: DemoCommissioner, matches: list[Match], own: Team) -> None:
    """Leave one match being played, one waiting for confirmation, and one with its time agreed."""
    live, waiting, agreed, *_rest = [match for match in matches if own.coach_id not in match.coach_ids]
    director.report(live, timedelta(hours=1), finish=False)
    director.report(waiting, timedelta(days=1))
    evening = datetime.combine(director.league.today + timedelta(days=2), time(19))
    timing.propose_kick_off(director.user, agreed, timing.KickOff(at=evening))
