"""What each row of a dump became, which an import stores for the next dump. It is a stored format.

Where both sides can change something, it is kept as the last dump had it. A later dump then changes only what
NAFLM has changed since, and the rest stays as it is in Torshov.
"""

from typing import Any

from pydantic import BaseModel


class SeenTeam(BaseModel):
    id: int
    name: str
    #: This is the coach's id in NAFLM.
    coach: int
    is_retired: bool


class SeenSeason(BaseModel):
    stage: int
    name: str
    scoring: dict[str, Any]
    #: These two name teams by NAFLM's ids.
    extra_points: dict[int, int]
    podium: list[int]
    #: If this is set, an import has finished the season.
    is_over: bool


class Origins(BaseModel):
    """Maps NAFLM's ids to Torshov's. A row may have been deleted or merged since."""

    coaches: dict[int, int] = {}
    teams: dict[int, SeenTeam] = {}
    players: dict[int, str] = {}
    seasons: dict[int, SeenSeason] = {}
    matches: dict[int, int] = {}
    #: This holds the key of each `Story`.
    news: set[str] = set()
