"""Which round a fixture is in, and when the rounds are."""

from collections import Counter
from datetime import date

import pytest

from matches.models import Match
from rulebook.errors import RuleError
from rulebook.season.windows import Schedule
from tests.support.club import browser_of
from tests.support.forms import submit
from tests.support.stages import names, start


def most_games_in_a_round(stage):
    return max(Counter((match["round"], name) for match in stage.matches() for name in names(match)).values())


@pytest.mark.slow
def test_a_fifth_team_makes_three_rounds_five_and_what_is_played_or_agreed_stays(club):
    stage = start(club, 4).draw().play_out(round=1)
    club.boss.put(f"{stage.path}/schedule", starts_on="2100-01-01", days_per_round=1)
    agreed = stage.matches(round=2)[0]["id"]
    Match.objects.filter(pk=agreed).update(extended_to=date(2100, 2, 1))
    played = stage.matches(round=1)
    stage.post("late-entry", team=club.team("Late").id)
    assert Counter(match["round"] for match in stage.matches()) == dict.fromkeys(range(1, 6), 2)
    assert most_games_in_a_round(stage) == 1
    assert stage.matches(id=agreed)[0]["round"] == 2
    assert stage.matches(round=1) == played
    for match in stage.matches():
        assert (match["occasion"][-1], match["opens_on"][-1]) == (str(match["round"]),) * 2


def test_a_team_that_comes_back_gets_its_fixtures_where_they_were(club):
    stage = start(club, 4).draw()
    before = sorted((match["round"], names(match)) for match in stage.matches())
    stage.post("drop-out", team=stage.id_of("Bees"), fixtures="removed")
    stage.post("late-entry", team=stage.id_of("Bees"))
    assert sorted((match["round"], names(match)) for match in stage.matches()) == before


def test_a_move_gives_a_team_two_games_in_a_round_only_when_that_is_allowed(club):
    stage = start(club, 4).draw()
    match = stage.matches(round=1)[0]["id"]
    stage.refused("two_games", f"fixtures/{match}/move", round=2)
    browser, page = browser_of(club.boss), f"/matches/{match}/move/"
    refused = submit(browser, page, {"round": "2"})
    assert "would have two games in round 2" in refused.text
    assert most_games_in_a_round(stage) == 1
    submit(browser, page, {"allows_two_games": "on"}, on=refused)
    assert most_games_in_a_round(stage) == 2


def test_the_page_reshuffles_a_second_half(club):
    stage = start(club, 4)
    stage.refused("other_format", "draw", reshuffles=True)
    browser, page = browser_of(club.boss), f"/{stage.path}/draw/"
    preview = submit(browser, page, {"reshuffles": "on"}, on=submit(browser, page, {"legs": "2"}))
    assert submit(browser, page, {"save": ""}, on=preview).status_code == 302
    rounds = [stage.pairs(round=number) for number in range(1, 7)]
    assert sorted(rounds[:3]) == sorted(rounds[3:])
    assert rounds[:3] != rounds[3:]


def test_a_round_cannot_end_before_an_earlier_one_opens(club):
    stage = start(club, 4).draw()
    early = {"opens_on": "2100-01-01", "due_on": "2100-01-07"}
    club.boss.refused(
        "rounds_out_of_order", "put", f"{stage.path}/schedule", starts_on="2100-02-01", rounds={"2": early}
    )


def test_rounds_may_overlap_unless_one_follows_from_the_other():
    schedule = Schedule(
        starts_on="2100-02-01", rounds={2: {"opens_on": "2100-02-02", "due_on": "2100-02-09"}}
    )
    schedule.check(is_played_in_turn=False)
    with pytest.raises(RuleError, match="before round 1 does, on 2100-02-14"):
        schedule.check(is_played_in_turn=True)
