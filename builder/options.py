"""What the builder's lists offer, with the price of each choice."""

from typing import Any

from django.utils.translation import gettext as _

from rulebook import loader
from rulebook.match.pre_match import market
from rulebook.schema.roster import Position
from rulebook.team.advancing.skills import learnable
from rulebook.team.state import PlayerState
from rulebook.text import gold
from rulebook.tournament import loading, stars
from rulebook.tournament.added_skills import skill_price
from rulebook.tournament.purses import in_unit
from rulebook.tournament.roster import TournamentRoster
from rulebook.tournament.schema import RulesPack, Tier

#: An option is a value and its label, or a heading and the options under it.
Options = list[tuple[str, Any]]

#: No shipped pack allows more stars than this, or more added skills on one player.
MOST_SLOTS = 2


def rules_options() -> Options:
    return [
        (_("A new league team"), [(each, loader.load(each).name) for each in loader.SHIPPED]),
        (_("A tournament"), [(key, pack.name) for key, pack in loading.shipped_packs().items()]),
    ]


def package_options(pack: RulesPack, tier: Tier) -> Options:
    return [
        (str(number), f"{number}: {gold(each.team_gold)} + {in_unit(each.skill_purse, pack.skill_unit)}")
        for number, each in enumerate(tier.packages, start=1)
    ]


def skill_options(roster: TournamentRoster, position: Position) -> Options:
    player, pack = PlayerState(id="", profile=position), roster.pack
    headings = {"primary": _("Primary"), "secondary": _("Secondary")}
    return [
        (
            heading,
            [
                (
                    skill.key,
                    f"{skill.name} · {in_unit(skill_price(pack.skills, player, skill), pack.skill_unit)}",
                )
                for skill in sorted(learnable(roster.rules, player, access), key=lambda skill: skill.name)
            ],
        )
        for access, heading in headings.items()
    ]


def star_options(roster: TournamentRoster, picked: list[str]) -> Options:
    """Return the stars that the team may hire, and any picked already, so that the verdict names them."""
    rules, options = roster.rules, []
    hires = [
        hire for hire in market.star_offers(rules, roster.team) if stars.tax_on(roster, hire) is not None
    ]
    hires += [market.hired_together(rules, rules.stars[key]) for key in picked if key in rules.stars]
    for key, hire in {hire[0].key: hire for hire in hires}.items():
        label = f"{market.hire_name(hire)} · {gold(market.hire_cost(hire))}"
        if tax := stars.tax_on(roster, hire):
            label += f" + {in_unit(tax, roster.pack.skill_unit)}"
        options.append((key, label))
    return options
