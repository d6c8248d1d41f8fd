"""Seasons sort by when they were played, whenever they came in."""

from datetime import UTC, datetime

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from competitions.services import history
from competitions.services.history import PastFixture, PastMatch
from leagues.locking import as_commissioner
from matches.services.history import announce
from rulebook.match.past import PastResult, PastSide
from teams.services import history as team_history
from teams.services.history import KnownTeam
from tests.import_export.archives import archive_of, arrived, edited
from tests.support.club import person, score

#: An import gives a game with no date a time that is not on the second.
UNDATED = datetime(2025, 6, 1, 12, 0, 0, 1, tzinfo=UTC)


def day(year, month=3):
    return datetime(year, month, 1, 12, tzinfo=UTC)


def bring_in(club, seasons, winner="Rats"):
    """Import a game for each season. With no time, the game is still to be played."""
    with as_commissioner(club.boss.user, club.league.pk) as access:
        coach = team_history.coaches(access, ["Kari"])["Kari"]
        teams = team_history.teams(access, [KnownTeam(winner, coach), KnownTeam("Oaks", coach)]).values()
        for name, time in seasons.items():
            stage = history.stage(access, name)
            if time:
                history.record(access, [PastMatch(stage, *teams, time, PastResult(PastSide(1), PastSide()))])
            else:
                history.add_fixtures(access, [PastFixture(stage, *teams)])
            history.finish(access, stage.season)
        announce(access)


def oldest_first(league):
    return [season.name for season in league.seasons.reverse()]


@pytest.fixture
def mixed(club, rivals):
    club.play(*rivals, score(1, 0))
    club.boss.post(f"seasons/{club.season_id}/finish")
    bring_in(club, {"Cup of 2021": UNDATED, "Late": day(2023)})
    bring_in(club, {"Early": day(2019)}, winner="Bats")
    return club


MIXED = ["Early", "Cup of 2021", "Late", "Season 1"]


@pytest.mark.parametrize(
    ("imports", "order"),
    [
        ([{"B": day(2021)}, {"A": day(2019)}], ["A", "B", "Season 1"]),
        ([{"2020/21": UNDATED}, {"Spring 2018": UNDATED}], ["Spring 2018", "2020/21", "Season 1"]),
        ([{"Z": UNDATED, "A": UNDATED}, {"Old": day(2019)}], ["Old", "Z", "A", "Season 1"]),
        ([{"One": UNDATED, "Two": day(2019), "Three": UNDATED}], ["One", "Two", "Three", "Season 1"]),
        ([{"Spring": day(2019), "Autumn 2019": UNDATED}], ["Spring", "Autumn 2019", "Season 1"]),
        ([{"A": day(2021), "B": day(2020)}, {"A": day(2019)}], ["A", "B", "Season 1"]),
        ([{"Next": None}], ["Season 1", "Next"]),
        ([{"A": day(2021)}, {"Season 1": day(2019)}], ["A", "Season 1"]),
    ],
)
def test_imported_seasons_take_their_places(club, rivals, imports, order):
    club.season(*rivals)
    for seasons in imports:
        bring_in(club, seasons)
    assert oldest_first(club.league) == order


def test_a_season_made_here_follows_one_that_is_named_for_a_year_to_come(club, rivals):
    bring_in(club, {"2099": UNDATED})
    club.season(*rivals)
    assert oldest_first(club.league) == ["2099", "Season 2"]


def test_every_list_has_the_latest_season_first(mixed):
    def seasons_in(rows):
        return list(dict.fromkeys(row["season"]["name"] for row in rows))

    boss, latest_first = mixed.boss, MIXED[::-1]
    kari = mixed.league.members.get(name="Kari")
    listed = boss.all("seasons", league=mixed.slug)
    assert [season["name"] for season in listed] == latest_first
    assert seasons_in(boss.all("stats/trophies", league=mixed.slug)) == latest_first
    assert seasons_in(boss.all("stats/career", league=mixed.slug, coach=kari.pk)) == latest_first[1:]
    assert "Champion of Season 1" in Client().get(f"/{mixed.path}/").text
    assert Client().get(f"/{mixed.path}/fixtures/").url == f"/seasons/{mixed.season_id}/"


@pytest.mark.slow
def test_an_archive_of_the_first_release_gets_its_dates(mixed):
    def without_dates(seasons):
        for season in seasons:
            del season["began_at"], season["is_imported"]

    older = edited(archive_of(mixed.league), "seasons", without_dates)
    league = arrived(person(), older)
    assert oldest_first(league) == MIXED
    assert league.seasons.get(is_imported=False).name == "Season 1"


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_a_database_of_the_first_release_gets_its_dates(mixed):
    MigrationExecutor(connection).migrate([("competitions", "0006_names_and_coaches_of_finished_tables")])
    call_command("migrate", verbosity=0)
    assert oldest_first(mixed.league) == MIXED
