"""A league's matches, as a rating system sees them."""

from collections.abc import Hashable
from datetime import date
from typing import NamedTuple

from django.db.models import Count, FilteredRelation, Q
from django.db.models.functions import Coalesce

from competitions.models import Entrant, Stage
from leagues.models import League
from matches.models import Match
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.ratings.system import Contender, Pairing, Result

_SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
_OF_A_SIDE = ("team_id", "coach_id", "value", "touchdowns", "casualties", "outcome")


class Games(NamedTuple):
    """Holds a league's played and coming games, as a rating system takes them."""

    #: These are in the order of play, each with its match's id.
    played: list[tuple[int, Pairing, Result]]
    coming: list[tuple[int, Pairing]]
    #: These are the teams as they are today, by id.
    teams: dict[Hashable, Contender]


def of_league(league: League) -> Games:
    """Return the league's games for rating.

    Friendlies and games that were not played say nothing of skill, and are left out.
    """
    matches = league.matches.annotate(
        **{
            f"at_{role}": FilteredRelation("sides", condition=Q(sides__role=role))
            for role in ("home", "away")
        },
    )
    # One query, so that it is one moment's results.
    rows = list(
        matches.order_by("played_at", "id").values_list(
            "id", "status", "result", "is_friendly", "conceder", "played_at", "fixture__stage",
            *(f"at_{role}__{name}" for role in ("home", "away") for name in _OF_A_SIDE),
        )
    )  # fmt: skip
    teams: dict[Hashable, Contender] = {
        key: Contender(coach, race, key, value)
        for key, coach, race, value in league.teams.values_list("pk", "coach_id", "race", "current_value")
    }
    # An imported team may have been of another race in an earlier season.
    imported = league.matches.filter(is_imported=True)
    races = {
        (match_id, role): race
        for role in ("home", "away")
        for match_id, race in imported.values_list("pk", f"{role}_race")
        if race != PLACEHOLDER_RACE
    }
    fields, zone, games = _fields(league), league.zone, Games([], [], teams)
    rated_kinds = {kind.key for kind in league.rules.results.values() if kind.played}
    to_come = []
    for match_id, status, kind, is_friendly, conceder, played_at, stage, *sides in rows:
        (
            home,
            home_coach,
            home_value,
            scored,
            caused,
            outcome,
            away,
            away_coach,
            away_value,
            conceded,
            suffered,
            _,
        ) = sides
        if home not in teams or away not in teams:
            continue
        if status != Match.Status.CONFIRMED:
            to_come.append((match_id, teams[home], teams[away], fields.get(stage, 2)))
        elif kind in rated_kinds and not is_friendly:
            pairing = Pairing(
                Contender(home_coach, races.get((match_id, "home"), teams[home].race), home, home_value),
                Contender(away_coach, races.get((match_id, "away"), teams[away].race), away, away_value),
                played_at.astimezone(zone).toordinal(),
                fields.get(stage, 2),
            )
            # A shoot-out is only dice.
            score = 0.5 if scored == conceded and not conceder else _SCORES[outcome]
            games.played.append((match_id, pairing, Result(score, scored, conceded, caused, suffered)))
    # As if played on the day of the latest game, so that the result does not depend on when the run was.
    day = games.played[-1][1].day if games.played else date.min.toordinal()
    games.coming.extend(
        (match_id, Pairing(home, away, day, field)) for match_id, home, away, field in to_come
    )
    return games


def _fields(league: League) -> dict[int, int]:
    """Return the number of coaches in each stage's competition, by stage id."""
    entrants = Entrant.objects.filter(stage__season__league=league).order_by()
    count = Count(Coalesce("final_coach", "team__coach"), distinct=True)
    coaches = dict(entrants.values_list("stage__competition").annotate(size=count))
    stages = Stage.objects.filter(season__league=league).values_list("pk", "competition_id")
    return {stage: max(coaches.get(competition, 0), 2) for stage, competition in stages}
