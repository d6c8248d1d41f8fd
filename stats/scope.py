"""Which matches a table covers, and whose."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from django.db.models import Exists, Model, OuterRef, QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _

from competitions.models import LATEST_SEASON_FIRST, Competition, Season
from leagues.models import League, Member
from rulebook.errors import RuleError
from stats.models import Game, PlayerTotal
from teams.models import Team

Row = TypeVar("Row", bound=Model)
#: A record belongs to one of these. Each is a field of `Game`.
Holder = Literal["team", "coach"]
OPPOSING: dict[Holder, str] = {"team": "opponent", "coach": "opposing_coach"}


def holder_of(subject: Team | Member) -> Holder:
    return "team" if isinstance(subject, Team) else "coach"


@dataclass(frozen=True)
class Scope:
    """Says whether statistics cover a competition, a season or all time."""

    league: League
    season: Season | None = None
    competition: Competition | None = None

    @property
    def name(self) -> str:
        if self.competition:
            return f"{self.season}, {self.competition}"
        return self.season.name if self.season else _("All time")

    @property
    def query(self) -> str:
        """Return the query string that selects this scope."""
        if self.competition:
            return f"?competition={self.competition.pk}"
        return f"?season={self.season.pk}" if self.season else ""

    def all_games(self) -> QuerySet[Game]:
        """Return the scope's games, including those that do not count."""
        if self.competition:
            return Game.objects.filter(competition=self.competition)
        return (
            Game.objects.filter(season=self.season)
            if self.season
            else Game.objects.filter(league=self.league)
        )

    def games(self) -> QuerySet[Game]:
        return self.all_games().filter(counts=True)

    def player_totals(self) -> QuerySet[PlayerTotal]:
        return PlayerTotal.objects.filter(
            league=self.league, season=self.season, competition=self.competition
        )


def scope_in(league: League, query: QueryDict) -> Scope:
    season = named_in(query, "season", league.seasons.all())
    competitions = Competition.objects.filter(season__league=league).select_related("season")
    competition = named_in(
        query, "competition", competitions.filter(season=season) if season else competitions
    )
    return Scope(league, competition.season if competition else season, competition)


def named_in(query: QueryDict, name: str, among: QuerySet[Row]) -> Row | None:
    """Return the row whose id the parameter gives, if it gives one."""
    if not (text := query.get(name)):
        return None
    is_numbered = among.model._meta.pk.get_internal_type() != "CharField"
    is_id = text.isascii() and len(text) < 19 and (text.isdecimal() if is_numbered else text.isalnum())
    if not is_id or (row := among.filter(pk=text).first()) is None:
        message = _("There is no {name} “{id}” here.").format(name=name, id=text[:40])
        raise RuleError(f"unknown_{name}", message, name)
    return row


def scopes_of(league: League) -> list[list[Scope]]:
    """Return a list of scopes for each season, the latest first.

    A season's only competition needs no scope of its own.
    """
    seasons: dict[Season, list[Scope]] = {}
    for each in (
        Competition.objects.filter(season__league=league)
        .select_related("season")
        .order_by(*LATEST_SEASON_FIRST, "id")
    ):
        seasons.setdefault(each.season, []).append(Scope(league, each.season, each))
    return [[Scope(league, season), *(own if len(own) > 1 else [])] for season, own in seasons.items()]


def latest_season(scope: Scope) -> Scope:
    """Narrow all time to the latest season in which a game counts. Any other scope is returned as it is."""
    if scope.season:
        return scope
    seasons = scope.league.seasons
    played = seasons.filter(Exists(Game.objects.filter(season=OuterRef("pk"), counts=True)))
    return Scope(scope.league, played.first() or seasons.first())


def holder_in(query: QueryDict) -> Holder:
    holders: dict[str, Holder] = {"teams": "team", "coaches": "coach"}
    if (asked := query.get("of") or "teams") not in holders:
        raise RuleError("unknown_choice", _("“of” is teams or coaches."), "of")
    return holders[asked]
