from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from matches.services import corrections, reporting, undoing
from matches.services.corrections import MatchResolution
from rulebook import loader
from rulebook.errors import RuleError
from rulebook.match.lineup import Pitch
from rulebook.match.sheet import EventReport
from teams.queries import state_of
from teams.services import undoing as team_undoing
from tests.support.seasons import assert_sums_add_up, random_season
from torshov.verification import faults

pytestmark = pytest.mark.django_db
SEEDS = st.integers(0, 10**6)
SPP = {"touchdown": 3, "casualty": 2, "completion": 1, "interception": 2, "mvp": 4}
BRUTES_SPP = {"touchdown": 2, "casualty": 3}
#: From the rule sheets: the least and most fans, an MVP's SPP, the value of a fan, the most cheerleaders and
#: the SPP at which each advancement is forced.
THIRD_SEASON = (1, 7, 4, 0, 6, [14, 16, 20, 24, 28, 38])
COMPETITION_RULES = (0, 18, 5, 10_000, 99, [6, 16, 31, 51, 76, 176])
FIGURES = {
    "torshov": THIRD_SEASON,
    "bb2025": THIRD_SEASON,
    "bb2020": (1, 7, 4, 0, 12, [18, 20, 24, 28, 32, 50]),
    "bb2016": COMPETITION_RULES,
    "crp": COMPETITION_RULES,
    "blitz-bowl": (0, 18, 5, 1000, 99, [999] * 6),
}


def assert_within_limits(rules, team):
    state, race = state_of(team), rules.races[team.race]
    fewest, most, _mvp, per_fan, cheerleaders, forced = FIGURES[rules.id]
    assert len(state.roster) <= 16
    assert state.guests == []
    assert fewest <= state.fans <= most
    assert len({player.number for player in state.roster}) == len(state.roster)
    assert all(
        count <= race.positions[key].max
        for key, count in Counter(p.profile.key for p in state.roster).items()
    )
    assert sum(p.profile.group == "Big Guy" for p in state.roster) <= race.group_limits.get("Big Guy", 16)
    assert all(
        count <= {"rerolls": 8, "apothecary": race.apothecary}.get(item, cheerleaders)
        for item, count in state.staff.items()
    )
    assert len(state.facilities) <= state.ground <= 3
    for player in state.roster:
        assert len(player.advancements) <= 6
        assert player.spp < [*forced, 999][len(player.advancements)]
    unit = rules.draft.budget // 1000
    staff = sum(
        count * {"rerolls": race.reroll_cost, "apothecary": 50 * unit}.get(item, 10 * unit)
        for item, count in state.staff.items()
    )
    players = state.available if per_fan else state.roster
    is_cheap = rules.id == "bb2020" and "Low Cost Linemen" in race.special_rules
    left_out = sum(p.profile.cost for p in players if is_cheap and race.positions[p.profile.key].lineman)
    assert (
        team.team_value == staff + state.fans * per_fan + sum(player.value for player in players) - left_out
    )


def assert_spp_fit_the_records(season, team):
    """Prayers and concessions change what an event is worth, so such teams are left out."""
    sheets = [(side.role, side.match.sheet) for side in team.sides.filter(match__status="confirmed")]
    if not any(sheet.side(role).prayers or sheet.conceder == role for role, sheet in sheets):
        is_brute = "Brawlin' Brutes" in season.rules.races[team.race].special_rules
        worth = {**SPP, "mvp": FIGURES[season.rules.id][2], **(BRUTES_SPP if is_brute else {})}
        for player in state_of(team).players.values():
            assert player.spp_earned == sum(
                worth.get(kind, 0) * count for kind, count in player.record.items()
            )


@pytest.mark.parametrize("ruleset", loader.SHIPPED)
@settings(max_examples=1, phases=[Phase.generate])
@given(seed=SEEDS)
def test_gold_and_spp_add_up_and_no_limit_is_broken(ruleset, seed):
    with random_season(f"{ruleset} {seed}", ruleset) as season:
        for match in season.matches:
            season.play(match)
            for team in season.teams():
                assert_sums_add_up(team)
                assert_within_limits(season.rules, team)
                assert_spp_fit_the_records(season, team)
            assert faults(season.league) == []


def resolve(random, preview, apply):
    """Decides each conflict at random, until the preview has none left open."""
    asked = MatchResolution(roll_missing=True)
    shown = preview(asked)
    while undecided := [each for each in shown.conflicts if each.decision is None]:
        asked.decisions |= {each.key: random.choice(["stand", "void"]) for each in undecided}
        shown = preview(asked)
    asked.token = shown.token
    return apply(asked)


def meddle(season, match):
    """Takes some events out of the draft, and adds others and a death.

    Some are refused, as they should be.
    """
    user, random = season.user, season.random
    sheet = corrections.start_draft(user, match).sheet
    players = list(Pitch(match.rules, sheet).players)
    changes = [(reporting.remove_event, event.id) for event in sheet.events if random.random() < 0.5]
    changes += [(reporting.add_event, EventReport(kind="touchdown", player=random.choice(players)))]
    changes += [
        (reporting.add_event, EventReport(kind="casualty", victim=random.choice(players), result=result))
        for result in ("dead", "serious_injury")
    ]
    for service, argument in changes:
        try:
            service(user, match, argument)
        except RuleError:
            continue


def correct_something(season):
    user, random = season.user, season.random
    purchases = [
        entry
        for team in season.teams()
        for entry in team.entries.filter(is_live=True, kind__in=team_undoing.UNDOABLE_KINDS)
    ]
    confirmed = list(season.league.matches.filter(status="confirmed"))
    action = random.choice(["edit", "edit", "edit", "reset", "purchase" if purchases else "edit"])
    if action == "purchase":
        entry = random.choice(purchases)
        return resolve(
            random,
            lambda asked: team_undoing.preview_entry_undo(user, entry, asked),
            lambda asked: team_undoing.undo_entry(user, entry, asked),
        )
    match = random.choice(confirmed)
    if action == "edit":
        meddle(season, match)
    return resolve(
        random,
        lambda asked: corrections.preview(user, match, action, asked),
        lambda asked: corrections.apply(user, match, action, asked),
    )


def assert_clean(season):
    assert faults(season.league) == []
    for team in season.teams():
        assert_sums_add_up(team)
        assert state_of(team).guests == []


@pytest.mark.parametrize(
    ("ruleset", "presets"),
    [
        ("torshov", []),
        ("bb2025", ["sevens"]),
        ("bb2020", ["death-zone"]),
        ("crp", ["team-rating", "stands"]),
    ],
)
@settings(max_examples=1, phases=[Phase.generate])
@given(seed=SEEDS)
def test_a_correction_and_its_undo_restore_every_team(ruleset, presets, seed):
    with random_season(f"{ruleset} {seed}", ruleset, presets) as season:
        for match in season.matches:
            season.play(match)
        for _ in range(5):
            before = season.states()
            revision = correct_something(season)
            assert_clean(season)
            token = undoing.preview_undo(season.user, revision, MatchResolution()).token
            undoing.undo(season.user, revision, MatchResolution(token=token))
            assert_clean(season)
            assert season.states() == before
            # One that stays, so that the next correction meets covers and voided entries.
            correct_something(season)
            assert_clean(season)
