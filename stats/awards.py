"""Who leads a season in each thing that has an award. Those who are level share it."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, Max, Q
from django.utils.translation import gettext_lazy as _

from stats.scope import Scope
from stats.sums import summed


@dataclass(frozen=True)
class Award:
    """Describes a season's award, and the figure that decides it."""

    key: str
    name: Any
    #: These name the figure that decides the award, and its label.
    figure: str
    measure: Any


FOR_PLAYERS = [
    Award("best_player", _("Player of the season"), "spp", _("Most SPP")),
    Award("top_scorer", _("Top scorer"), "touchdowns", _("Most touchdowns")),
    Award("hardest_hitter", _("Hardest hitter"), "casualties", _("Most casualties")),
    Award("best_thrower", _("Best thrower"), "completions", _("Most completions")),
    Award("best_interceptor", _("Best interceptor"), "interceptions", _("Most interceptions")),
    Award("crowd_favourite", _("Crowd favourite"), "mvps", _("Most MVPs")),
    Award("deadliest_player", _("Deadliest player"), "kills", _("Most kills")),
]
FOR_TEAMS = [
    Award("best_attack", _("Best attack"), "touchdowns", _("Most touchdowns")),
    Award("roughest_team", _("Roughest team"), "casualties", _("Most casualties")),
]
BEST_DEFENCE = Award(
    "best_defence", _("Best defence"), "touchdowns_against", _("Fewest touchdowns against, per game")
)
AWARDS = {award.key: award for award in (*FOR_PLAYERS, *FOR_TEAMS, BEST_DEFENCE)}


@dataclass(frozen=True)
class Win:
    """Names the team or the player who leads for an award."""

    award: Award
    figure: float
    team: int
    player: str | None = None


def wins(scope: Scope) -> list[Win]:
    """Return the leaders for every award."""
    return _of_players(scope) + _of_teams(scope)


def _of_players(scope: Scope) -> list[Win]:
    totals = scope.player_totals()
    most = totals.aggregate(**{award.key: Max(award.figure) for award in FOR_PLAYERS})
    if not (given := [award for award in FOR_PLAYERS if most[award.key]]):
        return []
    leads = Q(*((award.figure, most[award.key]) for award in given), _connector=Q.OR)
    leaders = list(totals.filter(leads).annotate(team=F("player__team")).order_by("team", "player__number"))
    return [
        Win(award, most[award.key], each.team, each.player_id)
        for award in given
        for each in leaders
        if getattr(each, award.figure) == most[award.key]
    ]


def _of_teams(scope: Scope) -> list[Win]:
    if not (teams := summed(scope.games(), "team")):
        return []
    found = []
    for award in FOR_TEAMS:
        if most := max(row[award.figure] for row in teams):
            found += [Win(award, most, row["team"]) for row in teams if row[award.figure] == most]
    # A team that hardly played has hardly had the chance to let one in.
    needed = max(row["games"] for row in teams) / 2
    rates = {row["team"]: row[BEST_DEFENCE.figure] / row["games"] for row in teams if row["games"] >= needed}
    least = min(rates.values())
    return found + [Win(BEST_DEFENCE, least, team) for team, rate in rates.items() if rate == least]
