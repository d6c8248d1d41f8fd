"""Keeping the rows in step with each result. Callers hold the league's lock."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import Count, Q, QuerySet, Sum

from matches.models import Match
from stats import counting
from stats.models import DEEDS, Appearance, Death, Game, PlayerTotal


def follow_result(match: Match, **signal: Any) -> None:
    old = Game.objects.filter(match=match)
    before = list(old.values_list("season", "competition", "appearances__player"))
    if before:
        old.delete()
    rows = store(counting.confirmed().filter(pk=match.pk))
    after = [(each.game.season_id, each.game.competition_id, each.player_id) for each in rows.appearances]
    if not (touched := [each for each in before + after if each[2]]):
        return
    season, competition, _player = touched[0]
    players = {player for _season, _competition, player in touched}
    stale = Q(season=None) | Q(season=season, competition=None) | Q(competition=competition)
    PlayerTotal.objects.filter(stale, player__in=players).delete()
    PlayerTotal.objects.bulk_create(
        total
        for total in totals(match.league_id, Appearance.objects.filter(player__in=players))
        if total.season_id in (None, season) and total.competition_id in (None, competition)
    )


def store(matches: Iterable[Match]) -> counting.Rows:
    """Save the matches' rows and return them. The caller updates the players' totals."""
    rows = counting.Rows()
    for each in map(counting.rows_of, matches):
        rows.games += each.games
        rows.appearances += each.appearances
        rows.deaths += each.deaths
    Game.objects.bulk_create(rows.games)
    Appearance.objects.bulk_create(rows.appearances)
    Death.objects.bulk_create(rows.deaths)
    return rows


def totals(league_id: int, appearances: QuerySet[Appearance]) -> list[PlayerTotal]:
    """Sum appearances for each player by competition, by season and in all time."""
    sums: dict[tuple[str, int | None, int | None], Counter[str]] = defaultdict(Counter)
    by_competition = appearances.values_list("player", "game__season", "game__competition").annotate(
        Count("pk"), *(Sum(deed) for deed in DEEDS)
    )
    for player, season, competition, *figures in by_competition:
        for key in ((player, None, None), (player, season, None), (player, season, competition)):
            sums[key].update(dict(zip(("games", *DEEDS), figures, strict=True)))
    return [
        PlayerTotal(
            league_id=league_id, player_id=player, season_id=season, competition_id=competition, **own
        )
        for (player, season, competition), own in sums.items()
    ]
