"""The matches that a league has, and which rows of a file they are."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import islice

from import_export.files.cells import whole_number
from import_export.results.formats.sheet.words import round_in
from import_export.results.games import FileGame
from import_export.results.names import team_key
from leagues.models import League
from matches.models import Match, Side

#: A game with a date is stored at this time, and one without at any other.
NOON = time(12)
#: How long after it was played a match may have been reported.
REPORTED_WITHIN_DAYS = 14
_MOST_COMPARED = 50


@dataclass(eq=False)
class Meeting:
    """A row of a file or a match of the league, in the terms in which the two are compared."""

    home: str
    away: str
    #: None until it is played.
    score: tuple[int, int] | None
    round: int | None
    day: date | None
    #: A key of its name. Blank for a friendly outside any season.
    season: str = ""
    stage_id: int | None = None

    @property
    def teams(self) -> tuple[str, str]:
        return min(self.home, self.away), max(self.home, self.away)

    @property
    def result(self) -> Hashable:
        """The same whichever team is named first."""
        return self.teams, self.score and (self.score if self.home < self.away else self.score[::-1])

    @property
    def likeness(self) -> Hashable:
        return self.home, self.result, self.round, self.day


@dataclass(eq=False)
class Known(Meeting):
    id: int = 0
    status: str = ""
    #: An import made it, so it is laid out as a sheet had it. A fixture that an import filled is not.
    is_imported: bool = False
    played_at: datetime | None = None


def meeting_of(game: FileGame, home: str, away: str) -> Meeting:
    score = (game.home.touchdowns or 0, game.away.touchdowns or 0) if game.is_played else None
    return Meeting(home, away, score, round_of(game), game.day, team_key(game.season[:60]))


def round_of(game: FileGame) -> int | None:
    number = whole_number(re.sub(r"\.$", "", game.round)) or round_in(game.round) if game.round else None
    return number if number and 0 < number < 1000 else None


def known_in(league: League) -> list[Known]:
    sides = {
        (match_id, role): (name, touchdowns)
        for match_id, role, name, touchdowns in Side.objects.filter(match__league=league).values_list(
            "match_id", "role", "team__name", "touchdowns"
        )
    }
    imported = dict(league.matches.filter(stored_sheet__imported=True).values_list("pk", "version"))
    columns = ("pk", "status", "round", "played_at", "fixture__stage_id", "fixture__stage__season__name")
    known, zone = [], league.zone
    for pk, status, number, played_at, stage_id, season in league.matches.values_list(*columns):
        if (pk, "home") not in sides or (pk, "away") not in sides:
            # It was made after the sides were read. The import plans again under the league's lock.
            continue
        (home, scored), (away, let_in) = sides[pk, "home"], sides[pk, "away"]
        local = played_at.astimezone(zone) if played_at else None
        day = local.date() if local and (pk not in imported or local.microsecond == 0) else None
        score = (scored, let_in) if status == Match.Status.CONFIRMED else None
        where = (team_key(season or ""), stage_id)
        known.append(
            Known(home, away, score, number, day, *where, pk, status, imported.get(pk) == 1, played_at)
        )
    return known


def pair_off(rows: Sequence[Meeting], known: Sequence[Known]) -> dict[Meeting, Known]:
    """Each match answers for one row at most, so a game that is in a file twice is kept twice.

    The closest likenesses are paired first. Each pass goes through an index, so the cost is linear.
    """
    found: dict[Meeting, Known] = {}
    taken: set[Known] = set()

    def take(key: Callable[[Meeting], Hashable], fits: Callable[[Meeting, Known], bool]) -> None:
        waiting: defaultdict[Hashable, deque[Known]] = defaultdict(deque)
        for match in known:
            if match not in taken and (own := key(match)):
                waiting[own].append(match)
        for row in rows if waiting else ():
            if row in found or not (alike := waiting.get(key(row))):
                continue
            if twin := next((each for each in islice(alike, _MOST_COMPARED) if fits(row, each)), None):
                alike.remove(twin)
                taken.add(twin)
                found[row] = twin

    take(lambda each: (each.season, each.stage_id, each.likeness), _always)
    take(lambda each: each.day and (each.result, each.day), _is_in_the_round)
    take(lambda each: each.round and (each.season, each.result, each.round), _is_in_the_stage)
    take(lambda each: (each.season, each.result), _may_be)
    take(lambda each: each.day and each.result, _was_reported_then)
    # From here on the scores differ, or one of the two has none.
    take(lambda each: each.day and (each.season, each.teams, each.day), _is_in_the_round)
    take(lambda each: each.round and (each.season, each.teams, each.round), _is_in_the_stage)
    take(lambda each: (each.season, each.teams, each.home), _may_be)
    take(lambda each: (each.season, each.teams), _may_be)
    take(lambda each: each.day and each.teams, _was_reported_then)
    # Games are often played out of turn, and a sheet then numbers the rounds in its own way.
    take(lambda each: (each.season, each.result), _is_torshov_s_own)
    take(lambda each: (each.season, each.teams), lambda row, match: not match.score and not match.is_imported)
    return found


def _always(row: Meeting, match: Known) -> bool:
    return True


def _is_in_the_round(row: Meeting, match: Known) -> bool:
    return not (row.round and match.round) or row.round == match.round


def _is_in_the_stage(row: Meeting, match: Known) -> bool:
    """A sheet need not call a stage what Torshov does, but an earlier import put it where the sheet said."""
    return not match.is_imported or row.stage_id == match.stage_id


def _is_near(row: Meeting, match: Known) -> bool:
    leeway = 0 if match.is_imported else REPORTED_WITHIN_DAYS
    return not (row.day and match.day) or abs((row.day - match.day).days) <= leeway


def _may_be(row: Meeting, match: Known) -> bool:
    # In one sheet, the teams the other way round are the return game.
    is_same_way = row.home == match.home or not match.is_imported
    return (
        is_same_way and _is_in_the_round(row, match) and _is_in_the_stage(row, match) and _is_near(row, match)
    )


def _is_torshov_s_own(row: Meeting, match: Known) -> bool:
    return not match.is_imported and _is_near(row, match)


def _was_reported_then(row: Meeting, match: Known) -> bool:
    return _is_torshov_s_own(row, match) and _is_in_the_round(row, match)
