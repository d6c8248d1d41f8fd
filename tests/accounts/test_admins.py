from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from threading import Barrier

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client

from accounts.admins import admins, first_admin_link
from accounts.models import ResetLink, User
from tests.support.api import Api
from tests.support.club import PASSWORD, browser_of, person

pytestmark = pytest.mark.django_db
NEWCOMER = {"username": "newcomer", "password1": PASSWORD}


@pytest.fixture
def admin():
    made = person("admin")
    made.post("accounts/first-admin", code=code_in(first_admin_link()))
    return made


def code_in(link):
    return link.split("/")[-2]


def printed(*command):
    call_command(*command, stdout=(output := StringIO()))
    return output.getvalue().strip()


def test_signing_up_first_makes_no_admin(client):
    link = first_admin_link()
    client.post("/accounts/signup/", NEWCOMER)
    Api().post("accounts", username="second", password=PASSWORD)
    assert User.objects.count() == 2
    assert admins().count() == 0
    assert code_in(link) not in client.get("/").text


def test_the_printed_link_signs_up_one_admin(client):
    link = printed("admin_link")
    assert first_admin_link("http://127.0.0.1:8000") == f"http://127.0.0.1:8000{link}"
    assert client.post("/accounts/first-admin/wrong/", NEWCOMER).status_code == 404
    assert client.post(link, {**NEWCOMER, "password1": "short"}).status_code == 400
    assert "Site settings" in client.post(link, NEWCOMER, follow=True).text
    assert Client().post(link, {**NEWCOMER, "username": "late"}).status_code == 404
    assert list(User.objects.values_list("username", "is_superuser")) == [("newcomer", True)]
    with pytest.raises(CommandError, match="has an admin"):
        printed("admin_link")


def test_a_site_that_loses_its_admin_gets_a_new_link():
    old, user = first_admin_link(), person()
    user.refused("bad_code", "post", "accounts/first-admin", code="")
    printed("make_admin", user.user.username)
    printed("make_admin", user.user.username, "--remove")
    user.refused("bad_code", "post", "accounts/first-admin", code=code_in(old))
    browser = browser_of(user)
    browser.get(first_admin_link())
    assert not admins().exists()
    browser.post(first_admin_link())
    assert admins().get() == user.user


def together(send):
    barrier = Barrier(20)

    def run(number):
        try:
            barrier.wait()
            return send(number).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(20) as pool:
        return Counter(pool.map(run, range(20)))


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_twenty_people_at_once_make_one_admin():
    link = first_admin_link()
    statuses = together(lambda number: Client().post(link, {**NEWCOMER, "username": f"user{number}"}))
    assert statuses == {302: 1, 404: 19}
    assert admins().count() == 1


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_twenty_sign_ups_of_one_name_make_one_account():
    names = ["Øyvind", "øyvind"] * 10
    statuses = together(lambda n: Api().send("post", "accounts", username=names[n], password=PASSWORD))
    assert statuses == {201: 1, 400: 19}
    assert User.objects.count() == 1


def test_a_reset_link_is_logged_and_its_subject_told(club, admin, caplog):
    coach = club.join()
    browser = browser_of(admin)
    browser.post("/accounts/reset-link/", {"username": coach.user.username})
    assert [bool(browser.get("/accounts/reset-link/").context["link"]) for _ in range(2)] == [True, False]
    printed("reset_link", coach.user.username)
    told = [
        f"{maker} made a link that sets a new password for {coach.user.username}"
        for maker in ("Whoever runs the site's server", f"The site's admin {admin.user.username}")
    ]
    assert [each["text"] for each in club.boss.all(f"{club.path}/log")[:2]] == told
    assert [each["text"] for each in coach.all("notices")] == told
    assert admin.user.username in browser_of(coach).get("/accounts/").text
    assert caplog.text.count("A reset link for user") == ResetLink.objects.count() == 2


def test_the_site_is_open_until_an_admin_limits_it(admin):
    state = admin.get("accounts/site")
    assert state["sign_up"] == "anyone"
    assert state["new_leagues"] == "anyone"
    person().refused("not_admin", "patch", "accounts/site", sign_up="no_one")
    assert admin.refused("unknown_user", "patch", "accounts/site", organisers=["x"])["field"] == "organisers"


def test_a_closed_site_takes_no_one(club, admin, client):
    code = club.boss.post("invitations", league=club.slug)["code"]
    admin.patch("accounts/site", sign_up="no_one")
    Api().refused("sign_up_closed", "post", "accounts", username="new", password=PASSWORD, invitation=code)
    assert client.post("/accounts/signup/", {**NEWCOMER, "next": f"/join/{code}/"}).status_code == 403
    assert not User.objects.filter(username="newcomer").exists()


def test_signing_up_can_take_an_invitation(club, admin, client):
    code = club.boss.post("invitations", league=club.slug)["code"]
    own_link = admin.patch("accounts/site", sign_up="invited")["sign_up_url"]
    for wrong in ("", "wrong"):
        assert client.post("/accounts/signup/", {**NEWCOMER, "next": f"/join/{wrong}/"}).status_code == 403
        Api().refused("invitation_needed", "post", "accounts", username="a", password="b", invitation=wrong)
    assert client.post("/accounts/signup/", {**NEWCOMER, "next": f"/join/{code}/"}).url == f"/join/{code}/"
    assert Client().get(own_link, follow=True).status_code == 200
    Api().post("accounts", username="organiser", password=PASSWORD, invitation=code_in(own_link))
    admin.patch("accounts/site", sign_up="no_one")
    admin.patch("accounts/site", sign_up="invited")
    assert Client().get(own_link, follow=True).status_code == 403


def test_starting_leagues_can_be_kept_for_organisers(admin):
    organiser, other = person(), person()
    form = {"sign_up": "anyone", "new_leagues": "organisers", "organisers": organiser.user.username.upper()}
    browser_of(admin).post("/accounts/site/", form)
    other.refused("not_an_organiser", "post", "leagues", name="Mine")
    assert ["/leagues/new/" in browser_of(each).get("/").text for each in (organiser, other)] == [True, False]
    assert [each.post("leagues", name="Ours")["slug"] for each in (organiser, admin)] == ["ours", "ours-2"]
    admin.patch("accounts/site", organisers=[])
    organiser.refused("not_an_organiser", "post", "leagues", name="More")
