"""One form for each way in which a player could advance."""

from typing import Any

from django.utils.translation import gettext as _

from interface.forms import Form, choice
from rulebook.schema import Ruleset
from rulebook.schema.post_match import Purchase
from rulebook.team import advancement, skills
from rulebook.team.advancement_rolls import roll_request
from rulebook.team.state import Offer, PlayerState
from rulebook.text import gold

CHARACTERISTIC = "+"


class AdvancementForm(Form):
    renamed = {"skill": "gain", "characteristic": "gain"}

    def __init__(
        self, data: Any, rules: Ruleset, player: PlayerState, purchase: Purchase, again: bool = False
    ) -> None:
        """With `again`, it is for rolling a random skill once more."""
        super().__init__(data, auto_id=f"{'again' if again else purchase.key}-%s")
        self.rules, self.player, self.purchase, self.again = rules, player, purchase, again
        self.price = advancement.price(rules, player, purchase)
        offer = advancement.open_offer(rules, player)
        self.rolls = purchase.random and not offer
        if again:
            self.add_dice([roll_request(rules, purchase, again=True)], {})
            return
        if self.rolls and purchase.gains != "characteristic":
            categories = [
                (each.key, each.name)
                for each in rules.skill_categories.values()
                if each.key in getattr(player.profile, purchase.gains)
            ]
            self.fields["category"] = choice(_("Category"), categories)
        if self.rolls:
            self.add_dice([roll_request(rules, purchase)], {})
            self.fields["gain"] = choice(
                _("Or the outcome, if you noted only that"), self._gains(None), _("Not decided yet")
            )
        else:
            self.fields["gain"] = choice(_("Gains"), self._gains(offer))

    def _gains(self, offer: Offer | None) -> list[tuple[str, list[tuple[str, str]]]]:
        rules, player = self.rules, self.player
        groups: dict[str, list[tuple[str, str]]] = {}
        improving = self.purchase.gains == "characteristic"
        for key in (offer.characteristics if offer else rules.characteristics) if improving else []:
            if not skills.improvement_problem(rules, player, key):
                value = gold(rules.advancement.characteristic_values[key])
                label = f"+{rules.characteristics[key].name} (+{value})"
                groups.setdefault(_("Characteristics"), []).append((CHARACTERISTIC + key, label))
        allowed = (offer.skills if offer else None) or advancement.options(rules, player, offer)
        for access in ("primary", "secondary") if improving else (self.purchase.gains,):
            column = skills.purchase_for(rules, access) if improving else self.purchase
            for skill in skills.learnable(rules, player, access):
                if skill.key in allowed:
                    label = f"{skill.name} (+{gold(skills.skill_value(rules, player, column, skill))})"
                    groups.setdefault(rules.skill_categories[skill.category or ""].name, []).append(
                        (skill.key, label)
                    )
        return list(groups.items())

    def order(self) -> advancement.AdvancementOrder:
        given = self.filled_in()
        gain = given.pop("gain", "")
        if gain:
            given["characteristic" if gain.startswith(CHARACTERISTIC) else "skill"] = gain.removeprefix(
                CHARACTERISTIC
            )
        return advancement.AdvancementOrder(purchase=self.purchase.key, reroll=self.again, **given)
