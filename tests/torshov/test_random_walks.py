import pytest

from rulebook import loader
from tests.support import books, walk_moves
from tests.support.walks import for_each_seed, walking

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
WITH_OPTIONS = [
    *loader.SHIPPED,
    "bb2025 sevens",
    "bb2020 sevens",
    "bb2020 death-zone",
    "crp team-rating stands",
]


@for_each_seed(6)
def test_gold_and_spp_add_up_and_no_limit_is_broken(seed):
    """There are no corrections, since one that is left to stand may waive a limit."""
    with walking(seed, loader.SHIPPED) as walk:

        def check():
            for team in walk.league.teams.filter(phase="free"):
                books.assert_within_limits(walk.league.rules, team)
                books.assert_spp_fit_the_records(walk.league.rules, team)

        walk.go(walk_moves.LAWFUL, 6, check)


@for_each_seed(20)
def test_the_books_stay_clean_and_an_undo_gives_back_what_was_there(seed):
    with walking(seed, WITH_OPTIONS) as walk:
        walk.go([walk_moves.play], 2)
        walk.go(walk_moves.ALL, 6)
