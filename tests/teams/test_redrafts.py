import pytest

from tests.support.club import browser_of
from tests.support.forms import submit


@pytest.fixture
def ants(club):
    team = club.team("Ants", players=["Ogre"], size=12)
    club.play(team, club.team("Bees"))
    club.boss.post(f"seasons/{club.season_id}/finish", redraft=True)
    return team


@pytest.mark.slow
@pytest.mark.parametrize(("withdrawn", "code"), [(None, "unknown_position"), ({"max": 0}, "position_full")])
def test_a_player_of_a_withdrawn_position_can_be_kept_but_not_hired(club, ants, withdrawn, code):
    club.house_rules(races={"human": {"positions": {"ogre": withdrawn}}})
    ogre, *linemen = (player["id"] for player in ants["roster"]["players"])
    ants.coach.refused(code, "put", f"{ants.path}/redraft", keep=linemen, hire=[{"position": "ogre"}])
    assert submit(browser_of(ants.coach), f"/{ants.path}/redraft/").status_code == 302
    assert ants["roster"]["players"][0]["id"] == ogre
    assert club.faults() == []


def test_a_stale_redraft_comes_back_with_both_peoples_changes(club, ants):
    page, browser = f"/{ants.path}/redraft/", browser_of(club.boss)
    older = browser.get(page)
    assert submit(browser_of(ants.coach), page, {"staff.rerolls": "2"}).status_code == 302
    refused = submit(browser, page, {"staff.cheerleaders": "1"}, on=older)
    assert refused.status_code == 400
    assert ants["staff"] == {"rerolls": 2}
    assert submit(browser, page, on=refused).status_code == 302
    assert ants["staff"] == {"rerolls": 2, "cheerleaders": 1}
