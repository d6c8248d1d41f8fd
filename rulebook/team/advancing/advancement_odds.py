"""What a player can expect from each advancement that is rolled for."""

from collections import Counter
from fractions import Fraction

from pydantic import BaseModel

from rulebook.dice import Tray
from rulebook.odds.chance import Chance, listed
from rulebook.odds.rollers import TooManyWays, throws
from rulebook.schema import Ruleset
from rulebook.schema.post_match import Purchase
from rulebook.team.advancing import advancement
from rulebook.team.advancing import advancement_rolls as rolls
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, ngettext


class RollOdds(BaseModel):
    purchase: str
    #: This is set for a random skill.
    category: str | None = None
    title: str
    note: str = ""
    chances: list[Chance]


def of_player(rules: Ruleset, team: TeamState, player: PlayerState) -> list[RollOdds]:
    return [
        odds
        for purchase in advancement.on_sale(rules)
        if purchase.random
        and not purchase.named_candidates
        and advancement.price(rules, player, purchase) is not None
        for odds in (_characteristic if purchase.gains == "characteristic" else _skills)(
            rules, team, player, purchase
        )
    ]


def _characteristic(
    rules: Ruleset, team: TeamState, player: PlayerState, purchase: Purchase
) -> list[RollOdds]:
    try:
        every_throw, counts = throws(rules.advancement.characteristic_dice), Counter[str]()
    except TooManyWays:
        return []
    for faces in sorted(every_throw, key=sum):
        offer = rolls.characteristic(rules, team, player, purchase, Tray({"characteristic": faces}))
        counts[str(advancement.offered(offer))] += 1
    chances = {text[0].upper() + text[1:]: Fraction(n, len(every_throw)) for text, n in counts.items()}
    return [RollOdds(purchase=purchase.key, title=_("What the roll lets you pick"), chances=listed(chances))]


def _skills(rules: Ruleset, team: TeamState, player: PlayerState, purchase: Purchase) -> list[RollOdds]:
    candidates, found = rules.advancement.random_candidates, []
    note = ngettext(
        "You roll {count} candidate. This is the chance that a skill is the one.",
        "You roll {count} candidates and pick one. This is the chance that a skill is among them.",
        candidates,
    ).format(count=candidates)
    for category in rules.skill_categories.values():
        # A skill that the player cannot take is rolled again, so the others share its chance.
        places = Counter(rolls.rollable(rules, player, purchase, category))
        chances = {
            rules.skills[key].name: 1 - (1 - Fraction(count, places.total())) ** candidates
            for key, count in places.items()
        }
        if chances:
            found.append(
                RollOdds(
                    purchase=purchase.key,
                    category=category.key,
                    title=category.name,
                    note=note if candidates > 1 else "",
                    chances=listed(chances),
                )
            )
    return found
