"""A tournament roster: a team with its added skills, stars and inducements."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

from pydantic import Field

from rulebook.errors import RuleError
from rulebook.inputs import Key, Quantity
from rulebook.match.pre_match import market
from rulebook.schema import Ruleset
from rulebook.schema.roster import Star
from rulebook.team.drafting.roster_list import RosterList, read_list
from rulebook.team.state import TeamState
from rulebook.text import _, plain
from rulebook.tournament.loading import rules_under
from rulebook.tournament.schema import Allowance, RulesPack, Tier


class TournamentList(RosterList):
    stars: list[Key] = Field([], max_length=16, description="Their names, with both of a pair.")
    inducements: dict[Key, Quantity] = Field({}, max_length=60, description="How many of each, by name.")
    package: Quantity | None = Field(None, description="Its number, where the pack offers a choice.")


@dataclass
class TournamentRoster:
    pack: RulesPack
    rules: Ruleset
    team: TeamState
    stars: list[Star]
    #: This has the count of each, by key.
    inducements: dict[str, int]
    #: This is None for a race that the pack does not admit.
    tier: Tier | None
    #: This is None as well where the roster picks none of its tier's packages.
    allowance: Allowance | None
    #: The roster breaks these limits of the edition itself.
    edition_problems: list[RuleError]

    @property
    def hires(self) -> list[list[Star]]:
        """Return each single star and each pair once."""
        hires = (market.hired_together(self.rules, star) for star in self.stars)
        return list({hire[0].key: hire for hire in hires}.values())


def read_roster(pack: RulesPack, listed: TournamentList) -> TournamentRoster:
    """Raise for a name that the rules do not have. A broken limit is left for the verdict."""
    rules, ids = rules_under(pack), count()
    reading = read_list(rules, listed, lambda: f"/{next(ids)}")
    inducements: Counter[str] = Counter()
    for name, number in listed.inducements.items():
        inducements[rules.inducement(name, f"inducements.{name}").key] += number
    tier = pack.tier_of(reading.team.race)
    return TournamentRoster(
        pack=pack,
        rules=rules,
        team=reading.team,
        stars=[star for name in listed.stars for star in stars_called(rules, name)],
        inducements={key: number for key, number in inducements.items() if number},
        tier=tier,
        allowance=_package(tier, listed.package) if tier else None,
        edition_problems=reading.problems,
    )


def stars_called(rules: Ruleset, name: str) -> list[Star]:
    """Return a star, or both of a pair that is written as one name, such as "Lucien and Valen Swift"."""
    words = set(map(plain, name.split()))
    for star in rules.stars.values():
        pair = market.hired_together(rules, star)
        if star.pair_with and all(plain(each.name.split()[0]) in words for each in pair):
            return pair
    return [rules.star(name)]


def _package(tier: Tier, number: int | None) -> Allowance | None:
    if number is None and len(tier.packages) == 1:
        return tier.packages[0]
    return dict(enumerate(tier.packages, start=1)).get(number or 0)


def admission_problem(roster: TournamentRoster) -> RuleError:
    """Say why a roster has no allowance."""
    race = roster.rules.races[roster.team.race].name
    if roster.tier is None:
        message = _("{pack} does not admit {race} teams.")
        return RuleError("race_not_allowed", message.format(pack=roster.pack.name, race=race), "race")
    if (last := len(roster.tier.packages)) == 1:
        message = _("{race} teams have no choice of packages.")
    else:
        message = _("{race} teams pick a package, from 1 to {last}.")
    return RuleError("unknown_package", message.format(race=race, last=last), "package")
