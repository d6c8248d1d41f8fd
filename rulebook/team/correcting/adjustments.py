"""A commissioner's changes outside the sequence of play."""

from typing import Literal

from pydantic import Field

from rulebook.errors import RuleError
from rulebook.inputs import Difference, Input, Key, Reason
from rulebook.messages import Message, Parameter, Signed, SignedGold, Term, message
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team import grudges, injuries, limits
from rulebook.team.advancing import skills
from rulebook.team.state import Extra, PlayerState, TeamState
from rulebook.text import _, gold, plain

AdjustmentKind = Literal[
    "gold", "fans", "spp", "value", "add_skill", "remove_skill", "add_injury", "remove_injury",
    "miss_next_game", "make_fit", "kill", "revive", "give_trophy", "take_trophy",
]  # fmt: skip
MAX_SPP_CHANGE = 999
Outcome = tuple[Message, fx.Effect]


class Adjustment(Input):
    """Describes a commissioner's change to a team, and its reason."""

    kind: AdjustmentKind
    reason: Reason
    amount: Difference | None = Field(
        None, description="For gold, fans, SPP and a player's value. A minus takes away."
    )
    player: Key | None = None
    skill: Key | None = Field(None, description="A skill, or a characteristic such as +ST.")
    prize: bool = Field(
        False,
        description="The added skill uses up no advancement. A trait, or a skill outside the player's "
        "access, is always a prize.",
    )
    injury: Key | None = Field(None, description="“niggling”, or a lasting injury such as -MA.")


def adjust(rules: Ruleset, team: TeamState, order: Adjustment) -> fx.Change:
    if not order.reason:
        raise RuleError("required", _("Give a reason; the league's members will see it."), "reason")
    if order.kind in ("gold", "fans"):
        summary, effect = (_gold if order.kind == "gold" else _fans)(rules, team, _amount(order))
    elif order.kind.endswith("_trophy"):
        summary, effect = _trophy(team, order.kind == "give_trophy")
    elif order.kind == "revive":
        summary, effect = _revive(rules, team, _needed(order.player, "player"))
    else:
        summary, effect = _on_player(rules, team.player(_needed(order.player, "player")), order)
    return fx.Change(summary=summary, effects=[effect])


def _needed(value: str | None, field: str) -> str:
    if not value:
        raise RuleError("required", _("This adjustment needs: {field}.").format(field=field), field)
    return value


def _amount(order: Adjustment) -> int:
    if not order.amount:
        raise RuleError("required", _("Give an amount, with a minus to take away."), "amount")
    return order.amount


def _gold(rules: Ruleset, team: TeamState, amount: int) -> Outcome:
    limits.check_gold_step(rules, amount, "amount")
    if team.treasury + amount < 0:
        wording = _("The treasury has only {treasury}.").format(treasury=gold(team.treasury))
        raise RuleError("not_enough_gold", wording, "amount")
    return message("treasury_adjusted", amount=SignedGold(amount)), fx.paid_in(amount)


def _trophy(team: TeamState, gives: bool) -> Outcome:
    if gives == bool(team.trophies):
        wording = (
            _("The team holds the trophy already.") if gives else _("The team does not hold the trophy.")
        )
        raise RuleError("trophy_unchanged", wording)
    summary = message("trophy_given") if gives else message("trophy_given_up")
    return summary, fx.Counted(total="trophies", change=1 if gives else -1)


def _fans(rules: Ruleset, team: TeamState, amount: int) -> Outcome:
    fans = rules.fans
    if not fans.min <= team.fans + amount <= fans.max:
        wording = _("{fans} run from {low} to {high}, and the team has {count}.")
        words = wording.format(fans=fans.name, low=fans.min, high=fans.max, count=team.fans)
        raise RuleError("fans_limit", words, "amount")
    return message("fans_changed", fans=Term(fans.name), change=Signed(amount)), fx.Counted(
        total="fans", change=amount
    )


def _revive(rules: Ruleset, team: TeamState, player_id: str) -> Outcome:
    player = team.players.get(player_id)
    if player is None or not player.gone or player.status != "rostered":
        raise RuleError("not_gone", _("Only a player who has left the roster can be brought back."), "player")
    limits.refuse_any(limits.newcomer_problems(rules, team, player))
    return message("player_revived", player=player.mention), fx.Returned(player=player.id)


def _on_player(rules: Ruleset, player: PlayerState, order: Adjustment) -> Outcome:
    match order.kind:
        case "spp":
            return _spp(player, _amount(order))
        case "value":
            return _value(rules, player, _amount(order))
        case "add_skill":
            return _add_skill(rules, player, _needed(order.skill, "skill"), order.prize)
        case "remove_skill":
            return _remove_skill(player, _needed(order.skill, "skill"))
        case "add_injury" | "remove_injury":
            return _injury(rules, player, _needed(order.injury, "injury"), order.kind == "add_injury")
        case "miss_next_game" | "make_fit":
            return _absence(player, order.kind == "miss_next_game")
    return message("player_dead", player=player.mention), fx.Left(player=player.id, reason="dead")


def _spp(player: PlayerState, amount: int) -> Outcome:
    if not -player.spp <= amount <= MAX_SPP_CHANGE:
        wording = _("{player} has {spp} unspent SPP, so the change must be from {low} to {high}.")
        words = wording.format(player=player.label, spp=player.spp, low=-player.spp, high=MAX_SPP_CHANGE)
        raise RuleError("not_enough_spp", words, "amount")
    return message("spp_adjusted", player=player.mention, change=Signed(amount)), fx.Earned(
        player=player.id, spp=amount
    )


def _value(rules: Ruleset, player: PlayerState, amount: int) -> Outcome:
    limits.check_gold_step(rules, amount, "amount")
    if player.worth(rules) + amount < 0:
        wording = _("{player} is worth only {value}.")
        words = wording.format(player=player.label, value=gold(player.worth(rules)))
        raise RuleError("value_limit", words, "amount")
    summary = message("value_adjusted", player=player.mention, amount=SignedGold(amount))
    return summary, fx.Granted(player=player.id, extra=Extra(label=message("value_adjustment"), value=amount))


def _add_skill(rules: Ruleset, player: PlayerState, name: str, is_prize: bool) -> Outcome:
    if grudges.is_grudge(rules, name):
        trait, problem = grudges.named_grudge(rules, player, name)
        if problem:
            raise problem
        return message("player_gained", player=player.mention, gain=Term(trait)), fx.Trait(
            player=player.id, trait=trait
        )
    gain, problem = skills.named_gain(rules, player, name)
    if gain.skill and (is_prize or skills.access(player, rules.skill(name)) is None):
        return _prize(rules, player, name, gain.value)
    if is_prize:
        raise RuleError("not_a_skill", _("A prize is a skill, not a characteristic."), "prize")
    if problem:
        raise problem
    return message("player_gained", player=player.mention, gain=Term(gain.label)), fx.Advanced(
        player=player.id, advancement=gain
    )


def _prize(rules: Ruleset, player: PlayerState, name: str, value: int) -> Outcome:
    skill = rules.skill(name)
    if problem := skills.skill_problem(rules, player, skill, is_prize=True):
        raise problem
    parameter = name.partition("(")[2].strip(") ")
    label = f"{skill.name} ({parameter})" if parameter and skill.parameter else skill.name
    summary = message("player_gained_prize", player=player.mention, gain=Term(label))
    return summary, fx.Granted(player=player.id, extra=Extra(label=label, value=value, is_skill=True))


def _remove_skill(player: PlayerState, name: str) -> Outcome:
    for gain in player.advancements:
        if plain(gain.label) == plain(name):
            lost = fx.AdvancementLost(player=player.id, advancement=gain)
            return message("player_lost", player=player.mention, gain=Term(gain.label)), lost
    for extra in player.extras:
        if extra.is_skill and plain(str(extra.label)) == plain(name):
            taken = fx.Granted(player=player.id, extra=extra, held=False)
            return message("player_lost", player=player.mention, gain=Term(str(extra.label))), taken
    for trait in player.traits:
        if plain(trait) == plain(name):
            return message("player_lost", player=player.mention, gain=Term(trait)), fx.Trait(
                player=player.id, trait=trait, held=False
            )
    wording = _("{player} never gained {gain}, so it cannot be taken away.")
    raise RuleError("not_held", wording.format(player=player.label, gain=name), "skill")


def _injury(rules: Ruleset, player: PlayerState, name: str, adding: bool) -> Outcome:
    injury = injuries.named_injury(rules, name)
    words: dict[str, Parameter] = {"player": player.mention, "injury": Term(injury.name)}
    if not adding:
        if injury not in player.injuries:
            raise RuleError("not_held", message("injury_not_held", **words), "injury")
        return message("injury_removed", **words), fx.Healed(player=player.id, injury=injury)
    if injury.characteristic and not injuries.can_worsen(rules, player, injury.characteristic):
        raise RuleError("characteristic_limit", message("injury_at_limit", **words), "injury")
    return message("injury_added", **words), fx.Injured(player=player.id, injury=injury)


def _absence(player: PlayerState, absent: bool) -> Outcome:
    if player.misses_next_game if absent else player.is_available:
        raise RuleError(
            "no_change", _("That is already so for {player}.").format(player=player.label), "player"
        )
    if player.retired and not absent:
        return message("player_misses_game" if absent else "player_fit", player=player.mention), fx.Absence(
            player=player.id, reason="retired", absent=False
        )
    return message("player_misses_game" if absent else "player_fit", player=player.mention), fx.Absence(
        player=player.id, reason="misses_next_game", absent=absent
    )
