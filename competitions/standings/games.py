"""Confirmed matches and byes, as a table sees them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.db.models import F, Q, TextField
from django.db.models.functions import Cast
from pydantic_core import from_json, to_json

from competitions.models import Entrant, Fixture, Stage, by_team
from matches.models import Match, Side
from rulebook.match.ending.result import Score
from rulebook.match.sheet import Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.schema.report import ResultKind
from rulebook.season.games import NO_ONE, SideResult, TableGame, TeamKey

#: This is a game with its round.
Dated = tuple[int | None, TableGame]
#: These are a side's columns, with those of its match and its fixture.
SideFacts = Mapping[str, Any]
#: JSON is fetched as text, as Django's own decoding is slow and most values repeat. Only read the result.
_decoded = lru_cache(maxsize=2000)(from_json)


def _as_text(field: str) -> Cast:
    return Cast(field, TextField())


def _counted(stages: list[Stage], stage_path: str) -> Q:
    season = stages[0].season
    wanted = Q(**{f"{stage_path}__in": stages}, match__is_friendly=False)
    if season.rules.friendlies.points != "none":
        wanted |= Q(**{f"{stage_path}__season": season}, match__is_friendly=True)
    return wanted & Q(match__status=Match.Status.CONFIRMED)


def fingerprints(stages: list[Stage]) -> dict[int, list[Any]]:
    """Return a value for each stage that changes whenever `played` would, and is far cheaper to read.

    Every change to a match or to its sides raises the match's version.
    """
    terms = (_as_text("own_points"), _as_text("jokers"), "decides_place")
    fixtures = Fixture.objects.filter(_counted(stages, "stage"))
    rows = sorted(
        fixtures.values_list("match_id", "stage_id", "match__is_friendly", "match__version", *terms)
    )
    friendlies: list[Any] = [row for row in rows if row[2]]
    if friendlies:
        friendlies.append(_first_stages(stages[0]))
    return {stage.pk: [row for row in rows if row[1] == stage.pk] + friendlies for stage in stages}


def played(stages: list[Stage], **only: Any) -> dict[int, list[Dated]]:
    """Return each stage's games in the order of play.

    The stages share a season. `only` filters the sides further.
    """
    return games_of(stages, counted_sides(stages, **only))


def counted_sides(stages: list[Stage], **only: Any) -> list[SideFacts]:
    """Return each match's home side, and then its away side."""
    sides = Side.objects.filter(_counted(stages, "match__fixture__stage"), **only)
    of_match = {name: F(f"match__{name}") for name in ("result", "conceder", "is_friendly", "round")}
    of_fixture = {name: F(f"match__fixture__{name}") for name in ("stage", "decides_place")}
    texts = {name: _as_text(f"match__fixture__{name}") for name in ("own_points", "jokers")}
    own = ("match_id", "team_id", "role", "touchdowns", "casualties", "all_casualties", "outcome")
    in_order = sides.order_by("match__played_at", "match_id", "-role")
    return list(in_order.values(*own, **of_match, **of_fixture, **texts, tallies=_as_text("counts")))


def sides_of(
    fixture: Fixture, match: Match, sheet: Sheet, scores: Mapping[SideName, Score]
) -> list[SideFacts]:
    """Return what `counted_sides` would give once the match had this sheet."""
    shared = {
        "match_id": match.pk, "is_friendly": match.is_friendly, "round": match.round, "result": sheet.result,
        "conceder": sheet.conceder or "", "stage": fixture.stage_id, "decides_place": fixture.decides_place,
        "own_points": to_json(fixture.own_points), "jokers": to_json(fixture.jokers),
    }  # fmt: skip
    return [
        shared
        | scores[side.role].model_dump()
        | {"team_id": side.team_id, "role": side.role, "tallies": to_json(scores[side.role].counts)}
        for side in match.both_sides
    ]


def games_of(stages: list[Stage], facts: list[SideFacts]) -> dict[int, list[Dated]]:
    rules, kinds = stages[0].season.rules, stages[0].season.result_kinds
    found: dict[int, list[Dated]] = {stage.pk: [] for stage in stages}
    homes = _first_stages(stages[0]) if any(side["is_friendly"] for side in facts) else {}
    for home, away in zip(facts[::2], facts[1::2], strict=True):
        kind = kinds[home["result"]]
        game = TableGame(
            _showing(rules, kind, home),
            _showing(rules, kind, away),
            key=home["match_id"],
            is_forfeit=not kind.played,
            decides_place=home["decides_place"],
        )
        if not home["is_friendly"]:
            found[home["stage"]].append((home["round"], game))
            continue
        for stage in found.keys() & {homes.get(side["team_id"], 0) for side in (home, away)}:
            # A friendly counts once for each team: in the first stage that it entered.
            guests = {
                side["team_id"]: -side["team_id"]
                for side in (home, away)
                if homes.get(side["team_id"]) != stage
            }
            found[stage].append((None, _renamed(game, guests)))
    return found


def _first_stages(stage: Stage) -> dict[int, int]:
    entrants = Entrant.objects.filter(stage__season=stage.season_id).order_by(
        "-stage__competition", "-stage__step", "-stage"
    )
    return {team: entrant.stage_id for team, entrant in by_team(entrants).items()}


def for_table(
    stage: Stage, entrants: list[Entrant], dated: list[Dated], without_round: int | None
) -> list[TableGame]:
    return [game for _number, game in with_byes(stage, entrants, dated, without_round)]


def with_byes(
    stage: Stage, entrants: list[Entrant], dated: list[Dated], without_round: int | None
) -> list[Dated]:
    """Return the games with the byes added, and with each former team's games under the team that has its
    place.
    """
    heirs: dict[Any, int] = {team: entrant.team_id for team, entrant in by_team(entrants).items()}
    heirs = {former: heir for former, heir in heirs.items() if former != heir}
    dated = [(number, _renamed(game, heirs)) for number, game in dated] if heirs else list(dated)
    settings = stage.settings
    for entrant in entrants:
        for bye in entrant.own_byes:
            if bye.round == without_round:
                continue
            own = SideResult(
                entrant.team_id, settings.bye_touchdowns, outcome="win", points=settings.bye_points,
                earns_bonuses=False, counts={"touchdown": 0},
            )  # fmt: skip
            later = (place for place, (number, _game) in enumerate(dated) if (number or 0) > bye.round)
            game = TableGame(own, SideResult(NO_ONE, 0, outcome="loss", earns_bonuses=False), is_forfeit=True)
            dated.insert(next(later, len(dated)), (bye.round, game))
    return dated


def _renamed(game: TableGame, keys: dict[TeamKey, int]) -> TableGame:
    if all(keys.get(team, team) == team for team in (game.home.team, game.away.team)):
        return game
    home, away = (
        replace(side, team=keys[side.team]) if keys.get(side.team, side.team) != side.team else side
        for side in (game.home, game.away)
    )
    return replace(game, home=home, away=away)


def _showing(rules: Ruleset, kind: ResultKind, side: SideFacts) -> SideResult:
    terms = kind.conceder if side["conceder"] == side["role"] else kind.terms
    is_flat = side["is_friendly"] and rules.friendlies.points == "fixed"
    # The most particular wins: the kind of result, then the fixture, then what friendlies give.
    offered = (
        terms.points,
        _decoded(side["own_points"]).get(side["outcome"]),
        rules.friendlies.fixed_points if is_flat else None,
    )
    return SideResult(
        team=side["team_id"],
        touchdowns=side["touchdowns"],
        casualties=side["casualties"],
        all_casualties=side["all_casualties"],
        outcome=side["outcome"],
        points=next((points for points in offered if points is not None), None),
        earns_bonuses=terms.bonuses and not is_flat,
        counts=_decoded(side["tallies"]),
        has_joker=side["team_id"] in _decoded(side["jokers"]),
    )
