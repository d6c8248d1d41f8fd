"""What must hold for a league's books at every moment."""

from collections import Counter

from competitions.standings import tables
from matches.models import with_sides
from rulebook.team import effects
from teams.queries import live_entries, state_of
from torshov.verification import faults

SPP = {"touchdown": 3, "casualty": 2, "completion": 1, "interception": 2, "mvp": 4}
BRUTES_SPP = {"touchdown": 2, "casualty": 3}
#: These come from the rule sheets: the least and most fans, an MVP's SPP, the value of a fan, the most
#: cheerleaders and the SPP at which each advancement is forced.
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
    assert fewest <= state.fans <= most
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
    unit, counts = rules.draft.budget // 1000, Counter(state.staff)
    counts["rerolls"] = min(counts["rerolls"] + state.trophies, 8)
    prices = {"rerolls": race.reroll_cost, "apothecary": 50 * unit}
    staff = sum(count * prices.get(item, 10 * unit) for item, count in counts.items())
    players = state.available if per_fan else state.roster
    is_cheap = rules.id == "bb2020" and "Low Cost Linemen" in race.special_rules
    left_out = sum(
        player.profile.cost
        for player in players
        if (is_cheap and race.positions[player.profile.key].lineman) or player.has("Disposable")
    )
    values = sum(player.value for player in players)
    assert team.team_value == staff + state.fans * per_fan + values - left_out


def assert_spp_fit_the_records(rules, team):
    """Check each player's SPP against their record.

    Prayers and concessions change what an event is worth, so such teams are left out.
    """
    sheets = [(side.role, side.match.sheet) for side in team.sides.filter(match__status="confirmed")]
    if not any(sheet.side(role).prayers or sheet.conceder == role for role, sheet in sheets):
        is_brute = "Brawlin' Brutes" in rules.races[team.race].special_rules
        worth = {**SPP, "mvp": FIGURES[rules.id][2], **(BRUTES_SPP if is_brute else {})}
        for player in state_of(team).players.values():
            assert player.spp_earned == sum(
                worth.get(kind, 0) * count for kind, count in player.record.items()
            )


def assert_clean(league):
    assert faults(league) == []
    for team in league.teams.all():
        assert_sums_add_up(team)
        state = state_of(team)
        assert len({player.number for player in state.present}) == len(state.present)
        assert team.match_id or state.guests == []


def assert_sums_add_up(team):
    """Add the journal up without the code that folds it."""
    totals, earned, spent = Counter(), Counter(), Counter()
    for entry in live_entries(team):
        for effect in entry.change.effects:
            if isinstance(effect, effects.Counted):
                totals[effect.total] += effect.change
            elif isinstance(effect, effects.Earned):
                earned[effect.player] += effect.spp
            elif isinstance(effect, effects.Advanced):
                spent[effect.player] += effect.advancement.spp
        assert min(totals["treasury"], totals["fund"]) >= 0
        assert totals["treasury"] % team.league.rules.gold_step == 0
        if entry.change.working.lines:
            assert entry.change.working.total == entry.change.gold
    assert team.treasury == totals["treasury"]
    assert team.fund == totals["fund"]
    assert team.fans == totals["fans"]
    for player in state_of(team).players.values():
        assert player.spp == earned[player.id] - spent[player.id] >= 0


def rosters(league):
    return {
        team.name: (_with_own_numbers(team), team.team_value, team.current_value, team.phase, team.step)
        for team in league.teams.all()
    }


def _with_own_numbers(team):
    """Return the team with its players' own shirt numbers.

    A player who came back to a taken shirt wears another only until they leave again.
    """
    state = state_of(team)
    for player in team.players.exclude(lost_number=None).filter(pk__in=state.players):
        state.players[player.pk].number = player.lost_number
    return state


def results(league):
    """Return each confirmed match, by its id.

    Its post-match may still be going on, so the steps are left out.
    """
    return {
        match.pk: (
            match.played_at,
            match.sheet.model_dump(exclude={"home": {"steps"}, "away": {"steps"}}),
            [(side.coach_id, side.outcome, side.value) for side in match.both_sides],
        )
        for match in league.matches.filter(status="confirmed").prefetch_related(with_sides())
    }


def table_of(season):
    return [(each.team.name, each.row.rank, each.row.points) for each in tables.table(season.stage)]
