"""What can change at any time: a team's name, colour and coach, and its players' names and numbers."""

from collections.abc import Mapping
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from leagues.access import Access
from leagues.models import League, LogEntry, Member
from leagues.services.members import member_of
from rulebook import inputs
from rulebook.errors import RuleError, within
from rulebook.inputs import Id, Input, Key, Label, Name
from rulebook.messages import message
from rulebook.team import hiring
from rulebook.team.drafting.roster_list import ShirtNumber
from teams import signals
from teams.models import Team
from teams.queries import state_of
from teams.services import journal
from teams.services.guards import changing

Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


class TeamDetails(Input):
    name: Name
    colour: Colour
    coach: Id = Field(description="A member's id. Only a commissioner changes it.")


class Shirt(Input):
    """Gives a player's name and number."""

    name: Label | None = None
    number: ShirtNumber | None = None


class Shirts(Input):
    players: dict[Key, Shirt] = Field(description="By player id. Numbers can be swapped in one request.")


def check_name(league: League, name: str, holder: Team | None = None) -> None:
    others = league.teams.exclude(pk=holder.pk if holder else 0).values_list("name", flat=True)
    if name.casefold() in (other.casefold() for other in others):
        raise RuleError(
            "name_taken", _("This league already has a team called {name}.").format(name=name), "name"
        )


def update_team(visitor: Visitor, team: Team, changes: Mapping[str, Any]) -> Team:
    with changing(visitor, team) as access:
        details = inputs.read(
            TeamDetails, {"name": team.name, "colour": team.colour, "coach": team.coach_id, **changes}
        )
        if details.name != team.name:
            check_name(access.league, details.name, team)
            access.log(
                LogEntry.Kind.TEAM,
                message("name_changed", old=team.name, new=details.name),
                teams=[team.pk],
            )
        team.name, team.colour = details.name, details.colour
        handed_over = details.coach != team.coach_id
        if handed_over:
            access.require_commissioner()
            _hand_over(access, team, member_of(access.league, details.coach, "coach"))
        journal.save(team)
        if handed_over:
            signals.coach_changed.send(Team, access=access)
    return team


def pass_teams_on(access: Access, predecessor: Member, **signal: Any) -> None:
    for team in predecessor.teams.all():
        _hand_over(access, team, access.require_member())
        journal.save(team)
    signals.coach_changed.send(Team, access=access)


def _hand_over(access: Access, team: Team, coach: Member) -> None:
    text = message("team_handed_over", team=team.name, old=team.coach.name, new=coach.name)
    access.log(LogEntry.Kind.RULING, text, teams=[team.pk])
    team.coach = coach


def relabel(visitor: Visitor, team: Team, shirts: Shirts) -> Team:
    """Change the players' names and numbers."""
    with changing(visitor, team) as access:
        state = state_of(team)
        renumbered = []
        for player_id, shirt in shirts.players.items():
            player = state.players.get(player_id) or state.player(player_id, f"players.{player_id}")
            player.name = player.name if shirt.name is None else shirt.name
            if shirt.number not in (None, player.number):
                player.number = shirt.number or 0
                renumbered.append(player)
        for player in renumbered:
            if not player.gone:
                with within(f"players.{player.id}"):
                    hiring.check_number(state, player.number, player.id)
        journal.store(access.league.rules, team, state)
    return team
