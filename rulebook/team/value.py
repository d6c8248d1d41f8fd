"""Team value and current team value, line by line."""

from collections.abc import Sequence

from rulebook.schema import Ruleset
from rulebook.schema.roster import StaffItem
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, gold, ngettext
from rulebook.working import Working


def staff_price(rules: Ruleset, race: str, item: StaffItem) -> int:
    """Return the price at the draft, which is also what one adds to team value."""
    return (rules.races[race].reroll_cost if item.price is None else item.price) * item.multiplier


def staff_count(rules: Ruleset, team: TeamState, item: StaffItem) -> int:
    """Count the staff that were paid for, and any that come with a trophy."""
    paid = team.staff.get(item.key, 0)
    free = team.trophies if item.key == rules.off_season.trophy_staff else 0
    return max(paid, min(paid + free, item.max))


def player_value(rules: Ruleset, player: PlayerState) -> Working:
    working = Working()
    working.add(_("Hiring fee"), player.profile.cost)
    for gain in player.advancements:
        working.add(gain.label, gain.value)
    for extra in player.extras:
        working.add(extra.label, extra.value)
    working.add_unless_zero(_("Injuries"), player.worth(rules) - player.value)
    return working


def team_value(rules: Ruleset, team: TeamState) -> Working:
    players = team.roster if rules.value.counts_absent else team.available
    working = _assets(rules, team, players)
    _leave_out_cheap_linemen(working, rules, team, _leave_out_free(working, rules, players), "player_value")
    return working


def current_value(rules: Ruleset, team: TeamState, journeymen: Sequence[PlayerState] = ()) -> Working:
    working = _assets(rules, team, team.roster)
    for player in team.roster:
        if not player.is_available:
            label = (
                _("{player} is retired for the season") if player.retired else _("{player} misses the game")
            )
            working.add(label.format(player=player.label), -player.worth(rules))
    if journeymen:
        label = _("Journeymen ({count})").format(count=len(journeymen))
        working.add(label, sum(player.value for player in journeymen))
    paid_for = _leave_out_free(working, rules, [*team.available, *journeymen])
    for scope in ("player_value", "current_value"):
        _leave_out_cheap_linemen(working, rules, team, paid_for, scope)
    return working


def journeymen_due(rules: Ruleset, team: TeamState) -> list[PlayerState]:
    """Return the journeymen who would make up the numbers in the next match, if the coach picks no other
    position.
    """
    if (short := rules.journeymen.up_to - len(team.available)) <= 0:
        return []
    profile = rules.races[team.race].linemen[0].profile()
    return [PlayerState(id="", profile=profile, status="journeyman")] * short


def _assets(rules: Ruleset, team: TeamState, players: Sequence[PlayerState]) -> Working:
    working = Working()
    fees = sum(player.profile.cost for player in players)
    working.add(
        ngettext("Hiring fee of {count} player", "Hiring fees of {count} players", len(players)).format(
            count=len(players)
        ),
        fees,
    )
    working.add_unless_zero(_("Advancements"), sum(gain.value for p in players for gain in p.advancements))
    working.add_unless_zero(
        _("Prizes and other changes"), sum(each.value for p in players for each in p.extras)
    )
    working.add_unless_zero(_("Injuries"), sum(p.worth(rules) - p.value for p in players))
    _add_sideline(working, rules, team, rules.value.per_fan)
    if (threshold := rules.value.bank_threshold) is not None:
        label = _("Treasury above {threshold}").format(threshold=gold(threshold))
        working.add_unless_zero(label, max(0, team.treasury - threshold))
    return working


def _add_sideline(working: Working, rules: Ruleset, team: TeamState, per_fan: int) -> None:
    for item in rules.staff.values():
        count, price = staff_count(rules, team, item), staff_price(rules, team.race, item)
        working.add_unless_zero(f"{item.plural}: {count} × {gold(price)}", count * price)
    working.add_unless_zero(rules.fans.name, team.fans * per_fan)
    if rules.grounds.enabled and rules.grounds.counts_in_value:
        tier = rules.grounds.tier(team.ground)
        working.add_unless_zero(tier.name, tier.total_price)
        for facility in rules.grounds.facilities.values():
            if facility.key in team.facilities:
                working.add_unless_zero(facility.name, facility.price)


def team_rating(rules: Ruleset, team: TeamState) -> Working | None:
    """Return the Team Rating in points.

    Unlike team value it counts the treasury and absent players, and SPP in place of skills.
    """
    if (rates := rules.active_team_rating) is None:
        return None
    assets, working = Working(), Working()
    _add_sideline(assets, rules, team, rates.per_fan)
    worth = assets.total + team.treasury + sum(player.profile.cost for player in team.roster)
    spp = sum(player.spp_earned for player in team.roster)
    label = _("Players, sideline and treasury: {worth}").format(worth=gold(worth))
    working.add(label, worth // rates.gold_per_point)
    working.add_unless_zero(_("{spp} SPP").format(spp=spp), spp // rates.spp_per_point)
    return working


def _fees_left_out(rule: str, count: int) -> str:
    label = ngettext("{rule}: {count} hiring fee left out", "{rule}: {count} hiring fees left out", count)
    return label.format(rule=rule, count=count)


def _counted_fee(rules: Ruleset, player: PlayerState) -> int:
    """Return the hiring fee that can be left out of team value, which is at most what the player is worth."""
    return min(player.profile.cost, player.worth(rules))


def _leave_out_free(
    working: Working, rules: Ruleset, players: Sequence[PlayerState]
) -> Sequence[PlayerState]:
    """Take free players' fees off the value, and return the other players, so that no fee is left
    out twice.
    """
    if (skill := rules.value.free_skill) is None:
        return players
    fees = [_counted_fee(rules, player) for player in players if player.has(skill)]
    label = _fees_left_out(skill, len(fees))
    working.add_unless_zero(label, -sum(fees))
    return [player for player in players if not player.has(skill)]


def _leave_out_cheap_linemen(
    working: Working, rules: Ruleset, team: TeamState, players: Sequence[PlayerState], scope: str
) -> None:
    for rule in rules.rules_among(team.affiliations(rules)):
        if rule.cheap_linemen and rule.cheap_linemen.left_out_of == scope:
            fees = [
                _counted_fee(rules, p) for p in players if rule.cheap_linemen.keyword in p.profile.keywords
            ]
            label = _fees_left_out(rule.name, len(fees))
            working.add_unless_zero(label, -sum(fees))
