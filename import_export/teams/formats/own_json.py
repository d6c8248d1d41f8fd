"""Torshov's own roster format."""

from typing import Any

from import_export.teams.formats.written import WrittenPlayer, WrittenSkill, WrittenTeam
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.messages import Text, message
from rulebook.schema.references import STAFF
from rulebook.team.drafting.roster_list import ListedPlayer
from rulebook.text import _
from rulebook.tournament.roster import TournamentList


class RosterFile(TournamentList):
    name: str = ""
    coach: str = ""
    budget: inputs.Amount | None = None
    treasury: inputs.Difference | None = None
    team_value: inputs.Amount | None = None
    current_value: inputs.Amount | None = None


def is_roster(data: dict[str, Any]) -> bool:
    return bool(set(map(_field_name, data)) & {"race", "players"})


def read_roster(data: dict[str, Any], unknown: list[Text]) -> RosterFile:
    """Read roster JSON, and add a message to `unknown` for each field that is not read."""
    data = _only(data, {*RosterFile.model_fields, "dedicated_fans"}, unknown)
    if "players" not in data:
        raise RuleError("required", _("It needs a list of players."))
    if isinstance(data["players"], list):
        fields = set(ListedPlayer.model_fields)
        data["players"] = [
            _only(each, fields, unknown) if isinstance(each, dict) else each for each in data["players"]
        ]
    return inputs.read(RosterFile, data)


def _field_name(key: str) -> str:
    return key.strip().lower()


def _only(data: dict[str, Any], known: set[str], unknown: list[Text]) -> dict[str, Any]:
    """Keep only the known fields.

    A misspelt field could change the price, so it is reported. An empty one is the same as none.
    """
    others = [name for name in data if _field_name(name) not in known]
    unknown += [message("file_field_unknown", name=name[:80]) for name in others[: inputs.MAX_FAULTS]]
    if more := len(others[inputs.MAX_FAULTS :]):
        unknown.append(message("file_more_fields_unknown", count=more))
    fields = {_field_name(name): given for name, given in data.items() if given is not None}
    return {name: given for name, given in fields.items() if name in known}


def team_in(data: dict[str, Any], source: str) -> WrittenTeam:
    notes: list[Text] = []
    listed = read_roster(data, notes)
    if listed.budget is not None:
        notes.append(message("file_budget_not_checked"))
    return WrittenTeam(
        source=source,
        name=listed.name,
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
        hired=[*listed.stars, *(name for name, count in listed.inducements.items() if count)],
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
