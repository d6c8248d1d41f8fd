"""A made-up coach's draft."""

from random import Random

from rulebook.schema import Ruleset
from rulebook.team.drafting import draft
from rulebook.team.drafting.roster_list import ListedPlayer, RosterList
from teams.models import new_player_id
from torshov.demo.cast import FIRST_NAMES, LAST_NAMES


def player_name(random: Random) -> str:
    return f"{random.choice(FIRST_NAMES)} {random.choice(LAST_NAMES)}"


def random_draft(rules: Ruleset, race_key: str, random: Random) -> RosterList:
    """Draft a team of linemen, and keep each random upgrade that leaves the draft lawful."""
    race = rules.races[race_key]
    listed = RosterList(
        race=race.key,
        choices={each.key: random.choice(list(each.options)) for each in race.choices.values()},
        players=[ListedPlayer(position=race.linemen[0].key) for _place in range(rules.draft.min_players)],
    )
    specialists = [
        each.key for each in race.positions.values() if not each.lineman for _copy in range(each.max)
    ]
    random.shuffle(specialists)

    def if_lawful(changes: dict[str, object]) -> RosterList:
        trial = listed.model_copy(update=changes)
        before, after = (draft.check_draft(rules, each, new_player_id) for each in (listed, trial))
        return listed if after.problems or len(after.missing) > len(before.missing) else trial

    def with_one(position: str) -> RosterList:
        return if_lawful({"players": [ListedPlayer(position=position), *listed.players[:-1]]})

    # A team of Insignificant linemen needs its other players before anything else.
    while specialists and draft.check_draft(rules, listed, new_player_id).missing:
        listed = with_one(specialists.pop())
    listed = if_lawful({"rerolls": 2, "fans": 2})
    listed = if_lawful({"apothecary": random.random() < 0.5})
    for position in specialists[: rules.draft.min_players - 2]:
        listed = with_one(position)
    listed = if_lawful({"rerolls": 3})
    listed = if_lawful({"fans": rules.draft.max_fans})
    listed.players.sort(key=lambda player: -race.positions[player.position].cost)
    for player in listed.players:
        player.name = player_name(random)
    return listed
