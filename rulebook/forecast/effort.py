"""How many seasons each forecast gets, so that no stage and no league can keep the worker for long."""

from collections.abc import Mapping

SEASONS = 10_000
#: With fewer seasons, a chance would be several points out.
FEWEST_SEASONS = 500
#: These limit the simulated games of one stage, and of all of a league's stages.
STAGE_GAMES = 5_000_000
LEAGUE_GAMES = 20_000_000
LEAGUE_STAGES = 128


def size_of(fixtures: int, teams: int) -> int:
    """Return a season's cost, in games.

    Each team is counted in each place, which tells in a very large field.
    """
    return fixtures + teams**2 // 200


def share_out(sizes: Mapping[int, int]) -> dict[int, int]:
    """Return the number of seasons to simulate for each stage.

    One that does not fit beside those before it is left out.
    """
    taken: dict[int, int] = {}
    total = 0
    for stage, size in sizes.items():
        fits = size * FEWEST_SEASONS <= min(STAGE_GAMES, LEAGUE_GAMES - total * FEWEST_SEASONS)
        if fits and len(taken) < LEAGUE_STAGES:
            taken[stage], total = size, total + size
    return {stage: min(SEASONS, STAGE_GAMES // size, LEAGUE_GAMES // total) for stage, size in taken.items()}
