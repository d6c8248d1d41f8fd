"""Every way in which two states of a team differ, in words."""

from collections.abc import Sequence

from pydantic import BaseModel

from rulebook.messages import Gold, Message, Parameter, Term, Text, alone, message, term
from rulebook.schema import Ruleset
from rulebook.team import grounds, sponsors, value
from rulebook.team.state import PlayerState, TeamState

NOTHING = "–"


class Difference(BaseModel):
    """Shows one fact before and after a change."""

    what: Text
    before: Text
    after: Text


def differences(rules: Ruleset, before: TeamState, after: TeamState) -> list[Difference]:
    found = _compare(None, _team_facts(rules, before), _team_facts(rules, after))
    everyone = {**after.players, **before.players}
    for player in sorted(everyone.values(), key=lambda player: player.number):
        old, new = before.players.get(player.id), after.players.get(player.id)
        if old == new:
            continue
        if old and new:
            found += _compare(player.mention, _player_facts(rules, old), _player_facts(rules, new))
        else:
            found.append(Difference(what=player.mention, before=standing(old), after=standing(new)))
    return found


def standing(player: PlayerState | None) -> Message:
    """Describe the player's status on the team, such as a journeyman's."""
    if player is None:
        return message("not_with_team")
    if player.gone:
        return message(f"standing_{player.gone}")
    if player.retired:
        return message("retired_for_season")
    if player.misses_next_game:
        return message("misses_next_game")
    return message(f"standing_{player.status}")


def home_of(rules: Ruleset, team: TeamState) -> Text:
    found = rules.active_stadiums.attributes.get(team.stadium) if rules.active_stadiums else None
    return (
        message("stadium_owner" if team.owns_stadium else "stadium_resident", name=Term(found.name))
        if found
        else ""
    )


def listed(values: Sequence[Parameter]) -> Text:
    return alone(values) if values else NOTHING


def _compare(
    player: Message | None, before: dict[Message, Text], after: dict[Message, Text]
) -> list[Difference]:
    return [
        Difference(
            what=message("labelled", label=player, value=what) if player else what,
            before=before[what],
            after=after[what],
        )
        for what in before
        if before[what] != after[what]
    ]


def _team_facts(rules: Ruleset, team: TeamState) -> dict[Message, Text]:
    return {
        message("treasury"): alone(Gold(team.treasury)),
        message("team_value"): alone(Gold(value.team_value(rules, team).total)),
        message("current_value"): alone(Gold(value.current_value(rules, team).total)),
        term(rules.fans.name): str(team.fans),
        **{term(item.plural): str(value.staff_count(rules, team, item)) for item in rules.staff.values()},
        message("fact_ground"): term(grounds.tier_of(rules, team).name),
        message("fact_facilities"): listed(
            [Term(rules.grounds.facilities[key].name) for key in team.facilities]
        ),
        message("fact_building_fund"): alone(Gold(team.fund)),
        message("fact_stadium"): home_of(rules, team) or NOTHING,
        message("fact_stadium_fund"): alone(Gold(team.stadium_fund)),
        message("fact_sponsors"): listed([Term(deal.name) for deal in sponsors.held(rules, team)]),
        message("fact_sponsors_lost"): str(len(team.lost_sponsors)),
        message("fact_trophies"): str(team.trophies),
    }


def _player_facts(rules: Ruleset, player: PlayerState) -> dict[Message, Text]:
    improvements = [gain.label for gain in player.advancements if gain.characteristic]
    offered = [*player.offer.skills, *map(str.upper, player.offer.characteristics)] if player.offer else []
    marks = {
        message("mark_captain"): player.captain,
        message("mark_not_hired"): player.status != "rostered" and not (player.gone or player.is_available),
        message("misses_next_game"): player.misses_next_game and player.retired,
        message("mark_may_retire"): player.may_retire,
        message("mark_wants_to_retire"): player.wants_to_retire,
        message("mark_has_rolled"): player.offer,
        message("mark_was_picked"): player.picked_for,
    }
    return {
        message("fact_status"): standing(player),
        message("fact_number"): str(player.number),
        message("fact_position"): term(player.profile.name),
        message("fact_value"): alone(Gold(player.worth(rules))),
        message("fact_unspent_spp"): str(player.spp),
        message("fact_spent_spp"): str(player.spp_spent),
        message("fact_skills"): listed(
            [Term(skill) for skill in player.status_traits + player.gained_skills + improvements]
        ),
        message("fact_offer"): listed([Term(gain) for gain in offered]),
        message("fact_injuries"): listed([Term(injury.name) for injury in player.injuries]),
        message("fact_marks"): listed([mark for mark, holds in marks.items() if holds]),
        message("fact_seasons"): str(player.seasons),
        message("fact_games"): str(player.record.get("games", 0)),
        **{term(kind.name): str(player.record.get(kind.key, 0)) for kind in rules.events.values()},
    }
