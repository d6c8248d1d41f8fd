"""Teams as they are today: as roster JSON, and as a sheet with a row for each player."""

import json
from typing import Any

from django.db.models import Prefetch
from django.utils.translation import gettext as _

from import_export.exports.games import race_name
from import_export.exports.selection import Selection
from interface.reports.columns import Column
from interface.reports.tables import Table
from rulebook.schema import Ruleset
from rulebook.team.injuries import NIGGLING, injury_choices
from rulebook.team.state import Advancement, Injury, PlayerState, TeamState
from teams.models import Player, Team
from teams.queries import state_of

CHARACTERISTICS = ("ma", "st", "ag", "pa", "av")
# The headings and the words in the cells are a file format, and so are not translated.
TEAM_HEADINGS = (
    "Team", "Race", "Coach", "Treasury", "Re-rolls", "Apothecary", "Assistant coaches", "Cheerleaders",
    "Fans", "Team value",
)  # fmt: skip
PLAYER_HEADINGS = (
    "Number", "Name", "Position", "MA", "ST", "AG", "PA", "AV", "Starting skills", "Gained skills",
    "Injuries", "Misses next game", "SPP", "SPP earned", "Value", "Captain", "Retired", "Seasons",
)  # fmt: skip
#: This column has the team's league or alignment. Few teams have one, so it comes last.
CHOICES = "Choices"
#: A workbook keeps a number in a column of text a number.
COLUMNS = [Column(heading, heading, "text") for heading in (*TEAM_HEADINGS, *PLAYER_HEADINGS, CHOICES)]


def rosters_table(selection: Selection) -> Table:
    rules, rows = selection.league.rules, []
    for team, state in _teams(selection):
        shared = dict(zip(TEAM_HEADINGS, _team_cells(rules, team), strict=True))
        shared[CHOICES] = ", ".join(state.choices.values())
        players = [dict(zip(PLAYER_HEADINGS, _player_cells(rules, p), strict=True)) for p in state.roster]
        rows += [shared | player for player in players or [dict.fromkeys(PLAYER_HEADINGS)]]
    return Table("rosters", _("Rosters"), COLUMNS, rows)


def rosters_json(selection: Selection) -> bytes:
    """Return one roster if a team was asked for, and otherwise a list."""
    rosters = [_roster(selection.league.rules, team, state) for team, state in _teams(selection)]
    return f"{json.dumps(rosters[0] if selection.team else rosters, indent=2, ensure_ascii=False)}\n".encode()


def _teams(selection: Selection) -> list[tuple[Team, TeamState]]:
    present = Prefetch("players", Player.objects.filter(is_present=True))
    teams = selection.teams().select_related("coach").prefetch_related(present)
    return [(team, state_of(team)) for team in teams]


def _team_cells(rules: Ruleset, team: Team) -> list[Any]:
    return [
        team.name,
        race_name(rules, team.race),
        team.coach.name,
        team.treasury,
        team.staff.get("rerolls", 0),
        _yes_or_no(team.staff.get("apothecary")),
        team.staff.get("assistant_coaches", 0),
        team.staff.get("cheerleaders", 0),
        team.fans,
        team.team_value,
    ]


def _player_cells(rules: Ruleset, player: PlayerState) -> list[Any]:
    gains = [gain.label + (" (random)" if _was_rolled(rules, gain) else "") for gain in player.advancements]
    return [
        player.number,
        player.name,
        player.profile.name,
        *(_characteristic(rules, player, key) for key in CHARACTERISTICS),
        ", ".join(player.starting_skills),
        ", ".join([*gains, *player.prize_skills, *player.traits]),
        ", ".join(_injury(rules, injury) for injury in player.injuries),
        _yes_or_no(player.misses_next_game),
        player.spp,
        player.spp_earned,
        player.worth(rules),
        _yes_or_no(player.captain),
        _yes_or_no(player.retired),
        player.seasons,
    ]


def _roster(rules: Ruleset, team: Team, state: TeamState) -> dict[str, Any]:
    rare = {name: getattr(state, name) for name in ("choices", "ground", "facilities", "fund")}
    return {
        "name": team.name,
        "coach": team.coach.name,
        "race": race_name(rules, team.race),
        "treasury": state.treasury,
        "fans": state.fans,
        "apothecary": bool(state.staff.get("apothecary")),
        **{key: state.staff.get(key, 0) for key in ("rerolls", "assistant_coaches", "cheerleaders")},
        **_given(rare),
        "players": [_listed_player(rules, player) for player in state.roster],
    }


def _listed_player(rules: Ruleset, player: PlayerState) -> dict[str, Any]:
    gains = [
        {"name": gain.label, "random": True} if _was_rolled(rules, gain) else gain.label
        for gain in player.advancements
    ]
    details = {
        "name": player.name,
        "captain": bool(player.captain),
        "skills": [*gains, *player.prize_skills, *player.traits],
        "spp": player.spp,
        "spp_earned": player.spp_earned,
        "injuries": [_injury(rules, injury) for injury in player.injuries],
        "misses_next_game": player.misses_next_game,
        "retired": player.retired,
        "seasons": player.seasons,
    }
    return {"number": player.number, "position": player.profile.name, **_given(details)}


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _yes_or_no(is_so: object) -> str:
    return "yes" if is_so else "no"


def _was_rolled(rules: Ruleset, gain: Advancement) -> bool:
    purchase = rules.advancement.purchases.get(gain.purchase)
    return bool(gain.skill and purchase and purchase.random and purchase.gains != "characteristic")


def _characteristic(rules: Ruleset, player: PlayerState, key: str) -> int | str | None:
    if key not in rules.characteristics or (number := player.stat(rules, key)) is None:
        return None
    scale = rules.characteristics[key]
    return scale.written(number) if scale.target else number


def _injury(rules: Ruleset, injury: Injury) -> str:
    """Name an injury, or its effect if today's rules no longer have its name."""
    names = dict(injury_choices(rules))
    if injury.niggling:
        return names[NIGGLING]
    if injury.name in names.values() or not injury.characteristic:
        return injury.name
    return f"-{injury.characteristic.upper()}"
