"""Every way in which two states of a team differ, in words."""

from pydantic import BaseModel

from rulebook.schema import Ruleset
from rulebook.team import grounds, sponsors, value
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, gold, listing

NOTHING = "–"


class Difference(BaseModel):
    what: str
    before: str
    after: str


def differences(rules: Ruleset, before: TeamState, after: TeamState) -> list[Difference]:
    found = _compare("", _team_facts(rules, before), _team_facts(rules, after))
    everyone = {**after.players, **before.players}
    for player in sorted(everyone.values(), key=lambda player: player.number):
        old, new = before.players.get(player.id), after.players.get(player.id)
        if old == new:
            continue
        if old and new:
            found += _compare(f"{player.label}: ", _player_facts(rules, old), _player_facts(rules, new))
        else:
            found.append(Difference(what=player.label, before=standing(old), after=standing(new)))
    return found


def standing(player: PlayerState | None) -> str:
    if player is None:
        return _("not with the team")
    if player.gone:
        return {"dead": _("dead"), "fired": _("fired"), "quit": _("quit"), "released": _("not kept")}[
            player.gone
        ]
    if player.retired:
        return _("retired for the season")
    if player.misses_next_game:
        return _("misses the next game")
    if player.status == "rostered":
        return _("fit")
    return {
        "journeyman": _("journeyman"),
        "recruit": _("raised"),
        "raised": _("raised"),
        "mercenary": _("mercenary"),
        "star": _("star"),
        "scouted": _("has an offer"),
    }[player.status]


def home_of(rules: Ruleset, team: TeamState) -> str:
    found = rules.active_stadiums.attributes.get(team.stadium) if rules.active_stadiums else None
    message = _("Owner: {name}") if team.owns_stadium else _("Resident: {name}")
    return message.format(name=found.name) if found else ""


def _compare(prefix: str, before: dict[str, str], after: dict[str, str]) -> list[Difference]:
    return [
        Difference(what=prefix + what, before=before[what], after=after[what])
        for what in before
        if before[what] != after[what]
    ]


def _team_facts(rules: Ruleset, team: TeamState) -> dict[str, str]:
    return {
        _("Treasury"): gold(team.treasury),
        _("Team value"): gold(value.team_value(rules, team).total),
        _("Current value"): gold(value.current_value(rules, team).total),
        rules.fans.name: str(team.fans),
        **{item.plural: str(value.staff_count(rules, team, item)) for item in rules.staff.values()},
        _("Ground"): grounds.tier_of(rules, team).name,
        _("Facilities"): listing(rules.grounds.facilities[key].name for key in team.facilities) or NOTHING,
        _("Building fund"): gold(team.fund),
        _("Stadium"): home_of(rules, team) or NOTHING,
        _("Stadium fund"): gold(team.stadium_fund),
        _("Sponsors"): listing(deal.name for deal in sponsors.held(rules, team)) or NOTHING,
        _("Sponsors lost for good"): str(len(team.lost_sponsors)),
        _("Trophies"): str(team.trophies),
    }


def _player_facts(rules: Ruleset, player: PlayerState) -> dict[str, str]:
    improvements = [gain.label for gain in player.advancements if gain.characteristic]
    offered = [*player.offer.skills, *map(str.upper, player.offer.characteristics)] if player.offer else []
    marks = {
        _("captain"): player.captain,
        _("not hired yet"): player.status != "rostered" and not (player.gone or player.is_available),
        _("misses the next game"): player.misses_next_game and player.retired,
        _("may retire"): player.may_retire,
        _("wants to retire"): player.wants_to_retire,
        _("has rolled for an advancement"): player.offer,
        _("has a skill to learn"): player.picked_for,
    }
    return {
        _("status"): standing(player),
        _("shirt number"): str(player.number),
        _("position"): player.profile.name,
        _("value"): gold(player.worth(rules)),
        _("unspent SPP"): str(player.spp),
        _("spent SPP"): str(player.spp_spent),
        _("skills"): listing(player.status_traits + player.gained_skills + improvements) or NOTHING,
        _("rolled to pick from"): listing(offered) or NOTHING,
        _("injuries"): listing(injury.name for injury in player.injuries) or NOTHING,
        _("also"): listing(mark for mark, holds in marks.items() if holds) or NOTHING,
        _("seasons"): str(player.seasons),
        _("games"): str(player.record.get("games", 0)),
        **{kind.name: str(player.record.get(kind.key, 0)) for kind in rules.events.values()},
    }
