from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from competitions.models import Award, Entrant
from matches.models import Side
from tests.support.importing import imported, previewed, refusal
from tests.support.shared import shared, shared_rows
from tests.support.sheets import xlsx

CLUB = "cases/real/standings/club-league-csv"
HEADINGS = "Round,Home,Away,Score\n"
GAMES = HEADINGS + "1,Night Owls,Newts,2-1\n1,Moles,Toads,0-0\n2,Newts,Moles,1-3\n"


def bring(club, text, **answers):
    return imported(club.boss, ("games.csv", text), league=club.slug, answers=answers)["preview"]


def look(club, text, **answers):
    return previewed(club.boss, ("games.csv", text), league=club.slug, answers=answers)["preview"]


def added(preview):
    return {name: count for name, count in preview["counts"].items() if count}


def asked(preview):
    return {each["key"]: each["answer"] for each in preview["questions"]}


def scores(club):
    sides = Side.objects.filter(match__league=club.league, match__status="confirmed")
    return list(sides.order_by("match_id", "-role").values_list("team__name", "touchdowns"))


@pytest.mark.slow
def test_the_club_league_comes_in_with_its_counts(club):
    files = [shared(f"{CLUB}/{name}.csv") for name in ("matches", "seasons", "teams_and_coaches")]
    imported(club.boss, *files, league=club.slug)
    sides, touchdowns = Counter(), Counter()
    for season, count in Side.objects.values_list("match__fixture__stage__season__name", "touchdowns"):
        sides[season] += 1
        touchdowns[season] += count
    teams = Counter(
        season for season, _team in set(Entrant.objects.values_list("stage__season__name", "team"))
    )
    assert {season: (teams[season], sides[season] // 2, touchdowns[season]) for season in teams} == {
        row["season"]: (int(row["teams"]), int(row["games"]), int(row["touchdowns"]))
        for row in shared_rows(f"{CLUB}/counts_computed.csv")
    }
    scoring = club.league.seasons.get(name="S.1").stage.scoring
    assert scoring.win == 5
    assert scoring.draw == 3
    assert scoring.loss == 1
    assert {(each.lead, each.points) for each in scoring.margins} == {(-1, 2), (1, 4)}
    assert club.league.teams.get(name="Bloody Mary").race == "lizardmen"
    assert sum(Award.objects.values_list("points", flat=True)) < 0
    for again in (files, files[:1]):
        assert not added(previewed(club.boss, *again, league=club.slug)["preview"])


@pytest.mark.parametrize("headings", ["Round", "Date", "Notes"])
def test_a_repeat_adds_only_what_is_new(club, headings):
    first, second = {"Round": "12", "Date": ["2024-03-01", "2024-03-08"], "Notes": ["", ""]}[headings]
    text = f"{headings},Home,Away,Score\n" + f"{first},Owls,Newts,2-1\n" * 2
    assert added(bring(club, text, repeats="keep")) == {
        "New games": 2,
        "New seasons": 1,
        "New teams": 2,
        "New coaches": 2,
    }
    assert not added(look(club, text.replace("Owls", "OWLS")))
    longer = text + f"{second},Owls,Newts,2-1\n{second},Owls,Newts,0-0\n"
    assert added(bring(club, longer, **({"repeats": "keep"} if headings == "Notes" else {}))) == {
        "New games": 2
    }
    assert not added(look(club, longer))


def test_a_sheet_that_has_become_one_of_several_is_known_again(club):
    rows = [line.split(",") for line in GAMES.splitlines()]
    bring(club, GAMES)
    book = xlsx({"2019": [*rows, [3, "Toads", "Newts", "1-1"]], "2020": rows[:2]})
    done = imported(club.boss, (book.name, book.content), league=club.slug)
    assert added(done["preview"]) == {"New games": 2, "New seasons": 1, "New names": 1, "Seasons that end": 1}


def test_a_return_game_is_added(club):
    bring(club, GAMES)
    assert added(look(club, HEADINGS + "3,Newts,Night Owls,1-2\n")) == {"New games": 1}


def test_fixtures_and_reported_matches_are_not_duplicated(club):
    owls, newts, moles = (club.team(name) for name in ("Owls", "Newts", "Moles"))
    club.season(owls, newts, moles)
    club.play(owls, newts)
    match = club.fixture(moles, owls)
    text = "Home,Away,Score\nNewts,Owls,0-0\nOwls,Moles,3-1\n"
    assert not added(look(club, text, fixtures="leave"))
    assert added(bring(club, text)) == {"Results for fixtures": 1}
    assert [club.boss.get(match)[side]["touchdowns"] for side in ("home", "away")] == [1, 3]
    assert club.league.matches.count() == 3
    assert not added(look(club, text))
    assert asked(look(club, "Home,Away,Score\nNewts,Moles,1-0\nNewts,Toads,1-0\n"))["season"] is None


def test_coaches_races_values_dates_and_endings_are_stored(club):
    text = (
        "Saison;Datum;Heim;Trainer;Volk;TV;Gast;Trainer;Volk;TV;Ergebnis;Aufgabe;Bonus Heim\n"
        "2019;03.02.2019;Owls;Kari;Human;1100;Newts;Ola;Skavn;990k;1:0;Owls;-1\n"
    )
    race = next(each for each in look(club, text)["questions"] if each["key"] == "race:skavn")
    assert race["answer"] == "unknown"
    assert race["help"].startswith("The nearest are Skaven")
    bring(club, text, **{"race:skavn": "skaven"})
    match = club.league.matches.get()
    assert match.played_at.date().isoformat() == "2019-02-03"
    assert match.result == "conceded"
    assert match.conceder == "home"
    sides = match.sides.order_by("-role").values_list("coach__name", "team__race", "value", "outcome")
    assert list(sides) == [("Kari", "human", 1_100_000, "loss"), ("Ola", "skaven", 990_000, "win")]
    assert Award.objects.get().points == -1
    assert club.league.seasons.get().is_finished


def test_unclear_columns_are_mapped_and_games_to_come_become_fixtures(club):
    text = "Us,Them,Ours,Theirs\nOwls,Newts,2,1\nNewts,Owls,,\n"
    columns = dict(zip(asked(look(club, text)), ("home", "away", "home_td", "away_td"), strict=True))
    assert added(bring(club, text, **columns, unplayed="schedule"))["New fixtures"] == 1
    assert added(bring(club, text.replace(",,", ",0,3"), **columns)) == {"Results for fixtures": 1}
    assert scores(club) == [("Owls", 2), ("Newts", 1), ("Newts", 0), ("Owls", 3)]


def test_problems_name_their_rows_and_nothing_is_saved(club):
    text = f"Date,Home,Away,Score\n2150-01-01,A,B,1-0\n,A,a,1-0\n,A,B,51-0\n,A,{'B' * 61},1-0\n"
    assert [each.split(": ")[1] for each in look(club, text)["problems"]] == [
        f"Line {n}" for n in range(2, 6)
    ]
    assert refusal(club.boss, ("games.csv", HEADINGS), league=club.slug)["code"] == "no_results"
    assert not club.league.teams.exists()


@pytest.mark.slow
def test_there_is_no_query_for_each_row(club):
    rows = "".join(f"{n},Team {n % 40},Team {n % 40 + 1},1-0\n" for n in range(1, 121))
    with CaptureQueriesContext(connection) as queries:
        bring(club, HEADINGS + rows)
    assert len(queries) < 200
