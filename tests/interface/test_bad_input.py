import pytest

from leagues.services.rules import stored
from rulebook import loader
from rulebook.inputs import Malformed, read
from rulebook.team.drafting.roster_list import RosterList
from tests.support.club import browser_of
from tests.support.forms import submit
from tests.support.importing import imported
from tests.support.naflm import dump, tables


@pytest.mark.parametrize(
    ("player", "field", "message"),
    [
        ({"spp": -1}, "players.1.spp", "Player 2, SPP: it must be 0 or more."),
        ({"spp_earned": "x"}, "players.1.spp_earned", "Player 2, SPP earned: it must be a whole number."),
        ({"name": "x" * 61}, "players.1.name", "Player 2, name: it can have 60 characters at most."),
        ({"injuries": [3]}, "players.1.injuries.0", "Player 2, injury 1: it must be text."),
        ({"skills": [{}]}, "players.1.skills.0.name", "Player 2, skill 1, name: it is missing."),
        ({"hat": 1}, "players.1.hat", "Player 2: there is no field called hat."),
    ],
)
def test_a_fault_is_told_once_and_in_words(player, field, message):
    with pytest.raises(Malformed) as refused:
        read(RosterList, {"race": "orc", "players": [{"position": "a"}, {"position": "a", **player}]})
    assert [(each.field, each.message) for each in refused.value.faults] == [(field, message)]


def test_beside_its_field_a_fault_names_no_place(club):
    page = f"/{club.team('Ants', size=1).path}/type-in/"
    refused = submit(browser_of(club.boss), page, {"players.6.position": "ogre", "players.6.spp": "-1"})
    assert refused.context["form"].errors == {"players.6.spp": ["It must be 0 or more."]}


def test_a_fault_in_the_rules_is_named_as_their_pages_name_it(club):
    changes = {"races": {"human": {"positions": {"ogre": {"max": -1}}}}}
    error = club.boss.refused("faulty_ruleset", "patch", f"{club.path}/ruleset", **changes)
    assert error["field"] == "races.human.positions.ogre.max"
    assert "Human › Positions › Ogre" in error["message"]


def test_a_refusal_stays_short_however_much_is_wrong(club):
    junk = {"x" * 5000: 0} | {f"f{number}": 0 for number in range(5000)}
    response = club.boss.send("post", "leagues", name="Junk", **junk)
    assert len(response.content) < 4000
    assert response.json()["errors"][-1]["message"] == "There are 4,981 more faults."


@pytest.mark.parametrize("name", ["\x01\x02", "\x85\x9b", "\u200b\u2060", "\u202e \ufe0f"])
def test_a_name_must_show(club, name):
    assert (
        club.boss.refused("invalid", "post", "teams", league=club.slug, name=name, race="orc")["field"]
        == "name"
    )
    assert club.boss.refused("invalid", "post", "news", league=club.slug, title=name)["field"] == "title"


def test_a_player_s_name_that_does_not_show_is_none(club):
    assert club.boss.patch(club.team("Ants").at(1), name="\u200b")["name"] == ""


def test_a_reason_that_does_not_show_is_none(club, rivals):
    club.boss.refused("required", "post", f"{club.opened(*rivals)}/unlock", reason="\x01")


def test_a_long_story_from_naflm_is_cut_at_the_limit_of_news(club):
    made = tables() | {
        "texts": ("type f_id txt2 txt", [(1, 1, "Long", "a" * 25_000), (1, 1, "Fits", "b" * 15_000)])
    }
    done = imported(club.boss, ("site.sql", dump(made)), answers={"edition": "crp"})
    assert "are cut there: 1." in " ".join(done["preview"]["notes"])
    assert sorted(len(each["body"]) for each in club.boss.all("news", league=done["league"])) == [
        15_000,
        20_000,
    ]


def test_the_budget_cannot_be_set_to_nothing(club):
    club.boss.refused("faulty_ruleset", "patch", f"{club.path}/ruleset", draft={"budget": 0})
    refused = submit(browser_of(club.boss), f"/{club.path}/settings/rules/", {"budget": "0"})
    assert list(refused.context["form"].errors) == ["budget"]


def test_the_settings_open_for_any_rules_that_a_league_has(club):
    counters = {f"count_{number}": {"name": f"Count {number}"} for number in range(11)}
    league = club.league
    league.rules_document = stored(
        loader.parse(loader.document("bb2025", {"draft": {"budget": 0}, "counters": counters}))
    )
    league.save()
    assert club.boss.get(f"{club.path}/rules")["budget"] == 0
    mended = submit(
        browser_of(club.boss), f"/{club.path}/settings/rules/", {"budget": "900k", "counted": "Fouls"}
    )
    assert mended.status_code == 302
    assert club.league.rules.draft.budget == 900_000
