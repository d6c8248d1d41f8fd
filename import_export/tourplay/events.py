"""What each side's players did and suffered in a match."""

from collections.abc import Mapping
from datetime import timedelta

from import_export.results.games import Side
from import_export.tourplay.shapes import CASUALTY, INJURY, Event, Match, Team
from rulebook.match.past import MOST_OF_A_KIND, Deed
from rulebook.schema import Ruleset

_KINDS = {
    "3": "completion", "4": "touchdown", "5": "interception", CASUALTY: "casualty", "7": "mvp",
    "25": "deflection", "46": "landing",
}  # fmt: skip
_RESULTS = {
    "None": "badly_hurt", "MissNextGame": "seriously_hurt", "NigglingInjury": "serious_injury",
    "Dead": "dead", **dict.fromkeys(("MA", "ST", "AG", "PA", "AV"), "lasting_injury"),
}  # fmt: skip
#: A casualty and its injury are two events with no id in common. They are logged this close together.
_CLOSE = timedelta(minutes=2)
#: A sheet holds only so many events.
_MOST_DEEDS = 2 * MOST_OF_A_KIND


def add_deeds(side: Side, match: Match, team: Team, ids: Mapping[str, str], rules: Ruleset) -> None:
    """Add a match's events to one side.

    `ids` are the league's, by TourPlay's. What any other player did counts for the team alone.
    """
    events = [each for each in match.match_events if team.has(each)]
    injuries = [each for each in match.match_events if each.match_event_type == INJURY and not team.has(each)]
    side.players = list(dict.fromkeys(ids.values()))
    for event in events:
        player, kind = ids.get(event.line_up_id), _KINDS.get(event.match_event_type)
        if kind and kind in rules.events and len(side.deeds) < _MOST_DEEDS:
            injury = _take_injury(event, injuries) if kind == "casualty" else None
            side.deeds.append(Deed(kind, player, _result(injury, rules) if injury else None))
        elif event.match_event_type == INJURY and player and (result := _result(event, rules)):
            side.suffered[player] = result


def _result(injury: Event, rules: Ruleset) -> str | None:
    key = _RESULTS.get(injury.injury_type)
    return key if key in rules.casualties.results else None


def _take_injury(casualty: Event, injuries: list[Event]) -> Event | None:
    """Take a casualty's injury out of the list, and return it. A casualty that was healed has none."""

    def gap(injury: Event) -> timedelta:
        if injury.instant and casualty.instant:
            return timedelta(seconds=abs(injury.instant.timestamp() - casualty.instant.timestamp()))
        return _CLOSE

    fitting = [each for each in injuries if each.turn_number == casualty.turn_number and gap(each) <= _CLOSE]
    if nearest := min(fitting, key=gap, default=None):
        injuries.remove(nearest)
    return nearest


def has_died(match: Match, player_id: str) -> bool:
    return any(
        (each.match_event_type, each.line_up_id, each.injury_type) == (INJURY, player_id, "Dead")
        for each in match.match_events
    )
