from collections.abc import Callable, Sequence
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from interface.reports.columns import Column
from interface.reports.tables import table_reply, table_schema
from leagues.access import visible_leagues
from leagues.models import League, Member
from rulebook.errors import RuleError
from rulebook.text import listing
from stats.reports import careers, cemetery, head_to_head, honours, leaders, players, records, search, streaks
from stats.scope import Scope, holder_in, latest_season, named_in, scope_in
from teams.models import Player, Team

_LEAGUE = OpenApiParameter("league", str, required=True, description="Its slug.")
_SCOPE = [
    OpenApiParameter("season", int),
    OpenApiParameter("competition", int, description="With neither this nor `season`, all time."),
]
_TEAM = OpenApiParameter("team", int)
_SUBJECT = [_TEAM, OpenApiParameter("coach", int, description="A member's id, in place of `team`.")]
_PLAYER = [OpenApiParameter("player", str, required=True)]
_OPPONENT = OpenApiParameter(
    "opponent", int, required=True, description="The other team, or the other coach."
)
_STREAK = [
    OpenApiParameter("of", str, enum=["teams", "coaches"], default="teams"),
    OpenApiParameter("kind", str, enum=list(streaks.KINDS), default="wins"),
]


def _table(
    path: str, columns: Sequence[Column], parameters: Sequence[OpenApiParameter] = (), ranked: bool = False
) -> Callable[[Any], Any]:
    name = "Stats" + path.title().replace("-", "")
    describe = table_schema(name, columns, ranked, [_LEAGUE, *parameters])
    return lambda method: describe(action(detail=False, url_path=path)(method))


def _required(name: str) -> RuleError:
    return RuleError("required", _("Give “{name}”.").format(name=name), name)


class StatsViewSet(Endpoint):
    filter_backends = []

    def league(self) -> League:
        if not (slug := self.request.GET.get("league")):
            raise _required("league")
        # PostgreSQL cannot look a null character up.
        return get_object_or_404(visible_leagues(self.request.user), slug=slug.replace("\x00", " "))

    def scope(self) -> Scope:
        return scope_in(self.league(), self.request.GET)

    def any_subject(self, league: League) -> Team | Member | None:
        team = named_in(self.request.GET, "team", league.teams.all())
        coach = named_in(self.request.GET, "coach", league.members.all())
        if team and coach:
            raise RuleError("invalid", _("Give a team or a coach, not both."), "coach")
        return team or coach

    def subject(self, league: League) -> Team | Member:
        if (subject := self.any_subject(league)) is None:
            raise RuleError("required", _("Give a team or a coach."), "team")
        return subject

    def player(self) -> Player:
        among = Player.objects.filter(team__league=self.league(), folded__isnull=False)
        if (player := named_in(self.request.GET, "player", among)) is None:
            raise _required("player")
        return player

    @_table("players", players.COLUMNS, [*_SCOPE, _TEAM], ranked=True)
    def player_leaders(self, request: Request) -> Response:
        """List the leading players."""
        scope = self.scope()
        return table_reply(
            request, players.leaders(scope, named_in(request.GET, "team", scope.league.teams.all()))
        )

    @_table("teams", leaders.TEAM_COLUMNS, _SCOPE, ranked=True)
    def team_leaders(self, request: Request) -> Response:
        """List the leading teams."""
        return table_reply(request, leaders.teams(self.scope()))

    @_table("coaches", leaders.COACH_COLUMNS, _SCOPE, ranked=True)
    def coach_leaders(self, request: Request) -> Response:
        """List the leading coaches. A game belongs to whoever coached the team that day."""
        return table_reply(request, leaders.coaches(self.scope()))

    @_table("races", leaders.RACE_COLUMNS, _SCOPE, ranked=True)
    def race_leaders(self, request: Request) -> Response:
        """List the leading races."""
        return table_reply(request, leaders.races(self.scope()))

    @_table("career", careers.COLUMNS, _SUBJECT)
    def career(self, request: Request) -> Response:
        """Show a team or a coach, season by season."""
        league = self.league()
        return table_reply(request, careers.seasons(Scope(league), self.subject(league)))

    @_table("player-career", careers.PLAYER_COLUMNS, _PLAYER)
    def player_career(self, request: Request) -> Response:
        """Show a player, season by season."""
        return table_reply(request, careers.player_seasons(self.player()))

    @_table("player-matches", careers.MATCH_COLUMNS, _PLAYER)
    def player_matches(self, request: Request) -> Response:
        """Show a player, match by match."""
        return table_reply(request, careers.player_matches(self.player()))

    @_table("head-to-head", head_to_head.OPPONENT_COLUMNS, [*_SUBJECT, *_SCOPE])
    def opponents(self, request: Request) -> Response:
        """Show a team's or a coach's record against each opponent."""
        scope = self.scope()
        return table_reply(request, head_to_head.opponents(scope, self.subject(scope.league)))

    @_table("meetings", head_to_head.MEETING_COLUMNS, [*_SUBJECT, _OPPONENT, *_SCOPE])
    def meetings(self, request: Request) -> Response:
        """List every confirmed match of two teams or two coaches.

        `counts` is 0 for a friendly or a ruling.
        """
        scope = self.scope()
        subject = self.subject(scope.league)
        among: Any = type(subject).objects.filter(league=scope.league).exclude(pk=subject.pk)
        if (opponent := named_in(request.GET, "opponent", among)) is None:
            raise _required("opponent")
        return table_reply(request, head_to_head.meetings(scope, subject, opponent))

    @_table("team-records", records.TEAM_COLUMNS, _SCOPE)
    def team_records(self, request: Request) -> Response:
        """List the most that a team did in one match, with a row for each holder."""
        return table_reply(request, records.of_teams(self.scope()))

    @_table("player-records", records.PLAYER_COLUMNS, _SCOPE)
    def player_records(self, request: Request) -> Response:
        """List the most that a player did in one match, with a row for each holder."""
        return table_reply(request, records.of_players(self.scope()))

    @_table("streaks", streaks.COLUMNS, [*_STREAK, *_SCOPE], ranked=True)
    def streak_list(self, request: Request) -> Response:
        """List each team's or coach's longest run."""
        scope, kind = self.scope(), request.GET.get("kind") or "wins"
        if kind not in streaks.KINDS:
            raise RuleError(
                "unknown_choice", _("The kinds are {kinds}.").format(kinds=listing(streaks.KINDS)), "kind"
            )
        return table_reply(request, streaks.streaks(scope, holder_in(request.GET), [kind])[0])

    @_table("awards", honours.AWARD_COLUMNS, _SCOPE)
    def awards(self, request: Request) -> Response:
        """List the awards, with a row for each winner.

        With no season, those of the latest one that has been played in.
        """
        return table_reply(request, honours.awards(latest_season(self.scope())))

    @_table("trophies", honours.TROPHY_COLUMNS, [*_SUBJECT, *_SCOPE])
    def trophies(self, request: Request) -> Response:
        """List the trophies that were won in finished seasons, in the whole league or by one team
        or coach.
        """
        scope = self.scope()
        return table_reply(request, honours.trophies(scope, self.any_subject(scope.league)))

    @_table("hall-of-fame", honours.FAME_COLUMNS, ranked=True)
    def hall_of_fame(self, request: Request) -> Response:
        """List the players who won an award, or who had a great career."""
        return table_reply(request, honours.hall_of_fame(self.league()))

    @_table("cemetery", cemetery.COLUMNS)
    def graves(self, request: Request) -> Response:
        """List the players who have died."""
        return table_reply(request, cemetery.cemetery(self.league()))

    @_table("search", search.COLUMNS, [OpenApiParameter("q", str, description="Every word must be found.")])
    def find(self, request: Request) -> Response:
        """Search teams, coaches, seasons, competitions, players and news, whatever their accents and case."""
        return table_reply(request, search.search(self.league(), request.GET.get("q", "")))
