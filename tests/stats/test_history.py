"""Careers, rivalries, records and honours, over more than one season."""

import pytest

from leagues.services.rules import rewrite
from rulebook import loader
from tests.stats.support import doers, figures, id_of, rows, squad
from tests.support.club import casualty, score, touchdown
from tests.support.stages import start

pytestmark = pytest.mark.slow


def test_careers_span_seasons_editions_and_coaches(club):
    ants, bees = squad(club, "Ants"), squad(club, "Bees")
    club.play(ants, bees, score(2, 0))
    first = club.season_id
    club.boss.post(f"seasons/{first}/finish")
    rewrite(club.boss.user, club.league, lambda rules: loader.document_of(loader.load("bb2020")))
    heir = club.join()
    club.boss.patch(ants.path, coach=heir.member)
    club.play(ants, bees, score(1, 1), close=False)

    career = rows(club, "career", team=ants.id)
    assert [(row["edition"], row["coach"]["id"], row["win_rate"]) for row in career] == [
        ("Second Season (2020)", heir.member, 0.5),
        ("Third Season (2025)", ants.member, 1),
    ]
    coaches = {row["coach"]["id"]: (row["games"], row["wins"], row["draws"]) for row in rows(club, "coaches")}
    assert coaches == {ants.member: (1, 1, 0), heir.member: (1, 0, 1), bees.member: (2, 0, 1)}
    assert figures(club, "head-to-head", "opponent", "games", "losses", team=bees.id) == [("Ants", 2, 1)]
    rivals = {row["opponent"]["id"]: row["losses"] for row in rows(club, "head-to-head", coach=bees.member)}
    assert rivals == {ants.member: 1, heir.member: 0}
    assert figures(club, "races", "race", "teams", "games", "touchdowns") == [("Human", 2, 4, 4)]

    scorer = ants.player(1)["id"]
    assert figures(club, "player-career", "season", "spp", player=scorer) == [
        ("Season 2", 3),
        ("Season 1", 6),
    ]
    assert figures(club, "player-matches", "touchdowns", player=scorer) == [(1,), (2,)]
    assert doers(club, "touchdowns") == {"A1": (3,), "B1": (1,)}
    assert doers(club, "touchdowns", season=first) == {"A1": (2,)}
    # The trophy stays with the coach who won it.
    assert figures(club, "trophies", "trophy", "team", coach=ants.member) == [("Champion", "Ants")]
    assert rows(club, "trophies", coach=heir.member) == []


def test_streaks_and_records_name_their_matches_and_a_cup_has_leaders_of_its_own(club):
    stage = start(club, 2, "open")
    matches = []
    for own, theirs in ((3, 0), (1, 0), (2, 2), (0, 3), (0, 1)):
        stage.arrange("Ants", "Bees")
        matches.append(id_of(stage.play("Ants", "Bees", own, theirs)))

    def runs(kind):
        return {
            row["holder"]["name"]: (row["length"], row["current"], row["first"]["id"], row["last"]["id"])
            for row in rows(club, "streaks", kind=kind)
        }

    assert runs("wins") == {"Ants": (2, 0, matches[0], matches[1]), "Bees": (2, 2, matches[3], matches[4])}
    assert runs("unbeaten") == {
        "Ants": (3, 0, matches[0], matches[2]),
        "Bees": (3, 3, matches[2], matches[4]),
    }
    assert figures(club, "streaks", "rank", "length", kind="losses", of="coaches") == [(1, 2), (1, 2)]
    held = [(row["record"]["id"], row["figure"], row["match"]["id"]) for row in rows(club, "team-records")]
    assert held == [
        ("biggest_win", 3, matches[0]), ("biggest_win", 3, matches[3]),
        ("touchdowns", 3, matches[0]), ("touchdowns", 3, matches[3]), ("match_touchdowns", 4, matches[2]),
    ]  # fmt: skip
    assert figures(club, "player-records", "record", "figure") == [("Most touchdowns", 3)] * 2

    teams = [team.id for team in club.teams.values()]
    made = club.boss.post(
        f"seasons/{club.season_id}/competitions", name="Cup", format="knock_out", teams=teams,
        settings={"resurrection": True},
    )  # fmt: skip
    type(stage)(club, made["id"]).draw().play("Bees", "Ants", 2, 0)
    assert figures(club, "teams", "team", "games", "wins", competition=made["competition"]) == [
        ("Bees", 1, 1), ("Ants", 1, 0),
    ]  # fmt: skip
    assert figures(club, "players", "touchdowns", competition=made["competition"])[:2] == [(2,), (0,)]
    assert figures(club, "players", "games", "touchdowns", season=club.season_id)[:2] == [(6, 8), (6, 6)]


def test_level_players_share_an_award_and_honours_follow_a_corrected_season(club):
    ants, bees = squad(club, "Ants"), squad(club, "Bees")
    match = club.play(
        ants, bees, [touchdown("home", 1), touchdown("home", 2), touchdown("away", 3), casualty("home", 1, 5)]
    )
    assert figures(club, "awards", "award", "winner", "figure") == [
        ("Player of the season", "A1", 5),
        ("Top scorer", "A1", 1), ("Top scorer", "A2", 1), ("Top scorer", "B3", 1),
        ("Hardest hitter", "A1", 1),
        ("Crowd favourite", "A11", 1), ("Crowd favourite", "B11", 1),
        ("Best attack", "Ants", 2), ("Roughest team", "Ants", 1), ("Best defence", "Ants", 1),
    ]  # fmt: skip
    assert rows(club, "trophies") == []
    assert rows(club, "hall-of-fame") == []
    season = f"seasons/{club.season_id}"
    club.boss.post(f"{season}/finish", podium=[ants.id])
    assert figures(club, "trophies", "trophy", "team") == [("Champion", "Ants"), ("Runner-up", "Bees")]
    assert figures(club, "hall-of-fame", "rank", "awards") == [(1, 3)] + [(2, 1)] * 4

    club.boss.post(f"{season}/reopen")
    assert rows(club, "trophies") == []
    club.boss.post(f"{match}/draft")
    for _ in range(2):
        club.boss.post(f"{match}/events", **touchdown("away", 3))
    club.resolve(f"{match}/correction", decide="stand", roll_missing=True)
    club.boss.post(f"{season}/finish")
    assert figures(club, "trophies", "trophy", "team") == [("Champion", "Bees"), ("Runner-up", "Ants")]
    assert figures(club, "hall-of-fame", "player", "honours")[0] == (
        "B3", "Player of the season (Season 1), Top scorer (Season 1)",
    )  # fmt: skip


def test_a_podium_that_the_commissioner_names_stands_and_each_division_has_a_winner(club):
    top, second = start(club, 4).split(2)
    for division in (top, second):
        division.draw().play_out()
    loser, winner_below = max(top.teams()), min(second.teams())
    season = f"seasons/{club.season_id}"
    club.boss.post(f"{season}/finish", podium=[top.id_of(loser)])
    club.boss.post(f"{season}/reopen")
    club.boss.post(f"{season}/finish")
    assert figures(club, "trophies", "trophy", "team") == [
        ("Champion", loser),
        ("Winner of Division 2", winner_below),
    ]
