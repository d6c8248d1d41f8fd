"""The part of a league that an export covers."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.http import QueryDict
from django.utils.http import urlencode

from competitions.models import Competition, Entrant, Season, Stage
from leagues.models import League
from matches.models import Match, Side
from stats.scope import named_in, scope_in
from teams.models import Team

PARTS = ("season", "competition", "stage", "team")


@dataclass(frozen=True)
class Selection:
    """Says what to export. A stage comes with its competition, and a competition with its season."""

    league: League
    season: Season | None = None
    competition: Competition | None = None
    stage: Stage | None = None
    team: Team | None = None

    @property
    def period(self) -> str:
        """Return the name of the season, competition or stage, or "" for all time."""
        if self.stage:
            return self.stage.title
        return ", ".join(each.name for each in (self.season, self.competition) if each)

    @property
    def names(self) -> list[str]:
        return [name for name in (self.league.slug, self.period, self.team and self.team.name) if name]

    @property
    def parameters(self) -> dict[str, int]:
        """Return the fewest query parameters that give this selection again."""
        period = next((name for name in ("stage", "competition", "season") if getattr(self, name)), "")
        return {name: row.pk for name in (period, "team") if (row := getattr(self, name, None))}

    @property
    def query(self) -> str:
        return f"?{urlencode(self.parameters)}" if self.parameters else ""

    def stages(self) -> QuerySet[Stage]:
        stages = Stage.objects.filter(season__league=self.league, **self._within(""))
        if self.team:
            # Its matches tell of a place that has since gone to another team.
            played_in = Side.objects.filter(team=self.team).values("match__fixture__stage")
            entered = Entrant.objects.filter(team=self.team).values("stage")
            stages = stages.filter(Q(pk__in=entered) | Q(pk__in=played_in))
        return stages

    def results(self) -> QuerySet[Match]:
        matches = self.league.matches.filter(
            status=Match.Status.CONFIRMED, **self._within("fixture__stage__")
        )
        return matches.filter(sides__team=self.team) if self.team else matches

    def teams(self) -> QuerySet[Team]:
        teams = self.league.teams.all()
        if self.team:
            return teams.filter(pk=self.team.pk)
        if self.season:
            return teams.filter(pk__in=Entrant.objects.filter(**self._within("stage__")).values("team"))
        return teams

    def _within(self, path: str) -> dict[str, Any]:
        """Return the filter for rows whose stage is at this path."""
        given = {"season": self.season, "competition": self.competition, "pk": self.stage and self.stage.pk}
        return {path + name: value for name, value in given.items() if value}


def selection_in(league: League, query: QueryDict) -> Selection:
    scope = scope_in(league, query)
    within = Selection(league, scope.season, scope.competition)
    team = named_in(query, "team", league.teams.all())
    if stage := named_in(query, "stage", within.stages().select_related("season")):
        return Selection(league, stage.season, stage.competition, stage, team)
    return Selection(league, scope.season, scope.competition, None, team)
