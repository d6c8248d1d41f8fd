"""Bringing a league's rosters up to TourPlay's, and finding its players among the league's."""

from collections import defaultdict
from dataclasses import replace
from hashlib import sha256

from django.utils.translation import gettext as _

from import_export.results.names import name_key
from import_export.teams import importer as teams
from import_export.teams.fitting.building import short
from import_export.teams.fitting.unknown_names import KEEP, NameFinder
from import_export.teams.formats.reading import tidy
from import_export.teams.replacing import imported_entries
from import_export.tourplay import events, shapes
from import_export.tourplay.rosters import written_team
from leagues.models import League
from rulebook.errors import RuleError
from rulebook.team.effects import Joined, fold
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import plain
from stats.models import Appearance
from teams.models import Entry, Player, Team
from teams.queries import state_of
from teams.services.founding import is_unplayed

_REPLACE = "replace"
#: These are matches, each with one team as it lined up.
Showings = list[tuple[shapes.Match, shapes.Team]]


class Squads(teams.Planner):
    """Plans the rosters. A team follows TourPlay's replies until something happens to it here."""

    def __init__(self, league: League, finder: NameFinder) -> None:
        super().__init__(league, finder)
        self.league = league
        entries = Entry.objects.filter(pk__in=imported_entries(league), is_live=True)
        self.following = set(entries.values_list("team", flat=True))
        self.appeared = set(Appearance.objects.filter(game__league=league).values_list("player", flat=True))
        #: This holds the name of the team that has each id, here or among the rosters that are to come.
        self.holders: dict[str, str] = {}
        #: These two are by the team's name in lower case. The ids are of those who can be credited.
        self.rows_of: defaultdict[str, list[Player]] = defaultdict(list)
        self.ids_of: defaultdict[str, set[str]] = defaultdict(set)
        for row in Player.objects.filter(team__league=league).select_related("team"):
            self.holders[row.pk] = row.team.name
            if row.folded:
                self.rows_of[row.team.name.casefold()].append(row)
                self.ids_of[row.team.name.casefold()].add(row.pk)

    def _own_id(self, player: shapes.Player, salt: str = "") -> str:
        """Derive a player's id from TourPlay's, so that a later reply finds the player under any name or
        number.
        """
        key = player.id or f"{player.number}/{player.name}"
        return sha256(f"{self.league.pk}/{key}/{salt}".encode()).hexdigest()[:12]

    def present_name(self, team: shapes.Team) -> str | None:
        """Return the name of the league's team that has this team's players."""
        return next(filter(None, (self.holders.get(self._own_id(each)) for each in team.line_ups)), None)

    def _id(self, team: str, player: shapes.Player, most_spp: int | None = None) -> str:
        """Return the league's id for a player.

        A namesake with more than `most_spp` is an earlier player who had that name and number.
        """
        own = self._own_id(player, "" if player.id else team)
        if self.holders.get(own, team).casefold() != team.casefold():
            return self._own_id(player, team)
        if own in self.holders:
            return own
        # A roster that came in some other way has other ids.
        namesakes = (
            row.pk
            for row in self.rows_of[team.casefold()]
            if (row.number, name_key(row.name)) == (player.number, name_key(short(player.name)))
            and (most_spp is None or row.state.spp_earned <= most_spp)
        )
        return next(namesakes, own)

    def credited(self, name: str, team: shapes.Team) -> dict[str, str]:
        """Return the league's ids by TourPlay's, for the players whom the team has or has had."""
        ids = {each.id: self._id(name, each) for each in team.line_ups if each.id}
        return {key: own for key, own in ids.items() if own in self.ids_of[name.casefold()]}

    def add_roster(self, name: str, file: str, roster: shapes.Roster, showings: Showings) -> None:
        try:
            written = written_team(
                roster, file, lambda each: self._id(name, each, each.total_star_player_points)
            )
        except RuleError as error:
            raise RuleError(error.code, f"{file}: {error.message}", "files") from error
        tidy(written)
        if len({each.id for each in written.players}) < len(written.players):
            raise RuleError("invalid", _("{file}: it has a player twice.").format(file=file), "files")
        count = len(self.arrivals)
        self.add(name, written)
        if len(self.arrivals) == count:
            return
        arrival, state = self.arrivals[-1], self.built[-1].state
        before = state_of(arrival.draft) if arrival.draft else TeamState()
        former = self._former(name, before, state, roster, showings)
        arrival.change.effects += [Joined(newcomer=each) for each in former]
        self.ids_of[name.casefold()] = {*state.players, *(each.id for each in former)}
        self.holders |= dict.fromkeys(self.ids_of[name.casefold()], name)
        if fold(arrival.change.effects) == before and not arrival.coach:
            del self.arrivals[-1], self.built[-1], self.rows[-1]

    def _former(
        self, name: str, before: TeamState, state: TeamState, roster: shapes.Roster, showings: Showings
    ) -> list[PlayerState]:
        """Return the players who have left.

        They stay in the team's history, so that their deeds are still theirs.
        """
        former = {
            key: player.model_copy(update={"gone": player.gone or "fired"})
            for key, player in before.players.items()
            if key not in state.players and (key in self.appeared or player.gone)
        }
        present = {each.id for each in roster.line_ups}
        for match, team in showings:
            for each in team.line_ups:
                key, position = (
                    self._id(name, each),
                    self.finder.names.position(state.race, each.position[:80]),
                )
                if each.id in present or key in state.players or each.is_journeyman or not position:
                    continue
                player = former.setdefault(
                    key,
                    PlayerState(
                        id=key,
                        name=short(each.name),
                        number=min(each.number or 0, 99),
                        profile=position.profile(),
                        spp_earned=each.total_star_player_points or 0,
                        spp_spent=max(0, (each.total_star_player_points or 0) - each.star_player_points),
                        gone="fired",
                    ),
                )
                if events.has_died(match, each.id):
                    player.gone = "dead"
        return list(former.values())

    def _may_replace(self, team: Team, has_players: bool) -> bool:
        if team.is_draft:
            return super()._may_replace(team, has_players)
        if team.phase != Team.Phase.FREE or not is_unplayed(team):
            return False
        if team.pk in self.following:
            return True
        label = _("{team} has a roster that was entered here, and has not played.").format(team=team.name)
        options = {KEEP: _("Keep the roster"), _REPLACE: _("Replace it with TourPlay's")}
        key = f"roster:{plain(team.name) or team.pk}"
        return self.finder.asker.ask(key, label, options, KEEP, group=_("Rosters")) == _REPLACE

    def give_coaches(self, coaches: dict[str, str]) -> None:
        """Give each new team the coach that the results name, who may be a member by another name."""
        self.arrivals = [replace(each, coach=coaches.get(each.name, each.coach)) for each in self.arrivals]
