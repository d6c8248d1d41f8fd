"""What an import of teams does to a league."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leagues.access import access_to
from teams.services import history as team_history
from tests.support.club import Club, Team, browser_of, score
from tests.support.importing import imported
from tests.support.shared import shared, shared_rows
from tests.support.team_files import bring, look, question, said, squad


def roster(name="Mire Herons", players=(), size=11, **rest):
    listed = [*players, *[{"position": "Human Lineman"}] * (size - len(players))]
    return {"name": name, "race": "Human", "coach": "Odda", "players": listed, **rest}


def file(*rosters):
    return "teams.json", json.dumps(rosters)


def test_a_team_in_mid_career_comes_in_whole_and_plays_on(club):
    veteran = {
        "position": "Blitzer", "number": 9, "name": "Tove",
        "skills": ["Guard", {"name": "Fend", "random": True}, "+MA"],
        "spp": 4, "spp_earned": 34, "injuries": ["niggling", "-AV"], "misses_next_game": True,
    }  # fmt: skip
    preview = bring(
        club, file(roster(players=[veteran], rerolls=2, apothecary=True, fans=3, treasury=45_000))
    )
    assert preview["counts"] == {
        "New teams": 1,
        "Rosters for teams already here": 0,
        "Players": 11,
        "New coaches": 1,
    }
    team, players = squad(club, "Mire Herons")
    tove = players[9]
    assert [gain.purchase for gain in tove.advancements] == [
        "chosen_primary",
        "random_primary",
        "characteristic",
    ]
    assert tove.spp == 4
    assert tove.spp_earned == 34
    assert tove.niggling_injuries == 1
    assert tove.trend("av") == -1
    # 85k, with Guard at 30k, Fend at 20k and MA at 20k; ten linemen; two re-rolls and an apothecary.
    assert team.team_value == 155_000 + 500_000 + 150_000
    assert team.current_value == 650_000
    assert team.treasury == 45_000
    assert team.fans == 3
    assert team.coach.name == "Odda"
    assert team.coach.user is None
    home, away = Team(club, club.boss, club.boss.get(f"teams/{team.pk}")), club.team("Bees")
    club.play(home, away, score(1, 0))
    assert not squad(club, "Mire Herons")[1][9].misses_next_game


@pytest.mark.slow
def test_tournament_rosters_have_their_published_values(club):
    bring(club, shared("cases/rosters-bb2025.json"))
    expected = {
        row["name"]: int(row["team_value"]) for row in shared_rows("cases/rosters-bb2025.expected.csv")
    }
    assert dict(club.league.teams.values_list("name", "team_value")) == expected


def test_a_repeat_adds_nothing_even_with_namesakes(club):
    teams = file(roster(), roster(), roster(coach="Brage"))
    bring(club, teams)
    assert list(club.league.teams.values_list("name", flat=True)) == ["Mire Herons", "Mire Herons (2)"]
    again = look(club, teams)
    assert not any(again["counts"].values())
    assert said(again, "left alone")


def test_a_coach_is_matched_by_name(club):
    name = club.league.members.get().name
    assert bring(club, file(roster(coach=name.upper())))["counts"]["New coaches"] == 0
    assert squad(club, "Mire Herons")[0].coach.user == club.boss.user


def test_a_team_known_only_from_results_gets_its_roster(club):
    access = access_to(club.league, club.boss.user)
    team_history.teams(
        access, [team_history.KnownTeam("MIRE HERONS", team_history.coaches(access, ["Nobody"])["Nobody"])]
    )
    assert bring(club, file(roster()))["counts"]["New teams"] == 0
    team, players = squad(club, "MIRE HERONS")
    assert team.race == "human"
    assert len(players) == 11
    assert team.coach.name == "Odda"
    assert team.is_draft is False


@pytest.mark.slow
def test_a_draft_is_replaced_only_when_asked_and_a_team_that_played_never(club, rivals):
    club.play(*rivals)
    coach = club.join()
    coach.post(
        "teams", league=club.slug, name="Mire Herons", race="orc", players=[{"position": "Orc Lineman"}]
    )
    teams, books = file(roster(), roster("Ants", size=3)), rivals[0].books()
    assert not any(look(club, teams)["counts"].values())
    preview = bring(club, teams, answers={"draft:mireherons": "replace"})
    team, players = squad(club, "Mire Herons")
    assert team.race == "human"
    assert len(players) == 11
    assert team.coach.user == coach.user
    assert rivals[0].books() == books
    assert said(preview, "left alone: Ants")


@pytest.mark.slow
def test_an_unknown_name_is_a_question_with_suggestions_first(club):
    player = {"position": "Blitser", "skills": ["Gaurd", "Moonwalk"], "injuries": ["Hiccups"]}
    teams, answers = file(roster(players=[player], race="Hummans")), {}
    for key, answer in [
        ("race:hummans", "human"),
        ("position:human:blitser", "human-blitzer"),
        ("skill:gaurd", "Guard"),
    ]:
        asked = question(look(club, teams, answers=answers), key)
        assert asked["answer"] is None
        assert next(iter(asked["options"])) == answer
        answers[key] = answer
    bring(club, teams, answers={**answers, "skill:moonwalk": "keep", "injury:hiccups": "mng"})
    team, players = squad(club, "Mire Herons")
    assert players[1].gained_skills == ["Guard", "Moonwalk"]
    assert players[1].misses_next_game is True
    for path in (team.get_absolute_url(), team.players.get(number=1).get_absolute_url()):
        assert "Moonwalk" in browser_of(club.boss).get(path).text


@pytest.mark.slow
def test_a_broken_limit_is_noted_and_the_team_still_plays(club):
    ogres = [
        {"position": "Ogre", "number": 1, "skills": ["Claws"]},
        {"position": "Ogre", "number": 1, "skills": ["Stab"]},
    ]
    preview = bring(club, file(roster(players=ogres, size=17, treasury=12_345, fans=9, rerolls=9)))
    for words in (
        "16 players at most",
        "1 × Ogre",
        "not in steps",
        "9 became 7",
        "number 1 is taken",
        "trait Stab",
    ):
        assert said(preview, words), words
    team = squad(club, "Mire Herons")[0]
    assert team.treasury == 12_345
    club.play(Team(club, club.boss, club.boss.get(f"teams/{team.pk}")), club.team("Bees"), score(1, 0))


def test_a_league_that_the_file_does_not_give_can_be_picked(club):
    teams = file(*({"name": name, "race": "Goblin", "players": [{"position": "Goblin"}]} for name in "AB"))
    assert said(bring(club, teams, answers={"league:a": "badlandsbrawl"}), "B: The file gives no League")
    assert [team.choices for team in club.league.teams.all()] == [{"league": "Badlands Brawl"}, {}]


@pytest.mark.parametrize(
    ("edition", "heading", "answers", "expected"),
    [
        ("bb2020", "SPP", {"spp": "unspent"}, (10, 10)),
        ("bb2020", "SPP", {"spp": "earned"}, (10, 4)),
        ("crp", "Total SPP", {}, (10, 10)),
    ],
)
def test_earned_and_unspent_spp(db, edition, heading, answers, expected):
    club = Club(edition)
    bring(club, ("Herons.csv", f"Race,Human\nPosition,Skills,{heading}\nLineman,Block,10\n"), answers=answers)
    player = squad(club, "Herons")[1][1]
    assert (player.spp_earned, player.spp) == expected


def test_more_teams_take_no_more_queries(club):
    def queries(names):
        teams = file(*(roster(name, size=2, coach=name) for name in names))
        with CaptureQueriesContext(connection) as made:
            imported(club.boss, teams, league=club.slug)
        return len(made)

    assert queries("ABCDEFGHIJKL") <= queries("Z")


def test_results_first_and_rosters_later(club):
    results = ("results.csv", "Date,Home,Away,Home TD,Away TD\n2025-03-01,Mire Herons,Fen Larks,2,1\n")
    imported(club.boss, results, league=club.slug)
    assert bring(club, file(roster(), roster("Fen Larks", coach="Brage")))["counts"]["New teams"] == 0
    team, players = squad(club, "Mire Herons")
    assert team.race == "human"
    assert len(players) == 11
    assert team.sides.count() == 1
    assert browser_of(club.boss).get(team.get_absolute_url()).status_code == 200
