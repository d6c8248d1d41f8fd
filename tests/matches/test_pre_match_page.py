from tests.support.club import browser_of, casualty
from tests.support.forms import submit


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
    assert ("hx-swap-oob" in news.text, "Fans of Bees: <span" in news.text) == (True, True)
    assert "hx-swap-oob" not in away.get(page, {"gate": news.context["gate"]}).text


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
