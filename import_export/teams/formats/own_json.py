"""Torshov's own roster format."""

from typing import Any

from import_export.teams.formats.written import WrittenPlayer, WrittenSkill, WrittenTeam
from import_export.teams.pricing import RosterFile, known_fields
from rulebook import inputs
from rulebook.schema.references import STAFF
from rulebook.team.roster_list import ListedPlayer
from rulebook.text import _


class _ImportedRoster(RosterFile):
    treasury: inputs.Difference | None = None
    team_value: inputs.Amount | None = None
    current_value: inputs.Amount | None = None


def team_in(data: dict[str, Any], source: str, stand_in_name: str) -> WrittenTeam:
    notes: list[str] = []
    listed = inputs.read(_ImportedRoster, known_fields(data, _ImportedRoster, notes))
    if listed.budget is not None:
        notes.append(_("Its budget was not checked: none applies to an imported team."))
    return WrittenTeam(
        source=source,
        name=listed.name,
        stand_in_name=stand_in_name,
        race=listed.race,
        coach=listed.coach,
        affiliations=list(listed.choices.values()),
        treasury=listed.treasury,
        fans=listed.fans,
        staff={key: int(getattr(listed, key)) for key in STAFF},
        ground=listed.ground,
        facilities=listed.facilities,
        fund=listed.fund,
        team_value=listed.team_value,
        current_value=listed.current_value,
        players=[_player(each) for each in listed.players],
        notes=list(dict.fromkeys(notes)),
    )


def _player(listed: ListedPlayer) -> WrittenPlayer:
    return WrittenPlayer(
        position=listed.position,
        name=listed.name,
        number=listed.number,
        skills=[
            WrittenSkill(each, False) if isinstance(each, str) else WrittenSkill(each.name, each.random)
            for each in listed.skills
        ],
        injuries=listed.injuries,
        misses_next_game=listed.misses_next_game,
        retired=listed.retired,
        captain=listed.captain,
        seasons=listed.seasons,
        spp_unspent=listed.spp,
        spp_earned=listed.spp_earned,
    )
