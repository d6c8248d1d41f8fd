"""FUMBBL's teams against their published values."""

import json

import pytest

from tests.support.club import Club, browser_of
from tests.support.importing import refusal
from tests.support.shared import shared, shared_rows
from tests.support.team_files import bring, look, question, said, squad

pytestmark = pytest.mark.django_db
REAL = "cases/real/rosters"


def xml(stem):
    return [shared(f"{REAL}/fumbbl-xml/{stem}.{kind}.xml") for kind in ("team", "roster")]


def own_xml(players, name="Mire Herons"):
    return f"{name}.xml", (
        f'<team id="7"><name>{name}</name><coach>Odda</coach><rosterId>12</rosterId><reRolls>2</reRolls>'
        f"<treasury>20000</treasury>{players}</team>"
    )


@pytest.mark.parametrize("edition", ["BB2020", "CRP"])
def test_xml_teams_come_in_together_at_their_published_values(edition):
    rows = shared_rows(f"{REAL}/fumbbl-xml/expected.csv")
    rows = [row for row in rows if (row["edition"], row["check"]) == (edition, "ok")]
    club, files = Club(edition.lower()), [f for row in rows for f in xml(row["file"].split(".")[0])]
    preview = bring(club, *files)
    figures = ("team_value", "current_team_value", "treasury", "rerolls", "players")
    assert sorted(
        (team.team_value, team.current_value, team.treasury, team.staff["rerolls"], team.players.count())
        for team in club.league.teams.all()
    ) == sorted(tuple(int(row[each]) for each in figures) for row in rows)
    assert not said(preview, "in the file")
    assert not any(look(club, *files)["counts"].values())


def test_a_json_team_keeps_its_spp_and_its_debt_is_in_the_journal():
    (row,) = shared_rows(f"{REAL}/fumbbl-json/expected.csv")
    club = Club("bb2020")
    preview = bring(club, *shared(f"{REAL}/fumbbl-json").glob("*.json"))
    team, players = squad(club, "Just Human Nothing More")
    assert team.team_value == int(row["team_value"])
    assert team.current_value == int(row["current_team_value"])
    assert players[7].spp_earned == 86
    assert players[7].spp == 24
    assert players[7].record["touchdown"] == 18
    debt = team.entries.get().change.working.lines[0].amount
    assert team.treasury == 0
    assert debt == int(row["treasury"])
    assert said(preview, "Its treasury is −500k")


def test_a_team_from_a_replay_has_its_published_value():
    club = Club()
    bring(club, shared(f"{REAL}/fumbbl-match-teams/bb2025-high-elf-1267856.json"))
    team, players = squad(club, "Asuryan's Phoenixes")
    assert team.current_value == 1_470_000
    assert players[6].traits == ["Hatred (Human)"]
    assert players[6].niggling_injuries == 1
    assert players[6].misses_next_game is True


def test_a_value_that_differs_is_shown_with_its_cause():
    club = Club("bb2020")
    free_skills = shared(f"{REAL}/fumbbl-match-teams/bb2020-human-1092298.json")
    preview = look(club, *xml("dark-elf-1111158"), free_skills)
    assert said(
        preview, "2,520k here and 2,500k in the file (+20k). The file does not say which skills were random"
    )
    assert said(preview, "counts nothing for gained skills")


def test_a_house_rule_race_can_keep_its_own_positions_and_play():
    club, files = Club("bb2020"), xml("nippon-1071472")
    assert question(look(club, *files), "race:nippon")["answer"] is None
    asked = look(club, *files, answers={"race:nippon": "human"})["questions"]
    kept = {each["key"]: "keep" for each in asked if each["answer"] is None}
    preview = bring(club, *files, answers={"race:nippon": "human", **kept})
    team, players = squad(club, "Ameri-Do-Te Masters")
    assert players[1].profile.name == "Samurai"
    assert len(players) == 11
    assert said(preview, "journeyman")
    assert browser_of(club.boss).get(team.get_absolute_url()).status_code == 200


def test_a_missing_roster_file_is_asked_for_unless_the_positions_are_named(club):
    by_id = own_xml('<player nr="1"><positionId>55</positionId></player>')
    assert said(look(club, by_id), "Add FUMBBL's roster file 12")
    named = own_xml('<player nr="1"><positionId>55</positionId><position>Wardancer</position></player>')
    bring(club, named)
    assert squad(club, "Mire Herons")[0].race == "wood-elf"


def test_old_injuries_that_left_no_mark_cost_no_game(club):
    injuries = "<injury>Seriously Hurt (MNG)</injury><injury>Neck Injury (-AG)</injury>"
    players = "".join(
        f'<player nr="{number}"><position>Wardancer</position><injuryList>{listed}</injuryList></player>'
        for number, listed in enumerate([injuries, '<injury recovering="true">SmashedKnee</injury>'], start=1)
    )
    bring(club, own_xml(players))
    found = [
        ([each.characteristic for each in p.injuries], p.misses_next_game)
        for p in squad(club, "Mire Herons")[1].values()
    ]
    assert found == [(["ag"], False), (["ma"], True)]


def test_a_skill_s_cost_says_whether_it_was_random():
    club = Club("bb2020")
    player = {
        "number": 1,
        "position": "Human Lineman",
        "skills": ["Block", "Guard", "Tackle"],
        "injuries": "n, m, -av",
    }
    team = {
        "name": "Fen Larks",
        "roster": {"name": "Human"},
        "players": [{**player, "skillCosts": [10000, 20000, 20000]}],
    }
    bring(club, ("team.json", json.dumps(team)))
    first = squad(club, "Fen Larks")[1][1]
    assert [gain.purchase for gain in first.advancements] == [
        "random_primary",
        "random_secondary",
        "chosen_primary",
    ]
    assert first.value == 100_000
    assert first.niggling_injuries == 1
    assert first.trend("av") == -1
    assert first.misses_next_game is True


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (("a.xml", '<team id="1"><name>Cut</name><player'), "not plain XML"),
        (("a.xml", "<team><name>A</name><reRolls>many</reRolls></team>"), "a.xml: ReRolls"),
        (("a.xml", '<roster id="1"><name>Orc</name></roster>'), "Add the team's own file"),
        (("a.json", '{"race": "Orc", "players": [{"posi'), "not JSON"),
        (("a.json", '{"name": "A", "roster": 3, "players": []}'), "a.json: Roster"),
        (("a.json", '[{"race": "Orc", "players": []}, 3]'), "a.json, roster 2"),
    ],
)
def test_a_broken_file_gets_one_sentence(club, file, cause):
    assert cause in refusal(club.boss, file, league=club.slug)["message"]
