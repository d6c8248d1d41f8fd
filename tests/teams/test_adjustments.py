import pytest

from tests.support.club import browser_of, conflicts
from tests.support.forms import submit

VETERAN = {"skills": ["Block", "+ST"], "spp": 4, "injuries": ["NI"]}


@pytest.fixture
def ants(club):
    return club.team("Ants", players=[VETERAN], treasury=20_000, fans=2)


def adjust(club, team, number=None, **order):
    return club.boss.post(
        f"{team.path}/adjust", reason="By agreement", player=number and team.player(number)["id"], **order
    )


@pytest.mark.parametrize(
    ("order", "field", "value"),
    [
        ({"kind": "gold", "amount": -20_000}, "treasury", 0),
        ({"kind": "fans", "amount": 5}, "fans", 7),
        ({"kind": "spp", "amount": 3}, "spp", 7),
        ({"kind": "add_skill", "skill": "Dodge"}, "value", 190_000),
        ({"kind": "add_skill", "skill": "Claws"}, "value", 180_000),
        ({"kind": "value", "amount": -30_000}, "value", 110_000),
        ({"kind": "remove_skill", "skill": "+ST"}, "value", 80_000),
        ({"kind": "remove_injury", "injury": "niggling"}, "injuries", []),
        ({"kind": "miss_next_game"}, "is_available", False),
        ({"kind": "kill"}, "gone", "dead"),
    ],
)
def test_every_adjustment_is_logged_and_can_be_undone(club, ants, order, field, value):
    before = ants.books()
    entry = adjust(club, ants, 1, **order)
    assert {**ants.books(), **ants.player(1)}[field] == value
    assert club.boss.all(f"{club.path}/log")[0]["reason"] == "By agreement"
    club.boss.post(f"entries/{entry['id']}/undo")
    assert ants.books() == before


def test_an_increase_that_the_player_never_had_cannot_be_removed(club, ants):
    rookie = ants.player(2)["id"]
    club.boss.refused(
        "not_held",
        "post",
        f"{ants.path}/adjust",
        kind="remove_skill",
        skill="+ST",
        player=rookie,
        reason="Hurt",
    )
    browser = browser_of(club.boss)
    submit(
        browser,
        f"/{ants.path}/adjust/?kind=add_injury",
        {"player": rookie, "injury": "broken_shoulder", "reason": "Pub fight"},
    )
    assert ants.player(2)["stats"]["st"]["value"] == 2
    submit(browser, f"/entries/{club.boss.all('entries', kind='adjusted')[0]['id']}/undo/", {"save": ""})
    assert ants.player(2)["stats"]["st"]["value"] == 3


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({"kind": "gold", "amount": -25_000}, "not_enough_gold"),
        ({"kind": "fans", "amount": 6}, "fans_limit"),
        ({"kind": "spp", "amount": -5}, "not_enough_spp"),
        ({"kind": "add_skill", "skill": "Block"}, "skill_held"),
        ({"kind": "revive"}, "not_gone"),
        ({"kind": "gold", "amount": 5000, "reason": " "}, "required"),
    ],
)
def test_an_adjustment_breaks_no_limit(club, ants, order, code):
    club.boss.refused(
        code, "post", f"{ants.path}/adjust", **{"reason": "Why", "player": ants.player(1)["id"], **order}
    )


def test_a_coach_cannot_adjust(ants):
    ants.coach.refused(
        "not_a_commissioner", "post", f"{ants.path}/adjust", kind="gold", amount=5000, reason="Mine"
    )


def test_a_revived_player_whose_shirt_is_taken_gets_a_free_one(club, ants):
    dead = ants.player(3)["id"]
    adjust(club, ants, 3, kind="kill")
    adjust(club, ants, kind="gold", amount=30_000)
    club.boss.post(f"{ants.path}/hire", position="human-lineman")
    club.boss.post(f"{ants.path}/adjust", kind="revive", player=dead, reason="It was a flesh wound")
    assert ants.player(12)["id"] == dead


def test_undoing_a_grant_that_was_spent_asks_about_the_purchase(club, ants):
    before = ants.books()
    grant = f"entries/{adjust(club, ants, kind='gold', amount=100_000)['id']}/undo"
    club.boss.post(f"{ants.path}/hire", position="human-blitzer")
    spent = ants.books()
    club.boss.refused("preview_first", "post", grant)
    assert [each["codes"] for each in conflicts(club.boss.post(f"{grant}/preview"))] == [["gold_never_won"]]
    revision = club.resolve(grant, "void")
    assert ants.books() == before
    club.resolve(f"corrections/{revision['id']}/undo")
    assert ants.books() == spent


def test_the_form_makes_an_adjustment_once_and_says_when_the_team_has_changed(club, ants):
    page, browser = f"/{ants.path}/adjust/", browser_of(club.boss)
    shown, given = browser.get(page), {"amount": "10k", "reason": "Prize"}
    first, second = (submit(browser, page, given, on=shown) for _tap in range(2))
    assert first.status_code == 302
    assert second.status_code == 400
    assert ants["treasury"] == 30_000
    assert submit(browser, page, on=second).status_code == 302
    assert ants["treasury"] == 40_000
