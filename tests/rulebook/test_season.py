from collections import Counter
from itertools import combinations, permutations

import pytest

from rulebook.ratings import handicaps, system_for
from rulebook.ratings.replay import Replay
from rulebook.ratings.system import Contender, Estimate, Pairing, Result
from rulebook.schema.standings import Ratings, Table
from rulebook.season.games import SideResult, TableGame
from rulebook.season.round_robin import round_robin
from rulebook.season.table import standings
from tests.support.pitch import TORSHOV


@pytest.mark.parametrize("size", range(2, 22))
def test_a_round_robin_is_complete_and_balanced(size):
    rounds = round_robin(range(size))
    pairs = [pair for each in rounds for pair in each]
    assert sorted(tuple(sorted(pair)) for pair in pairs) == list(combinations(range(size), 2))
    assert len(rounds) == size - 1 + size % 2
    assert all(len({team for pair in each for team in pair}) == 2 * len(each) for each in rounds)
    homes, aways = Counter(home for home, _ in pairs), Counter(away for _, away in pairs)
    for team in range(size):
        assert abs(homes[team] - aways[team]) == (size - 1) % 2
        venues = "".join("HA"[pair.index(team)] for pair in pairs if team in pair)
        assert "HHH" not in venues
        assert "AAA" not in venues
    assert sorted(pair for each in round_robin(range(size), 2) for pair in each) == list(
        permutations(range(size), 2)
    )


def placed(results, *tie_breaks):
    """Return the places after results that read like "A3-1B"."""
    games = [
        TableGame(SideResult(text[0], int(text[1])), SideResult(text[4], int(text[3])))
        for text in results.split()
    ]
    names = {team: team for team in sorted(set(results) & set("ABCD"))}
    return [
        (row.rank, row.name, row.placed_by) for row in standings(Table(tie_breaks=tie_breaks), names, games)
    ]


def test_head_to_head_beats_a_better_touchdown_difference():
    results = "A1-0B B6-0C B1-0D A1-0C D1-0A C1-1D"
    assert placed(results, "head_to_head", "td_difference")[:2] == [
        (1, "A", "head_to_head"),
        (2, "B", "head_to_head"),
    ]
    assert placed(results, "td_difference")[:2] == [(1, "B", "td_difference"), (2, "A", "td_difference")]


def test_a_circle_of_wins_falls_to_the_next_tie_break():
    assert placed("A1-0B B4-0C C2-0A", "head_to_head", "td_difference") == [
        (1, "B", "td_difference"),
        (2, "A", "td_difference"),
        (3, "C", "td_difference"),
    ]


def test_teams_level_on_everything_share_a_rank():
    assert placed("A1-1B A1-0C B1-0C", "head_to_head", "td_for") == [
        (1, "A", "level"),
        (1, "B", "level"),
        (3, "C", None),
    ]


@pytest.mark.parametrize(("second_game", "first"), [(0, 199.4250), (0.5, 209.4250)])
def test_elo_gives_the_ratings_that_naflm_publishes(second_game, first):
    replay = Replay(system_for(Ratings(start=200, k=20)))
    for score in (1, second_game):
        replay.play(0, Pairing(Contender(1, "orc", 1), Contender(2, "orc", 2), 1), Result(score, 0, 0))
    assert [replay.teams[team][-1].value for team in (1, 2)] == pytest.approx([first, 400 - first], abs=1e-4)


@pytest.mark.parametrize(
    ("expected", "gold"),
    [(0.6, 0), (0.40, 0), (0.399, 50), (0.33, 50), (0.329, 100), (0.25, 100), (0.249, 150)],
)
def test_the_handicap_bands(expected, gold):
    assert handicaps.handicap_for(TORSHOV.handicap, expected) == gold * 1000


@pytest.mark.parametrize(("games", "gold"), [((5, 5), 150_000), ((4, 50), 0), ((50, 4), 0)])
def test_both_coaches_need_five_games_for_a_handicap(games, gold):
    weak, strong = (
        handicaps.RatedCoach(Estimate(value), count) for value, count in zip((1300, 1700), games, strict=True)
    )
    assert handicaps.handicap(TORSHOV.handicap, TORSHOV.rating, weak, strong)[0] == gold


def test_doubt_draws_a_coachs_expected_score_towards_even():
    # Glickman's example: 1500 against 1700 with a deviation of 300.
    found = handicaps.expected_score(TORSHOV.rating, Estimate(1500), Estimate(1700, 300))
    assert found == pytest.approx(0.3028, abs=1e-4)
