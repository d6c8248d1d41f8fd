"""Each team's totals at the end of every simulated season."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from rulebook.forecast.scores import Scores
from rulebook.forecast.simulation_input import SimulationInput, Terms
from rulebook.schema.standings import Table
from rulebook.season.games import SideResult, bonus_points, cause_count, game_points, outcome, result_points
from rulebook.season.rows import Row
from rulebook.season.table import standings

#: Simulated casualties are those that earn SPP.
_CAUSE = cause_count("block")
_RESULTS = ("loss", "draw", "win")


@dataclass
class Totals:
    """Holds each team's final totals in every simulated season."""

    #: These are keyed by the names that tie-breaks and formulas use, with a column for each team.
    values: dict[str, NDArray]
    #: The rest have a column for each side of an unplayed game, the home sides first.
    team: NDArray
    opponent: NDArray
    lead: NDArray
    result_points: NDArray


def add_up(amounts: NDArray, teams: NDArray, size: int) -> NDArray:
    """Sum the columns of `amounts` by the team that each belongs to."""
    cells = np.arange(len(amounts))[:, None] * size + teams
    return np.bincount(cells.ravel(), amounts.ravel(), len(amounts) * size).reshape(-1, size)


def final_totals(inputs: SimulationInput, scores: Scores) -> Totals:
    place = {team: number for number, team in enumerate(inputs.teams)}
    table = standings(inputs.rules, dict.fromkeys(place, ""), inputs.played, inputs.figures)
    rows = sorted(table, key=lambda row: place[row.team])
    home, away = ([place[getattr(game, side)] for game in inputs.unplayed] for side in ("home", "away"))
    team, opponent = np.array(home + away), np.array(away + home)
    scored, conceded = np.hstack(scores[:2]), np.hstack(scores[1::-1])
    caused, suffered = np.hstack(scores[2:]), np.hstack(scores[:1:-1])
    points, for_result, bonuses = _points(inputs, scored, conceded, caused)
    lead = scored - conceded
    added = {
        "games": np.ones_like(lead), "wins": lead > 0, "draws": lead == 0, "losses": lead < 0,
        "td_for": scored, "td_against": conceded, "td_difference": lead, "casualties_for": caused,
        "casualties_against": suffered, "casualty_difference": caused - suffered, "bonus_points": bonuses,
        "points": points,
    }  # fmt: skip
    so_far = [row.values() for row in rows]
    values = {
        name: np.broadcast_to([float(own.get(name, 0)) for own in so_far], (len(lead), len(rows)))
        for name in set().union(*so_far)
    }
    values |= {name: values[name] + add_up(amounts, team, len(rows)) for name, amounts in added.items()}
    if best_of := inputs.rules.best_of:
        values["points"] = np.column_stack(
            [_best(row, points[:, team == number], best_of) for number, row in enumerate(rows)]
        )

    meetings, given = np.zeros((len(rows), len(rows))), add_up(points, opponent, len(rows))
    np.add.at(meetings, (opponent, team), 1)
    for number, row in enumerate(rows):
        for line in (line for line in row.lines if line.opponent in place):
            meetings[place[line.opponent], number] += 1
            given[:, number] += line.opponent_points
    values["opponents_points"] = values["points"] @ meetings
    values["opponents_points_elsewhere"] = values["opponents_points"] - given
    return Totals(values, team, opponent, lead, for_result)


def _best(row: Row, simulated: NDArray, count: int) -> NDArray:
    played = np.tile([line.working.total for line in row.lines], (len(simulated), 1))
    return np.sort(np.hstack([played, simulated]))[:, -count:].sum(axis=1) + row.figures.awards.total


def _points(
    inputs: SimulationInput, scored: NDArray, conceded: NDArray, caused: NDArray
) -> tuple[NDArray, ...]:
    """Return the points in all, for the result, and for bonuses.

    The table's own rules price each score that can occur.
    """
    touchdowns, casualties = range(int(scored.max()) + 1), range(int(caused.max()) + 1)
    prices = np.array([_price(inputs.rules, *case) for case in product(touchdowns, touchdowns, casualties)])
    prices = prices.T.reshape(3, len(touchdowns), len(touchdowns), len(casualties))
    points, usual, bonuses = prices[:, scored, conceded, caused]
    # A fixture's own terms are put on afterwards, since every fixture may have different ones.
    terms = [game.home_terms for game in inputs.unplayed] + [game.away_terms for game in inputs.unplayed]
    offered = np.array([[dict(each.own_points).get(result, np.nan) for result in _RESULTS] for each in terms])
    own = offered[np.arange(len(terms)), np.sign(scored - conceded) + 1]
    for_result = np.where(np.isnan(own), usual, own).astype(int)
    return (points - usual + for_result) * [1 + each.has_joker for each in terms], for_result, bonuses


def side_result(terms: Terms, team: int | str, scored: int, conceded: int, caused: int) -> SideResult:
    """Return one side of a simulated game."""
    result = outcome(SideResult(team, scored), SideResult(team, conceded))
    return SideResult(
        team, scored, caused, caused, points=dict(terms.own_points).get(result), counts={_CAUSE: caused},
        has_joker=terms.has_joker,
    )  # fmt: skip


def _price(rules: Table, scored: int, conceded: int, caused: int) -> tuple[int, int, int]:
    sides = side_result(Terms(), 1, scored, conceded, caused), SideResult(2, conceded)
    return (
        game_points(rules, *sides).total,
        result_points(rules, *sides)[1],
        bonus_points(rules, *sides).total,
    )
