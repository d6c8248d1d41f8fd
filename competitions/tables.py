"""A stage's table, from its own confirmed matches."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Q, QuerySet

from competitions.models import Entrant, Stage
from matches.models import Match, Side
from rulebook.schema import Ruleset
from rulebook.season.games import Game, Showing, TeamKey
from rulebook.season.rows import Figures, Row
from rulebook.season.table import standings
from rulebook.working import Line, Working
from teams.models import Team


@dataclass
class TableRow:
    team: Team
    row: Row


def entrants(stage: Stage) -> QuerySet[Entrant]:
    squad_size = Count(
        "team__players", filter=Q(team__players__is_present=True, team__players__folded__status="rostered")
    )
    return (
        stage.entrants.select_related("team__coach")
        .prefetch_related("awards")
        .annotate(squad_size=squad_size)
    )


def roster_figures(entrant: Any) -> dict[str, int]:
    """For one of `entrants`."""
    team = entrant.team
    return entrant.final_figures or {
        "fans": team.fans,
        "squad_size": entrant.squad_size,
        "team_value": team.team_value,
    }


def table(stage: Stage) -> list[TableRow]:
    entered: dict[TeamKey, Entrant] = {entrant.team_id: entrant for entrant in entrants(stage)}
    figures = {
        team: Figures(
            **roster_figures(entrant),
            coin_toss=entrant.coin_toss,
            awards=Working(
                lines=[Line(label=award.reason, amount=award.points) for award in entrant.awards.all()]
            ),
        )
        for team, entrant in entered.items()
    }
    names = {team: entrant.team.name for team, entrant in entered.items()}
    rows = standings(stage.scoring, names, games(stage), figures)
    return [TableRow(entered[row.team].team, row) for row in rows]


def games(stage: Stage, **only: Any) -> list[Game]:
    """In the order of play. `only` filters the sides further, by their match."""
    rules = stage.season.rules
    sides = Side.objects.filter(match__fixture__stage=stage, match__status=Match.Status.CONFIRMED, **only)
    if rules.friendlies.points == "none":
        sides = sides.filter(match__is_friendly=False)
    of_match = {name: F(f"match__{name}") for name in ("result", "conceder", "is_friendly")}
    of_fixture = {name: F(f"match__fixture__{name}") for name in ("own_points", "decides_place", "jokers")}
    own = ("match_id", "team_id", "role", "touchdowns", "casualties", "all_casualties", "counts", "outcome")
    facts = list(
        sides.order_by("match__played_at", "match_id", "-role").values(*own, **of_match, **of_fixture)
    )
    return [
        Game(
            _showing(rules, home),
            _showing(rules, away),
            key=home["match_id"],
            is_forfeit=not rules.results[home["result"]].played,
            decides_place=home["decides_place"],
        )
        for home, away in zip(facts[::2], facts[1::2], strict=True)
    ]


def _showing(rules: Ruleset, side: Any) -> Showing:
    kind = rules.results[side["result"]]
    terms = kind.conceder if side["conceder"] == side["role"] else kind.terms
    is_flat = side["is_friendly"] and rules.friendlies.points == "fixed"
    # The most particular wins: the kind of result, then the fixture, then what friendlies give.
    offered = (
        terms.points,
        side["own_points"].get(side["outcome"]),
        rules.friendlies.fixed_points if is_flat else None,
    )
    return Showing(
        team=side["team_id"],
        touchdowns=side["touchdowns"],
        casualties=side["casualties"],
        all_casualties=side["all_casualties"],
        outcome=side["outcome"],
        points=next((points for points in offered if points is not None), None),
        earns_bonuses=terms.bonuses and not is_flat,
        counts=side["counts"],
        has_joker=side["team_id"] in side["jokers"],
    )
