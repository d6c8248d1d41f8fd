"""Confirmed matches as plain rows, read in one query however many there are."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce

from leagues.models import rules_in
from matches.models import Match, Side
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.messages import Text
from rulebook.schema import Ruleset


@dataclass(frozen=True, slots=True)
class GameSide:
    team: str
    race: str
    #: This is whoever coached the team on the day.
    coach_id: int
    value: int | None
    touchdowns: int
    casualties: int
    all_casualties: int
    outcome: str


@dataclass(frozen=True, slots=True)
class ExportedGame:
    home: GameSide
    away: GameSide
    played_at: datetime
    stage_id: int | None
    occasion: Text
    round: int | None
    is_friendly: bool
    result: str
    conceder: str
    rules_digest: str

    @property
    def was_played(self) -> bool:
        return rules_in(self.rules_digest).results[self.result].played


def race_name(rules: Ruleset, key: str) -> str:
    """Return the race's name, or "" for a team that was imported with none."""
    return "" if key == PLACEHOLDER_RACE else rules.races[key].name if key in rules.races else key


def games_in(matches: QuerySet[Match]) -> list[ExportedGame]:
    """Return the matches as plain rows, in the order of play."""
    of_match = (
        "played_at", "fixture__stage", "occasion", "round", "is_friendly", "result", "conceder",
        "rules_document",
    )  # fmt: skip
    of_side = (
        "team__name",
        "team__race",
        "coached_by",
        "value",
        "touchdowns",
        "casualties",
        "all_casualties",
        "outcome",
    )
    rows = list(
        Side.objects.filter(match__in=matches.values("pk"))
        .annotate(coached_by=Coalesce(F("coach_id"), F("team__coach_id")))
        .order_by("match__played_at", "match_id", "-role")
        .values_list(*(f"match__{name}" for name in of_match), *of_side)
    )
    split = len(of_match)
    return [
        ExportedGame(GameSide(*home[split:]), GameSide(*away[split:]), *home[:split])
        for home, away in zip(rows[::2], rows[1::2], strict=True)
    ]
