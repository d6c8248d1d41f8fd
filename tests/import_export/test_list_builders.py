"""New Recruit's and BattleScribe's rosters, and whole FUMBBL replays."""

import gzip
import json

import pytest

from tests.support.club import Club
from tests.support.importing import refusal
from tests.support.shared import shared
from tests.support.team_files import bring, look, said, squad

pytestmark = pytest.mark.django_db
REPORTS = "cases/reports"
SAMPLES = ["new-recruit-json/roster.json", "battlescribe-rosz/roster.ros", "battlescribe-rosz/roster.rosz"]


def pick(name, *inside, category="", costs=None, **fields):
    return {
        "name": name,
        "selections": list(inside),
        "categories": [{"name": category, "primary": True}] if category else [],
        "costs": [{"name": kind, "value": value} for kind, value in (costs or {}).items()],
        **fields,
    }


def roster(*selections, race="Human", value=0):
    force = {"catalogueName": race, "selections": selections}
    listed = {"name": "Owls", "costs": [{"name": "TV", "value": value}], "forces": [force], "new": [1]}
    return "owls.json", json.dumps({"roster": listed})


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_samples_come_in_at_their_value(sample):
    club = Club()
    preview = bring(club, shared(f"{REPORTS}/{sample}"))
    team, players = squad(club, "Mire Herons")
    assert team.team_value == 970_000
    assert team.treasury == 40_000
    assert team.fans == 2
    assert team.staff == {"rerolls": 3, "apothecary": 1}
    assert players[1].name == "Tove"
    assert players[1].record == {"touchdown": 2}
    assert players[1].spp_earned == 6
    assert players[1].spp == 0
    assert preview["questions"] == []
    assert not said(preview, "in the file")


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_samples_are_priced_by_the_command(run, sample):
    (priced,) = run("roster", shared(f"{REPORTS}/{sample}"), "--ruleset", "bb2025")
    # The lineman with Wrestle misses the next game.
    assert priced == {"name": "Mire Herons", "team_value": 970_000, "current_value": 900_000, "problems": []}


def test_a_career_in_the_words_of_2025():
    veteran = pick(
        "Norse Raider",
        pick("MVP", number=10, costs={"SPP": 40}),
        pick("Catch", group="Career::Prayers to Nuffle", costs={"SPP": 1}),
        pick("Random Characteristics", costs={"SPP": -14}),
        pick("Random Characteristics", costs={"SPP": -16}),
        pick("MA", number=2),
        pick("Head Injury (AV)"),
        pick("Dislocated Hip (AG)"),
        pick("Niggling Injury", number=2),
        pick("Miss Next Game"),
        pick("Troll"),
        pick("Hatred", pick("Orc")),
        category="Player",
    )
    resting = pick("Norse Raider", pick("Temporary Retire"), category="Player")
    league = pick("Team League", pick("Chaos Clash"), category="Team Management")
    staff = pick("Assistant Coaches", pick("Assistant Coach", number=2), category="Team Management")
    nobody = pick("Cheerleaders", category="Team Management")
    star = pick(
        "Star Players", pick("Grombrindal", category="Player", costs={"TV": 1}), category="Inducements"
    )
    club = Club()
    preview = bring(club, roster(veteran, resting, league, staff, nobody, star, race="Norse"))
    team, players = squad(club, "Owls")
    assert players[1].spp_earned == 41
    assert players[1].spp == 11
    assert players[1].value == 90_000
    assert players[1].traits == ["Hatred (Troll)", "Hatred (Orc)"]
    assert [players[1].stat(club.league.rules, key) for key in ("ma", "ag", "av")] == [8, 4, 7]
    assert players[1].niggling_injuries == 2
    assert players[1].misses_next_game
    assert players[2].retired
    assert len(players) == 2
    assert team.staff == {"assistant_coaches": 2}
    assert team.choices == {"league": "Chaos Clash"}
    assert said(preview, "one match: Grombrindal")


def test_a_career_in_the_words_of_2020():
    advancements = pick(
        "[Advancements]",
        pick("Random Primary Skill", costs={" Used SPP": 3}),
        pick("Chosen Secondary Skill", costs={" Used SPP": 14}),
        pick("Dodge"),
        pick("Dirty Player (+1)"),
    )
    veteran = pick(
        "Human Lineman",
        advancements,
        pick("Touchdowns", number=6, costs={" Total SPP": 18}),
        pick("[Exhibition Statistics]", pick("Touchdowns", number=4)),
        pick("Games Won", number=3),
        pick("[Injuries]", pick("-MA")),
        category="Players",
    )
    gold = pick("Treasury", pick("10,000 Treasury Gold", number=3), pick("5,000 Treasury Gold"))
    others = [
        pick("Blitzer", pick("[Injuries]", pick("Dead!")), category="Players"),
        pick("Journeyman [Human Lineman]", category="Inducements"),
        pick("Mercenary [Ogre]", category="Inducements", costs={" TV": 170_000}),
        pick("Team Re-Rolls", pick("Team Re-Rolls", number=2)),
        pick("Head Coach", customName="Odda"),
    ]
    club = Club("bb2020")
    bring(club, roster(veteran, gold, *others, race="Human Team"))
    team, players = squad(club, "Owls")
    assert list(players) == [1]
    assert players[1].value == 50_000 + 10_000 + 40_000
    assert players[1].spp == 1
    assert players[1].record == {"touchdown": 6}
    assert players[1].stat(club.league.rules, "ma") == 5
    assert team.treasury == 35_000
    assert team.staff == {"rerolls": 2}
    assert team.coach.name == "Odda"


def test_a_value_that_differs_from_the_files_is_noted():
    preview = look(Club(), roster(pick("Human Lineman", category="Player", number=2), value=110_000))
    assert said(preview, "100k here and 110k in the file")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (roster(pick("Captain", category="HQ"))[1], "no Blood Bowl players. It was read as a New Recruit"),
        (roster(pick("Ogre", category="Player", number=-1))[1], "New Recruit roster"),
        ('<roster battleScribeVersion="2.03"><forces/></roster>', "BattleScribe roster"),
        ("<roster>" + "<forces><force>" * 2000 + "</force></forces>" * 2000 + "</roster>", "nested more"),
        ('{"gameLog": {}, "game": {"teamHome": {}}}', "FUMBBL replay"),
    ],
    ids=["another game", "a bad number", "empty", "deep", "replay"],
)
def test_a_file_that_cannot_be_used_is_named_by_its_format(content, words):
    club = Club()
    assert words in refusal(club.boss, ("file", content), league=club.slug)["message"]


def test_a_long_gzipped_replay_gives_both_teams():
    replay = json.loads(shared(f"{REPORTS}/fumbbl-whole-replay/replay.json").read_text())
    replay["gameLog"]["commandArray"] = [{"netCommandId": "x" * 1000}] * 6000
    replay["game"]["gameResult"] = {
        "teamResultAway": {"playerResults": [{"playerId": "910101", "currentSpps": 4}]}
    }
    club = Club("bb2020")
    bring(club, ("replay.gz", gzip.compress(json.dumps(replay).encode())))
    assert len(squad(club, "Mire Herons")[1]) == 13
    assert len(squad(club, "Fen Owls")[1]) == 14
    assert squad(club, "Fen Owls")[1][1].spp == 4
