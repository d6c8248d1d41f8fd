import pytest

from tests.support.club import browser_of, casualty
from tests.support.forms import form_on, submit


@pytest.mark.slow
def test_a_total_is_not_read_as_two_dice_and_the_other_phone_gets_the_new_form(club, rivals):
    """1 and 1 is Sweltering Heat, and 11 is Pouring Rain."""
    match, (home, away) = club.fixture(*rivals), (browser_of(team.coach) for team in rivals)
    rivals[0].coach.post(f"{match}/open")
    page = f"/{match}/pre-match/"
    for total in ("7", "10", "11", "12"):
        refused = submit(home, page, {"dice.weather": total})
        assert f"{total} could be a total" in refused.text
    assert "Pouring Rain (11)" in refused.text
    submit(home, page, {"dice.weather": "1,1"})
    assert club.boss.get(match)["report"]["weather"] == "Sweltering Heat"
    news = away.get(page, {"gate": "none"})
    assert "hx-swap-oob" in news.text
    assert "Fans of Bees: <span" in news.text
    assert "hx-swap-oob" not in away.get(page, {"gate": news.context["gate"]}).text


@pytest.fixture
def page(club, rivals):
    match = club.fixture(*rivals)
    rivals[0].coach.post(f"{match}/open")
    return f"/{match}/pre-match/"


def rolls(club, page):
    return club.boss.get(page.removesuffix("/pre-match/")[1:])["report"]["rolls"]


def leave(browser, page, dice, on=None, to=None):
    """Type the dice, and tap Inducements."""
    values = form_on(on or browser.get(page), ["dice.weather"])["values"]
    typed = {f"dice.{name}": faces for name, faces in dice.items()}
    return browser.post(page, {**values, **typed, "next": to or f"{page}home/"})


def test_dice_typed_before_going_to_the_inducements_are_the_ones_that_count(club, rivals, page):
    home = browser_of(rivals[0].coach)
    assert leave(home, page, {"home_fans": "3", "away_fans": "2", "weather": "3 4"}).url == f"{page}home/"
    assert rolls(club, page) == {
        "faces": {"home_fans": [3], "away_fans": [2], "weather": [3, 4]},
        "by_server": [],
    }


def test_each_phone_may_give_some_dice_and_the_server_rolls_none_before_kick_off(club, rivals, page):
    home, away = (browser_of(team.coach) for team in rivals)
    older = away.get(page)
    leave(home, page, {"home_fans": "3"})
    refused = leave(away, page, {"home_fans": "1", "away_fans": "2"}, on=older)
    assert "Someone saved “3” here meanwhile" in refused.text
    assert leave(away, page, {"away_fans": "2"}, on=older).status_code == 302
    assert form_on(home.get(page), ["dice.weather"])["values"]["dice.away_fans"] == ["2"]
    assert rolls(club, page)["faces"] == {}
    away.post(page, {**form_on(older, ["dice.weather"])["values"], "kick_off": ""})
    made = rolls(club, page)
    assert made["faces"]["home_fans"] == [3]
    assert made["faces"]["away_fans"] == [2]
    assert made["by_server"] == ["weather"]


def test_a_wrong_die_keeps_the_coach_on_the_page_and_no_way_out_leaves_the_site(rivals, page):
    home = browser_of(rivals[0].coach)
    assert "A D3 shows 1 to 3" in leave(home, page, {"home_fans": "4"}).text
    assert leave(home, page, {}, to="//example.org/").url == page


@pytest.mark.slow
def test_the_page_says_who_misses_this_game_and_what_a_prayer_gives(club):
    ants, bees = club.team("Ants", rerolls=1), club.team("Bees")
    club.play(ants, bees, [casualty("home", 1, 1, "serious_injury")])
    match = club.opened(ants, bees)
    bees.coach.put(
        f"{match}/away/preparation", inducements={"Prayer to Nuffle": 1}, prayers=["Perfect Passing"]
    )
    page = browser_of(ants.coach).get(f"/{match}/pre-match/").text
    for words in ("misses this game", "#12 Human Lineman <span", "Completion: 2 SPP."):
        assert words in page
