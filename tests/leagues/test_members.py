from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from leagues.models import Invitation
from tests.support.api import Api
from tests.support.club import browser_of, person, score
from tests.support.forms import submit


def test_only_members_see_contact_details(club, rivals):
    ants, bees = rivals
    contact, match = f"phone of {ants.coach.user.username}", club.fixture(ants, bees)
    for viewer, sees in ((bees.coach, True), (person(), False), (Api(), False)):
        assert (contact in str(viewer.all("members", league=club.slug))) == sees
        browser = browser_of(viewer) if viewer.user else Client()
        for page in (f"/{club.path}/members/", f"/{match}/"):
            assert (contact in browser.get(page).text) == sees


@pytest.mark.slow
def test_a_private_league_does_not_exist_for_an_outsider(club, rivals):
    ants, bees = rivals
    match, player, season = club.play(ants, bees, score(1, 0)), ants.at(1), f"seasons/{club.season_id}"
    club.boss.patch(club.path, is_public=False)
    outsider = person()
    for path in (club.path, ants.path, match, player, season):
        outsider.refused("not_found", "get", path)
        assert browser_of(outsider).get(f"/{path}/").status_code == 404
        assert browser_of(ants.coach).get(f"/{path}/").status_code == 200
    for listing in (
        "leagues",
        "members",
        "teams",
        "players",
        "entries",
        "seasons",
        "matches",
        "recalculations",
        "corrections",
        "invitations",
    ):
        assert outsider.all(listing) == []
    assert "Test League" not in browser_of(outsider).get("/").text


def test_an_invitation_stops_working_when_withdrawn_or_old(club):
    withdrawn, old = (club.boss.post("invitations", league=club.slug)["code"] for _ in range(2))
    club.boss.delete(f"invitations/{withdrawn}")
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    for code in (withdrawn, old):
        person().refused("not_found", "post", f"invitations/{code}/accept")
        assert Client().get(f"/join/{code}/").status_code == 404


def test_a_coach_without_a_login_can_be_claimed_once(club):
    member = club.boss.post("members", league=club.slug, name="Paper Coach")["id"]
    team = club.boss.post("teams", league=club.slug, name="Ants", race="human", coach=member)["id"]
    code, heir = club.boss.post("invitations", league=club.slug, member=member)["code"], person()
    assert heir.post(f"invitations/{code}/accept")["id"] == member
    assert heir.patch(f"teams/{team}", name="Wasps")["coach_name"] == "Paper Coach"
    person().refused("not_found", "post", f"invitations/{code}/accept")


def test_a_removed_login_loses_its_rights_but_the_team_stays(club, rivals):
    ants, _ = rivals
    club.boss.delete(f"members/{ants.member}")
    ants.coach.refused("not_a_member", "patch", ants.path, name="Mine")
    assert ants["coach"] == ants.member


def test_a_league_always_has_a_commissioner(club):
    own, coach = club.boss.all("members", league=club.slug)[0]["id"], club.join()
    club.boss.refused("last_commissioner", "patch", f"members/{own}", is_commissioner=False)
    club.boss.refused("last_commissioner", "delete", f"members/{own}")
    coach.refused("not_a_commissioner", "patch", f"members/{coach.member}", is_commissioner=True)
    club.boss.patch(f"members/{coach.member}", is_commissioner=True)
    assert not club.boss.patch(f"members/{own}", is_commissioner=False)["is_commissioner"]


@pytest.mark.parametrize(
    ("method", "path", "data"),
    [
        ("patch", "{league}", {"name": "Mine"}),
        ("patch", "{league}/rules", {"win": 9}),
        ("post", "invitations", None),
        ("post", "recalculations", None),
    ],
)
def test_a_coach_cannot_run_the_league(club, method, path, data):
    assert (
        club.join().refused(
            "not_a_commissioner", method, path.format(league=club.path), **(data or {"league": club.slug})
        )["status"]
        == 403
    )


def test_leagues_of_one_name_get_addresses_of_their_own(club):
    assert [club.boss.post("leagues", name=name)["slug"] for name in ("Test League", "New", "联赛")] == [
        "test-league-2",
        "new-2",
        "league",
    ]


@pytest.mark.slow
def test_members_read_and_filter_the_audit_log(club, rivals):
    ants, bees = rivals
    club.play(ants, bees, score(1, 0))
    club.boss.post(f"{bees.path}/adjust", kind="gold", amount=5000, reason="Best painted")
    log = f"{club.path}/log"
    assert [each["reason"] for each in ants.coach.all(log, kind="adjustment")] == ["Best painted"]
    assert ants.coach.all(log, kind="adjustment", team=ants.id) == []
    assert [each["text"] for each in ants.coach.all(log, search="confirmed", team=bees.id)] == [
        "Confirmed Ants 1–0 Bees"
    ]
    assert [each["text"] for each in ants.coach.all(log, actor=ants.member)] == ["Joined the league"]
    page = browser_of(ants.coach).get(f"/{log}/", {"kind": "adjustment", "since": "2020-01-01"}).text
    assert "Best painted" in page
    assert "Confirmed Ants" not in page
    person().refused("not_a_member", "get", log)
    assert [viewer.all("entries", kind="adjusted")[0]["reason"] for viewer in (ants.coach, Api())] == [
        "Best painted",
        None,
    ]
    assert browser_of(person()).get(f"/{log}/").status_code == 403


def test_only_a_coach_with_no_login_and_no_history_can_be_deleted(club):
    boss, ants = club.boss, club.team("Ants")
    mistake = boss.post("members", league=club.slug, name="Mistake")["id"]
    ants.coach.refused("not_a_commissioner", "post", f"members/{mistake}/delete")
    boss.post(f"members/{mistake}/delete")
    assert "Mistake" not in [each["name"] for each in boss.all("members", league=club.slug)]
    boss.refused("has_login", "post", f"members/{ants.member}/delete")
    boss.delete(f"members/{ants.member}")
    boss.refused("coach_in_use", "post", f"members/{ants.member}/delete")


def test_a_stale_member_form_does_not_give_a_role_back(club):
    coach = club.join()
    member, browser = f"members/{coach.member}", browser_of(club.boss)
    club.boss.patch(member, is_commissioner=True)
    older = browser.get(f"/{member}/")
    club.boss.patch(member, is_commissioner=False, contact="New phone")
    refused = submit(browser, f"/{member}/", {"club": "Oslo"}, on=older)
    assert refused.status_code == 400
    assert submit(browser, f"/{member}/", {"club": "Oslo"}, on=refused).status_code == 302
    saved = club.boss.get(member)
    assert saved["is_commissioner"] is False
    assert saved["contact"] == "New phone"
    assert saved["club"] == "Oslo"
