import pytest
from django.core.cache import caches

from tests.support.api import Api
from tests.support.club import Club, browser_of, person
from tests.support.importing import send_files

pytestmark = pytest.mark.django_db


def bot(owner, **limits):
    return Api(token=owner.post("tokens", **limits)["token"])


def test_a_read_only_token_reads_as_its_owner_but_writes_nothing_and_sees_no_secret():
    club = Club(is_public=False)
    reader = bot(club.boss, is_read_only=True)
    assert reader.all(f"{club.path}/log")
    assert reader.refused("read_only_token", "patch", club.path, name="Mine")["status"] == 403
    reader.refused("read_only_token", "post", "tokens")
    for path in ("invitations", "channels"):
        reader.refused("read_only_token", "get", path)
    reader.refused("limited_token", "get", "accounts/me/data")


def test_a_token_held_to_one_league_knows_of_no_other_and_cannot_widen_itself():
    club, public = Club(is_public=False), Club()
    other = club.boss.post("leagues", name="Other", is_public=False)["slug"]
    for path, body in (("news", {"title": "Hello"}), ("invitations", {}), ("members", {"name": "Olga"})):
        club.boss.post(path, league=other, **body)
    held = bot(club.boss, league=club.slug)
    assert held.patch(club.path, description="By a bot")["description"] == "By a bot"
    assert [each["slug"] for each in held.all("leagues")] == [club.slug]
    assert held.all("news") == []
    assert held.all("invitations") == []
    assert len(held.all("members")) == 1
    assert held.send("patch", f"leagues/{other}", name="Mine").status_code == 404
    held.refused("unknown_league", "post", "news", league=other, title="Hello")
    code = public.boss.post("invitations", league=public.slug)["code"]
    for method, path, body in [
        ("post", "tokens", {}),
        ("get", "tokens", {}),
        ("post", "leagues", {"name": "Third"}),
        ("put", "accounts/me/pin", {"pin": "1234"}),
        ("post", f"invitations/{code}/accept", {}),
        ("post", "accounts/me/delete", {"password": "any"}),
    ]:
        held.refused("limited_token", method, path, **body)
    assert send_files(held, ("league.sql", "-- dump"), kind="naflm").status_code == 403
    club.boss.refused("unknown_league", "post", "tokens", league=public.slug)


def test_the_account_page_makes_a_limited_token(club):
    page = browser_of(club.boss).post(
        "/accounts/", {"name": "Bot", "league": club.slug, "is_read_only": "on"}, follow=True
    )
    assert Api(token=page.context["secret"]).get(club.path)
    assert [(each["league"], each["is_read_only"]) for each in club.boss.all("tokens")] == [(club.slug, True)]


def test_the_api_limits_each_account_and_each_address(settings):
    settings.API_RATE = 10
    caches["local"].clear()
    busy, quiet = person(), person()
    assert [busy.send("get", "leagues").status_code for _ in range(11)] == [200] * 10 + [429]
    assert [Api().send("get", "teams").status_code for _ in range(3)] == [200, 200, 429]
    refused = busy.send("get", "accounts/me")
    assert refused.json()["errors"][0]["code"] == "throttled"
    assert int(refused["Retry-After"]) <= 60
    assert quiet.send("get", "leagues").status_code == 200
