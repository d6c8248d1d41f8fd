"""The NAF's results upload."""

import csv
from datetime import UTC, datetime

import pytest
from defusedxml import ElementTree

from import_export.exports.naf_file import SEVERAL_RACES, naf_race
from rulebook import loader
from tests.support.club import Club, browser_of, casualty, touchdown
from tests.support.exporting import download, enter, game
from tests.support.shared import shared, shared_rows

pytestmark = pytest.mark.django_db
MELTING_BOWL = "cases/real/naf/melting-bowl-2015"
#: Each row is the organiser's word, the race's key, its name in uploads in 2015, and its name today.
MELTING_RACES = [
    ("Humains", "human", "Humans", "Human"),
    ("Haut-Elfes", "high-elf", "High Elves", "High Elf"),
    ("Nordiques", "norse", "Norse", "Norse"),
    ("Elfe Sylvain", "wood-elf", "Wood Elves", "Wood Elf"),
    ("Ogres", "ogre", "Ogres", "Ogre"),
    ("Khemri", "khemri", "Khemri", "Tomb Kings"),
    ("Chaos Pact", "chaos-pact", "Chaos Pact", "Chaos Renegade"),
    ("Elfe Noir", "dark-elf", "Dark Elves", "Dark Elf"),
    ("Nain du Chaos", "chaos-dwarf", "Chaos Dwarves", "Chaos Dwarf"),
    ("Amazones", "amazon", "Amazons", "Amazon"),
    ("Skavens", "skaven", "Skaven", "Skaven"),
    ("Homme Lézard", "lizardmen", "Lizardmen", "Lizardmen"),
]


def number(club, numbers):
    for name, given in numbers.items():
        club.league.members.filter(name=name).update(naf_number=given or None)


def upload(club, stage, **more):
    return ElementTree.fromstring(download(club, "naf", competition=stage.competition_id, **more).content)


def flat(element):
    return [(each.tag, (each.text or "").strip()) for each in element.iter()]


def test_the_melting_bowl_gives_its_organisers_upload():
    club = Club("crp", time_zone="UTC")
    event = ElementTree.parse(shared(f"{MELTING_BOWL}/event.tourma.xml"))
    expected = ElementTree.parse(shared(f"{MELTING_BOWL}/expected.naf.xml"))
    coaches = {each.get("Name"): each for each in event.iter("Coach") if each.get("NAF")}
    keys = {french: key for french, key, _then, _now in MELTING_RACES}
    games = []
    for each in event.iter("Round"):
        at = datetime.strptime(each.get("Date"), "%d/%m/%Y %H:%M:%S").replace(tzinfo=UTC)
        for match in each.iter("Match"):
            counts = {
                v.get("Name"): (int(v.get("Value1")), int(v.get("Value2"))) for v in match.iter("Value")
            }
            pair = match.get("Coach1"), match.get("Coach2")
            score = [max(touchdowns, 0) for touchdowns in counts["Touchdowns"]]
            games.append(game(*pair, score, counts["Sorties"], at=at))
    races = {name: keys[coach.get("Roster")] for name, coach in coaches.items()}
    stage = enter(club, games, races=races, coaches={name: name for name in coaches})
    number(club, {name: int(coach.get("NAF")) for name, coach in coaches.items()})

    made = upload(club, stage)
    assert [each.tag for each in made] == [each.tag for each in expected.getroot()]
    assert len(made.findall("game")) == len(shared_rows(f"{MELTING_BOWL}/expected.csv")) == 25
    for ours, theirs in zip(made.iter("game"), expected.iter("game"), strict=True):
        # The organiser's program wrote the month in place of the minutes.
        ours[0].text = f"{ours[0].text[:-2]}01"
        # It also sent one game whose score was never entered, as -1 to -1. Here that game is 0-0.
        assert flat(ours) == [(tag, "0" if text == "-1" else text) for tag, text in flat(theirs)]
    today = {then: now for _french, _key, then, now in MELTING_RACES}
    for team in expected.iter("team"):
        team.text = today[team.text]
    assert sorted(map(flat, made.iter("coach"))) == sorted(map(flat, expected.iter("coach")))

    lacking = sorted(name for name, coach in coaches.items() if coach.get("NAF") == "0")
    check = download(club, "naf-check", competition=stage.competition_id).json()
    assert check["games"] == 25
    assert check["left_out"] == {"no_number": 10}
    assert [(each["name"], each["games"]) for each in check["coaches_without_numbers"]] == [
        (name, 5) for name in lacking
    ]
    page = browser_of(club.boss).get(f"/{club.path}/export/").text
    assert "25 of 35 games" in page
    assert f"10 games are left out for want of a NAF number: {', '.join(lacking)}." in page


def test_every_race_has_a_name_from_the_nafs_own_table():
    with shared("cases/real/naf/naf_race.csv").open(encoding="utf-8") as file:
        listed = {row["name"] for row in csv.DictReader(file, delimiter=";")}
    races = [
        race for name in ("bb2025", "bb2020", "bb2016", "crp") for race in loader.load(name).races.values()
    ]
    assert {race.name for race in races if naf_race(race) not in listed} == {"Simyin"}
    assert SEVERAL_RACES in listed


def test_a_game_has_the_value_on_the_day_and_every_casualty(club, rivals):
    ants, bees = rivals
    events = [touchdown("home"), casualty("home", 1, 2), casualty("home", 1, 3, cause="foul")]
    club.play(ants, bees, events)
    club.boss.post(f"{ants.path}/hire", position="Human Lineman")
    ants.coach.patch(f"members/{ants.member}", naf_number=900001, naf_name="<Ant & Co>")
    bees.coach.patch(f"members/{bees.member}", naf_number=900002)
    made = upload(club, club.league.seasons.get().stage)
    assert made.findtext("organiser") == club.boss.user.username
    # Eleven linemen at 50k each.
    assert [each.text for each in made.find("game/playerRecord")] == ["<Ant & Co>", "900001", "55", "1", "2"]


def test_only_games_played_between_two_numbered_coaches_of_known_races_count():
    club = Club(time_zone="Europe/Oslo")
    games = [
        game("Ants", "Bees", (2, 0), kind="conceded", conceder="away", value=1_155_000),
        game("Orcs", "Bees", value=None),
        game("Ants", "Bees", (2, 0), kind="walkover", conceder="away"),
        game("Ants", "Orcs"),
        game("Bees", "Whos"),
    ]
    stage = enter(club, games, races={"Orcs": "orc", "Whos": None}, coaches={"Orcs": "Coach of Ants"})
    path, asked = f"exports/{club.slug}/naf", {"competition": stage.competition_id}
    refusal = club.boss.refused("no_games", "get", path, **asked)
    assert "4 games are left out for want of a NAF number: Coach of Ants, Coach of Bees" in refusal["message"]
    assert club.boss.refused("required", "get", path)["field"] == "competition"

    number(club, {"Coach of Ants": 1, "Coach of Bees": 2, "Coach of Whos": 3})
    check = club.boss.get(f"{path}-check", **asked)
    assert check["left_out"] == {"not_played": 1, "same_coach": 1, "unknown_race": 1}
    assert "Whos (no race)" in check["notes"][0]
    assert "a new team's rating, 100" in check["notes"][-1]
    made = upload(club, stage, by=club.join())
    assert made.findtext("organiser") == ""
    assert made.findtext("game/timeStamp") == "2025-03-02 00:30"
    assert [each.text for each in made.iter("teamRating")] == ["115", "115", "100", "100"]
    assert [each.text for each in made.iter("team")] == [SEVERAL_RACES, "Human", "Human", "Orc"]
