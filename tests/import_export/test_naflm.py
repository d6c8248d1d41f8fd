"""A whole league from NAFLM."""

import json

import pytest
from django.urls import reverse

from stats.models import Death, Honour, PlayerTotal
from teams.models import Player
from tests.support import naflm
from tests.support.club import browser_of, person, touchdown
from tests.support.importing import previewed
from tests.support.naflm import Moved
from tests.support.shared import shared

pytestmark = pytest.mark.django_db


def made_up(**more_rows):
    return ("league.sql", naflm.dump(naflm.tables(**more_rows)))


def thousands(shown):
    return int(shown.removesuffix("k")) * 1000


@pytest.mark.slow
def test_a_real_dump_gives_what_naflm_displayed_and_play_goes_on():
    club = Moved(shared("cases/naflm/league.sql"))
    shown = json.loads(shared("cases/naflm/displayed.json").read_text())
    assert club.league.ruleset == "bb2025"
    figures = ("rank", "points", "wins", "draws", "losses", "td_difference", "casualty_difference")
    assert [(name, *(row[each] for each in figures)) for name, row in club.table().items()] == [
        (row["Team"], *(int(row[each]) for each in ("#", "Pts", "W", "D", "L", "TD", "Cas")))
        for row in shown["league_table"]
    ]
    for theirs in shown["teams"]:
        ours = club.teams[theirs["name"]].books()
        assert ours["treasury"] == thousands(theirs["Treasury"])
        assert ours["current_value"] == thousands(theirs["TV"])
        assert (ours["fans"] == int(theirs["Dedicated Fans"]))  # fmt: skip
        players = {each["name"]: each for each in ours["roster"]["players"]}
        assert {name: (each["spp"], each["value"]) for name, each in players.items()} == {
            each["Name"]: (int(each["SPP"]), thousands(each["Value"])) for each in theirs["roster"]
        }
        everyone = Player.objects.filter(team=ours["id"]).count()
        assert everyone == len(theirs["roster_detailed_including_dead_and_sold"])
        totals = PlayerTotal.objects.filter(player__team=ours["id"], season=None, player__is_present=True)
        assert {
            each.player.name: (each.touchdowns, each.casualties, each.mvps) for each in totals if each.spp
        } == {
            each["Name"]: deeds
            for each in theirs["roster"]
            if any(deeds := (int(each["Td"]), int(each["Cas"]), int(each["MVP"])))
            or each["Cp"] + each["Int"] != "00"
        }
    assert [each.player.name for each in Death.objects.all()] == ["Corzag"]

    skinks, dwarves = club.teams["Sunstone Skitterers"], club.teams["Deepdelve Anvils"]
    scorer = skinks.player(1)["spp"]
    assert skinks.player(6)["misses_next_game"]
    club.play(skinks, dwarves, [touchdown("home", 1)])
    assert skinks.player(1)["spp"] == scorer + 3
    assert not skinks.player(6)["misses_next_game"]
    assert club.faults() == []


def test_an_old_version_comes_in_from_the_little_that_it_stored():
    club = Moved(made_up(), answers={"edition": "crp"})
    belles, bones = club.teams["Blåbær Belles"], club.teams["Dry Bones"]
    # A touchdown, two casualties and ten extra. 50k, with 30k for a double and 30k for +MA.
    assert belles.player(1)["spp"] == 17
    assert belles.player(1)["value"] == 110_000
    assert belles["fans"] == 2
    assert belles.player(2)["gone"] == "fired"
    assert bones.player(1)["gone"] == "dead"
    assert bones.player(2)["misses_next_game"]
    assert bones.player(2)["injuries"][0]["characteristic"] == "ma"
    assert bones["treasury"] == 0
    assert any("−10k" in note for note in club.preview["notes"])
    assert club.points() == {"Blåbær Belles": 3, "Dry Bones": 1}
    assert Death.objects.get().killer.name == "Åse"
    assert not club.league.members.filter(user__isnull=False, is_commissioner=False).exists()
    played, fixture = club.league.matches.all()
    page = browser_of(club.boss).get(played.get_absolute_url()).text
    assert "Stars and others" in page
    assert "Casualties 3–0" in " ".join(page.split())
    assert browser_of(club.boss).get(reverse("cemetery", args=[club.slug])).status_code == 200
    club.report(f"matches/{fixture.pk}", conditions={}, home={"mvps": []}, away={"mvps": []})
    assert club.faults() == []


def test_what_the_edition_lacks_is_carried_over_or_mapped():
    file = made_up(
        races=[(77, "Moles", 60000)],
        game_data_skills=[(200, "Burrow", "A"), (201, "Blokk", "G")],
        game_data_players=[
            (7, 77, "Digger", 45000, 16, 4, 3, 3, 8, "200", "G", "A"),
            (8, 0, "Queen", 120000, 1, 7, 4, 3, 8, "23,201", "GA", "S"),
        ],
        teams=[(3, "dry bones", 1, 77, 1, 0, 1, 0)],
        players=[(5, 1, "Velvet", 3, 100, 7, None, 0, 0), (6, 1, "Hippolyta", 1, 1, 8, None, 0, 0)],
    )
    club = Moved(file, answers={"edition": "crp", "skill.blokk": "Block"})
    moles, queen = club.teams["dry bones (2)"], club.teams["Blåbær Belles"].books()["roster"]["players"][1]
    assert moles["team_value"] == 105_000
    assert moles.player(1)["starting_skills"] == ["Burrow"]
    assert queen["value"] == 120_000
    assert queen["starting_skills"] == ["Dodge", "Block"]
    assert club.league.rules.skills["Burrow"].category == "A"


def test_one_of_several_leagues_with_its_old_seasons_finished():
    file = made_up(
        leagues=[(2, "Other", None)],
        teams=[(3, "Elsewhere", 1, 0, 2, 0, 0, 0)],
        tours=[(2, 1, "Cup", "2016-01-01 00:00:00", 1, 1), (3, 1, "Next", "2016-02-01 00:00:00", 1, 0)],
        matches=[(3, 255, 2, 1, 2, "2016-01-05 00:00:00", 0, 1, 0, 0, 0)],
        mv_teams=[(1, 2, 5, 0, 0, 1, 4), (2, 2, 3, 1, 0, 0, 0)],
    )
    assert not previewed(person(), file)["is_ready"]
    club = Moved(file, answers={"league": "1", "edition": "bb2016", "old_fixtures": "drop"})
    seasons = club.league.seasons.all()
    assert [(each.name, each.is_finished) for each in seasons] == [
        ("Next", False),
        ("Cup", True),
        ("Spring", True),
    ]
    assert len(club.teams) == 2
    assert not club.league.matches.filter(status="scheduled").exists()
    club.season_id = seasons[1].pk
    assert club.points() == {"Blåbær Belles": 5, "Dry Bones": 3}
    assert Honour.objects.get(season=seasons[1], place=1).team.name == "Dry Bones"


@pytest.mark.parametrize(("style", "is_warned"), [("php", True), ("mysqldump", False), ("phpmyadmin", False)])
def test_a_dump_with_no_closing_line_gets_a_warning(style, is_warned):
    preview = previewed(person(), ("league.sql", naflm.dump(style=style)), answers={"edition": "crp"})[
        "preview"
    ]
    assert ("may be cut off. It ends in the table “tours”" in preview["notes"][0]) == is_warned
