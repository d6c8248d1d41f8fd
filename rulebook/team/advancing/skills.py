"""Which skills and improvements a player may take, and what they add to the player's value."""

from rulebook.errors import RuleError
from rulebook.messages import Term, message
from rulebook.schema import Ruleset
from rulebook.schema.post_match import Purchase
from rulebook.schema.roster import Skill
from rulebook.schema.ruleset import choose, skill_name
from rulebook.team.state import Advancement, PlayerState
from rulebook.text import _


def access(player: PlayerState, skill: Skill) -> str | None:
    """Return whether a skill is "primary" or "secondary" for the player, or None if it is neither."""
    if skill.category in player.profile.primary:
        return "primary"
    return "secondary" if skill.category in player.profile.secondary else None


def purchase_for(rules: Ruleset, gains: str, random: bool = False) -> Purchase:
    """Return the column for this kind of gain, or the nearest that the edition has."""
    columns = [purchase for purchase in rules.advancement.purchases.values() if purchase.gains == gains]
    return next((purchase for purchase in columns if purchase.random == random), columns[0])


def skill_value(rules: Ruleset, player: PlayerState, purchase: Purchase, skill: Skill) -> int:
    if purchase.first_value is not None and not player.advancements:
        return purchase.first_value
    return purchase.value + (rules.advancement.elite_value if skill.elite else 0)


def skill_problem(
    rules: Ruleset, player: PlayerState, skill: Skill, is_prize: bool = False
) -> RuleError | None:
    """Return why the player cannot take the skill, or None.

    A prize can be a trait, or lie outside the player's access.
    """
    name = Term(skill.name)
    if player.has(skill.key):
        return RuleError("skill_held", message("skill_held", player=player.mention, skill=name), "skill")
    if skill.category is None and not is_prize:
        return RuleError("skill_is_trait", message("skill_is_trait", skill=name), "skill")
    if skill.banned:
        return RuleError("banned", message("skill_banned", skill=name), "skill")
    for held in map(skill_name, player.skills):
        if held in skill.incompatible_with or (
            held in rules.skills and skill.key in rules.skills[held].incompatible_with
        ):
            problem = message("skill_conflict", player=player.mention, skill=name, other=Term(held))
            return RuleError("skill_conflict", problem, "skill")
    if skill.requires_any and not any(map(player.has, skill.requires_any)):
        problem = message("skill_requirement", skill=name, others=list(map(Term, skill.requires_any)))
        return RuleError("skill_requirement", problem, "skill")
    if skill.category and access(player, skill) is None and not is_prize:
        category = Term(rules.skill_categories[skill.category].name)
        problem = message("no_skill_access", player=player.mention, category=category, skill=name)
        return RuleError("no_skill_access", problem, "skill")
    return None


def learnable(rules: Ruleset, player: PlayerState, gains: str) -> list[Skill]:
    """Return the primary or secondary skills that the player can still take."""
    return [
        skill
        for skill in rules.skills.values()
        if access(player, skill) == gains and not skill_problem(rules, player, skill)
    ]


def improvement_problem(rules: Ruleset, player: PlayerState, key: str) -> RuleError | None:
    scale, limit = rules.characteristics[key], rules.advancement.max_per_characteristic
    if (player.trend(key) if rules.advancement.limit_counts_injuries else player.improvements(key)) >= limit:
        problem = message("improved_enough", player=player.mention, stat=Term(scale.name), count=limit)
    elif player.stat(rules, key) == scale.best:
        problem = message("best_possible", player=player.mention, stat=Term(scale.name))
    else:
        return None
    return RuleError("characteristic_limit", problem, "characteristic")


def career_problem(rules: Ruleset, player: PlayerState) -> RuleError | None:
    limit = len(rules.advancement.titles) - 1
    if len(player.advancements) < limit:
        return None
    return RuleError(
        "advancement_limit", message("advancement_limit", player=player.mention, count=limit), "player"
    )


def named_gain(
    rules: Ruleset, player: PlayerState, name: str, random: bool = False
) -> tuple[Advancement, RuleError | None]:
    """Return the advancement for a skill or a "+MA" that was not bought here, and what is wrong with it, if
    anything.
    """
    name = name.strip().removesuffix("*").strip()
    if name.startswith("+") or name.endswith("+"):
        key = choose(rules.characteristics, name.strip("+1 "), _("characteristic"), "skill").key
        value = rules.advancement.characteristic_values[key]
        gain = Advancement(
            purchase=purchase_for(rules, "characteristic").key, spp=0, value=value, characteristic=key
        )
        return gain, career_problem(rules, player) or improvement_problem(rules, player, key)
    skill = rules.skill(name)
    purchase = purchase_for(rules, access(player, skill) or "secondary", random)
    gain = Advancement(
        purchase=purchase.key, spp=0, value=skill_value(rules, player, purchase, skill), skill=skill.name
    )
    problem = career_problem(rules, player) or skill_problem(rules, player, skill)
    if not problem and random and not purchase.random:
        wording = _("{player} cannot have rolled {skill}: these rules have no random {access} skills.")
        words = wording.format(player=player.label, skill=skill.name, access=purchase.gains)
        problem = RuleError("no_random_skill", words, "skill")
    return gain, problem


def title(rules: Ruleset, player: PlayerState) -> str:
    """Return the player's level of experience, such as Veteran."""
    titles, needed = rules.advancement.titles, rules.advancement.experienced_at
    is_experienced = needed is not None and player.spp_earned >= needed
    return titles[min(max(len(player.advancements), is_experienced), len(titles) - 1)]
