"""A stage's table and its rounds."""

from dataclasses import dataclass
from itertools import groupby

from django.db.models import F, QuerySet

from competitions.models import Stage
from matches.models import Match, Side
from matches.queries import listed
from rulebook.schema import Ruleset
from rulebook.season.table import Game, Row, Showing, standings
from teams.models import Team


@dataclass
class TableRow:
    team: Team
    row: Row


def table(stage: Stage, rules: Ruleset) -> list[TableRow]:
    teams = {team.pk: team for team in stage.teams.select_related("coach")}
    sides = Side.objects.filter(match__fixture__stage=stage, match__status=Match.Status.CONFIRMED)
    if rules.friendlies.points == "none":
        sides = sides.filter(match__is_friendly=False)
    facts = sides.order_by("match__played_at", "match_id", "-role").values(
        "team_id", "role", "touchdowns", "casualties", "all_casualties", "outcome",
        result=F("match__result"), conceder=F("match__conceder"), is_friendly=F("match__is_friendly"),
    )  # fmt: skip
    showings = [_showing(rules, dict(side)) for side in facts]
    games = [Game(home, away) for home, away in zip(showings[::2], showings[1::2], strict=True)]
    rows = standings(rules.table, {pk: team.name for pk, team in teams.items()}, games)
    return [TableRow(teams[int(row.team)], row) for row in rows]


def _showing(rules: Ruleset, side: dict) -> Showing:
    kind = rules.results[side["result"]]
    terms = kind.conceder if side["conceder"] == side["role"] else kind.terms
    is_flat = side["is_friendly"] and rules.friendlies.points == "fixed"
    return Showing(
        team=side["team_id"],
        touchdowns=side["touchdowns"],
        casualties=side["casualties"],
        all_casualties=side["all_casualties"],
        outcome=side["outcome"],
        points=rules.friendlies.fixed_points if is_flat else terms.points,
        earns_bonuses=terms.bonuses and not is_flat,
    )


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
