"""Turning SPP into skills and characteristics, whether they are spent or only counted."""

from pydantic import Field

from rulebook.dice import Tray
from rulebook.errors import RuleError
from rulebook.inputs import Faces, Input, Key
from rulebook.messages import Gold, Message, Term, alone, message, term
from rulebook.schema import Ruleset
from rulebook.schema.post_match import Purchase
from rulebook.schema.roster import SkillCategory
from rulebook.schema.ruleset import choose
from rulebook.team.advancing import advancement_rolls as rolls
from rulebook.team.advancing import skills
from rulebook.team.effects import Advanced, Change, Offered
from rulebook.team.state import Advancement, Offer, PlayerState, TeamState
from rulebook.text import _, listing


class AdvancementOrder(Input):
    """Asks for an advancement.

    Name a skill or characteristic to buy it. Name neither to roll, then order again to pick.
    """

    purchase: Key | None = Field(None, description="Left out, it follows from the skill or the open roll.")
    skill: Key | None = None
    characteristic: Key | None = None
    category: Key | None = Field(None, description="The category to roll a random skill in.")
    candidates: list[Key] = Field(
        [], max_length=6, description="The skills that the coaches named, where a die picks among those."
    )
    reroll: bool = Field(False, description="Roll the skill again, where the open roll allows it.")
    dice: Faces = Field(
        {}, description="`skill`, `reroll` or `characteristic`. An improvement roll is the last."
    )


def on_sale(rules: Ruleset) -> list[Purchase]:
    """Return the advancements that the edition offers.

    With thresholds there is only the improvement roll, and with no SPP there are only skills.
    """
    if rules.advancement.mechanic == "thresholds":
        return [skills.purchase_for(rules, "characteristic")]
    purchases = rules.advancement.purchases.values()
    return [each for each in purchases if rules.advancement.has_spp or each.gains != "characteristic"]


def price(rules: Ruleset, player: PlayerState, purchase: Purchase) -> int | None:
    """Return the SPP that the player must have, or None if no SPP would buy them this."""
    table, held = rules.advancement, len(player.advancements)
    if not table.has_spp:
        return 0 if purchase.key == player.picked_for and held < len(table.titles) - 1 else None
    steps = table.thresholds if table.mechanic == "thresholds" else purchase.spp
    return steps[held] if held < len(steps) else None


def _is_too_green(rules: Ruleset, player: PlayerState) -> bool:
    return not player.advancements and player.spp_earned < (rules.advancement.experienced_at or 0)


def affordable(rules: Ruleset, player: PlayerState) -> list[Purchase]:
    """Return the advancements that the player's SPP would buy."""
    if _is_too_green(rules, player):
        return []
    priced = ((purchase, price(rules, player, purchase)) for purchase in on_sale(rules))
    return [purchase for purchase, spp in priced if spp is not None and spp <= player.spp]


def open_offer(rules: Ruleset, player: PlayerState) -> Offer | None:
    """Return a roll that waits for its pick.

    If a correction took the SPP away, it waits until they are back.
    """
    within_reach = [purchase.key for purchase in affordable(rules, player)]
    return player.offer if player.offer and player.offer.purchase in within_reach else None


def options(rules: Ruleset, player: PlayerState, offer: Offer | None) -> list[str]:
    """Return every skill that a characteristic or improvement roll lets the player take instead."""
    kinds = ["primary", "secondary"] if offer is None or offer.allows_secondary else ["primary"]
    return [skill.key for kind in kinds for skill in skills.learnable(rules, player, kind)]


def _forced(rules: Ruleset, player: PlayerState) -> str | None:
    return rules.advancement.forced_by if rules.advancement.has_spp else player.picked_for


def must_advance(rules: Ruleset, player: PlayerState) -> bool:
    """Return whether the player must advance now.

    One with nothing left to pick need not, or the post-match could never end.
    """
    if offer := open_offer(rules, player):
        learnable = options(rules, player, offer)
        return bool(
            set(offer.skills) & set(learnable) if offer.skills else offer.characteristics or learnable
        )
    return any(
        purchase.key == _forced(rules, player)
        and (purchase.gains == "characteristic" or bool(skills.learnable(rules, player, purchase.gains)))
        for purchase in affordable(rules, player)
    )


def advance(rules: Ruleset, team: TeamState, player_id: str, order: AdvancementOrder, tray: Tray) -> Change:
    """Return the change that buys an advancement, or that rolls for one."""
    player = team.player(player_id)
    if problem := skills.career_problem(rules, player):
        raise problem
    if order.skill and order.characteristic:
        raise RuleError("one_gain", _("Pick a skill or a characteristic, not both."), "characteristic")
    offer = open_offer(rules, player)
    purchase = _purchase(rules, player, order, offer)
    spp, is_spent = price(rules, player, purchase) or 0, rules.advancement.mechanic == "spend_spp"
    if spp > player.spp:
        wording = (
            _("{purchase} costs {price} SPP; {player} has {spp}.")
            if is_spent
            else _("The next improvement comes at {price} SPP; {player} has {spp}.")
        )
        words = wording.format(purchase=purchase.name, price=spp, player=player.label, spp=player.spp)
        raise RuleError("not_enough_spp", words, "purchase")
    if _is_too_green(rules, player):
        wording = _("A player can advance from {needed} SPP earned; {player} has {spp}.")
        words = wording.format(
            needed=rules.advancement.experienced_at, player=player.label, spp=player.spp_earned
        )
        raise RuleError("not_enough_spp", words, "purchase")
    if order.reroll and not (offer and offer.reroll_in):
        raise RuleError(
            "no_reroll", _("{player} has no roll to make again.").format(player=player.label), "reroll"
        )
    picked = bool(order.skill or order.characteristic)
    rolling = order.reroll or (purchase.random and not offer and (bool(tray.typed) or not picked))
    tray.accept([rolls.roll_request(rules, purchase, order.reroll)] if rolling else [])
    if order.candidates and not (rolling and purchase.named_candidates):
        wording = (
            _("Name the skills for the die, or give the outcome, not both.")
            if purchase.named_candidates
            else _("No skills are named for this advancement.")
        )
        raise RuleError("no_candidates", wording, "candidates")
    if rolling and purchase.gains == "characteristic":
        offer = rolls.characteristic(rules, team, player, purchase, tray)
    elif rolling and purchase.named_candidates:
        offer = rolls.named_skill(rules, player, purchase, order.candidates, tray)
    elif rolling:
        category = _category(
            rules, player, purchase, offer.reroll_in if offer else order.category, order.skill
        )
        offer = rolls.random_skill(rules, team, player, purchase, category, tray, order.reroll)
    if not picked and offer and rolling and (len(offer.skills) != 1 or offer.reroll_in):
        summary = message("advancement_rolled", player=player.mention, options=offered(offer))
        return Change(summary=summary, effects=[Offered(player=player.id, offer=offer)], rolls=tray.record())
    gain = (
        _improvement(rules, team, player, purchase, order.characteristic, offer)
        if order.characteristic
        else _skill(rules, player, purchase, order.skill, offer)
    )
    gain.spp, gain.needs = (spp, 0) if is_spent else (0, spp)
    note = message(
        f"advanced_{rules.advancement.mechanic}",
        purchase=Term(purchase.name),
        spp=spp,
        value=Gold(gain.value),
    )
    notes = [message("skills_named", skills=list(map(Term, order.candidates)))] if order.candidates else []
    return Change(
        summary=message("player_gained", player=player.mention, gain=Term(gain.label)),
        effects=[Advanced(player=player.id, advancement=gain, was_picked=not rules.advancement.has_spp)],
        notes=[*notes, note],
        rolls=tray.record(),
    )


def offered(offer: Offer) -> Message:
    """Describe the options that the dice gave a player."""
    options = [term(skill) for skill in offer.skills]
    if not options:
        options = [term(f"+{key.upper()}") for key in offer.characteristics]
        options.append(
            message("option_any_skill") if offer.allows_secondary else message("option_primary_skill")
        )
    if offer.reroll_in:
        options.append(message("option_new_roll"))
    return alone(options)


def _purchase(rules: Ruleset, player: PlayerState, order: AdvancementOrder, offer: Offer | None) -> Purchase:
    purchases = rules.advancement.purchases
    named = choose(purchases, order.purchase, _("advancement"), "purchase") if order.purchase else None
    if rules.advancement.mechanic == "thresholds":
        return on_sale(rules)[0]
    if not rules.advancement.has_spp:
        due = next(iter(affordable(rules, player)), None)
        if due is None or named not in (None, due):
            wording = (
                _("{player} was picked for: {purchase}.")
                if due
                else _("Only the player who is picked after a match learns a skill, and {player} was not.")
            )
            words = wording.format(player=player.label, purchase=due and due.name)
            raise RuleError("not_picked", words, "purchase")
        return due
    if offer:
        if named and named.key != offer.purchase:
            wording = _("{player} has already rolled, and must pick from that roll first.")
            raise RuleError("offer_open", wording.format(player=player.label), "purchase")
        return purchases[offer.purchase]
    if named:
        return named
    if order.characteristic:
        return skills.purchase_for(rules, "characteristic")
    if order.skill:
        return skills.purchase_for(rules, skills.access(player, rules.skill(order.skill)) or "primary")
    wording = _("Say what to buy: {purchases}.").format(purchases=listing(purchases))
    raise RuleError("purchase_missing", wording, "purchase")


def _category(
    rules: Ruleset, player: PlayerState, purchase: Purchase, name: str | None, skill: str | None
) -> SkillCategory:
    keys = [key for key in getattr(player.profile, purchase.gains) if key in rules.skill_categories]
    name = name or (rules.skill(skill).category if skill else None) or (keys[0] if len(keys) == 1 else None)
    category = choose(rules.skill_categories, name, _("skill category"), "category") if name else None
    if category is None or category.key not in keys:
        wording = _("{player} rolls in one of these categories: {names}.")
        names = listing(rules.skill_categories[key].name for key in keys) or _("none")
        raise RuleError("wrong_category", wording.format(player=player.label, names=names), "category")
    return category


def _skill(
    rules: Ruleset, player: PlayerState, purchase: Purchase, name: str | None, offer: Offer | None
) -> Advancement:
    name = name or (offer.skills[0] if offer and len(offer.skills) == 1 else None)
    if not name:
        raise RuleError("skill_missing", _("Pick what {player} gains.").format(player=player.label), "skill")
    skill = rules.skill(name)
    if problem := skills.skill_problem(rules, player, skill):
        raise problem
    access = skills.access(player, skill) or ""
    if offer and skill.key not in (offer.skills or options(rules, player, offer)):
        raise RuleError("not_rolled", _("The roll offers {options}.").format(options=offered(offer)), "skill")
    if purchase.gains not in ("characteristic", access):
        wording = _("{skill} is a {access} skill for {player}, so it cannot be bought as: {purchase}.")
        words = wording.format(skill=skill.name, access=access, player=player.label, purchase=purchase.name)
        raise RuleError("wrong_purchase", words, "skill")
    # A declined characteristic keeps its price in SPP, but adds only the value of the skill.
    column = skills.purchase_for(rules, access) if purchase.gains == "characteristic" else purchase
    return Advancement(
        purchase=purchase.key, spp=0, value=skills.skill_value(rules, player, column, skill), skill=skill.name
    )


def _improvement(
    rules: Ruleset, team: TeamState, player: PlayerState, purchase: Purchase, name: str, offer: Offer | None
) -> Advancement:
    scale = choose(rules.characteristics, name, _("characteristic"), "characteristic")
    if purchase.gains != "characteristic":
        wording = _("{purchase} buys a skill, not a characteristic.").format(purchase=purchase.name)
        raise RuleError("wrong_purchase", wording, "characteristic")
    if problem := skills.improvement_problem(rules, player, scale.key):
        raise problem
    if scale.key in rolls.barred_characteristics(rules, team):
        wording = _("The team's sponsor lets no one improve {stat}.").format(stat=scale.name)
        raise RuleError("characteristic_limit", wording, "characteristic")
    if offer and scale.key not in offer.characteristics:
        raise RuleError(
            "not_rolled", _("The roll offers {options}.").format(options=offered(offer)), "characteristic"
        )
    value = rules.advancement.characteristic_values[scale.key]
    return Advancement(purchase=purchase.key, spp=0, value=value, characteristic=scale.key)


def default_order(rules: Ruleset, player: PlayerState) -> AdvancementOrder:
    """Return the order for a player who must advance and whose coach has not: a random primary skill, or the
    nearest.
    """
    offer = open_offer(rules, player)
    if offer and offer.characteristics:
        return AdvancementOrder(characteristic=offer.characteristics[0])
    if offer:
        learnable = options(rules, player, offer)
        return AdvancementOrder(skill=next(key for key in offer.skills or learnable if key in learnable))
    forced = rules.advancement.purchases[_forced(rules, player) or ""]
    column = skills.purchase_for(rules, "primary", random=True) if rules.advancement.has_spp else forced
    is_rolled = column.random and column in affordable(rules, player)
    for skill in skills.learnable(rules, player, column.gains) if is_rolled else []:
        if column.named_candidates:
            names = rolls.nameable(rules, player, column, skill.category)[: column.named_candidates]
            return AdvancementOrder(purchase=column.key, candidates=names)
        if (
            not skill.useless_with
            and skill.key in rules.skill_categories[skill.category or ""].random_order[:12]
        ):
            return AdvancementOrder(purchase=column.key, category=skill.category)
    chosen = [] if forced.gains == "characteristic" else skills.learnable(rules, player, forced.gains)
    return AdvancementOrder(purchase=forced.key, skill=chosen[0].key if chosen else None)
