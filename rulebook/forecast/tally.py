"""Counting where each team ends, a chunk of seasons at a time. Tallies are stored: rename no field."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from rulebook.forecast import ranking, scores
from rulebook.forecast.effort import SEASONS
from rulebook.forecast.simulation_input import SimulationInput
from rulebook.forecast.totals import final_totals

#: A chunk has at most this many seasons, and this many games in all, so that it is soon done.
CHUNK_SEASONS = 2_500
CHUNK_GAMES = 500_000


class Tally(BaseModel):
    """Counts how the simulated seasons ended. Each list follows the order of the input's teams."""

    seasons: int
    #: This counts how often each team ended in each place.
    places: list[list[int]]
    #: This counts places among only the teams that can take a place in a zone.
    eligible_places: list[list[int]]
    relegated: list[int]
    #: Points are summed over the seasons.
    points: list[int]

    def __add__(self, other: Self) -> Self:
        return type(self)(**{name: np.add(own, getattr(other, name)).tolist() for name, own in self})


def simulate_chunk(inputs: SimulationInput, so_far: Tally | None, seed: int, wanted: int = SEASONS) -> Tally:
    """Return the tally with one more chunk of the `wanted` seasons.

    The same input and seed always give the same tally.
    """
    done = so_far.seasons if so_far else 0
    games = len(inputs.played) + len(inputs.unplayed)
    seasons = min(wanted - done, CHUNK_SEASONS, max(1, CHUNK_GAMES // games))
    random = np.random.default_rng([seed, done])
    totals = final_totals(inputs, scores.draw(inputs, seasons, random))
    places = ranking.places(inputs, totals, random.random((seasons, len(inputs.teams))))

    size, zones = len(inputs.teams), inputs.rules.zones
    is_eligible = np.array([not figures.barred for figures in inputs.figures.values()])
    among_eligible = np.where(is_eligible, places, size).argsort().argsort()
    is_safe = is_eligible & (among_eligible < zones.promotion + zones.play_offs)
    chunk = Tally(
        seasons=seasons,
        places=_count(places).tolist(),
        eligible_places=(_count(among_eligible) * is_eligible[:, None]).tolist(),
        relegated=((places >= size - zones.relegation) & ~is_safe).sum(axis=0).tolist(),
        points=totals.values["points"].sum(axis=0).tolist(),
    )
    return so_far + chunk if so_far else chunk


def _count(places: NDArray) -> NDArray:
    size = places.shape[1]
    return np.bincount((np.arange(size) * size + places).ravel(), minlength=size * size).reshape(size, size)
