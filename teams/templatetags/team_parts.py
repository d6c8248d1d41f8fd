"""The shop counters of a team, for its post-match page and its market page."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from django import template
from django.utils.translation import gettext as _

from leagues.access import Access
from rulebook.errors import RuleError
from rulebook.schema.post_match import HiringAction
from rulebook.team import grounds, hiring, value
from teams import display
from teams.models import Entry, Team
from teams.queries import post_match_entries, state_of
from teams.services.purchases import HIRING_KINDS
from teams.services.undoing import undo_problem

register = template.Library()
_ACTIONS = {kind: action for action, kind in HIRING_KINDS.items()}


def _refusal(attempt: Callable[..., object], *args: Any) -> str:
    """Return why a button would be refused.

    Asking the rulebook itself keeps the page from ever disagreeing with it.
    """
    try:
        attempt(*args)
    except RuleError as error:
        return error.message
    return ""


@register.inclusion_tag("teams/_advancement.html")
def advancement_counter(access: Access, team: Team) -> dict[str, Any]:
    cards = [display.card(access.league.rules, player) for player in state_of(team).present]
    return {
        "players": [card for card in cards if card.can_buy],
        "mechanic": access.league.rules.advancement.mechanic,
    }


@register.inclusion_tag("teams/_hiring.html")
def hiring_counter(access: Access, team: Team, entries: list[Entry] | None = None) -> dict[str, Any]:
    """Return the context of the hiring panel.

    `entries` are those of the open post-match, where the page has read them already.
    """
    rules, state = access.league.rules, state_of(team)
    entries = post_match_entries(team) if entries is None else entries
    race, held = rules.races[state.race], Counter(player.profile.key for player in state.roster)
    hirings = [(_ACTIONS[entry.kind], entry) for entry in entries if entry.kind in _ACTIONS]

    def too_late(action: HiringAction) -> str:
        return _refusal(hiring.check_order, rules, action, [done for done, _entry in hirings])

    def way_back(action: HiringAction) -> list[Entry]:
        """Return what must be undone before the action is open again, latest first."""
        for place, (done, _entry) in enumerate(hirings):
            if _refusal(hiring.check_order, rules, action, [done]):
                return [entry for _done, entry in reversed(hirings[place:])]
        return []

    fireable, staying = [], defaultdict(list)
    for player in state.roster:
        if problem := hiring.firing_problem(rules, state, player, _("one of these")):
            staying[problem.message].append(player.label)
        else:
            fireable.append(display.card(rules, player))
    return {
        "access": access,
        "team": team,
        "hiring_over": too_late("hire"),
        "back_to_hiring": way_back("hire"),
        "firing_over": too_late("fire"),
        "back_to_firing": way_back("fire"),
        "positions": [
            {
                "position": each,
                "stats": display.profile_line(rules, each),
                "held": held[each.key],
                "refusal": _refusal(hiring.hire, rules, state, hiring.Signing(position=each.key), ""),
            }
            for each in race.positions.values()
        ],
        "staff": [
            {
                "item": item,
                "held": value.staff_count(rules, state, item),
                "price": hiring.later_price(rules, state, item),
                "refusal": _refusal(hiring.change_staff, rules, state, item.key, 1),
            }
            for item in rules.staff.values()
            if race.apothecary or not item.apothecary
        ],
        "guests": [
            {
                "player": display.card(rules, guest),
                "price": hiring.keeping_price(rules, guest),
                "refusal": too_late(hiring.keeping_action(guest))
                or _refusal(hiring.keep, rules, state, guest.id),
            }
            for guest in state.guests
        ],
        "fireable": fireable,
        "staying": dict(staying),
        "retirable": [display.card(rules, p) for p in state.roster if hiring.can_retire(rules, p)],
    }


@register.inclusion_tag("teams/_building.html")
def building_counter(access: Access, team: Team, with_deposit: bool = True) -> dict[str, Any]:
    rules, state = access.league.rules, state_of(team)

    def refusal(**order: Any) -> str:
        return _refusal(grounds.build, rules, state, grounds.BuildingOrder(**order))

    return {
        "team": team,
        "fans_name": rules.fans.name,
        "ground": grounds.tier_of(rules, state),
        "step": max(rules.gold_step // 1000, 1),
        "most": state.treasury // 1000 if with_deposit else 0,
        "tiers": [
            {
                "number": number,
                "tier": tier,
                "price": grounds.upgrade_price(rules, state, number),
                "refusal": refusal(tier=number),
            }
            for number, tier in enumerate(rules.grounds.tiers)
            if number > state.ground and grounds.may_build(rules, state, tier)
        ],
        "facilities": [
            {"facility": each, "refusal": refusal(facility=each.key)}
            for each in rules.grounds.facilities.values()
            if each.key not in state.facilities
        ],
    }


@register.inclusion_tag("teams/_so_far.html")
def post_match_so_far(access: Access, team: Team, entries: list[Entry] | None = None) -> dict[str, Any]:
    entries = post_match_entries(team) if entries is None else entries
    undoable = [entry.pk for entry in entries if not undo_problem(access, team, entry, entries)]
    return {"entries": [entry for entry in entries if entry.is_worth_showing], "undoable": undoable}


@register.simple_tag
def league_teams(access: Access) -> list[Team]:
    return list(access.league.teams.select_related("coach"))
