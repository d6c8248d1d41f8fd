"""One form for each way in which a player could advance."""

from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import Form, choice
from rulebook.schema import Ruleset
from rulebook.schema.post_match import Purchase
from rulebook.team.advancing import advancement, skills
from rulebook.team.advancing.advancement_rolls import roll_request
from rulebook.team.state import Advancement, Offer, PlayerState

CHARACTERISTIC = "+"
#: With no more than this to pick from, no group is folded away.
FEW_GAINS = 12


@dataclass
class Gain:
    """Describes a skill or a characteristic that a player could pick."""

    key: str
    name: str
    #: The gain adds this to the player's value.
    value: int
    #: For a characteristic, this shows what it is and what it would become.
    change: str = ""


@dataclass
class GainGroup:
    """Groups the characteristics, or the skills of one category."""

    name: str
    #: This says primary or secondary, in words. It is empty for the characteristics.
    access: str = ""
    gains: list[Gain] = field(default_factory=list)
    is_open: bool = False


class AdvancementForm(Form):
    renamed = {"skill": "gain", "characteristic": "gain", "candidates": "candidates.0"}

    def __init__(
        self, data: Any, rules: Ruleset, player: PlayerState, purchase: Purchase, again: bool = False
    ) -> None:
        """Build the form. With `again`, it is for rolling a random skill once more."""
        super().__init__(data, auto_id=f"{'again' if again else purchase.key}-%s")
        self.rules, self.player, self.purchase, self.again = rules, player, purchase, again
        self.price = advancement.price(rules, player, purchase)
        offer = advancement.open_offer(rules, player)
        self.rolls = purchase.random and not offer
        if again:
            self.add_dice([roll_request(rules, purchase, again=True)], {})
            return
        if self.rolls and purchase.named_candidates:
            self._add_candidates()
        elif self.rolls and purchase.gains != "characteristic":
            categories = [
                (each.key, each.name)
                for each in rules.skill_categories.values()
                if each.key in getattr(player.profile, purchase.gains)
            ]
            self.fields["category"] = choice(_("Category"), categories)
        if self.rolls:
            self.add_dice([roll_request(rules, purchase)], {})
        self.groups = self._groups(offer)
        gains = [(gain.key, gain.name) for group in self.groups for gain in group.gains]
        self.fields["gain"] = choice(
            _("Gains"),
            gains,
            _("Not decided yet") if self.rolls else None,
            widget=forms.RadioSelect,
            error_messages={"required": _("Pick what {player} gains.").format(player=player.label)},
        )
        picked = self["gain"].value()
        for group in self.groups:
            holds_the_pick = any(gain.key == picked for gain in group.gains)
            group.is_open = len(gains) <= FEW_GAINS or not group.access or holds_the_pick

    def _add_candidates(self) -> None:
        """Add a field for each candidate skill, which the coaches name in turn."""
        by_category = [
            (group.name, [(each.key, each.name) for each in group.gains]) for group in self._groups(None)
        ]
        for place in range(self.purchase.named_candidates):
            label = _("{die}: your opponent names") if place % 2 else _("{die}: you name")
            self.fields[f"candidates.{place}"] = choice(label.format(die=place + 1), by_category, "–")

    def _groups(self, offer: Offer | None) -> list[GainGroup]:
        rules, player = self.rules, self.player
        improving = self.purchase.gains == "characteristic"
        groups: dict[str | None, GainGroup] = {}
        for key in (offer.characteristics if offer else rules.characteristics) if improving else []:
            if not skills.improvement_problem(rules, player, key):
                groups.setdefault(None, GainGroup(_("Characteristics"))).gains.append(self._improvement(key))
        allowed = (offer.skills if offer else None) or advancement.options(rules, player, offer)
        words = {"primary": _("primary"), "secondary": _("secondary")}
        for access in words if improving else (self.purchase.gains,):
            column = skills.purchase_for(rules, access) if improving else self.purchase
            for skill in skills.learnable(rules, player, access):
                if skill.key in allowed:
                    group = GainGroup(rules.skill_categories[skill.category or ""].name, words[access])
                    gain = Gain(skill.key, skill.name, skills.skill_value(rules, player, column, skill))
                    groups.setdefault(skill.category, group).gains.append(gain)
        return list(groups.values())

    def _improvement(self, key: str) -> Gain:
        rules, scale = self.rules, self.rules.characteristics[key]
        gain = Advancement(purchase=self.purchase.key, spp=0, value=0, characteristic=key)
        improved = self.player.model_copy(update={"advancements": [*self.player.advancements, gain]})
        change = _("From {before} to {after}.").format(
            before=scale.written(self.player.stat(rules, key)), after=scale.written(improved.stat(rules, key))
        )
        return Gain(
            CHARACTERISTIC + key, f"+{scale.name}", rules.advancement.characteristic_values[key], change
        )

    def order(self) -> advancement.AdvancementOrder:
        given = self.filled_in()
        gain, given["candidates"] = given.pop("gain", ""), list(given.get("candidates", {}).values())
        if gain:
            given["characteristic" if gain.startswith(CHARACTERISTIC) else "skill"] = gain.removeprefix(
                CHARACTERISTIC
            )
        return advancement.AdvancementOrder(purchase=self.purchase.key, reroll=self.again, **given)
