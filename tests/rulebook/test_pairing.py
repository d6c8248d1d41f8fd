"""Every format's pairing, for every field of 2 to 65 teams."""

from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random

import networkx
import pytest

from rulebook.season import bracket, cup_draw, promotion, swiss
from rulebook.season.bracket import Meeting
from rulebook.season.packing import Slot, fit
from rulebook.season.round_robin import missing_games, round_robin, with_second_half_reshuffled
from rulebook.season.swiss import Contender
from rulebook.season.windows import Schedule

SIZES = range(2, 66)


def teams_in(pairs):
    return [team for pair in pairs for team in pair if team is not None]


@pytest.mark.parametrize("legs", [1, 2])
def test_a_round_robin_is_complete_with_home_games_within_one(legs):
    for size in SIZES:
        rounds = round_robin(range(size), legs)
        games = [pair for pairs in rounds for pair in pairs]
        assert Counter(map(frozenset, games)) == dict.fromkeys(
            map(frozenset, combinations(range(size), 2)), legs
        )
        assert all(len(set(teams_in(pairs))) == 2 * len(pairs) for pairs in rounds)
        hosted = Counter(home for home, _away in games)
        assert max(hosted.values()) - min(hosted[team] for team in range(size)) <= 1, size


@pytest.mark.parametrize("legs", [1, 2])
def test_a_late_entry_meets_everyone_in_as_few_rounds_as_a_fresh_draw_has(legs):
    for size in range(2, 11):
        rounds = enumerate(round_robin(range(size), legs), 1)
        booked = [Slot(pair, number) for number, pairs in rounds for pair in pairs]
        games = booked + [
            Slot(pair) for pair in missing_games(99, range(size), [each.teams for each in booked], legs)
        ]
        assert len({each.teams for each in games}) == len(games) == legs * size * (size + 1) // 2
        numbers = fit(games, first_round=1)
        assert set(
            Counter((n, team) for n, each in zip(numbers, games, strict=True) for team in each.teams).values()
        ) == {1}
        assert max(numbers) == len(round_robin(range(size + 1), legs))


def test_games_that_cannot_move_keep_their_rounds_and_the_new_ones_go_after_them():
    rounds = enumerate(round_robin(range(4)), 1)
    booked = [Slot(pair, number, can_move=False) for number, pairs in rounds for pair in pairs]
    numbers = fit([*booked, *(Slot((99, rival)) for rival in range(4))], first_round=2)
    assert numbers == [1, 1, 2, 2, 3, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("size", range(3, 13))
def test_a_reshuffled_second_half_has_the_same_rounds_and_no_rematch_at_the_turn(size):
    mirrored = round_robin(range(size), 2)
    rounds, half = with_second_half_reshuffled(mirrored, Random(size)), len(mirrored) // 2
    assert rounds[:half] == mirrored[:half]
    assert sorted(rounds) == sorted(mirrored)
    assert rounds != mirrored
    assert set(map(frozenset, rounds[half - 1])).isdisjoint(map(frozenset, rounds[half]))


def play_swiss(size, rounds, random):
    field = {key: Contender(key) for key in range(size)}
    for _round in range(rounds):
        before = sorted(random.sample(list(field.values()), size), key=lambda each: -each.points)
        pairs = swiss.pair_round(before)
        yield before, pairs
        for home, away in pairs:
            if away is None:
                field[home] = replace(field[home], points=field[home].points + 3, byes=field[home].byes + 1)
                continue
            points = random.choice([(3, 0), (1, 1), (0, 3)])
            for key, other, gain, host in ((home, away, points[0], 1), (away, home, points[1], -1)):
                own = field[key]
                field[key] = replace(
                    own, points=own.points + gain, met=[*own.met, other], home_surplus=own.home_surplus + host
                )


def can_avoid_rematches(ranked):
    """Ask another library, on the whole graph."""
    graph = networkx.Graph(
        (one.key, other.key) for one, other in combinations(ranked, 2) if other.key not in one.met
    )
    fewest = min(each.byes for each in ranked)
    graph.add_edges_from((each.key, "bye") for each in ranked if len(ranked) % 2 and each.byes == fewest)
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) >= len(ranked)


def test_a_swiss_round_has_everyone_once_fair_byes_and_no_needless_rematch():
    for size in SIZES:
        # A small field plays on until rematches are forced.
        for ranked, pairs in play_swiss(size, size + 1 if size < 23 else 7, Random(size)):
            by_key = {each.key: each for each in ranked}
            assert sorted(teams_in(pairs)) == list(range(size))
            assert [by_key[home].byes for home, away in pairs if away is None] == [
                min(each.byes for each in ranked)
            ] * (size % 2)
            if any(away in by_key[home].met for home, away in pairs):
                assert not can_avoid_rematches(ranked), size


def test_swiss_pairs_by_points_and_gives_the_bye_to_the_lowest_without_one():
    ranked = [
        Contender(1, 6, [2]),
        Contender(2, 3, [1]),
        Contender(3, 3),
        Contender(4, 0),
        Contender(5, 0, byes=1),
    ]
    assert swiss.pair_round(ranked) == [(1, 3), (2, 5), (4, None)]


def test_swiss_looks_past_its_neighbours_when_it_must():
    ranked = [
        Contender(0, met=range(1, 59)),
        *(Contender(key, met=[0] if key < 59 else []) for key in range(1, 60)),
    ]
    assert (0, 59) in swiss.pair_round(ranked)


def test_swiss_keeps_club_mates_apart():
    ranked = [Contender(key, clubs=frozenset(["north" if key < 30 else "south"])) for key in range(60)]
    assert all((home < 30) != (away < 30) for home, away in swiss.pair_round(ranked))


def next_draw(how, arrivals, divisions, random):
    """Draw the next round. `arrivals` maps each seed to its source."""
    seeds = sorted(arrivals)
    if how == "drawn":
        pairs = cup_draw.by_lot(seeds, divisions, random)
    else:
        byes = cup_draw.bye_count(len(seeds))
        pairs, waiting = [(seed, None) for seed in seeds[:byes]], seeds[byes:]
        while waiting:
            pairs.append((waiting[0], random.choice(cup_draw.pick_options(waiting, divisions, how == "any"))))
            waiting = [seed for seed in waiting if seed not in pairs[-1]]
    return [(arrivals[home], away and arrivals[away]) for home, away in pairs]


@pytest.mark.parametrize("how", ["seeded", "drawn", "picked", "any"])
def test_a_cup_has_one_winner_and_everyone_else_loses_once(how):
    for size in SIZES:
        random, draw, meetings = Random(size), [], {}
        arrivals, divisions = (
            {seed: seed for seed in range(1, size + 1)},
            {seed: seed % 4 for seed in range(1, size + 1)},
        )
        while len(arrivals) > 1:
            if how != "seeded":
                draw.append(next_draw(how, arrivals, {} if draw else divisions, random))
            else:
                draw.append(
                    [(slot, slot + 1) for slot in range(0, len(arrivals), 2)]
                    if draw
                    else cup_draw.seeded(size, divisions)
                )
            for tie in bracket.resolve(size, draw, meetings).rounds[-1]:
                if tie.needs_match:
                    meetings[tie.round, tie.slot] = Meeting(tie.teams, random.choice(tie.teams))
            arrivals = {tie.through: tie.slot for tie in bracket.resolve(size, draw, meetings).rounds[-1]}
        final = bracket.resolve(size, draw, meetings)
        losers = [team for each in meetings.values() for team in each.teams if team != each.winner]
        assert sorted([*losers, final.champion]) == list(range(1, size + 1))
        assert final.is_over
        assert all(away is not None for pairs in draw[1:] for _home, away in pairs)
        # Rivals meet only where one division has over half of the places.
        ties = [(home, away) for home, away in draw[0] if away]
        crowd = max(Counter(seed % 4 for seed in teams_in(ties)).values())
        assert sum(home % 4 == away % 4 for home, away in ties) == max(crowd - len(ties), 0), size


def test_the_seeded_bracket_is_the_customary_one():
    assert cup_draw.seeded(8, {}) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert cup_draw.seeded(5, {}) == [(1, None), (4, 5), (2, None), (3, None)]
    assert cup_draw.seeded(4, {1: "a", 2: "b", 3: "b", 4: "a"}) == [(1, 3), (2, 4)]


def test_a_pick_cannot_force_two_rivals_on_each_other():
    assert cup_draw.pick_options([1, 2, 3, 4], {1: "a", 2: "b", 3: "b", 4: "c"}, picks_any=False) == [3]


def test_teams_that_drop_out_never_leave_a_cup_without_a_winner():
    draw = [cup_draw.seeded(4, {}), [(0, 1)]]
    assert bracket.resolve(4, draw, {}, gone=[4, 1, 3]).champion == 2


def test_vacancies_go_to_the_next_best_below_and_newcomers_to_the_bottom():
    """There are three divisions of six, two up and two down. Team 2 and team 14 leave."""
    divisions = [
        promotion.Division(range(first, first + 6), 2 if first > 1 else 0, 2 if first < 21 else 0)
        for first in (1, 11, 21)
    ]
    assert promotion.line_up(divisions, leavers=[2, 14], newcomers=[31]) == [
        [1, 3, 4, 11, 12, 13],
        [5, 6, 21, 22, 23, 24],
        [15, 16, 25, 26, 31],
    ]


def test_a_round_with_days_of_its_own_moves_those_after_it():
    schedule = Schedule(starts_on="2027-01-04", days_per_round=7, rounds={2: {"due_on": "2027-01-24"}})
    windows = [(each.opens_on, each.due_on) for each in map(schedule.window, (1, 2, 3))]
    assert windows == [
        (date(2027, 1, first), date(2027, 1, last)) for first, last in ((4, 10), (11, 24), (25, 31))
    ]
