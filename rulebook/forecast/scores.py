"""Drawing the touchdowns and casualties of the unplayed games."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulebook.forecast.simulation_input import SimulationInput
from rulebook.ratings import chances

#: Expected scores are rounded to this many steps, so that each step's score lines are worked out once.
STEPS = 200


class Scores(NamedTuple):
    """Holds the simulated scores. Each array has a column for every unplayed game."""

    home_touchdowns: NDArray
    away_touchdowns: NDArray
    home_casualties: NDArray
    away_casualties: NDArray


def draw(inputs: SimulationInput, seasons: int, random: np.random.Generator) -> Scores:
    """Draw the scores of every unplayed game in each simulated season."""
    steps = np.clip(np.rint(_expected(inputs, seasons, random) * STEPS), 1, STEPS - 1).astype(int) - 1
    size = len(chances.scorelines(0.5))
    home, away = np.divmod(_pick(_scorelines(), steps, random), size)
    casualties = np.cumsum([chances.casualties(lead) for lead in range(1 - size, size)], axis=1)
    lead = home - away
    return Scores(home, away, *(_pick(casualties, each + size - 1, random) for each in (lead, -lead)))


def _expected(inputs: SimulationInput, seasons: int, random: np.random.Generator) -> NDArray:
    """Draw each game's expected score.

    A team that is better than its rating is so all season, which makes a forecast less sure.
    """
    place = {team: number for number, team in enumerate(inputs.teams)}
    home, away = ([place[getattr(game, side)] for game in inputs.unplayed] for side in ("home", "away"))
    doubts = np.array([inputs.doubts.get(team, 0.0) for team in place])
    errors = random.standard_normal((seasons, len(place))) * doubts
    expected = np.clip([game.expected for game in inputs.unplayed], 0.001, 0.999)
    # An expected score already allows for the doubt. Stretching it first keeps each game's average as it was.
    stretch = np.sqrt(1 + np.pi / 8 * (doubts[home] ** 2 + doubts[away] ** 2))
    log_odds = np.log(expected / (1 - expected)) * stretch + errors[:, home] - errors[:, away]
    return 1 / (1 + np.exp(-log_odds))


@cache
def _scorelines() -> NDArray:
    return np.cumsum([np.ravel(chances.scorelines(step / STEPS)) for step in range(1, STEPS)], axis=1)


def _pick(cumulative: NDArray, rows: NDArray, random: np.random.Generator) -> NDArray:
    """Draw a column from each of `rows`. Adding its number to each row makes it one search."""
    count, width = cumulative.shape
    ladder = (cumulative / cumulative[:, -1:] + np.arange(count)[:, None]).ravel()
    found = np.searchsorted(ladder, rows + random.random(rows.shape), side="right")
    return np.minimum(found - rows * width, width - 1)
