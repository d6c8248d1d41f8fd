"""Every page and endpoint: empty, full, sorted every way, private, and given nonsense."""

import html
import re

import pytest
from django.db import connection
from django.template import Context, Template
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import escape

from matches.models import Match
from stats.views.league import PARTS
from tests.stats.support import figures, id_of, rows, squad
from tests.support.api import Api
from tests.support.club import browser_of, casualty, score
from tests.support.tour import NASTY


def pages(club, ants, bees):
    own = [
        f"{club.path}/search/?q=a",
        f"{ants.path}/stats/",
        f"{ants.path}/against/{bees.id}/",
        f"coaches/{ants.member}/",
        f"coaches/{ants.member}/against/{bees.member}/",
        f"{ants.at(1)}/stats/",
    ]
    return [reverse(part, args=[club.slug]) for part in PARTS] + [f"/{path}" for path in own]


def endpoints(ants, bees):
    plain = "players teams coaches races team-records player-records streaks awards trophies"
    return {name: {} for name in [*plain.split(), "hall-of-fame", "cemetery"]} | {
        "career": {"coach": ants.member},
        "head-to-head": {"team": ants.id},
        "meetings": {"team": ants.id, "opponent": bees.id},
        "player-career": {"player": ants.player(1)["id"]},
        "player-matches": {"player": ants.player(1)["id"]},
        "search": {"q": "a"},
    }


@pytest.mark.slow
def test_every_page_is_cheap_escapes_names_sorts_and_downloads(club):
    ants, bees = club.team(f"Ants {NASTY}", players=[{"name": NASTY}]), squad(club, "Bees")
    browser = browser_of(club.boss)

    paths = pages(club, ants, bees)

    def visit_all():
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                page = browser.get(path)
            assert page.status_code == 200, path
            assert "<i data-nasty" not in page.text, path
            assert len(queries) <= 16, path
            yield page.text

    assert not any("<table" in text for text in list(visit_all())[: len(PARTS)])
    club.season(ants, bees, legs=2)
    club.play(ants, bees, [*score(2, 0), casualty("home", 1, 2, "dead")])
    match = club.play(ants, bees, score(1, 0))
    club.boss.post(f"seasons/{club.season_id}/finish")
    tag = Template("{% load stat_parts %}{% head_to_head match %}")
    assert f"{escape(NASTY)} 2, Bees 0. Draws: 0." in tag.render(
        Context({"match": Match.objects.get(pk=id_of(match))})
    )
    for text in visit_all():
        downloads = re.findall(r'href="([^"]*csv=[^"]*)"', text)
        assert downloads
        for link in downloads:
            assert browser.get(html.unescape(link))["Content-Type"] == "text/csv; charset=utf-8"
    # These have names, dates and empty cells to sort.
    for name, keys in {
        "cemetery": "killer match",
        "players": "team standing",
        "meetings": "played_at",
    }.items():
        for key in keys.split():
            sides = {"team": ants.id, "opponent": bees.id} if name == "meetings" else {}
            assert rows(club, name, sort=f"-{key}", **sides)


def test_a_private_league_shows_outsiders_nothing(club, rivals):
    club.boss.patch(club.path, is_public=False)
    for path in pages(club, *rivals):
        assert Client().get(path, {"csv": "players"}).status_code == 404, path
    public = club.boss.post("leagues", name="Open")["slug"]
    for name, query in endpoints(*rivals).items():
        assert Api().send("get", f"stats/{name}", league=club.slug, **query).status_code == 404, name
        if query.keys() - {"q"}:
            assert Api().send("get", f"stats/{name}", league=public, **query).status_code == 400, name


def test_nonsense_gets_a_clear_refusal(club, rivals):
    browser = Client()
    for value in ("\x00", "9" * 30, "²", "404"):
        for name in ("season", "competition", "players-sort", "players-page", "csv"):
            assert browser.get(f"/{club.path}/stats/", {name: value}).status_code == 400, (name, value)
        for table, name in (
            ("streaks", "of"),
            ("streaks", "kind"),
            ("career", "team"),
            ("player-career", "player"),
        ):
            reply = Api().send("get", f"stats/{table}", league=club.slug, **{name: value})
            assert reply.status_code == 400
            assert reply.json()["errors"][0]["field"] == name
        assert Api().send("get", "stats/teams", league=value).status_code == 404
    assert Api().refused("required", "get", "stats/teams")["field"] == "league"
    for path in (f"coaches/{'9' * 30}", f"{rivals[0].path}/against/{rivals[0].id}", "players/nobody/stats"):
        assert browser.get(f"/{path}/").status_code == 404


def test_search_ignores_case_and_accents(club):
    team = club.team("Bjørn’s Élite", players=[{"name": "ZOË Straße"}])
    club.boss.patch(f"members/{team.member}", name="Zoe")
    club.boss.post("news", league=club.slug, title="Transfers", body="Zoé moves, 100% sure.")

    def found(query):
        return figures(club, "search", "found", "kind", q=query)

    assert found("zoé") == [("Zoe", "Coach"), ("ZOË Straße", "Player"), ("Transfers", "News")]
    assert found("ELITE bjorn's") == [("Bjørn’s Élite", "Team")]
    assert found("strasse") == [("ZOË Straße", "Player")]
    assert found("%") == [("Transfers", "News")]
    assert found(" ") == found("\x00") == []
