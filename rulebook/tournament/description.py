"""A rules pack in sentences, for a coach to read."""

from collections.abc import Iterable, Iterator

from rulebook.match.pre_match import market
from rulebook.schema import Ruleset
from rulebook.text import _, gold, listing, ngettext
from rulebook.tournament.purses import in_unit
from rulebook.tournament.schema import RulesPack, StarClass


def team_rules(pack: RulesPack, rules: Ruleset) -> Iterator[str]:
    draft = rules.draft
    message = _("A roster has from {least} to {most} players, stars included.")
    yield message.format(least=draft.min_players, most=draft.max_players)
    yield _("Team gold pays for players, stars, re-rolls, staff, fans and inducements. What is left is lost.")
    yield _("Fans start at 0 and cost {price} each, up to {most}.").format(
        price=gold(draft.fan_price), most=draft.max_fans
    )
    if any(package.flowing_funds for tier in pack.tiers for package in tier.packages):
        yield _("Flowing funds pay for whatever the team gold or the skill purse falls short of.")
    yield from pack.notes


def skill_rules(pack: RulesPack, rules: Ruleset) -> Iterator[str]:
    terms, unit = pack.skills, pack.skill_unit
    message = _("A primary skill costs {primary}, and a secondary {secondary}.")
    yield message.format(primary=in_unit(terms.primary, unit), secondary=in_unit(terms.secondary, unit))
    if terms.elite_surcharge:
        yield _("An elite skill costs {price} more.").format(price=in_unit(terms.elite_surcharge, unit))
    if (copies := terms.max_elite_copies) is not None:
        yield ngettext(
            "Each elite skill may be added to {count} player.",
            "Each elite skill may be added to {count} players.",
            copies,
        ).format(count=copies)
    if terms.elite_surcharge or copies is not None:
        names = listing(sorted(skill.name for skill in rules.skills.values() if skill.elite))
        yield _("The elite skills are: {names}.").format(names=names)
    yield ngettext(
        "No player may have more than {count} added skill.",
        "No player may have more than {count} added skills.",
        terms.max_per_player,
    ).format(count=terms.max_per_player)
    if terms.max_per_player > 1:
        yield _("A player with more than one has a stack, and each race has its limit of those.")
        if terms.stack_surcharge:
            message = _("Each skill after a player's first costs {price} more.")
            yield message.format(price=in_unit(terms.stack_surcharge, unit))
        if not terms.stacks_hold_secondaries:
            yield _("A stack may hold primary skills only.")


def star_rules(pack: RulesPack, rules: Ruleset) -> Iterator[str]:
    terms = pack.stars
    yield _("A star must play for the team's league or alignment, and takes no added skills.")
    yield _("A pair counts as one star, and takes two places.")
    if not terms.count_toward_minimum:
        yield _("Stars do not count toward the minimum of {least}.").format(least=rules.draft.min_players)
    if not terms.may_mix_classes:
        yield _("A team's stars must be of one class.")
    if terms.bar_secondaries:
        yield _("A team with a star may have no secondary skills.")
    if terms.bar_stacks:
        yield _("In a team with a star, no player may have more than one added skill.")
    for band in sorted(terms.tax_by_total_price, key=lambda band: band.at_least):
        message = _("Stars who cost {price} or more in all are taxed {tax}. Only the highest tax applies.")
        yield message.format(price=gold(band.at_least), tax=in_unit(band.tax, pack.skill_unit))
    for cap in terms.inducement_caps:
        message = _("{name}: a team whose star has {skill} may have {limit} at most.")
        yield message.format(name=rules.inducements[cap.inducement].name, skill=cap.star_skill, limit=cap.max)
    if terms.banned:
        yield _("These stars are banned: {names}.").format(names=star_names(rules, terms.banned))
    if all(each.stars is not None for each in terms.classes):
        yield _("Only the stars below may be hired.")


def star_names(rules: Ruleset, keys: Iterable[str]) -> str:
    return listing(
        dict.fromkeys(market.hire_name(market.hired_together(rules, rules.stars[key])) for key in keys)
    )


def class_terms(pack: RulesPack, star_class: StarClass) -> Iterator[str]:
    if star_class.tax_by_tier is not None:
        for tier, tax in sorted(star_class.tax_by_tier.items()):
            yield _("Tier {tier} pays {tax}.").format(tier=tier, tax=in_unit(tax, pack.skill_unit))
    elif star_class.tax:
        yield _("The tax is {tax}.").format(tax=in_unit(star_class.tax, pack.skill_unit))
    if star_class.max is not None:
        yield _("A team may have {limit} at most.").format(limit=star_class.max)


def inducement_rules(pack: RulesPack, rules: Ruleset) -> Iterator[str]:
    if pack.inducements is None:
        yield _("Every inducement of the edition is allowed, but for mercenaries.")
    elif not pack.inducements:
        yield _("No inducements are allowed.")
    for key, cap in (pack.inducements or {}).items():
        name = rules.inducements[key].name
        yield name if cap is None else _("{name}, up to {limit}").format(name=name, limit=cap)


def squad_rules(pack: RulesPack) -> Iterator[str]:
    if (terms := pack.squads) is None:
        return
    yield ngettext("A squad has {size} coach.", "A squad has {size} coaches.", terms.size).format(
        size=terms.size
    )
    if terms.races_differ:
        yield _("No two of its teams may be of one race.")
    if terms.stars_differ:
        yield _("No two of its teams may have the same star.")
    if terms.min_tier_sum:
        yield _("Its tiers must add up to {least} or more.").format(least=terms.min_tier_sum)
    if terms.pool_by_tier_sum:
        yield _("Its teams share a pool, which pays for what they spend beyond their flowing funds.")
    if terms.all_must_draw:
        yield _("Where there is a pool, every coach must draw something from it.")
    for total, pool in sorted(terms.pool_by_tier_sum.items()):
        yield _("Tiers that add up to {total} give a pool of {pool}.").format(total=total, pool=gold(pool))
