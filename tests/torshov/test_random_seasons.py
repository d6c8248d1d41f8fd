from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matches.services import corrections, reporting, undoing
from matches.services.corrections import MatchResolution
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
BRUTES_SPP = {**SPP, "touchdown": 2, "casualty": 3}


def assert_within_limits(rules, team):
    state, race = state_of(team), rules.races[team.race]
    assert len(state.roster) <= 16
    assert state.guests == []
    assert 1 <= state.fans <= 7
    assert len({player.number for player in state.roster}) == len(state.roster)
    assert all(
        count <= race.positions[key].max
        for key, count in Counter(p.profile.key for p in state.roster).items()
    )
    assert sum(p.profile.group == "Big Guy" for p in state.roster) <= race.group_limits.get("Big Guy", 16)
    assert all(
        count <= {"rerolls": 8, "apothecary": race.apothecary}.get(item, 6)
        for item, count in state.staff.items()
    )
    assert len(state.facilities) <= state.ground <= 3
    for player in state.roster:
        assert len(player.advancements) <= 6
        assert player.spp < [14, 16, 20, 24, 28, 38, 999][len(player.advancements)]
    staff = sum(
        count * {"rerolls": race.reroll_cost, "apothecary": 50_000}.get(item, 10_000)
        for item, count in state.staff.items()
    )
    assert team.team_value == staff + sum(player.value for player in state.roster)


def assert_spp_fit_the_records(season, team):
    """Prayers and concessions change what an event is worth, so such teams are left out."""
    sheets = [(side.role, side.match.sheet) for side in team.sides.filter(match__status="confirmed")]
    if not any(sheet.side(role).prayers or sheet.conceder == role for role, sheet in sheets):
        worth = BRUTES_SPP if "Brawlin' Brutes" in season.rules.races[team.race].special_rules else SPP
        for player in state_of(team).players.values():
            assert player.spp_earned == sum(
                worth.get(kind, 0) * count for kind, count in player.record.items()
            )


@settings(max_examples=6)
@given(SEEDS)
def test_gold_and_spp_add_up_and_no_limit_is_broken(seed):
    with random_season(seed) as season:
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


@settings(max_examples=4)
@given(SEEDS)
def test_a_correction_and_its_undo_restore_every_team(seed):
    with random_season(seed) as season:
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
