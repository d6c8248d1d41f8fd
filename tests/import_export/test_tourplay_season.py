"""Moving a running season from TourPlay's replies."""

import copy
import io
import zipfile
from types import SimpleNamespace

import pytest
from django.db.models import Sum

from stats.models import Appearance, Death, PlayerTotal
from tests.support.club import browser_of, touchdown
from tests.support.importing import imported, previewed
from tests.support.shared import shared_rows
from tests.support.team_files import said, squad
from tests.support.tourplay import fixture, phase, sample, saved

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture
def season():
    """The Adders have beaten the Moles 2-1, and the return game is still to be played."""
    match, adders = sample("match"), sample("roster-league")
    moles = copy.deepcopy(match["inscriptionVisitor"]["roster"]) | {"treasury": 50_000, "reRolls": 2}
    moles["player"] = {"userNameToShow": "Coach 005"}
    adders["lineUps"][0]["totalTouchdowns"] = 6
    home, away = ({key: each[key] for key in ("id", "teamName", "teamRace")} for each in (adders, moles))
    first = {"matchId": match["matchId"], "round": 5, "rosterLocal": home, "rosterVisitor": away}
    second = {"matchId": 77, "round": 6, "rosterLocal": away, "rosterVisitor": home}
    scores = {
        "currentRound": 6,
        "rounds": [],
        "matches": [first | {"scoreResume": match["scoreResume"]}, second],
    }
    main = {"id": 1, "order": 1, "pointsWin": 2, "pointsDraw": 1, "pointsPerTouchdownBonus": 0.5}
    tournament = {"name": "Fen League", "nameNormalized": "fen-league", "categories": [{"phases": [main]}]}
    return SimpleNamespace(match=match, adders=adders, moles=moles, phase=scores, tournament=tournament)


def files(season, *names):
    return [saved(name, reply) for name, reply in vars(season).items() if name in names or not names]


def bring(club, *sent, **fields):
    done = imported(club.boss, *sent, league=club.slug, **fields)
    assert done["kind"] == "tourplay"
    assert club.faults() == []
    return done


def look(club, *sent):
    return previewed(club.boss, *sent, league=club.slug)["preview"]


def take_back(club, done):
    club.boss.post(f"imports/{done['id']}/take-back")
    assert club.faults() == []


def totals(club, team):
    rows = PlayerTotal.objects.filter(player__team=club.league.teams.get(name=team), season=None)
    return {row.player.number: row for row in rows}


def play_the_fixture(club):
    path = f"matches/{club.league.matches.get(status='scheduled').pk}"
    club.report(path, [touchdown("away", 1)])
    club.close(path)


def test_a_zipped_season_is_played_on(club, season):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files(season):
            archive.writestr(f"replies/{name}", text)
    counts = bring(club, ("season.zip", packed.getvalue()))["preview"]["counts"]
    assert [counts[name] for name in ("New teams", "New coaches", "New games", "New fixtures")] == [
        2,
        2,
        1,
        1,
    ]
    team, players = squad(club, "Ash Adders")
    assert team.treasury == 45_000
    assert players[1].spp_earned == 24
    assert players[1].record == {"touchdown": 6}
    assert totals(club, "Ash Adders")[1].touchdowns == 2
    expected = shared_rows("cases/real/tourplay/expected-matches.csv")[0]
    for side in ("home", "away"):
        earned = Appearance.objects.filter(game__team__name=expected[side]).aggregate(spp=Sum("spp"))
        assert earned["spp"] == int(expected[f"{side}_spp"])
    club.season_id = club.league.seasons.get(name="Fen League").pk
    assert club.points() == {"Ash Adders": 6, "Flint Moles": 1}

    play_the_fixture(club)
    _team, players = squad(club, "Ash Adders")
    assert players[1].spp_earned == 27
    assert not players[3].misses_next_game
    assert totals(club, "Ash Adders")[1].touchdowns == 3
    assert club.points() == {"Ash Adders": 11, "Flint Moles": 1}
    assert club.faults() == []
    again = look(club, *files(season))
    assert not any(again["counts"].values())
    assert said(again, "left alone")


def test_the_same_replies_again_change_nothing(club, season):
    bring(club, *files(season))
    for names in ((), ("phase",), ("match",), ("adders",)):
        preview = look(club, *files(season, *names))
        assert not any(preview["counts"].values())
        assert all(each["answer"] for each in preview["questions"])


def test_later_replies_are_an_update_that_can_be_taken_back(club, season):
    first = bring(club, *files(season))
    before = squad(club, "Ash Adders")[1]
    season.phase["matches"][1]["scoreResume"] = {"totalScoreVisitor": 1, "winner": "Visitor"}
    season.adders |= {"treasury": 95_000, "teamName": "Ash Vipers"}
    season.adders["lineUps"][0] |= {"name": "Sable", "number": 13, "totalStarPlayerPoints": 27}
    del season.adders["lineUps"][1]
    second = bring(club, *files(season, "adders", "phase"))
    assert club.league.teams.count() == 2
    assert club.league.matches.filter(status="confirmed").count() == 2
    team, players = squad(club, club.league.teams.get(race="dark-elf").name)
    assert team.treasury == 95_000
    assert players[13].id == before[1].id
    assert 2 not in players
    assert totals(club, team.name)[13].touchdowns == 2
    assert totals(club, team.name)[2].casualties == 1

    take_back(club, second)
    assert squad(club, "Ash Adders")[1] == before
    take_back(club, first)
    assert not club.league.teams.exists()
    assert not club.league.seasons.exists()


def test_replies_may_come_one_kind_at_a_time(club, season):
    done = bring(club, *files(season, "phase", "match"))
    assert said(done["preview"], "no roster yet")
    bring(club, *files(season, "adders", "moles"))
    assert not Appearance.objects.exists()
    bring(club, *files(season, "match"))
    assert totals(club, "Ash Adders")[1].touchdowns == 2
    assert club.league.seasons.count() == 1
    play_the_fixture(club)


def test_a_player_who_died_keeps_their_deeds_and_their_killer(club, season):
    death = next(each for each in season.match["matchEvents"] if each.get("injuryType") == "AV")
    death["injuryType"] = "Dead"
    del season.adders["lineUps"][2]
    bring(club, *files(season))
    grave = Death.objects.get()
    assert grave.player.state.gone == "dead"
    assert grave.killer.team.name == "Flint Moles"
    assert grave.killer.number == 3
    browser, match = browser_of(club.boss), club.league.matches.get(status="confirmed")
    for page in (grave.player, grave.player.team, match):
        assert browser.get(page.get_absolute_url()).status_code == 200


def test_a_roster_that_came_in_otherwise_is_credited_and_replaced_only_if_asked(club, season):
    imported(club.boss, *files(season, "adders"), league=club.slug, kind="teams")
    season.adders["treasury"] = 95_000
    bring(club, *files(season))
    assert squad(club, "Ash Adders")[0].treasury == 45_000
    bring(club, *files(season, "adders"), answers={"roster:ashadders": "replace"})
    team, players = squad(club, "Ash Adders")
    assert team.treasury == 95_000
    assert totals(club, "Ash Adders")[1].player_id == players[1].id
    assert not any(look(club, *files(season))["counts"].values())


def test_two_rosters_of_one_team_are_a_problem(club, season):
    preview = look(club, saved("old", season.adders), saved("new", season.adders | {"treasury": 0}))
    assert said(preview, "old.json and new.json are two rosters of Ash Adders")


def test_play_offs_that_come_later_are_asked_about_and_crown_their_winner(club):
    games = [(1, 1, 2), (1, 3, 4), (2, 1, 3), (2, 2, 4), (3, 1, 4), (3, 2, 3)]
    league = phase(*(fixture(10 + number, *game, (2, 0)) for number, game in enumerate(games)))
    bring(club, saved("league", league), answers={"season": "Fen League", "last": "running"})
    ties = [fixture(21, 4, 1, 4, (0, 1)), fixture(22, 4, 2, 3, (1, 0))]
    waiting = [
        each["key"] for each in look(club, saved("cup", phase(*ties)))["questions"] if not each["answer"]
    ]
    assert waiting == ["phase:21"]
    cup = saved("cup", phase(*ties, fixture(23, 5, 4, 2, (2, 1))) | {"rounds": []})
    done = bring(club, cup, answers={"phase:21": "play_offs", "season": "Fen League", "last": "finished"})
    champions = next(each for each in done["preview"]["tables"] if each["title"] == "Champions")
    assert champions["rows"][0][1] == "Reed Voles"
    assert club.league.seasons.get().stages.filter(format="knock_out").exists()


def test_a_concession_outlasts_a_later_list_of_scores(club, season):
    season.match["matchEvents"].append({"matchEventType": 20, "extraData": {"concedeVisitor": True}})
    bring(club, *files(season))
    assert club.league.matches.get(status="confirmed").conceder == "away"
    assert not any(look(club, *files(season, "phase"))["counts"].values())
