"""A stage's matches, round by round."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from django.db.models import F, QuerySet

from competitions.models import Stage
from matches.models import Match
from matches.queries import listed
from teams.models import Team


def matches_of(stage: Stage) -> QuerySet[Match]:
    return listed().filter(fixture__stage=stage).order_by(F("round").asc(nulls_last=True), "id")


@dataclass
class Round:
    #: None for the friendlies.
    number: int | None
    matches: list[Match]
    resting: list[Team]

    @property
    def is_over(self) -> bool:
        return all(match.is_confirmed for match in self.matches)


def rounds(stage: Stage, teams: list[Team]) -> list[Round]:
    found = []
    for number, group in groupby(matches_of(stage), key=lambda match: match.round):
        matches = list(group)
        playing = {side.team_id for match in matches for side in match.both_sides}
        found.append(Round(number, matches, [team for team in teams if number and team.pk not in playing]))
    return found


@dataclass
class Upcoming:
    match: Match
    #: The teams that have an earlier round to play first. With none, it is ready to be played.
    waits_for: list[Team]


def up_next(matches: Iterable[Match]) -> list[Upcoming]:
    """Each fixture that is some team's next, with those that are ready first. `matches` go by round."""
    behind: set[int] = set()
    found = []
    for match in matches:
        if match.round is None or match.is_confirmed:
            continue
        teams = [side.team for side in match.both_sides]
        waits_for = [team for team in teams if team.pk in behind and not match.is_open]
        if len(waits_for) < len(teams):
            found.append(Upcoming(match, waits_for))
        behind.update(team.pk for team in teams)
    return sorted(found, key=lambda each: bool(each.waits_for))
