"""How one draft differs from another, in all that a commissioner approves."""

from collections import Counter

from rulebook.messages import Message, Text, message, term
from rulebook.schema import Ruleset
from rulebook.team.correcting.differences import NOTHING
from rulebook.team.state import TeamState


def draft_changes(rules: Ruleset, before: TeamState, after: TeamState) -> list[Message]:
    """List the differences, such as "Ogre: 0 → 1". Names and numbers are no part of it."""
    found = []
    for facts, absent in ((_picks, NOTHING), (_counts, "0")):
        old, new = facts(rules, before), facts(rules, after)
        pairs = {what: (old.get(what, absent), new.get(what, absent)) for what in old | new}
        found += [
            message("draft_difference", what=what, before=was, after=now)
            for what, (was, now) in pairs.items()
            if was != now
        ]
    return found


def _picks(rules: Ruleset, team: TeamState) -> dict[Message, Text]:
    race = rules.races[team.race]
    return {
        message("draft_race"): term(race.name),
        **{term(each.name): term(team.choices.get(each.key, NOTHING)) for each in race.choices.values()},
        **{message("draft_captain"): term(player.profile.name) for player in team.roster if player.captain},
    }


def _counts(rules: Ruleset, team: TeamState) -> dict[Message, Text]:
    counts = {
        **Counter(player.profile.name for player in team.roster),
        **{item.plural: team.staff.get(item.key, 0) for item in rules.staff.values()},
        rules.fans.name: team.fans,
    }
    return {term(what): str(count) for what, count in counts.items()}
