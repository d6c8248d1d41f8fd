"""The final table of every simulated season. It must agree with `rulebook.season.table`."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from rulebook.forecast.simulation_input import SimulationInput
from rulebook.forecast.totals import Totals, add_up
from rulebook.season import formula
from rulebook.season.games import outcome, result_points


def places(inputs: SimulationInput, totals: Totals, luck: NDArray) -> NDArray:
    """Return each team's place, from 0.

    Of teams that are level on everything, the one with more `luck` leads.
    """
    rules, size = inputs.rules, len(inputs.teams)
    decided = _placed_by_finals(inputs, totals)
    # A team that a final has placed is kept apart at the end, and so takes no part in any tie.
    ranks = np.where(decided > 0, size + decided, 0)
    first = formula.evaluate_all(rules.formula, totals.values) if rules.formula else totals.values["points"]
    ranks = _split(ranks, first)
    for tie_break in rules.tie_breaks:
        ranks = _split(ranks, _measure(inputs, totals, tie_break, ranks))
    ranks = _split(ranks, luck)
    for place in np.unique(decided[decided > 0]):
        is_placed = decided == place
        was = np.where(is_placed, ranks, -1).max(axis=1, keepdims=True)
        now = np.minimum(place - 1, was)
        ranks = np.where(is_placed, now, ranks + ((ranks >= now) & (ranks < was)))
    return ranks


def _split(ranks: NDArray, measure: NDArray) -> NDArray:
    """Order the teams that share a rank by the measure, highest first. Equals go on sharing one."""
    measure = np.broadcast_to(measure, ranks.shape)
    order = np.lexsort((-measure, ranks))
    before, by = np.take_along_axis(ranks, order, 1), np.take_along_axis(measure, order, 1)
    starts = np.zeros_like(ranks)
    starts[:, 1:] = np.arange(1, ranks.shape[1]) * ((np.diff(before) != 0) | (np.diff(by) != 0))
    split = np.empty_like(ranks)
    np.put_along_axis(split, order, np.maximum.accumulate(starts, axis=1), 1)
    return split


def _measure(inputs: SimulationInput, totals: Totals, tie_break: str, ranks: NDArray) -> NDArray:
    if tie_break == "head_to_head":
        return _mini_leagues(inputs, totals, ranks)
    if tie_break == "formula":
        return formula.evaluate_all(inputs.rules.tie_break_formula or "0", totals.values)
    return -totals.values[tie_break] if tie_break == "td_against" else totals.values[tie_break]


def _mini_leagues(inputs: SimulationInput, totals: Totals, ranks: NDArray) -> NDArray:
    rules, place = inputs.rules, {team: number for number, team in enumerate(inputs.teams)}
    taken: Counter[tuple[int, int]] = Counter()
    for game in inputs.played:
        for own, theirs in game.both_ways():
            counts = rules.forfeits_in_head_to_head or not game.is_forfeit
            if counts and own.team in place and theirs.team in place:
                taken[place[own.team], place[theirs.team]] += result_points(rules, own, theirs)[1]
    team, opponent = np.array(list(taken), dtype=int).reshape(-1, 2).T
    parts = (
        (team, opponent, np.array(list(taken.values()))),
        (totals.team, totals.opponent, totals.result_points),
    )
    played, simulated = (
        add_up((ranks[:, own] == ranks[:, theirs]) * points, own, len(place)) for own, theirs, points in parts
    )
    return played + simulated


def _placed_by_finals(inputs: SimulationInput, totals: Totals) -> NDArray:
    """Return the place that a final has given each team, from 1, or else 0."""
    place = {team: number for number, team in enumerate(inputs.teams)}
    seasons = len(totals.lead)
    #: Each is the place at stake, a team, its opponent, and the seasons in which that team won.
    finals = [
        (game.decides_place, own.team, theirs.team, np.full(seasons, outcome(own, theirs) == "win"))
        for game in inputs.played
        for own, theirs in game.both_ways()
        if game.decides_place
    ]
    for column, game in enumerate(inputs.unplayed):
        if game.decides_place:
            finals.append((game.decides_place, game.home, game.away, totals.lead[:, column] > 0))
            finals.append((game.decides_place, game.away, game.home, totals.lead[:, column] < 0))
    decided = np.zeros((seasons, len(place)), dtype=int)
    for at_stake, winner, loser, has_won in sorted(finals, key=lambda final: final[0]):
        for number, team in enumerate((winner, loser), start=at_stake):
            if team in place:
                is_free = (decided[:, place[team]] == 0) & (decided != number).all(axis=1)
                decided[has_won & is_free, place[team]] = number
    return decided
