"""The trophies and awards of a finished season. Its matches cannot change until it is reopened."""

from collections.abc import Iterator
from typing import Any

from competitions import queries
from competitions.models import Season, Stage
from competitions.standings.review import SeasonReview
from stats import awards
from stats.models import Game, Honour, NamedPodium
from stats.scope import Scope

PODIUM = 3


def hand_out(season: Season, podium: list[int], **signal: Any) -> None:
    by_table = {
        (each.place, each.team_id)
        for each in _places(season, named=[])
        if each.competition and each.competition.is_main and each.stage is None
    }
    champions = {team for place, team in by_table if place == 1}
    # A podium that only repeats the table is not kept, so that the trophies follow a correction.
    if podium and not (champions == {podium[0]} and by_table >= set(enumerate(podium[:PODIUM], 1))):
        NamedPodium.objects.create(season=season, teams=podium[:PODIUM])
    Honour.objects.bulk_create(due(season))


def take_back(season: Season, **signal: Any) -> None:
    Honour.objects.filter(season=season).delete()


def due(season: Season) -> list[Honour]:
    """Return the trophies and awards that a finished season should have."""
    named = NamedPodium.objects.filter(season=season).values_list("teams", flat=True).first()
    found = list(_places(season, named or []))
    found += [
        Honour(season=season, team_id=win.team, award=win.award.key, player_id=win.player)
        for win in awards.wins(Scope(season.league, season))
    ]
    coaches = dict(
        Game.objects.filter(season=season).order_by("played_at", "match_id").values_list("team", "coach")
    )
    for honour in found:
        honour.coach_id = coaches.get(honour.team_id)
    return found


def _places(season: Season, named: list[int]) -> Iterator[Honour]:
    review = SeasonReview(season)

    def top(stage: Stage, places: int) -> list[tuple[int, int]]:
        is_decided = review.is_over(stage) if stage.format == "knock_out" else review.progress[stage.pk].begun
        rows = [each.row for each in review.tables[stage.pk] if is_decided and not each.row.figures.barred]
        return [(row.rank, int(row.team)) for row in rows if row.rank <= places]

    for last in review.deciding_stages():
        competition = last.competition
        own = [stage for stage in review.stages if stage.competition == competition]
        # Groups with no play-offs have a winner each, and no champion.
        groups = queries.siblings(last) if last.has_siblings and not last.tier else []
        podium = [] if groups else top(last, PODIUM)
        if competition.is_main and named:
            podium = list(enumerate(named, 1))
        for place, team in podium:
            yield Honour(season=season, competition=competition, team_id=team, place=place)
        for stage in groups or [each for each in own if each.tier and each != last]:
            for place, team in top(stage, 1):
                yield Honour(season=season, competition=competition, stage=stage, team_id=team, place=place)
