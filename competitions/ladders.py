"""A ladder as it stands."""

from collections import Counter

from competitions import queries
from competitions.models import Entrant, Stage, by_team
from rulebook.season import ladder
from rulebook.season.ladder import Challenge


class Ladder:
    """A team is the id of the one that has its place now."""

    def __init__(self, stage: Stage, entrants: list[Entrant]) -> None:
        places, rules, settings = by_team(entrants), stage.season.rules, stage.settings
        self.challenges: list[Challenge] = []
        missed: Counter[int] = Counter()
        for match in queries.in_order_of_play(queries.fixtures_of(stage).select_related("fixture")):
            own, other = sorted(
                match.both_sides, key=lambda side: places[side.team_id].pk != match.fixture.challenger_id
            )
            self.challenges.append(
                Challenge(places[own.team_id].team_id, places[other.team_id].team_id, own.outcome)
            )
            if match.is_confirmed and not rules.results[match.result].played:
                missed.update(
                    places[side.team_id].team_id for side in match.both_sides if side.outcome == "loss"
                )
        self.expelled = {
            team for team, count in missed.items() if count >= (settings.max_missed or count + 1)
        }
        out = self.expelled | {each.team_id for each in entrants if each.left_at}
        order = ladder.order(settings, [each.team_id for each in entrants], self.challenges)
        self.rungs = [team for team in order if team not in out]
        #: The rungs, and below them those who are out.
        self.order = self.rungs + [team for team in order if team in out]
