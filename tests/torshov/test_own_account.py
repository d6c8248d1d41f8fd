import pytest
from django.core.management import call_command

from accounts.models import ApiToken, User
from tests.support.api import Api, everything_stored
from tests.support.club import PASSWORD, browser_of, score


def test_a_coach_downloads_their_own_data_and_no_one_else_s(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees, score(2, 1))
    ants.coach.put(f"{match}/home/write-up", text="A famous win")
    secret = ants.coach.post("tokens")["token"]
    page = browser_of(ants.coach).get("/accounts/data.json")
    (league,) = page.json()["leagues"]
    assert [(each["touchdowns"], each["write_up"]) for each in league["matches"]] == [(2, "A famous win")]
    assert [(each["name"], len(each["players"])) for each in league["teams"]] == [("Ants", 11)]
    for hidden in (
        secret,
        ApiToken.objects.get().digest,
        ants.coach.user.password,
        f"phone of {bees.coach.user}",
    ):
        assert hidden not in page.text
    assert ants.coach.get("accounts/me/data")["leagues"][0]["contact"] == league["contact"]


@pytest.mark.slow
def test_a_deleted_account_leaves_the_league_s_history_whole(club, rivals):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    club.report(match, score(2, 1), by=ants.coach)
    bees.coach.post(f"{match}/confirm")
    token, browser = Api(token=ants.coach.post("tokens")["token"]), browser_of(ants.coach)
    before = club.table(), ants.books(), club.boss.get(match)
    assert "not your password" in browser.post("/accounts/delete/", {"password": "wrong"}).text
    assert "is deleted" in browser.post("/accounts/delete/", {"password": PASSWORD}, follow=True).text
    assert not User.objects.filter(pk=ants.coach.user.pk).exists()
    assert token.send("get", "accounts/me").status_code == 401
    assert (club.table(), ants.books(), club.boss.get(match)) == before
    member = club.boss.get(f"members/{ants.member}")
    assert member["contact"] == ""
    assert member["has_login"] is False
    club.close(match)


def test_the_last_commissioner_and_the_last_admin_hand_over_first(club):
    coach = club.join()
    assert (
        "only commissioner"
        in club.boss.refused("still_needed", "post", "accounts/me/delete", password=PASSWORD)["message"]
    )
    club.boss.patch(f"members/{coach.member}", is_commissioner=True)
    club.boss.user.is_superuser = True
    club.boss.user.save()
    assert (
        "only admin"
        in club.boss.refused("still_needed", "post", "accounts/me/delete", password=PASSWORD)["message"]
    )
    call_command("make_admin", coach.user.username)
    club.boss.post("accounts/me/delete", password=PASSWORD)
    assert User.objects.get() == coach.user


def test_a_league_of_coaches_without_logins_is_not_left_with_no_one_either(club):
    club.boss.post("members", league=club.slug, name="Paper Coach")
    club.boss.refused("still_needed", "post", "accounts/me/delete", password=PASSWORD)


@pytest.mark.parametrize("has_left", [False, True])
def test_a_deleted_account_s_naf_number_is_nowhere(club, has_left):
    coach = club.join()
    coach.patch(f"members/{coach.member}", naf_number=7654321)
    club.league.log.create(kind="member", text="An earlier name's NAF number is now 7654321")
    if has_left:
        coach.delete(f"members/{coach.member}")
    coach.post("accounts/me/delete", password=PASSWORD)
    assert "7654321" not in str(everything_stored())
