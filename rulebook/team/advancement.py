"""Spending SPP on skills and characteristics."""

from pydantic import Field

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.inputs import Faces, Input, Key
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.schema.post_match import Purchase
from rulebook.schema.roster import SkillCategory
from rulebook.schema.ruleset import choose
from rulebook.team import skills
from rulebook.team.effects import Advanced, Change, Offered
from rulebook.team.state import Advancement, Offer, PlayerState, TeamState
from rulebook.text import _, gold, listing


class AdvancementOrder(Input):
    """Name a skill or characteristic to buy it. Name neither to roll, then order again to pick."""

    purchase: Key | None = Field(None, description="Left out, it follows from the skill or the open roll.")
    skill: Key | None = None
    characteristic: Key | None = None
    category: Key | None = Field(None, description="The category to roll a random skill in.")
    dice: Faces = Field({}, description="`skill`: two D6 for each candidate. `characteristic`: one D8.")


def price(player: PlayerState, purchase: Purchase) -> int | None:
    """None once the player has had every advancement."""
    held = len(player.advancements)
    return purchase.spp[held] if held < len(purchase.spp) else None


def affordable(rules: Ruleset, player: PlayerState) -> list[Purchase]:
    priced = ((purchase, price(player, purchase)) for purchase in rules.advancement.purchases.values())
    return [purchase for purchase, spp in priced if spp is not None and spp <= player.spp]


def open_offer(rules: Ruleset, player: PlayerState) -> Offer | None:
    """A roll that waits for its pick. If a correction took the SPP away, it waits until they are back."""
    within_reach = [purchase.key for purchase in affordable(rules, player)]
    return player.offer if player.offer and player.offer.purchase in within_reach else None


def must_advance(rules: Ruleset, player: PlayerState) -> bool:
    forced = any(purchase.key == rules.advancement.forced_by for purchase in affordable(rules, player))
    return forced or open_offer(rules, player) is not None


def advance(rules: Ruleset, team: TeamState, player_id: str, order: AdvancementOrder, tray: Tray) -> Change:
    player = team.player(player_id)
    if problem := skills.career_problem(rules, player):
        raise problem
    if order.skill and order.characteristic:
        raise RuleError("one_gain", _("Pick a skill or a characteristic, not both."), "characteristic")
    offer = open_offer(rules, player)
    purchase = _purchase(rules, player, order, offer)
    spp = price(player, purchase) or 0
    if spp > player.spp:
        message = _("{purchase} costs {price} SPP; {player} has {spp}.")
        words = message.format(purchase=purchase.name, price=spp, player=player.label, spp=player.spp)
        raise RuleError("not_enough_spp", words, "purchase")
    picked = bool(order.skill or order.characteristic)
    rolling = purchase.random and not offer and (bool(tray.typed) or not picked)
    tray.accept([roll_request(rules, purchase)] if rolling else [])
    if rolling:
        offer = _roll(rules, player, purchase, order, tray)
    if not picked and offer and rolling and len(offer.skills) != 1:
        options = offer.skills or [f"+{key.upper()}" for key in offer.characteristics] or [_("a skill")]
        summary = _("{player} rolled, and can pick: {options}").format(
            player=player.label, options=listing(options)
        )
        return Change(summary=summary, effects=[Offered(player=player.id, offer=offer)], rolls=tray.record())
    gain = _gain(rules, player, purchase, order, offer, spp)
    note = _("{purchase}: {spp} SPP, and {value} more in value.")
    return Change(
        summary=_("{player} gained {gain}").format(player=player.label, gain=gain.label),
        effects=[Advanced(player=player.id, advancement=gain)],
        notes=[note.format(purchase=purchase.name, spp=spp, value=gold(gain.value))],
        rolls=tray.record(),
    )


def roll_request(rules: Ruleset, purchase: Purchase) -> RollRequest:
    if purchase.gains == "characteristic":
        return RollRequest("characteristic", _("Characteristic roll"), rules.advancement.characteristic_dice)
    return RollRequest(
        "skill", _("Two dice for each candidate, in order"), f"{2 * rules.advancement.random_candidates}D6"
    )


def _purchase(rules: Ruleset, player: PlayerState, order: AdvancementOrder, offer: Offer | None) -> Purchase:
    purchases = rules.advancement.purchases
    named = choose(purchases, order.purchase, _("advancement"), "purchase") if order.purchase else None
    if offer:
        if named and named.key != offer.purchase:
            message = _("{player} has already rolled, and must pick from that roll first.")
            raise RuleError("offer_open", message.format(player=player.label), "purchase")
        return purchases[offer.purchase]
    if named:
        return named
    if order.characteristic:
        return skills.purchase_for(rules, "characteristic")
    if order.skill:
        return skills.purchase_for(rules, skills.access(player, rules.skill(order.skill)) or "primary")
    message = _("Say what to buy: {purchases}.").format(purchases=listing(purchases))
    raise RuleError("purchase_missing", message, "purchase")


def _roll(
    rules: Ruleset, player: PlayerState, purchase: Purchase, order: AdvancementOrder, tray: Tray
) -> Offer:
    table = rules.advancement
    if purchase.gains == "characteristic":
        row = band_for(table.characteristic_table, tray.total("characteristic", table.characteristic_dice))
        possible = [key for key in row.options if not skills.improvement_problem(rules, player, key)]
        return Offer(purchase=purchase.key, characteristics=possible)
    category = _category(rules, player, purchase, order)
    lawful = {skill.key for skill in skills.learnable(rules, player, purchase.gains)}
    if not lawful & set(category.random_order):
        message = _("There is no {category} skill left for {player} to learn.")
        raise RuleError(
            "category_exhausted", message.format(category=category.name, player=player.label), "category"
        )
    candidates: list[str] = []
    while len(candidates) < table.random_candidates:
        if tray.has_run_out("skill"):
            message = _("There are {count} candidates, and each takes two dice of its own.")
            raise RuleError("dice_needed", message.format(count=table.random_candidates), "dice.skill")
        name = _skill_at(category, *tray.faces("skill", "2D6"))
        if name in lawful:
            candidates.append(name)
        elif tray.has_run_out("skill"):
            message = _(
                "{player} cannot take {skill}, so that is rolled again. Add the two new dice at the end."
            )
            raise RuleError("dice_needed", message.format(player=player.label, skill=name), "dice.skill")
    return Offer(purchase=purchase.key, skills=list(dict.fromkeys(candidates)))


def _skill_at(category: SkillCategory, first: int, second: int) -> str:
    """The first die picks the half of the table, and the second the row. A gap is rolled again."""
    sides = Dice.parse("D6").sides
    place = (first > sides // 2) * sides + second - 1
    return category.random_order[place] if place < len(category.random_order) else _("a blank")


def _category(
    rules: Ruleset, player: PlayerState, purchase: Purchase, order: AdvancementOrder
) -> SkillCategory:
    keys = getattr(player.profile, purchase.gains)
    name = order.category or (rules.skill(order.skill).category if order.skill else None)
    name = name or (keys[0] if len(keys) == 1 else None)
    category = choose(rules.skill_categories, name, _("skill category"), "category") if name else None
    if category is None or category.key not in keys:
        message = _("{player} rolls in one of these categories: {names}.")
        names = listing(rules.skill_categories[key].name for key in keys)
        raise RuleError("wrong_category", message.format(player=player.label, names=names), "category")
    return category


def _gain(
    rules: Ruleset,
    player: PlayerState,
    purchase: Purchase,
    order: AdvancementOrder,
    offer: Offer | None,
    spp: int,
) -> Advancement:
    if order.characteristic:
        key = _improvement(rules, player, purchase, order.characteristic, offer)
        value = rules.advancement.characteristic_values[key]
        return Advancement(purchase=purchase.key, spp=spp, value=value, characteristic=key)
    name = order.skill or (offer.skills[0] if offer and len(offer.skills) == 1 else None)
    if not name:
        raise RuleError("skill_missing", _("Pick what {player} gains.").format(player=player.label), "skill")
    skill = rules.skill(name)
    if problem := skills.skill_problem(rules, player, skill):
        raise problem
    access = skills.access(player, skill) or ""
    if offer and offer.skills and skill.key not in offer.skills:
        raise RuleError(
            "not_rolled", _("The roll offers {options}.").format(options=listing(offer.skills)), "skill"
        )
    if purchase.gains not in ("characteristic", access):
        message = _("{skill} is a {access} skill for {player}, so it cannot be bought as: {purchase}.")
        words = message.format(skill=skill.name, access=access, player=player.label, purchase=purchase.name)
        raise RuleError("wrong_purchase", words, "skill")
    # A declined characteristic keeps its price in SPP, but adds only the value of the skill.
    column = skills.purchase_for(rules, access) if purchase.gains == "characteristic" else purchase
    return Advancement(
        purchase=purchase.key, spp=spp, value=skills.skill_value(rules, column, skill), skill=skill.name
    )


def _improvement(
    rules: Ruleset, player: PlayerState, purchase: Purchase, name: str, offer: Offer | None
) -> str:
    scale = choose(rules.characteristics, name, _("characteristic"), "characteristic")
    if purchase.gains != "characteristic":
        message = _("{purchase} buys a skill, not a characteristic.").format(purchase=purchase.name)
        raise RuleError("wrong_purchase", message, "characteristic")
    if problem := skills.improvement_problem(rules, player, scale.key):
        raise problem
    if offer and scale.key not in offer.characteristics:
        options = listing([*(key.upper() for key in offer.characteristics), _("or a skill instead")])
        raise RuleError(
            "not_rolled", _("The roll offers {options}.").format(options=options), "characteristic"
        )
    return scale.key
