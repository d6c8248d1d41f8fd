"""The dice of an advancement: a random skill, a characteristic, or an improvement roll."""

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.schema.post_match import Purchase
from rulebook.schema.roster import Skill, SkillCategory
from rulebook.team import sponsors
from rulebook.team.advancing import skills
from rulebook.team.state import Offer, PlayerState, TeamState
from rulebook.text import _, ngettext


def roll_request(rules: Ruleset, purchase: Purchase, again: bool = False) -> RollRequest:
    table = rules.advancement
    if purchase.gains == "characteristic":
        label = purchase.name if table.mechanic == "thresholds" else _("Characteristic roll")
        return RollRequest("characteristic", label, table.characteristic_dice)
    name = "reroll" if again else "skill"
    if purchase.named_candidates:
        return RollRequest(name, _("Which of the named skills"), f"D{purchase.named_candidates}")
    if table.random_die:
        return RollRequest(name, _("The skill's place in its category"), table.random_die)
    label = (
        _("Two dice for each candidate, in order") if table.random_candidates > 1 else _("Two dice, in order")
    )
    return RollRequest(name, label, f"{2 * table.random_candidates}D6")


def barred_characteristics(rules: Ruleset, team: TeamState) -> set[str]:
    return {key for deal in sponsors.held(rules, team) for key in deal.bars_characteristics}


def characteristic(
    rules: Ruleset, team: TeamState, player: PlayerState, purchase: Purchase, tray: Tray
) -> Offer:
    """Roll for a characteristic, and return what the player may pick from."""
    table, barred = rules.advancement, barred_characteristics(rules, team)
    row = band_for(table.characteristic_table, tray.total("characteristic", table.characteristic_dice))
    possible = [
        key for key in row.options if key not in barred and not skills.improvement_problem(rules, player, key)
    ]
    is_double = len(set(tray.used["characteristic"])) == 1
    return Offer(
        purchase=purchase.key,
        characteristics=possible,
        allows_secondary=is_double or table.mechanic != "thresholds",
    )


def rollable(rules: Ruleset, player: PlayerState, purchase: Purchase, category: SkillCategory) -> list[str]:
    """Return the rows of the category's table that would not be rolled again."""
    die = rules.advancement.random_die
    lawful = {
        skill.key
        for skill in skills.learnable(rules, player, purchase.gains)
        if not any(map(player.has, skill.useless_with))
    }
    if category.key not in getattr(player.profile, purchase.gains):
        return []
    return [key for key in category.random_order[: Dice.parse(die).sides if die else 12] if key in lawful]


def random_skill(
    rules: Ruleset,
    team: TeamState,
    player: PlayerState,
    purchase: Purchase,
    category: SkillCategory,
    tray: Tray,
    again: bool,
) -> Offer:
    table, roll = rules.advancement, roll_request(rules, purchase, again).name
    lawful = rollable(rules, player, purchase, category)
    if not lawful:
        message = _("There is no {category} skill left for {player} to learn.")
        raise RuleError(
            "category_exhausted", message.format(category=category.name, player=player.label), "category"
        )
    candidates: list[str] = []
    while len(candidates) < table.random_candidates:
        if tray.has_run_out(roll):
            message = ngettext(
                "There is {count} candidate, which takes dice.",
                "There are {count} candidates, and each takes dice of its own.",
                table.random_candidates,
            )
            raise RuleError("dice_needed", message.format(count=table.random_candidates), f"dice.{roll}")
        if (name := _skill_at(category, _place(rules, roll, tray))) in lawful:
            candidates.append(name)
        elif tray.has_run_out(roll):
            message = _("{player} cannot take {skill}, so that is rolled again. Add the new dice at the end.")
            raise RuleError("dice_needed", message.format(player=player.label, skill=name), f"dice.{roll}")
    may_reroll = any(deal.rerolls_skills for deal in sponsors.held(rules, team)) or all(
        _is_optional(rules, player, rules.skills[name]) for name in candidates
    )
    return Offer(
        purchase=purchase.key,
        skills=list(dict.fromkeys(candidates)),
        reroll_in=category.key if may_reroll and not again else None,
    )


def nameable(rules: Ruleset, player: PlayerState, purchase: Purchase, category: str | None) -> list[str]:
    """Return the skills of this category that the coaches may name for a random roll."""
    return [each.key for each in skills.learnable(rules, player, purchase.gains) if each.category == category]


def named_skill(
    rules: Ruleset, player: PlayerState, purchase: Purchase, names: list[str], tray: Tray
) -> Offer:
    """Roll among the skills that the coaches named.

    A skill can be named twice only where its category has too few left.
    """
    named = [rules.skill(name, "candidates") for name in names]
    keys, count = [skill.key for skill in named], purchase.named_candidates
    lawful = nameable(rules, player, purchase, named[0].category) if named else []
    if not (
        keys and set(keys) <= set(lawful) and len(set(keys)) == min(count, len(lawful)) <= len(keys) <= count
    ):
        message = ngettext(
            "Name {count} skill of one {access} category that {player} can learn.",
            "Name {count} different skills of one {access} category that {player} can learn.",
            count,
        )
        words = message.format(count=count, access=purchase.gains, player=player.label)
        raise RuleError("wrong_candidates", words, "candidates")
    die = tray.total("skill", f"D{count}")
    return Offer(purchase=purchase.key, skills=[keys[(die - 1) % len(keys)]])


def _place(rules: Ruleset, roll: str, tray: Tray) -> int:
    """Roll a row of the skill table, counted from 0.

    Of two D6, the first picks the half of the table and the second the row.
    """
    if die := rules.advancement.random_die:
        return tray.faces(roll, die)[0] - 1
    half, row = tray.faces(roll, "2D6")
    return (6 if half > 3 else 0) + row - 1


def _skill_at(category: SkillCategory, place: int) -> str:
    return category.random_order[place] if place < len(category.random_order) else _("a blank")


def _is_optional(rules: Ruleset, player: PlayerState, skill: Skill) -> bool:
    return any(map(player.has, skill.may_reroll_with)) or any(
        ((player.stat(rules, key) or 0) - limit) * rules.characteristics[key].step <= 0
        for key, limit in skill.may_reroll_up_to.items()
    )
