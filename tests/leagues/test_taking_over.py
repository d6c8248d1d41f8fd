"""People who leave a league, come back to it, or take over from someone else."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from leagues.models import Member
from tests.support.club import PASSWORD, browser_of, person, score


def invitation(club, **asked):
    return f"invitations/{club.boss.post('invitations', league=club.slug, **asked)['code']}/accept"


def authors(club, words):
    return [(each["actor"], each["actor_name"]) for each in club.boss.all(f"{club.path}/log", search=words)]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["removed", "account deleted"])
def test_a_successor_gets_the_teams_and_neither_the_past_nor_the_role(club, rivals, way):
    ants, bees = rivals
    club.boss.patch(f"members/{ants.member}", is_commissioner=True, naf_number=1234)
    old, post = (
        (ants.member, ants.coach.user.username),
        ants.coach.post("news", league=club.slug, title="Hello"),
    )
    ants.coach.post(f"{ants.path}/adjust", kind="gold", amount=5000, reason="Prize")
    match = club.play(ants, bees, score(1, 0))
    if way == "removed":
        club.boss.delete(f"members/{ants.member}")
    else:
        ants.coach.post("accounts/me/delete", password=PASSWORD)
    heir = person("heir")
    joined = heir.post(invitation(club, member=ants.member))
    assert joined["name"] == heir.user.username
    assert joined["is_commissioner"] is False
    assert joined["naf_number"] is None
    assert not club.boss.get(f"members/{ants.member}")["is_commissioner"]
    assert heir.patch(ants.path, name="Wasps")["coach"] == joined["id"]
    assert authors(club, "Hello") == [old]
    assert heir.all("entries", kind="adjusted")[0]["by"] == ants.member
    for page in (f"/news/{post['id']}/", f"/{match}/"):
        assert old[1] in browser_of(heir).get(page).text
    (own,) = heir.get("accounts/me/data")["leagues"]
    assert own["news"] == []
    assert own["matches"] == []


def test_a_successor_cannot_confirm_their_own_side_s_report(club, rivals):
    ants, bees = rivals
    match, heir = club.fixture(ants, bees), person()
    club.report(match, score(3, 0), by=ants.coach)
    club.boss.delete(f"members/{ants.member}")
    heir.post(invitation(club, member=ants.member))
    heir.refused("own_report", "post", f"{match}/confirm")
    bees.coach.post(f"{match}/confirm")


@pytest.mark.parametrize(("button", "is_same"), [("member", True), ("successor_of", False)])
def test_the_commissioner_says_whom_a_personal_invitation_is_for(club, button, is_same):
    ants, newcomer = club.team("Ants"), person()
    club.boss.delete(f"members/{ants.member}")
    browser_of(club.boss).post(f"/{club.path}/invite/", {button: ants.member})
    code = club.boss.all("invitations", league=club.slug)[0]["code"]
    browser_of(newcomer).post(f"/join/{code}/", {"name": "Kari"})
    assert ants["coach_name"] == "Kari"
    assert (ants["coach"] == ants.member) == is_same
    assert authors(club, "Joined")[1] == (ants.member, ants.coach.user.username)


@pytest.mark.parametrize(("asked", "is_same"), [({}, True), ({"name": "Someone Else"}, False)])
def test_a_coach_from_an_archive_is_claimed_by_name(club, asked, is_same):
    ants = club.team("Ants")
    Member.objects.filter(pk=ants.member).update(user=None)
    assert (person().post(invitation(club, member=ants.member), **asked)["id"] == ants.member) == is_same


def test_a_removed_member_needs_a_new_link_and_then_has_their_own_place(club):
    old, ants = invitation(club), club.team("Ants")
    personal = invitation(club, member=club.boss.post("members", league=club.slug, name="Paper")["id"])
    page = browser_of(club.boss).post(f"/members/{ants.member}/", {"remove": ""}, follow=True)
    assert "are withdrawn" in page.text
    for account in (ants.coach, person()):
        account.refused("not_found", "post", old, name="Incognito")
    person().post(personal)
    assert ants.coach.post(invitation(club))["id"] == ants.member


def test_a_removed_commissioner_cannot_use_a_link_that_was_made_for_someone_else(club):
    deputy = club.join()
    club.boss.patch(f"members/{deputy.member}", is_commissioner=True)
    personal = invitation(club, member=club.boss.post("members", league=club.slug, name="Paper")["id"])
    club.boss.delete(f"members/{deputy.member}")
    deputy.refused("not_found", "post", personal)


def test_leaving_withdraws_no_link(club):
    link, coach = invitation(club), club.join()
    coach.delete(f"members/{coach.member}")
    assert coach.post(link)["id"] == coach.member


def test_the_server_s_owner_can_give_a_league_a_commissioner(club):
    rescuer = person()
    call_command("make_commissioner", club.slug, rescuer.user.username)
    assert rescuer.patch(club.path, name="Saved")["name"] == "Saved"
    assert authors(club, f"made {rescuer.user.username} a commissioner") == [(None, None)]


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_the_upgrade_clears_up_after_accounts_that_were_deleted_before_it(club):
    league = club.league
    ghost, imported = (league.members.create(name=name, is_commissioner=True) for name in ("Kari", "Ola"))
    for text in ("Kari's NAF number is now 4321", "Kari left the league"):
        league.log.create(kind="member", text=text)
    MigrationExecutor(connection).migrate([("leagues", "0006_members_who_left")])
    call_command("migrate", verbosity=0)
    assert [club.boss.get(f"members/{each.pk}")["is_commissioner"] for each in (ghost, imported)] == [
        False,
        True,
    ]
    assert club.boss.all(f"{club.path}/log", search="4321") == []
    assert person().post(invitation(club, member=ghost.pk))["id"] != ghost.pk
