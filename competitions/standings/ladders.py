"""A ladder as it stands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from competitions import queries
from competitions.models import Entrant, Stage, by_team
from matches.models import Match
from rulebook.season import ladder
from rulebook.season.ladder import Challenge


class Ladder:
    """Works out a ladder's order. Each place goes by the id of the team that has it now."""

    def __init__(self, stage: Stage, entrants: list[Entrant], fixtures: list[Match] | None = None) -> None:
        """Load the ladder.

        `fixtures` are from `queries.fixtures_by_stage`, and are read if they are not given.
        """
        self._entrants, self._settings = entrants, stage.settings
        places, kinds = by_team(entrants), stage.season.result_kinds
        self._holders = {team: entrant.team_id for team, entrant in places.items()}
        # By match, in the order of play.
        self._challenges: dict[int, Challenge] = {}
        self._missed_by: dict[int, list[int]] = {}
        for match in queries.fixtures_by_stage([stage])[stage.pk] if fixtures is None else fixtures:
            own, other = sorted(
                match.both_sides, key=lambda side: places[side.team_id].pk != match.fixture.challenger_id
            )
            self._challenges[match.pk] = Challenge(self._holders[own.team_id], self._holders[other.team_id])
            if match.is_confirmed:
                outcomes = {side.team_id: side.outcome for side in match.both_sides}
                self._record(match.pk, outcomes, kinds[match.result].played)
        self._settle()

    def suppose(self, match_id: int, outcomes: Mapping[int, str], was_played: bool) -> None:
        """Reorder the ladder as if the match had these outcomes, by team.

        With none, it has not been played.
        """
        self._record(match_id, outcomes, was_played)
        self._settle()

    def _record(self, match_id: int, outcomes: Mapping[int, str], was_played: bool) -> None:
        held, challenge = (
            {self._holders[team]: each for team, each in outcomes.items()},
            self._challenges[match_id],
        )
        self._challenges[match_id] = replace(challenge, outcome=held.get(challenge.challenger, ""))
        self._missed_by[match_id] = [team for team, each in held.items() if each == "loss" and not was_played]

    def _settle(self) -> None:
        self.challenges = list(self._challenges.values())
        missed, most = (
            Counter(team for each in self._missed_by.values() for team in each),
            self._settings.max_missed,
        )
        self.expelled = {team for team, count in missed.items() if most and count >= most}
        out = self.expelled | {each.team_id for each in self._entrants if each.left_at}
        order = ladder.order(self._settings, [each.team_id for each in self._entrants], self.challenges)
        self.rungs = [team for team in order if team not in out]
        #: This lists the rungs, and below them those who are out.
        self.order = self.rungs + [team for team in order if team in out]
