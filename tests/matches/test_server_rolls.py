"""A roll that the server has shown cannot be steered, and cannot be dropped unseen."""

import pytest

from rulebook.match.pre_match.preparation import draw_what_is_due
from tests.support.club import browser_of, casualty
from tests.support.forms import submit
from tests.support.pitch import BB2020, Game, refused, worth

SIX = [1, 2, 3, 4, 5, 6]


def draw(who, match, nominees):
    report = who.put(f"{match}/ending", home={"mvps": [{"nominees": nominees}]})["report"]
    return next(each for each in report["timeline"] if each["event"]["side"] == "home")


@pytest.mark.slow
def test_nominees_are_fixed_once_the_server_has_rolled_among_them(club, rivals):
    coach, match = rivals[0].coach, club.opened(*rivals)
    first = draw(coach, match, SIX)
    assert draw(coach, match, SIX[::-1])["text"] == first["text"]
    coach.delete(f"{match}/events/{first['event']['id']}")
    coach.refused(
        "already_rolled", "post", f"{match}/events", kind="mvp", side="home", nominees=[*SIX[1:], 7]
    )
    page = submit(browser_of(coach), f"/{match}/finish/", {"home.mvps.0.nominees": list("456789")})
    assert "already rolled among #1, #2, #3" in page.context["form"].errors["home.mvps.0.nominees"][0]
    assert draw(coach, match, [])["text"] == first["text"]

    named = coach.put(f"{match}/ending", home={"mvps": [{"player": 9}]})["report"]["timeline"][-1]["event"]
    assert named["working"] == ["Named, after a draw by the server"]
    assert named["rolls"]["by_server"] == []


@pytest.mark.slow
def test_nominees_change_for_a_death_or_a_commissioner_and_then_get_a_new_die(club, rivals):
    coach, match = rivals[0].coach, club.opened(*rivals)
    draw(coach, match, SIX)
    coach.post(f"{match}/events", **casualty("away", 1, 1, "dead"))
    assert "Drawn again" in draw(coach, match, [*SIX[1:], 7])["event"]["working"][0]
    overruled = draw(club.boss, match, [6, 7, 8, 9, 10, 11])
    assert draw(coach, match, [])["text"] == overruled["text"]
    assert (
        sum(
            name.startswith("mvp/home") and name.endswith("/mvp") for name in club.league.matches.get().rolled
        )
        == 3
    )


def test_an_outcome_named_after_the_servers_roll_says_so(club, rivals):
    coach, match = rivals[0].coach, club.fixture(*rivals)
    coach.post(f"{match}/open")
    first, second = coach.put(f"{match}/conditions")["report"]["rolls"]["faces"]["weather"]
    coach.put(f"{match}/conditions", weather="Blizzard")
    hurt = coach.post(f"{match}/events", **casualty("away", 1, 1, None))
    coach.patch(f"{match}/events/{hurt['id']}", result="badly_hurt")
    page = browser_of(rivals[1].coach).get(f"/{match}/").text
    assert f"Weather: the server’s {first} {second} was set aside" in page
    assert f"Casualty roll: the server’s {hurt['rolls']['faces']['casualty'][0]} was set aside" in page


def test_the_other_side_has_no_weather_roll_of_its_own():
    game = Game()
    rolled = game.event("weather", "home").rolls.faces["weather"]
    game.sheet.events.clear()
    with refused("already_rolled"):
        game.event("weather", "away", dice={"weather": [rolled[0] % 6 + 1, 1]})


def test_a_prayer_drawn_at_kick_off_is_not_swapped_unseen():
    game = Game(worth(BB2020, 1_050_000), worth(BB2020, 1_000_000), BB2020)
    draw_what_is_due(BB2020, game.sheet, game.roller)
    (drawn,) = game.sheet.away.prayers
    game.buy("away", prayers=[drawn])
    assert game.sheet.away.set_aside == []
    game.buy("away", prayers=[next(key for key in BB2020.prayers.table if key != drawn)])
    assert list(map(str, game.sheet.away.set_aside)) == ["What the server drew at kick-off was changed"]
