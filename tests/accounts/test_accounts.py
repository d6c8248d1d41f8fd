from io import StringIO

import pytest
from django.core.cache import cache
from django.core.management import call_command
from django.test import Client

from accounts.models import ApiToken, User
from accounts.services import reset_path
from tests.support.api import Api
from tests.support.club import PASSWORD, browser_of

NEW_PASSWORD = "another long phrase"


@pytest.fixture(autouse=True)
def site(db):
    cache.clear()


def sign_up(username, **rest):
    return Api(token=Api().post("accounts", username=username, password=PASSWORD, **rest)["token"])


def can_sign_in(username, password):
    return Client().post("/accounts/login/", {"login": username, "password": password}).status_code == 302


@pytest.mark.slow
@pytest.mark.parametrize(
    ("username", "password", "field"),
    [("Taken", PASSWORD, "username"), ("new", "short", "password"), ("demo-coach", PASSWORD, "username")],
)
def test_a_bad_sign_up_names_the_field(username, password, field):
    sign_up("taken")
    assert (
        Api().refused("invalid", "post", "accounts", username=username, password=password)["field"] == field
    )


def test_a_token_works_until_it_is_revoked_and_is_never_stored():
    owner, other = sign_up("owner"), sign_up("other")
    Api().refused("wrong_password", "post", "tokens", username="owner", password="wrong")
    made = Api().post("tokens", username="owner", password=PASSWORD, name="Bot")
    assert made["token"] not in str(list(ApiToken.objects.values()))
    assert Api(token=made["token"]).get("accounts/me")["username"] == "owner"
    other.refused("not_found", "delete", f"tokens/{made['id']}")
    owner.delete(f"tokens/{made['id']}")
    assert Api(token=made["token"]).refused("authentication_failed", "get", "accounts/me")["status"] == 401


def test_guessing_passwords_is_throttled():
    sign_up("owner")
    codes = [
        Api().send("post", "tokens", username="owner", password=f"guess {n}").json()["errors"][0]["code"]
        for n in range(8)
    ]
    assert codes[-1] == "too_many_attempts"


def test_with_no_mail_the_admin_makes_a_reset_link_that_works_once():
    admin, coach = sign_up("admin"), sign_up("coach")
    call_command("make_admin", "admin")
    assert b"Ask its admin" in Client().get("/accounts/password/reset/").content
    coach.refused("not_admin", "post", "accounts/reset-link", username="admin")
    key = admin.post("accounts/reset-link", username="coach")["key"]
    Api().post("accounts/reset-password", key=key, password=NEW_PASSWORD)
    assert can_sign_in("coach", NEW_PASSWORD)
    assert not can_sign_in("coach", PASSWORD)
    for spent in (key, "nonsense", "z" * 40 + "-x"):
        Api().refused("bad_key", "post", "accounts/reset-password", key=spent, password=PASSWORD)


def set_password_at(link):
    client = Client()
    client.post(client.get(link).url, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})


def test_the_admins_page_and_the_command_both_give_a_working_link(client):
    sign_up("admin"), sign_up("coach")
    call_command("make_admin", "admin")
    client.force_login(User.objects.get(username="admin"))
    set_password_at(client.post("/accounts/reset-link/", {"username": "coach"}, follow=True).context["link"])
    call_command("reset_link", "admin", stdout=(printed := StringIO()))
    set_password_at(printed.getvalue().strip())
    assert can_sign_in("coach", NEW_PASSWORD)
    assert can_sign_in("admin", NEW_PASSWORD)


def test_the_account_page_makes_and_revokes_a_token_and_sets_a_pin(client):
    client.post("/accounts/signup/", {"username": "coach", "password1": PASSWORD})
    bot = Api(token=client.post("/accounts/", {"name": "Bot"}, follow=True).context["secret"])
    assert client.post("/accounts/", {"pin": "12"}).status_code == 400
    client.post("/accounts/", {"pin": "1234"})
    assert bot.get("accounts/me")["has_pin"]
    client.post(f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/")
    bot.refused("authentication_failed", "get", "accounts/me")


def test_a_new_token_is_shown_once_on_a_page_that_is_safe_to_reload(client):
    client.post("/accounts/signup/", {"username": "coach", "password1": PASSWORD})
    assert client.post("/accounts/", {"name": "Bot"}).status_code == 302
    secret = client.get("/accounts/").context["secret"]
    assert Api(token=secret).get("accounts/me")["username"] == "coach"
    assert secret not in client.get("/accounts/").text
    assert ApiToken.objects.count() == 1


@pytest.mark.parametrize("way", ["reset page", "reset in the API", "change"])
def test_tokens_the_pin_and_calendar_feeds_end_with_the_password(club, way):
    coach, others = club.join(), Api(token=club.boss.post("tokens")["token"])
    bot, feed = Api(token=coach.post("tokens")["token"]), coach.post("calendars", league=club.slug)["url"]
    coach.put("accounts/me/pin", pin="1234")
    if way == "reset page":
        set_password_at(reset_path(coach.user))
    elif way == "reset in the API":
        key = reset_path(coach.user).split("/")[-2]
        Api().post("accounts/reset-password", key=key, password=NEW_PASSWORD)
    else:
        passwords = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
        browser_of(coach).post("/accounts/password/change/", passwords)
    bot.refused("authentication_failed", "get", "accounts/me")
    assert Client().get(feed).status_code == 404
    fresh = Api().post("tokens", username=coach.user.username, password=NEW_PASSWORD)["token"]
    assert not Api(token=fresh).get("accounts/me")["has_pin"]
    assert others.get("accounts/me")["id"] == club.boss.user.pk
