"""Hiring, firing and temporarily retiring."""

from collections.abc import Iterable

from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Input, Key, Label
from rulebook.messages import Term, message, term
from rulebook.schema import Ruleset
from rulebook.schema.post_match import HiringAction
from rulebook.schema.roster import StaffItem
from rulebook.schema.ruleset import choose, find_position
from rulebook.team import limits
from rulebook.team.drafting.roster_list import ShirtNumber
from rulebook.team.effects import Absence, Change, Effect, Granted, Joined, Kept, Left, Staffed, paid_in
from rulebook.team.state import Extra, PlayerState, TeamState
from rulebook.team.value import staff_price
from rulebook.text import _, gold, ngettext


class Signing(Input):
    """Describes a player to hire."""

    position: Key
    name: Label = ""
    number: ShirtNumber | None = None


def _action_names() -> dict[HiringAction, str]:
    return {
        "hire": _("hiring players"),
        "fire": _("firing players"),
        "staff": _("changing staff"),
        "keep": _("keeping journeymen"),
    }


def order_in_words(rules: Ruleset) -> str:
    if not rules.hiring.allows_firing:
        return _("In this league no one can be fired.")
    words, wording = _action_names(), _("After {later} there is no more {earlier}.")
    bars = [
        wording.format(later=words[later], earlier=words[earlier])
        for later, ended in rules.hiring.ends.items()
        for earlier in ended
    ]
    rest = _("Anything else can be done in any order.") if bars else _("Hire and fire in any order.")
    return " ".join([*bars, rest])


def check_order(rules: Ruleset, action: HiringAction, done: Iterable[HiringAction]) -> None:
    words = _action_names()
    for earlier in done:
        if action in rules.hiring.ends.get(earlier, []):
            wording = _("In a post-match, {first} comes before {second}. Undo the later step to go back.")
            raise WrongMoment("hiring_order", wording.format(first=words[action], second=words[earlier]))


def check_number(team: TeamState, number: int, wearer: str | None = None) -> None:
    for player in team.present:
        if player.number == number and player.id != wearer:
            wording = _("{player} already has that number.").format(player=player.label)
            raise RuleError("number_taken", wording, "number")


def hire(rules: Ruleset, team: TeamState, signing: Signing, player_id: str) -> Change:
    position = find_position(rules.races[team.race], signing.position)
    number = team.free_number() if signing.number is None else signing.number
    player = PlayerState(id=player_id, name=signing.name, number=number, profile=position.profile())
    limits.refuse_any(limits.newcomer_problems(rules, team, player))
    limits.check_affordable(team, position.name, position.cost, "position")
    check_number(team, number)
    summary = message("player_hired", player=player.mention)
    return limits.within_the_cap(
        rules, team, Change(summary=summary, effects=[paid_in(-position.cost), Joined(newcomer=player)])
    )


def keeping_action(player: PlayerState) -> HiringAction:
    """Return the action that keeping this player counts as.

    A player who is kept for free joins along with the hirings.
    """
    return "hire" if player.status == "raised" else "keep"


def keeping_price(rules: Ruleset, player: PlayerState) -> int:
    if player.status == "raised":
        return 0
    is_listed = rules.hiring.keeps_at_list_price and player.status != "scouted"
    return player.profile.cost if is_listed else player.worth(rules)


def keep(rules: Ruleset, team: TeamState, player_id: str) -> Change:
    """Return the change that keeps a journeyman, or a raised or scouted player."""
    player = team.player(player_id)
    if player.status == "rostered":
        raise RuleError(
            "already_rostered", _("{player} is already on the roster.").format(player=player.label), "player"
        )
    limits.refuse_any(limits.newcomer_problems(rules, team, player))
    price, summary = keeping_price(rules, player), message("player_kept", player=player.mention)
    limits.check_affordable(team, player.label, price, "player")
    effects: list[Effect] = [paid_in(-price), Kept(player=player.id)]
    if player.status == "scouted" and rules.scouts and (rise := rules.scouts.keeping_adds):
        effects.append(Granted(player=player.id, extra=Extra(label=message("offer_turned_down"), value=rise)))
    return limits.within_the_cap(rules, team, Change(summary=summary, effects=effects))


def firing_problem(
    rules: Ruleset, team: TeamState, player: PlayerState, called: str = ""
) -> RuleError | None:
    """Return why the player cannot be fired, or None.

    `called` stands in for the player's label, so that several can share one sentence.
    """
    if player.status != "rostered":
        wording = _("{player} is not on the roster, and leaves anyway unless you keep them.")
        return RuleError("not_rostered", wording.format(player=player.label), "player")
    if not rules.hiring.allows_firing:
        return RuleError("no_firing", _("In this league no one can be fired."), "player")
    if player.captain and not any(injury.characteristic for injury in player.injuries):
        wording = _("The captain can be fired only after an injury has reduced a characteristic.")
        return RuleError("captain_stays", wording, "player")
    if player.is_available and len(team.available) <= rules.hiring.min_eligible:
        wording = ngettext(
            "Firing {player} would leave {count} player for the next game; {limit} are needed.",
            "Firing {player} would leave {count} players for the next game; {limit} are needed.",
            len(team.available) - 1,
        )
        words = wording.format(
            player=called or player.label, count=len(team.available) - 1, limit=rules.hiring.min_eligible
        )
        return RuleError("too_few_left", words, "player")
    return None


def fire(rules: Ruleset, team: TeamState, player_id: str) -> Change:
    player = team.player(player_id)
    if problem := firing_problem(rules, team, player):
        raise problem
    return Change(
        summary=message("player_fired", player=player.mention),
        effects=[Left(player=player.id, reason="fired")],
    )


def can_retire(rules: Ruleset, player: PlayerState) -> bool:
    return (
        rules.hiring.temporary_retirement
        and player.may_retire
        and not player.retired
        and player.status == "rostered"
    )


def retire(rules: Ruleset, team: TeamState, player_id: str) -> Change:
    """Return the change that retires a player for the rest of the season."""
    player = team.player(player_id)
    if not can_retire(rules, player):
        wording = _("Only a player who has just suffered a lasting injury can retire for the season.")
        raise RuleError("cannot_retire", wording, "player")
    return Change(
        summary=message("player_retired", player=player.mention),
        effects=[Absence(player=player.id, reason="retired")],
    )


def staff_item(rules: Ruleset, name: str, field: str) -> StaffItem:
    return choose(rules.staff, name, _("kind of staff"), field)


def later_price(rules: Ruleset, team: TeamState, item: StaffItem) -> int:
    return staff_price(rules, team.race, item) * item.later_multiplier


def change_staff(rules: Ruleset, team: TeamState, name: str, change: int) -> Change:
    item = staff_item(rules, name, "item")
    held = team.staff.get(item.key, 0)
    if change == 0:
        raise RuleError("no_change", _("Say how many to hire, or with a minus how many to let go."), "change")
    if change < 0:
        if not item.droppable:
            raise RuleError(
                "cannot_drop", _("{item} can never be dropped.").format(item=item.plural), "change"
            )
        if held < -change:
            wording = _("{item}: the team has {count}.").format(item=item.plural, count=held)
            raise RuleError("too_few_staff", wording, "change")
        summary = message("staff_let_go", count=-change, item=Term(item.name))
        return Change(summary=summary, effects=[Staffed(item=item.key, change=change)])
    if item.only_at_draft:
        wording = _("{item} can be bought only in a draft or a redraft.").format(item=item.plural)
        raise RuleError("only_at_draft", wording, "item")
    limits.refuse_any(limits.team_staff_problems(rules, team, {item.key: held + change}))
    what = term(item.name) if change == 1 else message("times", count=change, what=Term(item.name))
    cost = change * later_price(rules, team, item)
    if cost > team.treasury:
        wording = _("{what} costs {price} after the draft; the treasury has {treasury}.")
        raise RuleError(
            "not_enough_gold",
            wording.format(what=what, price=gold(cost), treasury=gold(team.treasury)),
            "item",
        )
    effects: list[Effect] = [paid_in(-cost), Staffed(item=item.key, change=change)]
    return limits.within_the_cap(
        rules, team, Change(summary=message("staff_bought", what=what), effects=effects)
    )
