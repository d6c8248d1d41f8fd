"""The date that an imported season sorts by."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from competitions.models import NOT_DATED_YET, Season
from leagues.access import Access
from leagues.models import League

_YEAR = re.compile(r"(?<!\d)(19[89]\d|20\d\d)(?!\d)")
#: The first release did not note which import made a season. Those made this close together are from one.
_ONE_IMPORT = timedelta(seconds=10)


def follow_history(access: Access, **signal: Any) -> None:
    date_imported(access.league)


def date_imported(league: League) -> None:
    """Date the seasons that an import has just made, and move those whose first dated game has changed."""
    seasons = list(league.seasons.filter(is_imported=True).order_by("pk"))
    _date(league, seasons, _first_games(league))


def date_from_first_release(league: League) -> None:
    """Date seasons that were stored with no date, and with no word on whether they were imported."""
    imports: list[list[Season]] = []
    for season in league.seasons.order_by("pk"):
        season.is_imported = _looks_imported(league, season)
        season.began_at = NOT_DATED_YET if season.is_imported else season.created_at
        season.save(update_fields=["is_imported", "began_at"])
        if not season.is_imported:
            continue
        if not imports or season.created_at - imports[-1][-1].created_at > _ONE_IMPORT:
            imports.append([])
        imports[-1].append(season)
    first_games = _first_games(league)
    for seasons in imports:
        _date(league, seasons, first_games)


def _looks_imported(league: League, season: Season) -> bool:
    """Return whether the season is of open play and began with an imported match, as an import leaves it."""
    if season.stages.order_by("pk").values_list("format", flat=True).first() != "open":
        return False
    first = league.matches.filter(fixture__stage__season=season).order_by("pk").first()
    return bool((first.stored_sheet or {}).get("imported")) if first else season.has_ended


def _first_games(league: League) -> dict[int, datetime | None]:
    """Return the time of each season's first dated game, or None if its imported games have no dates."""
    games = league.matches.filter(fixture__stage__season__is_imported=True, is_imported=True)
    found: dict[int, datetime | None] = {}
    for season, time in games.order_by("played_at").values_list("fixture__stage__season", "played_at"):
        # The time that an import makes up for a game with no date is never on the second.
        if time and not found.get(season):
            found[season] = None if time.microsecond else time
    return found


def _date(league: League, seasons: list[Season], first_games: dict[int, datetime | None]) -> None:
    new = [season for season in seasons if season.began_at == NOT_DATED_YET]
    for season in seasons:
        if first_game := first_games.get(season.pk):
            season.began_at = min(first_game, season.created_at)
        elif season in new and season.pk not in first_games and not season.has_ended:
            # All of it is still to be played.
            season.began_at = season.created_at
    _date_by_names(new)
    _date_by_neighbours(league, new)
    league.seasons.bulk_update(seasons, ["began_at"], batch_size=200)


def _date_by_names(seasons: list[Season]) -> None:
    """Date seasons by the year in their names. Seasons of one year keep their order."""
    previous = NOT_DATED_YET
    for season in seasons:
        if season.began_at == NOT_DATED_YET and (found := _YEAR.search(season.name)):
            year = int(found[0])
            start = previous if previous.year == year else datetime(year, 1, 1, tzinfo=UTC)
            season.began_at = min(start, season.created_at)
        previous = season.began_at


def _date_by_neighbours(league: League, seasons: list[Season]) -> None:
    """Put each that is left before the seasons played here, and between its neighbours in the import."""
    first_here = league.seasons.filter(is_imported=False).order_by("began_at").first()
    previous = NOT_DATED_YET
    for number, season in enumerate(seasons):
        if season.began_at == NOT_DATED_YET:
            limits = [each.began_at for each in seasons[number:] if each.began_at != NOT_DATED_YET]
            if first_here:
                limits.append(first_here.began_at - timedelta(seconds=1))
            season.began_at = max(previous, min([season.created_at, *limits]))
        previous = season.began_at
