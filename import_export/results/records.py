"""What an import of results keeps, so that it can be taken back. These are stored, so none may be renamed."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from pydantic import BaseModel

from competitions.models import Award, Bye, Entrant, Stage
from import_export.models import Import
from import_export.teams.replacing import BroughtRoster
from leagues.models import League
from matches.models import Match
from rulebook.match.sheet import Sheet
from rulebook.messages import Text


class EarlierSide(BaseModel):
    team: int
    coach: str


class EarlierMatch(BaseModel):
    """Records a match as it was before an import filled, changed or removed it."""

    needs_winner: bool
    kick_off_at: datetime | None
    #: The rest is set only for a match that had a result.
    sheet: Sheet | None = None
    played_at: datetime | None = None
    stage: int = 0
    round: int | None = None
    occasion: Text = ""
    sides: list[EarlierSide] = []


class Undo(BaseModel):
    """Records what taking an import back needs, besides the rows that it made."""

    #: These are the seasons that were finished when the import ended, and the earlier ones that it finished
    #: itself.
    finished: list[int] = []
    ended: list[int] = []
    #: The import replaced these names, which are keyed by the team's or the season's id.
    team_names: dict[int, str] = {}
    season_names: dict[int, str] = {}
    rosters: list[BroughtRoster] = []
    #: These are the entrant and the round of each bye that the import removed.
    byes: list[tuple[int, int]] = []


def as_it_is(match: Match) -> EarlierMatch:
    earlier = EarlierMatch(needs_winner=match.needs_winner, kick_off_at=match.agreed_kick_off)
    if match.is_confirmed:
        earlier.sheet, earlier.played_at = match.sheet, match.played_at
        earlier.stage = match.fixture.stage_id
        earlier.round, earlier.occasion = match.round, match.occasion
        earlier.sides = [
            EarlierSide(team=side.team_id, coach=(side.coach or side.team.coach).name)
            for side in match.both_sides
        ]
    return earlier


def rows_of(league: League) -> dict[str, QuerySet[Any]]:
    """Return all that an import can make but matches, by the name of the import's key to each."""
    return {
        "awards": Award.objects.filter(entrant__stage__season__league=league),
        "byes": Bye.objects.filter(entrant__stage__season__league=league),
        "entrants": Entrant.objects.filter(stage__season__league=league),
        "stages": Stage.objects.filter(season__league=league),
        "seasons": league.seasons.all(),
        "teams": league.teams.all(),
        "coaches": league.members.all(),
    }


@contextmanager
def noting_what_is_made(row: Import, league: League) -> Iterator[None]:
    """Link the rows that are made inside to the import.

    The caller holds the league's lock, so whatever is new at the end is the import's.
    """
    before = {name: set(rows.values_list("pk", flat=True)) for name, rows in rows_of(league).items()}
    yield
    for name, rows in rows_of(league).items():
        key = getattr(row, name)
        made = set(rows.values_list("pk", flat=True)) - before[name]
        key.through.objects.bulk_create(
            key.through(**{key.source_field.attname: row.pk, key.target_field.attname: pk}) for pk in made
        )
