"""The vectorised tables, against the real one, and chances against what follows from the rules."""

import random
from itertools import permutations

import numpy as np
import pytest

from rulebook.forecast import effort, ranking, scores, tally
from rulebook.forecast.simulation_input import SimulationInput, Terms, Unplayed
from rulebook.forecast.totals import final_totals, side_result
from rulebook.ratings.chances import chances
from rulebook.schema.standings import Table
from rulebook.season.games import NO_ONE, SideResult, TableGame
from rulebook.season.rows import Figures, tie_break_names
from rulebook.season.table import standings
from rulebook.working import Line, Working

FORMULAS = [
    "points / games",
    "max(wins, draws) - td_against / losses",
    "3",
    "min(fouls, 2) + opponents_points",
]
BONUSES = {
    "many": {"name": "Many", "counts": "touchdowns", "at_least": 2},
    "tight": {"name": "Tight", "counts": "touchdowns_against", "at_most": 0},
    "hard": {"name": "Hard", "counts": "all_casualties", "causes": ["block"], "each": True, "cap": 2},
}


def any_outset(chance):
    teams = range(1, chance.randint(3, 7))
    rules = Table(
        win=chance.choice([1, 2, 3]),
        margins=chance.choice([[], [{"lead": -1, "points": 1}, {"lead": 2, "points": 5, "exact": False}]]),
        bonuses=dict(chance.sample(sorted(BONUSES.items()), chance.randint(0, 2))),
        bonuses_only_break_ties=chance.random() < 0.5,
        best_of=chance.choice([None, None, 2]),
        formula=chance.choice(["", "", "", "", *FORMULAS]),
        tie_breaks=chance.sample([*tie_break_names(), *["head_to_head"] * 5], chance.randint(0, 4)),
        tie_break_formula=chance.choice(FORMULAS),
        forfeits_in_head_to_head=chance.random() < 0.5,
    )  # fmt: skip
    played = [
        TableGame(SideResult(1, 0, outcome="win"), SideResult(NO_ONE, 0, outcome="loss"), is_forfeit=True)
    ]
    unplayed = [Unplayed(1, 2, 0.5)]
    for home, away in permutations(teams, 2):
        at_stake = chance.choice([None] * 16 + [1, 3, 6])
        terms = [chance.choice([Terms()] * 6 + [Terms(True), Terms(False, (("win", 5),))]) for _ in "ha"]
        if chance.random() < 0.3:
            unplayed.append(Unplayed(home, away, chance.uniform(0.2, 0.8), *terms, at_stake))
        elif chance.random() < 0.5:
            sides = [
                SideResult(team, chance.randint(0, 2), counts={"fouls": chance.randint(0, 1)})
                for team in (home, away)
            ]
            played.append(TableGame(*sides, is_forfeit=chance.random() < 0.2, decides_place=at_stake))
    docked = Working(lines=[Line(label="Late", amount=-1)])
    figures = {
        team: Figures(fans=chance.randint(1, 2), awards=chance.choice([Working(), docked])) for team in teams
    }
    return SimulationInput(rules, figures, played, unplayed)


@pytest.mark.parametrize("seed", range(4))
def test_every_simulated_table_is_the_one_that_the_league_would_show(seed):
    chance = random.Random(seed)
    for _ in range(12):
        inputs = any_outset(chance)
        drawn = scores.draw(inputs, 12, np.random.default_rng(seed))
        totals = final_totals(inputs, drawn)
        # The real table lists level teams by name.
        places = ranking.places(inputs, totals, -np.array(inputs.teams))
        for season in range(12):
            games = list(inputs.played)
            for column, game in enumerate(inputs.unplayed):
                home, away, home_cas, away_cas = (int(each[season, column]) for each in drawn)
                sides = (
                    side_result(game.home_terms, game.home, home, away, home_cas),
                    side_result(game.away_terms, game.away, away, home, away_cas),
                )
                games.append(TableGame(*sides, decides_place=game.decides_place))
            rows = standings(inputs.rules, {team: str(team) for team in inputs.teams}, games, inputs.figures)
            assert [inputs.teams[each] for each in places[season].argsort()] == [row.team for row in rows]
            assert sorted(totals.values["points"][season]) == sorted(row.points for row in rows)


def finished(inputs):
    found = None
    while not found or found.seasons < effort.SEASONS:
        found = tally.simulate_chunk(inputs, found, seed=1)
    return found


@pytest.mark.parametrize("doubt", [0, 0.6])
def test_with_one_game_left_a_teams_chance_is_its_chance_in_that_game(doubt):
    played = [TableGame(SideResult("A", 1), SideResult("B", 0))]
    rules = Table(win=2, tie_breaks=["fans"], zones={"relegation": 1})
    inputs = SimulationInput(
        rules,
        {"A": Figures(), "B": Figures(fans=1)},
        played,
        [Unplayed("B", "A", 0.7)],
        dict.fromkeys("AB", doubt),
    )
    found = finished(inputs)
    assert found.seasons == 10_000
    assert found.places[1][0] / 10_000 == pytest.approx(chances(0.7).win, abs=0.025)
    assert found.points[1] / 10_000 == pytest.approx(2 * 0.7, abs=0.03)
    assert found.relegated == [found.places[0][1], found.places[1][1]]


def test_a_team_that_dropped_out_gives_its_place_to_the_next_and_level_teams_share_theirs():
    played = [TableGame(SideResult("A", 1), SideResult(other, 0)) for other in "BC"]
    figures = {"A": Figures(barred="Dropped out"), "B": Figures(), "C": Figures()}
    found = finished(SimulationInput(Table(), figures, played, [Unplayed("B", "C", 0.5)]))
    assert found.places[0] == [10_000, 0, 0]
    assert found.eligible_places[0] == [0, 0, 0]
    assert found.eligible_places[1][0] == pytest.approx(5000, abs=200)


def test_a_large_stage_is_done_in_smaller_chunks():
    unplayed = [Unplayed(home, away, 0.5) for home, away in permutations(range(32), 2)]
    chunk = tally.simulate_chunk(
        SimulationInput(Table(), dict.fromkeys(range(32), Figures()), [], unplayed), None, seed=1
    )
    assert 0 < chunk.seasons * len(unplayed) <= tally.CHUNK_GAMES


@pytest.mark.parametrize(
    ("stages", "fixtures", "teams", "forecasts", "seasons"),
    [
        (1, 462, 22, 1, 10_000),
        (30, 56, 8, 30, 10_000),
        (1, 9900, 100, 1, 502),
        (64, 9900, 100, 4, 502),
        (5000, 1, 2, 128, 10_000),
        (1, 20_000, 20, 0, None),
    ],
)
def test_only_a_huge_league_gets_fewer_seasons_or_forecasts(stages, fixtures, teams, forecasts, seasons):
    shares = effort.share_out(dict.fromkeys(range(stages), effort.size_of(fixtures, teams)))
    assert shares == dict.fromkeys(range(forecasts), seasons)
