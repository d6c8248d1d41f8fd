"""Coaches and teams that come with a league's history, in bulk. Callers hold the league's lock."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from leagues.access import Access
from leagues.models import Member
from leagues.services.rules import save_version
from rulebook import loader
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.messages import message
from rulebook.team.effects import Change, Counted, Founded, fold
from rulebook.team.state import TeamState
from teams.models import Entry, Player, Team
from teams.services import founding, journal


@dataclass(frozen=True)
class KnownTeam:
    name: str
    coach: Member
    #: This is a key of the league's `races`, or None if the race is unknown or not in this edition.
    race: str | None = None


def coaches(access: Access, names: Iterable[str]) -> dict[str, Member]:
    """Return a member for each name.

    A name that no member has, whatever the case, becomes a coach with no login.
    """
    known = {member.name.casefold(): member for member in access.league.members.all()}
    found = {
        name: known.get(name.casefold())
        or known.setdefault(name.casefold(), Member(league=access.league, name=name))
        for name in names
    }
    Member.objects.bulk_create(member for member in known.values() if not member.pk)
    return found


def teams(access: Access, wanted: Iterable[KnownTeam]) -> dict[str, Team]:
    """Return a team for each name.

    A team that the league has, whatever the case, stays as it is. A new one is an approved, empty draft, so
    its roster can be drafted, typed in or imported later.
    """
    known, asked = {team.name.casefold(): team for team in access.league.teams.all()}, list(wanted)
    new = {each.name.casefold(): each for each in reversed(asked) if each.name.casefold() not in known}
    if any(each.race is None for each in new.values()):
        add_unknown_race(access)
    founded = [
        (Team(name=each.name, coach=each.coach), [("drafted", _empty_draft(access, each.race))])
        for each in reversed(new.values())
    ]
    found_teams(access, founded)
    known |= {team.name.casefold(): team for team, _entries in founded}
    return {each.name: known[each.name.casefold()] for each in asked}


def _empty_draft(access: Access, race: str | None) -> Change:
    fans = Counted(total="fans", change=access.league.rules.draft.starting_fans)
    return Change(
        summary=message("team_imported_empty"), effects=[Founded(race=race or PLACEHOLDER_RACE), fans]
    )


def found_teams(access: Access, founded: Sequence[tuple[Team, Sequence[tuple[str, Change]]]]) -> None:
    """Save each team, which has a name and a coach, with the kind and change of its first entries."""
    states: list[TeamState] = []
    for team, entries in founded:
        states.append(fold(effect for _kind, change in entries for effect in change.effects))
        team.league, team.approval, team.version = access.league, Team.Approval.APPROVED, 1
        team.colour = founding.COLOURS[zlib.crc32(team.name.encode()) % len(founding.COLOURS)]
        team.is_draft = all(kind == "drafted" for kind, _change in entries)
        for name, total in journal.totals(access.league.rules, states[-1], team.is_draft).items():
            setattr(team, name, total)
    Team.objects.bulk_create(team for team, _entries in founded)
    Entry.objects.bulk_create(
        (journal.new_entry(access, team, *entry) for team, entries in founded for entry in entries),
        batch_size=200,
    )
    rows = (
        Player(
            id=player.id, team=team, name=player.name, number=player.number,
            folded=journal.player_row(player), is_present=not player.gone,
        )
        for (team, _entries), state in zip(founded, states, strict=True)
        for player in state.players.values()
    )  # fmt: skip
    Player.objects.bulk_create(rows, batch_size=1000)


def add_unknown_race(access: Access) -> None:
    """Add a placeholder race as a new version of the rules, so that no other code has to know of teams with
    no race.
    """
    league = access.league
    if PLACEHOLDER_RACE in league.rules.races:
        return
    model = next(iter(league.rules.races.values())).linemen[0]
    player = {
        "name": _("Player"),
        "cost": model.cost,
        "stats": model.stats,
        "max": model.max,
        "lineman": True,
    }
    race = {"name": _("Unknown"), "banned": True, "reroll_cost": 0, "positions": {"player": player}}
    document = loader.merge(loader.document_of(league.rules), {"races": {PLACEHOLDER_RACE: race}})
    save_version(access, loader.parse(document), message("rules_extended_for_teams"))
