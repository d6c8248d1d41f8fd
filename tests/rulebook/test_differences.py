"""A preview leaves nothing out. A field that is added to a team or a player needs a line here."""

import pytest

from rulebook.match.differences import sheet_differences
from rulebook.match.sheet import Mercenary, Preparation, SideSheet, StepInput
from rulebook.team.correcting.differences import differences
from rulebook.team.state import Advancement, Extra, Injury, Offer, PlayerState, TeamState
from tests.support.pitch import BB2025, TORSHOV, Game, numbered, team, with_rules

RULES = with_rules(TORSHOV, "death-zone")
OF_A_PLAYER = {
    "number": 99,
    "profile": BB2025.races["human"].positions["human-catcher"].profile(),
    "status": "journeyman",
    "gone": "fired",
    "spp_earned": 1,
    "spp_spent": 1,
    "advancements": [Advancement(purchase="chosen_primary", spp=0, value=0, skill="Block")],
    "offer": Offer(purchase="random_primary"),
    "picked_for": "random_primary",
    "extras": [Extra(label="Adjustment", value=5000)],
    "injuries": [Injury(name="Niggling", niggling=True)],
    "traits": ["Hatred (Orc)"],
    "status_traits": ["Loner (4+)"],
    "misses_next_game": True,
    "may_retire": True,
    "retired": True,
    "wants_to_retire": True,
    "captain": "Pro",
    "seasons": 1,
    "record": {"games": 1},
}
OF_A_TEAM = {
    "treasury": 5000,
    "fans": 6,
    "staff": {"rerolls": 1},
    "ground": 1,
    "facilities": list(RULES.grounds.facilities)[:1],
    "fund": 5000,
    "trophies": 1,
    "stadium": next(iter(RULES.stadiums.attributes)),
    "stadium_fund": 5000,
    "sponsors": list(RULES.sponsors.deals)[:1],
    "lost_sponsors": list(RULES.sponsors.deals)[:1],
}
OF_A_SIDE = [
    {"preparation": Preparation(mercenaries=[Mercenary(position="human-lineman")])},
    {"prayers": ["Iron Man"]},
    {"declared": 10_000},
    {"fans_left": 1},
    {"extra_journeymen": 1},
    {"stalled": True},
    {"winnings": 0},
    {"steps": {"fans": StepInput(change=0)}},
    {"steps": {"fans": StepInput(dice={"fans": [3]})}},
    {"steps": {"injuries": StepInput(players=[])}},
    {"team": team(size=12)},
]


def test_every_field_is_tried_or_is_one_that_no_correction_changes():
    assert PlayerState.model_fields.keys() - OF_A_PLAYER.keys() == {"id", "name"}
    assert TeamState.model_fields.keys() - OF_A_TEAM.keys() == {"race", "choices", "players", "owns_stadium"}


@pytest.mark.parametrize("field", OF_A_PLAYER)
def test_any_change_to_a_player_is_shown(field):
    after = (before := team()).model_copy(deep=True)
    setattr(numbered(after, 3), field, OF_A_PLAYER[field])
    assert any(str(each.what).startswith("#3 ") for each in differences(BB2025, before, after))


@pytest.mark.parametrize("field", OF_A_TEAM)
def test_any_change_to_a_team_is_shown(field):
    before = team()
    assert differences(RULES, before, before.model_copy(update={field: OF_A_TEAM[field]}))


@pytest.mark.parametrize("change", OF_A_SIDE)
def test_any_change_to_a_side_of_the_report_is_shown(change):
    before = Game().gate([1], [1]).sheet
    after = before.model_copy(update={"home": SideSheet(**{**dict(before.home), **change})})
    assert sheet_differences(BB2025, before, before) == []
    assert sheet_differences(BB2025, before, after)


def test_other_dice_are_shown_even_where_they_change_nothing_else():
    game = Game().gate([1], [1])
    event = game.event("casualty", victim=2, dice={"casualty": [1]})
    before = game.sheet.model_copy(deep=True)
    game.gate([3], [1])
    event.rolls.faces["casualty"] = [2]
    found = sheet_differences(BB2025, before, game.sheet)
    assert [(str(each.before), str(each.after)) for each in found] == [("1", "3"), ("dice 1", "dice 2")]
