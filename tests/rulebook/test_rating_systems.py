import copy
import random
from datetime import date

import pytest

from rulebook.ratings import system_for, system_names, system_summaries
from rulebook.ratings.glicko2 import POINTS, Figures, Period
from rulebook.ratings.handicaps import expected_score
from rulebook.ratings.system import Contender, Pairing, Result
from rulebook.schema.standings import Ratings

MONDAY = date(2025, 1, 6).toordinal()
WIN, DRAW, LOSS = Result(1, 2, 1), Result(0.5, 1, 1), Result(0, 1, 2)
A, B, C = (Contender(number, race, team=number) for number, race in enumerate(("orc", "human", "dwarf")))
EIGHT = [Contender(number, f"race{number}", number, 1_000_000) for number in range(8)]


def fresh(mechanic="torshov"):
    return system_for(Ratings(mechanic=mechanic))


@pytest.fixture(params=list(system_names()))
def system(request):
    return fresh(request.param)


def five_rounds(system, result=WIN):
    """Play rounds in which the lower number always wins, and return each side's wins."""
    circle, wins = list(range(8)), [0] * 8
    for week in range(5):
        for table in range(4):
            winner, loser = sorted((circle[table], circle[7 - table]))
            system.learn(Pairing(EIGHT[winner], EIGHT[loser], MONDAY + 7 * week, 8), result)
            wins[winner] += 1
        circle.insert(1, circle.pop())
    return wins


def random_games(count):
    """Yield games among twelve teams of five coaches and three races, which now and then change hands."""
    dice = random.Random(1)
    for number in range(count):
        home, away = (
            Contender(
                (team + number // 100) % 5, f"race{team % 3}", team, dice.choice((None, 0, 5, 1_200_000))
            )
            for team in dice.sample(range(12), 2)
        )
        scored, conceded = dice.randrange(5), dice.randrange(5)
        score = (scored > conceded) + (scored == conceded) / 2
        yield Pairing(home, away, MONDAY + number // 3, 5), Result(score, scored, conceded)


def test_every_system_has_a_name_and_a_summary():
    mechanics = set(Ratings.model_json_schema()["properties"]["mechanic"]["enum"])
    assert set(system_names()) == set(system_summaries()) == mechanics


@pytest.mark.parametrize(
    ("opponent", "field", "expected", "after"),
    [(150, 16, 0.5, (154, 146)), (180, 40, 0.386863, (156.9369, 173.0631))],
)
def test_naf_gives_the_worked_examples(opponent, field, expected, after):
    naf, pairing = fresh("naf"), Pairing(A, B, MONDAY, field)
    naf.ladder.ratings[B.coach, B.race] = opponent
    assert naf.expect(pairing) == pytest.approx(expected, abs=1e-6)
    naf.learn(pairing, WIN)
    assert (naf.of_team(A).value, naf.of_team(B).value) == pytest.approx(after, abs=1e-4)


def test_naf_gives_the_worked_draw():
    # The example is of a major, which a league never is, so its K goes straight to the ladder.
    ladder = fresh("naf").ladder
    ladder.ratings["first"] = 200
    ladder.learn("first", "second", 0.5, 15.4919)
    assert (ladder.of("first"), ladder.of("second")) == pytest.approx((197.1652, 152.8348), abs=1e-4)


def test_a_naf_coach_is_the_mean_of_their_races():
    naf = fresh("naf")
    naf.learn(Pairing(A, B, MONDAY, 16), WIN)
    naf.learn(Pairing(A._replace(race="ogre"), C, MONDAY, 4), LOSS)
    assert naf.of_coach(A.coach).value == (154 + 148) / 2


def test_glicko2_gives_glickmans_example():
    period = Period(Figures(0, 200 / POINTS, 0.06))
    assert period.closed().phi * POINTS == pytest.approx(200.2714, abs=1e-4)
    for rating, deviation, score in ((1400, 30, 1), (1550, 100, 0), (1700, 300, 0)):
        period = period.with_game(Figures((rating - 1500) / POINTS, deviation / POINTS), score)
    mu, phi, sigma = period.closed()
    assert (1500 + mu * POINTS, phi * POINTS) == pytest.approx((1464.0507, 151.5165), abs=1e-4)
    assert sigma == pytest.approx(0.059996, abs=1e-6)
    assert period.so_far() == pytest.approx((mu, phi, sigma), abs=1e-5)


def test_glicko2_takes_a_weeks_games_together():
    ratings = []
    for results in ((WIN, LOSS), (LOSS, WIN)):
        glicko = fresh("glicko2")
        for day, result in zip((MONDAY, MONDAY + 6), results, strict=True):
            glicko.learn(Pairing(A, B, day), result)
        ratings.append(glicko.of_coach(A.coach).value)
    assert ratings == [1500, 1500]


def test_newcomers_are_even(system):
    assert system.expect(Pairing(A, B, MONDAY)) == 0.5


def test_a_win_shows_at_once(system):
    start = system.of_coach(A.coach).value
    system.learn(Pairing(A, B, MONDAY), WIN)
    assert system.of_coach(A.coach).value > start > system.of_coach(B.coach).value
    assert system.of_team(A).value > start > system.of_team(B).value


def test_a_coach_gains_nothing_by_beating_their_own_team(system):
    before = system.of_coach(A.coach)
    system.learn(Pairing(A, B._replace(coach=A.coach), MONDAY), WIN)
    assert system.of_coach(A.coach) == before
    assert system.of_team(A).value > before.value


def test_asking_changes_nothing_and_the_sides_are_interchangeable(system):
    unasked = copy.deepcopy(system)
    for pairing, result in random_games(300):
        later = pairing._replace(day=pairing.day + 500)
        swapped = later._replace(home=later.away, away=later.home)
        assert system.expect(later) + system.expect(swapped) == pytest.approx(1)
        system.of_team(Contender("stranger", "race0", "unknown"))
        system.of_coach("stranger")
        for each in (system, unasked):
            each.learn(pairing, result)
        assert system.of_team(pairing.home) == unasked.of_team(pairing.home)
    assert system.expect(pairing) == unasked.expect(pairing)


def test_after_five_rounds_the_order_follows_the_results(system):
    wins = five_rounds(system)
    for rating in (system.of_team, lambda side: system.of_coach(side.coach)):
        ranked = sorted(EIGHT, key=lambda side: rating(side).value)
        assert [wins[side.coach] for side in ranked] == sorted(wins)


@pytest.mark.parametrize("mechanic", ["torshov", "glicko2"])
def test_deviations_start_wide_shrink_with_play_and_grow_with_rest(mechanic):
    system = fresh(mechanic)
    first = system.of_coach(0).deviation
    five_rounds(system)
    played = system.of_coach(0).deviation
    system.learn(Pairing(B, C, MONDAY + 200), DRAW)
    assert 80 < played < system.of_coach(0).deviation <= first


def test_five_rounds_give_moderate_chances_and_handicaps():
    model = fresh()
    five_rounds(model)
    assert 0.65 < model.expect(Pairing(EIGHT[0], EIGHT[7], MONDAY + 35)) < 0.85
    newcomer = Contender(8, "new", 8, 1_000_000)
    assert 0.4 < model.expect(Pairing(newcomer, EIGHT[3], MONDAY + 35)) < 0.6
    # A handicap begins under 0.40, and is greatest under 0.25.
    last, fourth = (
        expected_score(Ratings(mechanic="torshov"), *map(model.of_coach, pair)) for pair in ((7, 0), (3, 2))
    )
    assert 0.25 < last < 0.40 < fourth


def test_no_run_of_routs_makes_a_game_certain():
    model = fresh()
    for _ in range(10):
        five_rounds(model, Result(1, 9, 0))
    assert model.expect(Pairing(EIGHT[0], EIGHT[7], MONDAY + 35)) < 0.97


def test_a_winner_never_loses_rating_and_a_loser_never_gains():
    model = fresh()
    routs = [Result(1, 6, 0)] * 20
    narrow_win, concession_when_ahead = Result(1, 1, 0), Result(1, 0, 3)
    rivals = [(Pairing(A, B, MONDAY), result) for result in (*routs, narrow_win, concession_when_ahead)]
    for pairing, result in [*rivals, *random_games(500)]:
        sides = (pairing.home, pairing.away)
        before = [(model.of_team(side).value, model.of_coach(side.coach).value) for side in sides]
        model.learn(pairing, result)
        for side, sign, (team, coach) in zip(
            sides, (result.score - 0.5, 0.5 - result.score), before, strict=True
        ):
            assert sign * (model.of_team(side).value - team) >= 0
            assert sign * (model.of_coach(side.coach).value - coach) >= 0


def test_a_wider_margin_counts_for_more():
    narrow, wide = fresh(), fresh()
    narrow.learn(Pairing(A, B, MONDAY), Result(1, 1, 0))
    wide.learn(Pairing(A, B, MONDAY), Result(1, 3, 0))
    assert wide.of_team(A).value > narrow.of_team(A).value


def test_a_loss_looks_better_when_the_winner_goes_on_winning():
    model = fresh()
    model.learn(Pairing(A, B, MONDAY), WIN)
    before = model.of_coach(B.coach).value
    model.learn(Pairing(A, C, MONDAY), WIN)
    assert model.of_coach(B.coach).value > before


def test_the_dearer_team_is_a_mild_favourite_in_any_currency():
    def expected(home, away):
        return fresh().expect(Pairing(A._replace(value=home), B._replace(value=away), MONDAY))

    assert 0.5 < expected(1_200_000, 1_000_000) == expected(12, 10) < expected(2_000_000, 1) < 0.65
    assert expected(1_000_000, 0) == expected(0, 0) == expected(None, 1_000_000) == 0.5
