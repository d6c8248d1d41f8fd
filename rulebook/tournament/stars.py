"""Which stars a tournament roster may have, and the tax on them."""

from collections import Counter
from collections.abc import Iterator

from rulebook.errors import RuleError
from rulebook.match.pre_match import market
from rulebook.schema.roster import Star
from rulebook.text import _, listing
from rulebook.tournament.roster import TournamentRoster
from rulebook.tournament.schema import Allowance, StarClass, Stars


def class_of(terms: Stars, hire: list[Star]) -> StarClass | None:
    """Return None for a star or pair that the pack bans or does not list."""
    keys = {star.key for star in hire}
    if keys & set(terms.banned) or market.is_banned(hire):
        return None
    naming = [each for each in terms.classes if keys & set(each.stars or [])]
    others = [each for each in terms.classes if each.stars is None]
    return next(iter(naming + others), None)


def tax_on(roster: TournamentRoster, hire: list[Star]) -> float | None:
    """Return None for a star or pair that the roster's tier may not have."""
    if (found := class_of(roster.pack.stars, hire)) is None:
        return None
    if found.tax_by_tier is None:
        return found.tax
    if roster.tier is None or roster.tier.number is None:
        return None
    return found.tax_by_tier.get(roster.tier.number)


def tax_on_total_price(roster: TournamentRoster) -> float:
    total = sum(map(market.hire_cost, roster.hires))
    bands = [band for band in roster.pack.stars.tax_by_total_price if band.at_least <= total]
    return max(bands, key=lambda band: band.at_least).tax if bands and roster.stars else 0


def star_problems(roster: TournamentRoster, allowance: Allowance) -> Iterator[RuleError]:
    terms, hires = roster.pack.stars, roster.hires
    if hires and not allowance.max_stars:
        race = roster.rules.races[roster.team.race].name
        yield _problem("star_access", _("{race} teams may have no stars."), race=race)
        return
    for hire in hires:
        yield from _hire_problems(roster, hire)
    if len(hires) > allowance.max_stars:
        message = _("Stars: this team may have {limit} at most, and has {count}.")
        yield _problem("star_count", message, limit=allowance.max_stars, count=len(hires))
    hired_from = [class_of(terms, hire) for hire in hires]
    counts = Counter(terms.classes.index(each) for each in hired_from if each)
    for place, count in counts.items():
        if (limit := terms.classes[place].max) is not None and count > limit:
            message = _(
                "Stars of the class “{name}”: a team may have {limit} at most, and this one has {count}."
            )
            yield _problem(
                "star_class_limit", message, name=terms.classes[place].name, limit=limit, count=count
            )
    if len(counts) > 1 and not terms.may_mix_classes:
        message = _("A team's stars must be of one class, and these are of several: {names}.")
        yield _problem("star_mix", message, names=listing(terms.classes[place].name for place in counts))


def _hire_problems(roster: TournamentRoster, hire: list[Star]) -> Iterator[RuleError]:
    name, affiliations = market.hire_name(hire), roster.team.affiliations(roster.rules)
    if class_of(roster.pack.stars, hire) is None:
        yield _problem("star_banned", _("No team may hire {name} under this pack."), name=name)
    elif tax_on(roster, hire) is None:
        yield _problem("star_access", _("A team of this tier may not hire {name}."), name=name)
    if not all(market.plays_for(star, affiliations) for star in hire):
        message = _("{name} cannot be hired by a team of this race, league and alignment.")
        yield _problem("star_plays_for", message, name=name)
    if any(star not in roster.stars for star in hire):
        yield _problem("star_pair", _("{name} come only as a pair. List both."), name=name)
    if any(roster.stars.count(star) > 1 for star in hire):
        yield _problem("star_twice", _("{name} can be hired only once."), name=name)


def _problem(code: str, message: str, **words: object) -> RuleError:
    return RuleError(code, message.format(**words), "stars")
