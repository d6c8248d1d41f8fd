"""Teams that come and go while a Swiss round is under way."""

import pytest

from competitions.models import Bye
from tests.support.stages import names, start


def byes(number):
    return list(Bye.objects.filter(round=number).values_list("entrant__team__name", flat=True))


def fixtures(stage):
    return sorted(names(match) for match in stage.matches())


@pytest.mark.parametrize(("size", "kind"), [(2, "removed"), (4, "removed"), (5, "removed"), (5, "byes")])
def test_bringing_a_team_back_restores_the_round(club, size, kind):
    stage = start(club, size, "swiss").draw()
    before = fixtures(stage), stage.column("points")
    host = stage.matches()[0]["home"]["team"]
    stage.post("drop-out", team=host, fixtures=kind)
    stage.post("late-entry", team=host)
    assert (fixtures(stage), stage.column("points")) == before


@pytest.mark.slow
def test_the_opponent_of_a_drop_out_plays_the_team_that_had_the_bye(club):
    stage = start(club, 5, "swiss").draw().play_out().draw()
    (rested,), (resting,) = byes(1), byes(2)
    (leaver,) = {*next(pair for pair in stage.pairs(round=2) if rested in pair)} - {rested}
    stage.post("drop-out", team=stage.id_of(leaver))
    assert byes(2) == []
    assert tuple(sorted((rested, resting))) in stage.pairs(round=2)
    stage.play(rested, resting)
    stage.post("late-entry", team=stage.id_of(leaver))
    assert byes(2) == []
    assert len(stage.pairs(round=2)) == 2


def test_the_opponents_of_two_drop_outs_play_each_other(club):
    stage = start(club, 4, "swiss").draw()
    hosts, guests = zip(*fixtures(stage), strict=True)
    for name in hosts:
        stage.post("drop-out", team=stage.id_of(name))
    assert stage.pairs() == [tuple(sorted(guests))]
    assert byes(1) == []


@pytest.mark.slow
def test_a_late_entry_gets_no_bye_before_it_has_played(club):
    stage = start(club, 4, "swiss").draw().play_out()
    stage.post("late-entry", team=club.team("Late").id)
    for seed in range(3):
        pairings = stage.post("draw/preview", seed=seed)["pairings"]
        assert pairings[-1]["away"] is None
        assert pairings[-1]["home_name"] != "Late"


@pytest.mark.parametrize("is_over", [False, True])
def test_a_late_entry_plays_the_team_with_the_bye_while_the_round_is_under_way(club, is_over):
    stage = start(club, 3, "swiss").draw()
    resting = byes(1)
    if is_over:
        stage.play_out()
    stage.post("late-entry", team=club.team("Late").id)
    assert (byes(1), (*resting, "Late") in stage.pairs()) == ((resting, False) if is_over else ([], True))
