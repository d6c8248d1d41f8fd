"""The limits are lowered here, so that a few requests reach them."""

from datetime import timedelta

import pytest
from django.core.cache import caches
from django.utils import timezone

from accounts import quotas, usage
from accounts.models import Site, User
from import_export import tasks
from import_export.jobs import uploading
from import_export.models import Import
from leagues.models import League
from tests.support.club import Club, browser_of, person
from tests.support.importing import previewed, send_files

RESULTS = "home,away,home_td,away_td\nAnts,Bees,1,0\n"


@pytest.fixture(autouse=True)
def nothing_used_yet(db):
    caches["local"].clear()
    yield
    caches["local"].clear()


def archive_of(club):
    return "league.zip", browser_of(club.boss).get(f"/api/v1/exports/{club.slug}/archive/").getvalue()


def refusal(response):
    return response.json()["errors"][0]["code"]


def test_an_account_runs_only_so_many_leagues_unless_it_is_an_organiser(club, monkeypatch):
    monkeypatch.setattr(quotas, "MAX_LEAGUES", 2)
    archive, owner = archive_of(club), person()
    owner.post("leagues", name="First")
    waiting = previewed(owner, archive)["id"]
    owner.post("leagues", name="Second")
    assert "2 leagues" in owner.refused("over_quota", "post", "leagues", name="Third")["message"]
    assert refusal(send_files(owner, archive)) == "over_quota"
    tasks.run_import(owner.post(f"imports/{waiting}/start")["id"])
    assert owner.get(f"imports/{waiting}")["state"] == "failed"
    assert League.objects.count() == 3
    User.objects.update(is_organiser=True)
    owner.post("leagues", name="Third")


def test_an_import_is_no_way_round_the_admin_s_choice(club):
    Site.objects.create(pk=1, new_leagues="organisers")
    assert refusal(send_files(person(), archive_of(club))) == "not_an_organiser"


def test_waiting_uploads_share_one_room(club, monkeypatch):
    monkeypatch.setattr(uploading, "WAITING_BYTES", 2 * len(RESULTS))
    ids = [previewed(club.boss, ("results.csv", RESULTS), league=club.slug)["id"] for _ in range(4)]
    assert list(Import.objects.order_by("pk").values_list("pk", flat=True)) == ids[2:]
    for each in ids[2:]:
        club.boss.post(f"imports/{each}/start")
    assert refusal(send_files(club.boss, ("results.csv", RESULTS), league=club.slug)) == "over_quota"
    assert Import.objects.count() == 2


def test_tokens_are_counted(monkeypatch):
    monkeypatch.setattr(quotas, "MAX_TOKENS", 1)
    owner = person()
    first = owner.post("tokens")["id"]
    owner.refused("over_quota", "post", "tokens")
    owner.delete(f"tokens/{first}")
    owner.post("tokens")


@pytest.mark.slow
def test_an_account_that_has_added_too_much_can_only_read_and_delete(monkeypatch):
    club = Club()
    monkeypatch.setattr(quotas, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(usage, "_SAVE_AT_BYTES", 100_000)
    coach, browser = club.join(), browser_of(club.boss)
    page, story = f"/{club.path}/news/new/", {"title": "Long", "body": "x" * 20_000}
    answers = [browser.post(page, story) for _ in range(52)]
    assert 40 <= club.league.posts.count() <= 50
    assert "can add no more" in answers[-1].text
    assert story["body"] in answers[-1].text
    coach.patch(f"members/{coach.member}", club="Oslo")
    club.boss.user.refresh_from_db()
    club.boss.refused("over_quota", "post", "leagues", name="More")
    assert club.boss.get(club.path)
    browser.post(f"/{club.path}/delete/", {"name": "Test League"})
    assert not League.objects.exists()


def test_an_import_counts_for_what_it_adds(club):
    club.team("Ants")
    owner, archive = person(), archive_of(club)
    started = owner.post(f"imports/{previewed(owner, archive)['id']}/start")["id"]
    before = usage.used_by(owner.user)
    tasks.run_import(started)
    after = usage.used_by(owner.user)
    stored = sum(len(str(each.folded)) for each in club.league.teams.get().players.all())
    assert after.bytes - before.bytes > stored
    assert after.seconds > before.seconds


def test_processor_time_is_counted_by_the_day(club):
    boss = club.boss.user
    usage.charge(boss, usage.Usage(seconds=60 * quotas.MAX_MINUTES_A_DAY))
    boss.refresh_from_db()
    assert "tomorrow" in club.boss.refused("over_quota", "patch", club.path, name="Late")["message"]
    User.objects.update(used_on=timezone.now().date() - timedelta(days=1))
    boss.refresh_from_db()
    club.boss.patch(club.path, name="Early")
