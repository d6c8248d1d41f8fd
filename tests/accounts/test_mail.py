"""An account's address, and its reset links, through a real mail server."""

import pytest
from django.core.cache import cache
from django.test import Client

from accounts.models import User
from tests.support.api import Api
from tests.support.club import PASSWORD, browser_of, person
from tests.support.mail import give_address

ADDRESS, RESET = "/accounts/email/", "/accounts/password/reset/"


@pytest.fixture
def coach(db):
    cache.clear()
    return person()


def addresses(api):
    return {each["email"]: each["is_confirmed"] for each in api.get("accounts/me/email")["addresses"]}


def sign_up(client):
    data = {"username": "new", "email": "New@example.org", "password1": PASSWORD}
    return client.post("/accounts/signup/", data, follow=True).text


def test_with_no_mail_server_no_page_says_that_mail_was_sent(coach, client, mailoutbox):
    assert "is sent" not in sign_up(client)
    page = client.post(ADDRESS, {"email": "other@example.org"}, follow=True).text
    assert "The address is saved." in page
    assert "sends no mail" in page
    assert "Send a link" not in page
    assert User.objects.get(username="new").email == "other@example.org"
    assert mailoutbox == []
    assert Client().post("/accounts/login/", {"login": "other@example.org", "password": PASSWORD}).url == "/"


def test_a_newcomer_confirms_their_address_and_can_then_reset_their_password(coach, client, smtp):
    assert "A link is sent to new@example.org" in sign_up(client)
    link = smtp.last_link()
    assert "Is new@example.org your address" in Client().get(link).text
    Client().post(link)
    assert "used already" in Client().get(link).text
    forgetful, password = Client(), "another long phrase"
    assert "on its way" in forgetful.post(RESET, {"email": "NEW@example.org"}, follow=True).text
    forgetful.post(forgetful.get(smtp.last_link()).url, {"password1": password, "password2": password})
    assert User.objects.get(username="new").check_password(password)
    assert smtp.offered == ["new@example.org"] * 2


def test_the_api_does_the_same(coach, smtp):
    new = Api(
        token=Api().post("accounts", username="new", email="new@example.org", password=PASSWORD)["token"]
    )
    assert addresses(new) == {"new@example.org": False}
    key = smtp.last_link().split("/")[-2]
    Api().post("accounts/confirm-email", key=key)
    Api().refused("bad_key", "post", "accounts/confirm-email", key=key)
    Api().post("accounts/forgotten-password", email="new@example.org")
    assert "/password/reset/key/" in smtp.last_link()
    new.refused("wrong_password", "put", "accounts/me/email", email="", password="wrong")
    new.refused("invalid", "put", "accounts/me/email", email="nonsense", password=PASSWORD)
    new.put("accounts/me/email", email="", password=PASSWORD)
    assert addresses(new) == {}
    assert new.get("accounts/me")["email"] == ""


def test_an_unconfirmed_address_gets_no_reset_link_and_the_answer_of_an_unknown_one(coach, client, smtp):
    give_address(coach.user, "typo@example.org", is_confirmed=False)
    for email in ("typo@example.org", "unknown@example.org"):
        assert "If you never confirmed" in client.post(RESET, {"email": email}, follow=True).text
        Api().post("accounts/forgotten-password", email=email)
    assert smtp.offered == []


def test_a_coach_whose_address_is_not_confirmed_is_asked_to_confirm_it(club, smtp):
    give_address(club.boss.user, "boss@example.org", is_confirmed=False)
    browser = browser_of(club.boss)
    assert "Confirm your e-mail address" in browser.get("/").text
    browser.post(ADDRESS, {"email": "boss@example.org"})
    assert "Confirm your e-mail address" not in browser.post(smtp.last_link(), follow=True).text


def test_a_confirmed_address_stays_in_use_until_the_new_one_is_confirmed(coach, smtp):
    give_address(coach.user, "old@example.org")
    browser, links = browser_of(coach), []
    for email in ("typo@example.org", "new@example.org"):
        browser.post(ADDRESS, {"email": email})
        links.append(smtp.last_link())
    assert addresses(coach) == {"old@example.org": True, "new@example.org": False}
    assert [browser.post(link).status_code for link in links] == [404, 302]
    assert addresses(coach) == {"new@example.org": True}
    assert User.objects.get(pk=coach.user.pk).email == "new@example.org"
    browser.post(ADDRESS, {"email": "new@example.org", "action_remove": ""})
    assert addresses(coach) == {}


def test_an_address_that_another_account_has_confirmed_cannot_be_taken(coach, smtp):
    give_address(person().user, "taken@example.org")
    coach.put("accounts/me/email", email="taken@example.org", password=PASSWORD)
    Api().refused("address_taken", "post", "accounts/confirm-email", key=smtp.last_link().split("/")[-2])
    assert addresses(coach) == {"taken@example.org": False}


def test_the_owner_hears_of_an_admin_s_reset_link_but_is_not_sent_it(coach, smtp):
    admin, unconfirmed = person("admin"), person()
    User.objects.filter(pk=admin.user.pk).update(is_superuser=True)
    admin.user.refresh_from_db()
    give_address(coach.user, "coach@example.org")
    give_address(unconfirmed.user, "typo@example.org", is_confirmed=False)
    key = admin.post("accounts/reset-link", username=coach.user.username)["key"]
    admin.post("accounts/reset-link", username=unconfirmed.user.username)
    text = smtp.inbox[0].get_content()
    assert smtp.offered == ["coach@example.org"]
    assert admin.user.username in text
    assert key not in text
    smtp.stop()
    assert admin.post("accounts/reset-link", username=coach.user.username)["key"]


def test_only_three_links_an_hour_go_to_one_address(coach, smtp):
    pages = [browser_of(coach).post(ADDRESS, {"email": "a@example.org"}, follow=True) for _each in range(4)]
    assert ["A link is sent" in page.text for page in pages] == [True, True, True, False]
    assert len(smtp.inbox) == 3


@pytest.mark.parametrize("fault", ["down", "hang", "451 Later", "550 No"])
def test_a_failing_mail_server_is_named_as_the_fault_and_nothing_is_lost(
    coach, client, smtp, settings, fault
):
    give_address(coach.user, "coach@example.org")
    smtp.to_recipient, settings.EMAIL_TIMEOUT = fault, 0.2 if fault == "hang" else 10
    if fault == "down":
        smtp.stop()
        Api().refused("mail_not_sent", "post", "accounts/forgotten-password", email="unknown@example.org")
    Api().refused("mail_not_sent", "post", "accounts/forgotten-password", email="coach@example.org")
    for browser, path, email in (
        (Client(), RESET, "coach@example.org"),
        (browser_of(coach), ADDRESS, "b@example.org"),
    ):
        page = browser.post(path, {"email": email})
        assert page.status_code == 400
        assert "or tell the site" in page.text
        assert f'value="{email}"' in page.text
    assert addresses(coach) == {"coach@example.org": True}
    assert "was not sent" in sign_up(client)
    assert Api().post("accounts", username="bot", email="bot@example.org", password=PASSWORD)["token"]
