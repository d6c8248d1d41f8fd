"""A league's sheet goes on using the names that were merged away."""

import pytest

from tests.support.importing import imported, previewed
from tests.torshov.test_merging import coach, merge, merge_owls, team

HEADINGS = "Season,Date,Home,Away,Score,Home coach,Away coach\n"
SPRING = """2019,2019-03-01,Rats,Bats,1-0,Ola,Per
2019,2019-03-02,Owls,Bats,1-0,Kari,Per
2019,2019-03-03,Owls,Rats,1-0,Kari,Ola
"""
AUTUMN = """2019,2019-09-01,Oslo Owls,Bats,2-0,Nordmann,Per
2019,2019-09-02,Rats,Oslo Owls,0-3,Ola,Nordmann
"""


def sheet(*rows):
    return "games.csv", HEADINGS + "".join(rows)


def bring_in(club, *rows, **answers):
    done = imported(club.boss, sheet(*rows), league=club.slug, answers=answers)
    club.season_id = club.league.seasons.get().pk
    return f"imports/{done['id']}"


def merge_both(club):
    merge_owls(club)
    merge(club, coach(club, "Nordmann"), coach(club, "Kari"))


def test_the_same_sheet_again_adds_nothing_and_asks_nothing(club):
    bring_in(club, SPRING, AUTUMN)
    merge_both(club)
    preview = previewed(club.boss, sheet(SPRING, AUTUMN), league=club.slug)["preview"]
    assert [each for each in preview["questions"] if each["answer"] is None] == []
    assert not any(preview["counts"].values())


def test_a_new_row_under_the_old_names_goes_to_the_merged_team_and_coach(club):
    bring_in(club, SPRING, AUTUMN)
    merge_both(club)
    bring_in(club, SPRING, AUTUMN, "2019,2019-10-01,Owls,Bats,4-0,Kari,Per\n")
    assert club.points() == {"Oslo Owls": 15, "Rats": 3, "Bats": 0}
    assert not club.league.members.filter(name="Kari").exists()


def test_taking_back_a_mended_score_brings_no_duplicate_back(club):
    bring_in(club, SPRING, AUTUMN)
    mending = bring_in(club, SPRING.replace("Owls,Rats,1-0", "Owls,Rats,0-1"), AUTUMN)
    merge_both(club)
    club.boss.post(f"{mending}/take-back")
    assert club.points() == {"Oslo Owls": 12, "Rats": 3, "Bats": 0}
    assert not club.league.members.filter(name="Kari").exists()


def test_an_import_that_made_both_takes_the_merged_ones_back(club):
    made = bring_in(club, SPRING, AUTUMN)
    merge_both(club)
    club.boss.post(f"{made}/take-back")
    assert not club.league.teams.exists()


@pytest.mark.parametrize(("kept", "duplicate"), [("Ants", "Owls"), ("Owls", "Ants")])
def test_taking_an_import_back_leaves_the_team_that_was_here_before(club, kept, duplicate):
    ants = club.team("Ants")
    made = bring_in(club, SPRING)
    merge(club, team(club, kept), team(club, duplicate))
    club.boss.post(f"{made}/take-back")
    assert club.league.teams.get().name == kept
    assert club.league.teams.get().coach_id == ants.member


def test_play_offs_become_a_bracket(club):
    games = """Season,Round,Home,Away,Score
2019,Semi-final,Owls,Bats,1-0
2019,Semi-final,Rats,Cats,1-0
2019,Final,Oslo Owls,Rats,1-0
"""
    imported(club.boss, ("cup.csv", games), league=club.slug, answers={"team:oslo-owls": "apart"})
    merge_owls(club)
    assert club.league.seasons.get().stage.format == "knock_out"
    assert club.boss.all("stats/trophies", league=club.slug)[0]["team"]["name"] == "Oslo Owls"


def test_a_league_with_no_record_of_its_sheet_takes_it_again(club):
    """A league from an archive, or from the first release, has no such record."""
    bring_in(club, SPRING, AUTUMN)
    merge_both(club)
    club.league.imports.all().delete()
    preview = previewed(club.boss, sheet(SPRING, AUTUMN), league=club.slug)["preview"]
    assert [each for each in preview["questions"] if each["answer"] is None] == []
    assert not any(preview["counts"].values())
