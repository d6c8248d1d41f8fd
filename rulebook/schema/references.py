"""Checks that every name in a ruleset points at something."""

from collections.abc import Container, Iterable, Iterator

from rulebook.dice import Dice
from rulebook.schema.roster import Profile
from rulebook.schema.ruleset import Ruleset, skill_name

Fault = tuple[str, str]


def faults(rules: Ruleset) -> Iterator[Fault]:
    """The place and the cause of each fault that no single section can see."""
    yield from _skills(rules)
    yield from _rosters(rules)
    yield from _match_day(rules)


def _missing(place: str, names: Iterable[str | None], known: Container[str]) -> Iterator[Fault]:
    return ((place, f"{name!r} is not defined") for name in names if name and name not in known)


def _skills(rules: Ruleset) -> Iterator[Fault]:
    for skill in rules.skills.values():
        yield from _missing(f"skills.{skill.key}.category", [skill.category], rules.skill_categories)
        yield from _missing(f"skills.{skill.key}", skill.incompatible_with + skill.requires_any, rules.skills)
    for category in rules.skill_categories.values():
        yield from _missing(f"skill_categories.{category.key}", category.random_order, rules.skills)


def _profile(rules: Ruleset, place: str, profile: Profile) -> Iterator[Fault]:
    yield from _missing(f"{place}.skills", map(skill_name, profile.skills), rules.skills)
    yield from _missing(f"{place}.stats", profile.stats, rules.characteristics)
    yield from _missing(place, profile.primary + profile.secondary, rules.skill_categories)


def _rosters(rules: Ruleset) -> Iterator[Fault]:
    if rules.draft.min_players > rules.draft.max_players:
        yield "draft.min_players", "it is more than max_players"
    for race in rules.races.values():
        if not race.linemen:
            yield f"races.{race.key}", "it has no lineman position for journeymen"
        for position in race.positions.values():
            yield from _profile(rules, f"races.{race.key}.positions.{position.key}", position)
    for star in rules.stars.values():
        yield from _profile(rules, f"stars.{star.key}", star)
        yield from _missing(f"stars.{star.key}.pair_with", [star.pair_with], rules.stars)


def _match_day(rules: Ruleset) -> Iterator[Fault]:
    casualties = rules.casualties
    yield from _missing("events", ["touchdown", "casualty", "mvp"], rules.events)
    yield from _missing("off_season.trophy_staff", [rules.off_season.trophy_staff], rules.staff)
    yield from _missing("results", ["played"], rules.results)
    for facility in rules.grounds.facilities.values():
        yield from _missing(f"grounds.facilities.{facility.key}", facility.free_inducement, rules.inducements)
    for cause in casualties.causes.values():
        yield from _missing(f"casualties.causes.{cause.key}", [cause.fixed_result], casualties.results)
    for injury in casualties.lasting.values():
        yield from _missing(
            f"casualties.lasting.{injury.key}", [injury.characteristic], rules.characteristics
        )
    for row in rules.advancement.characteristic_table:
        yield from _missing("advancement.characteristic_table", row.options, rules.characteristics)
        yield from _missing(
            "advancement.characteristic_values", row.options, rules.advancement.characteristic_values
        )
    if mistakes := rules.expensive_mistakes:
        for band in mistakes.bands:
            yield from _missing("expensive_mistakes.bands", band.results, mistakes.mishaps)
            if len(band.results) != len(Dice.parse(mistakes.dice).totals):
                yield (
                    "expensive_mistakes.bands",
                    f"each band needs a result for every total of {mistakes.dice}",
                )
