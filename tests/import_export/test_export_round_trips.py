"""What one league exports, another imports with no answers and then exports the same."""

import pytest

from tests.support.club import Club
from tests.support.exporting import csv_rows, download, enter, game
from tests.support.importing import imported, previewed

pytestmark = pytest.mark.django_db


def carried_over(club, kind, extension):
    file = f"{kind}.{extension}", download(club, kind, format=extension).content
    other = Club(time_zone="Europe/Oslo")
    imported(other.boss, file, league=other.slug)
    assert other.faults() == []
    again = previewed(club.boss, file, league=club.slug)["preview"]
    assert not any(again["counts"].values()), again["tables"]
    return other


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_results(extension):
    club = Club(time_zone="Europe/Oslo")
    games = [
        game("=1+1", "Ørn, “Blå”", (2, 1), (0, 3)),
        game("Bees", "=1+1", (0, 2), kind="conceded", conceder="home", round=2),
        game("Ørn, “Blå”", "Bees", (2, 0), kind="walkover", conceder="away", round=3),
        game("Bees", "Ørn, “Blå”", (0, 0), kind="double_forfeit", round=3),
    ]
    enter(club, games, races={"Bees": "orc"})
    enter(club, [game("Bees", "=1+1", (1, 1), shoot_out_winner="away")], competition="Cup")
    enter(club, [game("Bees", "=1+1", value=None, round=None)], season="Summer")
    other = carried_over(club, "results", extension)
    assert csv_rows(download(other, "results")) == csv_rows(download(club, "results"))


@pytest.mark.parametrize("extension", ["csv", "xlsx", "json"])
def test_rosters(extension):
    club = Club()
    veteran = {
        "position": "Human Blitzer",
        "name": "=1+1",
        "skills": ["+MA", {"name": "Dauntless", "random": True}, "Guard", "Hatred (Orc)"],
        "spp": 3,
        "spp_earned": 40,
        "injuries": ["NI", "-AV"],
        "misses_next_game": True,
        "seasons": 2,
    }
    captain = {"position": "Human Thrower", "captain": True}
    club.team(
        "-Ants", players=[veteran, captain, "Ogre"], treasury=35_000, rerolls=2, apothecary=True, fans=3
    )
    club.team("Ørn", "norse", choices={"league": "Chaos Clash"}, cheerleaders=1, assistant_coaches=2)
    other = carried_over(club, "rosters", extension)
    assert csv_rows(download(other, "rosters")) == csv_rows(download(club, "rosters"))


@pytest.mark.parametrize("extension", ["csv", "json"])
def test_a_team_with_no_roster_or_race_stops_no_other(extension):
    club = Club()
    club.team("Ants")
    enter(club, [game("Bees", "Wasps", (1, 0))])
    other = carried_over(club, "rosters", extension)
    assert [team.name for team in other.league.teams.all()] == ["Ants"]
