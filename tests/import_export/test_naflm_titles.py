"""Ranking systems, champions, retired teams and corrected careers."""

import pytest

from stats.models import Honour, PlayerTotal
from teams.models import Player
from tests.import_export.archives import archive_of
from tests.support import naflm
from tests.support.club import browser_of, conflicts, person
from tests.support.importing import imported, previewed
from tests.support.naflm import Moved, edited
from tests.support.shared import shared

pytestmark = pytest.mark.django_db
BELLES, BONES, CROWS = "Blåbær Belles", "Dry Bones", "Crows"


def three_teams(system, games, locked=0, totals=(), deeds=()):
    """Make a dump of three teams.

    Each game is two teams, their touchdowns, and their sportsmanship points.
    """
    made = naflm.tables(teams=[(3, CROWS, 1, 0, 1, 0, 0, 0)])
    edited(made, "tours", 0, rs=system, locked=locked)
    made["matches"] = (
        "match_id round f_tour_id date_played team1_id team2_id team1_score team2_score smp1 smp2",
        [(key, key, 1, f"2014-03-0{key} 19:00:00", *game) for key, game in enumerate(games, 1)],
    )
    made["match_data"] = ("f_match_id f_team_id f_player_id mvp ki", [(1, 1, 1, 0, 0), *deeds])
    made["mv_teams"] = ("f_tid f_trid pts won draw lost", [(9, 9, 0, 0, 0, 0), *totals])
    return made


def moved(made, **answers):
    return Moved(("league.sql", naflm.dump(made)), answers={"edition": "crp", **answers})


def waiting_for(made):
    preview = previewed(person(), ("league.sql", naflm.dump(made)), answers={"edition": "crp"})["preview"]
    return [each["key"] for each in preview["questions"] if not each["answer"]]


def champions():
    return sorted(each.team.name for each in Honour.objects.filter(place=1))


def test_system_2_gives_points_for_touchdowns_and_then_goes_by_kills():
    made = three_teams(
        2,
        [(1, 2, 2, 2, 0, 0), (3, 1, 0, 1, 0, 0), (3, 2, 0, 1, 0, 0)],
        locked=1,
        totals=[(1, 1, 4, 1, 1, 0), (2, 1, 4, 1, 1, 0), (3, 1, -2, 0, 0, 2)],
        deeds=[(2, 1, 1, 1, 0), (1, 2, 4, 0, 1)],
    )
    club = moved(made)
    assert list(club.points().items()) == [(BONES, 4), (BELLES, 4), (CROWS, -2)]
    assert club.preview["tables"][0]["rows"][0][-1] == BONES
    assert champions() == [BONES]


def test_system_3_goes_by_touchdown_difference_and_then_by_sportsmanship():
    # The Crows win most games, and have the worst difference.
    losses = [(1, 3, 3, 0, 1, 0), (2, 3, 3, 0, 2, 0)]
    games = losses + [(3, 1, 1, 0, 0, 0), (3, 2, 1, 0, 0, 0)] * 2
    club = moved(three_teams(3, games, locked=1))
    assert list(club.table()) == [BONES, BELLES, CROWS]
    assert champions() == [BONES]


def test_a_site_s_own_system_2_is_told_by_its_points():
    club = moved(three_teams(2, [(1, 2, 4, 0, 0, 0)], totals=[(1, 1, 3, 1, 0, 0), (2, 1, 0, 0, 0, 1)]))
    assert club.league.rules.table.win == 3
    assert not club.league.rules.counters


def test_points_that_the_dump_lacks_are_asked_for():
    made = three_teams(7, [(1, 2, 1, 0, 0, 0)])
    assert waiting_for(made) == ["points.7"]
    assert moved(made, **{"points.7": "6-3-1"}).points() == {BELLES: 6, BONES: 1}


@pytest.mark.parametrize(("answer", "winners"), [("2", [BONES]), ("shared", [BELLES, BONES])])
def test_a_dead_heat_waits_for_its_champion(answer, winners):
    made = three_teams(5, [(1, 2, 1, 1, 0, 0)], locked=1, totals=[(1, 1, 1, 0, 1, 0), (2, 1, 1, 0, 1, 0)])
    assert waiting_for(made) == ["champion.1"]
    moved(made, **{"champion.1": answer})
    assert champions() == winners


def test_an_abandoned_tournament_crowns_no_one_unasked():
    assert waiting_for(naflm.tables(tours=[(2, 1, "Next", "2016-02-01 00:00:00", 1, 0)])) == ["old_fixtures"]


def test_the_winner_of_a_running_season_s_final_leads_it():
    games = [(1, 2, 3, 0, 0, 0), (1, 2, 3, 0, 0, 0), (1, 2, 0, 1, 0, 0)]
    made = three_teams(5, games, totals=[(1, 1, 6, 2, 0, 1), (2, 1, 3, 1, 0, 2)])
    edited(made, "matches", 2, round=255)
    assert list(moved(made).table()) == [BONES, BELLES]


@pytest.mark.parametrize("table", ["teams", "coaches"])
def test_a_retired_team_arrives_retired_and_can_come_back(table):
    made = naflm.tables()
    columns, rows = made[table]
    made[table] = (f"{columns} retired", [(*row, place) for place, row in enumerate(rows)])
    club = moved(made)
    bones = club.teams[BONES]
    assert bones["approval"] == "retired"
    assert club.teams[BELLES]["approval"] == "approved"
    assert club.table()[BONES]["barred"] == "Dropped out"
    assert "Bring it back" in browser_of(club.boss).get(f"/teams/{bones['id']}/").text
    assert club.boss.post(f"teams/{bones['id']}/approval", approve=True)["approval"] == "approved"


def career_of(name):
    state = Player.objects.get(name=name).state
    return state.record.get("games", 0), state.record.get("touchdown", 0), state.spp_earned


def test_a_correction_moves_a_touchdown_between_careers_and_can_be_undone():
    club = moved(naflm.tables())
    match = f"matches/{club.league.matches.first().pk}"
    scorer, other = Player.objects.get(name="Åse"), Player.objects.get(name="Gone")
    club.boss.post(f"{match}/draft")
    event = next(each for each in club.events(match, "touchdown") if each["player"] == scorer.pk)
    club.boss.delete(f"{match}/events/{event['id']}")
    club.boss.post(f"{match}/events", kind="touchdown", side="home", player=other.pk)
    revision = club.resolve(f"{match}/correction")
    # Åse keeps two casualties and ten extra SPP. The other player, who was sold, had an MVP.
    assert career_of("Åse") == (1, 0, 14)
    assert career_of("Gone") == (1, 1, 8)
    assert PlayerTotal.objects.get(player=other, season=None).spp == 8
    assert Player.objects.get(name="Gone").state.gone == "fired"
    assert club.faults() == []
    assert "+1 × Touchdown" in browser_of(club.boss).get(other.get_absolute_url()).text
    club.resolve(f"corrections/{revision['id']}/undo")
    assert career_of("Åse") == (1, 1, 17)
    assert club.faults() == []


def test_a_reset_takes_the_match_out_of_the_careers():
    club = moved(naflm.tables())
    club.resolve(f"matches/{club.league.matches.first().pk}/correction", action="reset")
    assert career_of("Åse") == (0, 0, 10)
    assert career_of("Femur") == (0, 0, 0)
    assert club.faults() == []


@pytest.mark.slow
def test_spp_that_were_spent_in_naflm_are_a_conflict_of_a_reset():
    club = Moved(shared("cases/naflm/league.sql"))
    paths = [f"matches/{match.pk}/correction" for match in club.league.matches.all()[:3]]
    found = [each for path in paths for each in conflicts(club.boss.post(f"{path}/preview", action="reset"))]
    assert {code for each in found for code in each["codes"]} == {"spp_never_earned"}
    for path in paths:
        club.resolve(path, "stand", action="reset")
    assert club.faults() == []
    touchdowns = dict(PlayerTotal.objects.filter(season=None).values_list("player", "touchdowns"))
    for player in Player.objects.all():
        assert player.state.record.get("touchdown", 0) == touchdowns.get(player.pk, 0)
    copy = imported(person(), ("league.zip", archive_of(club.league)))
    assert copy["preview"]["counts"]["Corrections"] == 3
