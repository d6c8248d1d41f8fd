"""A coach's own draft, from a roster file."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from teams.models import Team
from tests.support.club import Club, browser_of
from tests.support.forms import Forms
from tests.support.shared import shared

pytestmark = pytest.mark.django_db
OWLS = "Team,Owls\nRace,Humains\nGold,900k\nRR,{rerolls}\nName,Position,Qty\nTove,Blitzer,1\n,Lineman,10\n"


@pytest.fixture
def club():
    return Club()


@pytest.fixture
def coach(club):
    return club.join()


def file(content=None, rerolls=2):
    return SimpleUploadedFile("owls.csv", content or OWLS.format(rerolls=rerolls).encode())


def send(api, upload, path="", **fields):
    return api.client.post(f"/api/v1/draft-files/{path}", {"files": upload, **fields}, format="multipart")


def submit(browser, path, page, **changes):
    form = next(each for each in Forms(page.text).forms if "kept" in each["names"])
    return browser.post(path, form["values"] | changes)


def test_a_coach_starts_a_draft_whose_gold_is_what_the_budget_leaves(club, coach):
    assert send(coach, file(), league=club.slug).status_code == 201
    team = club.league.teams.get(name="Owls")
    assert team.coach.user == coach.user
    assert team.is_draft
    assert team.approval == Team.Approval.PENDING
    assert team.treasury == 1_000_000 - 85_000 - 500_000 - 100_000
    assert team.players.get(number=1).name == "Tove"


def test_a_draft_that_breaks_a_limit_is_refused(club, coach):
    refused = send(coach, file(rerolls=9), league=club.slug)
    assert refused.json()["errors"][0]["code"] == "import_has_problems"
    assert not club.league.teams.exists()


def test_a_replaced_draft_needs_approval_again(club, coach):
    team = send(coach, file(), league=club.slug).json()["id"]
    club.boss.post(f"teams/{team}/approval")
    assert send(coach, file(rerolls=3), team=team).status_code == 200
    assert Team.objects.get().staff == {"rerolls": 3}
    assert Team.objects.get().approval == Team.Approval.PENDING


def test_only_its_own_coach_replaces_a_draft(club, coach):
    team = send(coach, file(), league=club.slug).json()["id"]
    assert send(club.join(), file(rerolls=3), team=team).status_code == 403


def test_a_past_is_left_out_only_on_the_coachs_word(club, coach):
    roster = shared("cases/reports/battlescribe-rosz/roster.rosz").read_bytes()
    assert send(coach, file(roster), league=club.slug).json()["errors"][0]["field"] == "answers.past"
    send(coach, file(roster), league=club.slug, **{"answers.past": "leave-out"})
    assert Team.objects.get().team_value == 720_000 + 150_000 + 50_000


def test_one_of_several_teams_is_picked(club, coach):
    teams = [
        {"name": name, "race": "Human", "players": [{"position": "Lineman"}]} for name in ("Ants", "Bees")
    ]
    preview = send(coach, file(json.dumps(teams).encode()), "preview/", league=club.slug).json()
    assert [each["key"] for each in preview["questions"]] == ["team"]
    made = send(coach, file(json.dumps(teams).encode()), league=club.slug, **{"answers.team": "Bees"})
    assert made.json()["name"] == "Bees"


def test_the_page_keeps_the_file_while_it_asks(club, coach):
    browser, path = browser_of(coach), f"/leagues/{club.slug}/teams/new/file/"
    page = browser.post(path, {"files": file(b"Team,Owls\nRace,Human\nName,Position\nTove,Blizter\n")})
    page = submit(browser, path, page, **{"answers.position:human:blizter": "human-blitzer"})
    assert not Team.objects.exists()
    submit(browser, path, page, save="", **{"answers.name": "Herons"})
    assert Team.objects.get(name="Herons").team_value == 85_000


def test_the_page_does_not_save_over_a_newer_draft(club, coach):
    team = send(coach, file(), league=club.slug).json()
    browser, path = browser_of(coach), f"/teams/{team['id']}/draft/file/"
    page = browser.post(path, {"files": file(rerolls=1), "version": team["version"]})
    send(coach, file(rerolls=3), team=team["id"])
    assert submit(browser, path, page, save="").status_code == 400
    assert Team.objects.get().staff == {"rerolls": 3}
