"""Checks that every name in a ruleset points at something, and that its sections fit together."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import Any

from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.schema.base import Keyed, Section
from rulebook.schema.post_match import WINNINGS_NAMES
from rulebook.schema.roster import Skill
from rulebook.schema.ruleset import Ruleset, skill_name
from rulebook.season import formula
from rulebook.text import suggestion

Fault = tuple[str, str]
#: A roster list has a field for each of these, and for no other staff.
STAFF = ("rerolls", "apothecary", "assistant_coaches", "cheerleaders")
#: Kinds of event that every report has, whatever its ruleset.
BUILT_IN_EVENTS = ("raise", "weather", "prayer", "half_time")
#: Keys are used in the names of form fields and rolls, and in addresses.
_KEY = re.compile(r"[^./:]{1,80}")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def _teams(rules: Ruleset) -> Collection[str]:
    return {
        name
        for race in rules.races.values()
        for name in (
            race.name,
            *race.leagues,
            *race.special_rules,
            *(option for choice in race.choices.values() for option in choice.options),
            *(
                rule
                for choice in race.choices.values()
                for rules in choice.options.values()
                for rule in rules
            ),
        )
    }


#: This lists what a name can be, and the fields that hold such names. In a mapping the names are the keys.
TARGETS: dict[str, tuple[Callable[[Ruleset], Collection[str]], str]] = {
    "skills": (
        lambda rules: rules.skills,
        "SkillCategory.random_order Skill.incompatible_with Skill.requires_any Skill.useless_with "
        "Skill.may_reroll_with Position.skills Star.skills Captaincy.skill Draft.minority_trait "
        "Value.free_skill InjuryRoll.casualty_from_with "
        "Journeymen.trait Mercenaries.trait Cause.spp_skill Regeneration.skill GettingEven.trait "
        "Casualties.skill_modifiers Casualties.rolls_twice Raising.killer_skill Raising.victim_not_skills",
    ),
    "categories": (
        lambda rules: rules.skill_categories,
        "Skill.category Position.primary Position.secondary Star.primary Star.secondary",
    ),
    "characteristics": (
        lambda rules: rules.characteristics,
        "Position.stats Star.stats Skill.may_reroll_up_to LastingInjury.characteristic "
        "Raising.victim_max_stats Value.per_lost_point "
        "CharacteristicRow.options Advancement.characteristic_values Sponsor.bars_characteristics",
    ),
    "teams": (_teams, "Star.plays_for Star.not_for Inducement.only_for Deal.teams Raising.teams"),
    "races": (lambda rules: rules.races, "Raising.race"),
    "stars": (lambda rules: rules.stars, "Star.pair_with Inducement.not_with_star"),
    "inducements": (lambda rules: rules.inducements, "Facility.free_inducement Attribute.free_inducement"),
    "groups": (lambda rules: rules.inducement_groups, "Inducement.group"),
    "events": (lambda rules: rules.events, "SpecialRule.spp Prayer.spp"),
    "causes": (lambda rules: rules.casualties.causes, "Prayer.casualty_spp Raising.causes Bonus.causes"),
    "casualty results": (lambda rules: rules.casualties.results, "Cause.fixed_result"),
    "injuries": (lambda rules: rules.casualties.lasting, "CasualtyResult.injury"),
    "weathers": (
        lambda rules: [row.name for row in rules.weather.table],
        "Facility.weather Regeneration.weathers",
    ),
    "staff": (lambda rules: rules.staff, "OffSeason.trophy_staff"),
    "purchases": (lambda rules: rules.advancement.purchases, "Advancement.forced_by"),
    "mishaps": (
        lambda rules: rules.expensive_mistakes.mishaps if rules.expensive_mistakes else [],
        "MistakeBand.results",
    ),
    "attributes": (
        lambda rules: rules.stadiums.attributes if rules.stadiums else [],
        "StadiumKind.attributes",
    ),
}
TARGET_OF = {field: target for target, (_names, fields) in TARGETS.items() for field in fields.split()}


def names_for(rules: Ruleset, target: str) -> Collection[str]:
    return TARGETS[target][0](rules)


def faults(rules: Ruleset) -> Iterator[Fault]:
    """Yield the place and the cause of each fault that no single section can see."""
    yield from _names(rules, "", {target: names_for(rules, target) for target in TARGETS})
    yield from _rosters(rules)
    yield from _match_day(rules)
    yield from _afterwards(rules)


def _names(node: Any, place: str, known: dict[str, Collection[str]]) -> Iterator[Fault]:
    if isinstance(node, Keyed) and not (_KEY.fullmatch(node.key) and node.name.strip()):
        yield place[:-1], "it needs a name, and a key with no full stop, colon or slash"
    if isinstance(node, Skill) and (node.name != node.key or "(" in node.key):
        yield f"{place}name", "a skill keeps the name that it was added under, with no brackets in it"
    if isinstance(node, str) and _UNPRINTABLE.search(node):
        yield place[:-1], "it must be one line of printable text"
    elif isinstance(node, Section):
        for field, value in node:
            if value and (target := TARGET_OF.get(f"{type(node).__name__}.{field}")):
                names = [value] if isinstance(value, str) else value
                yield from _missing(
                    place + field,
                    [skill_name(each) for each in names] if target == "skills" else names,
                    known[target],
                )
            if isinstance(value, Section | dict | list | str):
                yield from _names(value, f"{place}{field}.", known)
    elif isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _names(key, place, known)
            yield from _names(value, f"{place}{key}.", known)


def _missing(place: str, names: Collection[str], known: Collection[str]) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            yield place, (f"“{name}” is not defined." + suggestion(name, known)).removesuffix(".")


def _rosters(rules: Ruleset) -> Iterator[Fault]:
    draft = rules.draft
    if draft.min_players > draft.max_players:
        yield "draft.min_players", "it is more than the most players allowed"
    if not rules.fans.min <= draft.starting_fans <= draft.max_fans <= rules.fans.max:
        yield (
            "draft.starting_fans",
            "a new team's fans must lie within the least and the most that a team can have",
        )
    if set(rules.staff) != set(STAFF):
        yield "staff", f"the kinds of staff are fixed: {', '.join(STAFF)}"
    if all(race.banned for race in rules.races.values()):
        yield "races", "at least one team must be allowed"
    for race in rules.races.values():
        if not race.linemen:
            yield f"races.{race.key}", "it has no lineman position for journeymen"
        for choice in race.choices.values():
            if not choice.options:
                yield f"races.{race.key}.choices.{choice.key}.options", "there is nothing to pick"
    for star in rules.stars.values():
        if star.pair_with and (
            star.pair_with == star.key or rules.stars[star.pair_with].pair_with != star.key
        ):
            yield f"stars.{star.key}.pair_with", "each of a pair must name the other"


def _match_day(rules: Ruleset) -> Iterator[Fault]:
    yield from _missing("events", ["touchdown", "casualty", "mvp"], rules.events)
    for key in rules.events.keys() & set(BUILT_IN_EVENTS):
        yield f"events.{key}", "every report already has an event of that name"
    played = rules.results.get("played")
    if not (played and played.played and played.outcome == "score"):
        yield "results.played", "it must be there, be played, and go by the score"
    if all(kind.played for kind in rules.results.values()):
        yield "results", "one kind must be for a match that was not played"
    if prayers := rules.prayers:
        rolls = [prayer.roll for prayer in prayers.table.values()]
        if len(set(rolls) & set(Dice.parse(prayers.dice).totals)) < len(rolls):
            yield "prayers.table", f"each prayer needs a total of {prayers.dice} to itself"
    if rating := rules.team_rating:
        totals, rows = Dice.parse(rating.dice).totals, [-100, *(row.up_to for row in rating.table.values())]
        if not all(any(low < total <= high for total in totals) for low, high in pairwise(rows)):
            yield "team_rating.table", f"each row must be within reach of {rating.dice}"


def _afterwards(rules: Ruleset) -> Iterator[Fault]:
    steps, advancement = rules.post_match_steps, rules.advancement
    if len(set(steps)) < len(steps) or not {"winnings", "advancement", "hiring"} <= set(steps):
        yield "post_match_steps", "it needs winnings, advancement and hiring, and no step twice"
    elif {"winnings_reroll", "residency"} & set(steps[: steps.index("winnings")]):
        yield "post_match_steps", "the re-roll and residency come after winnings"
    elif not advancement.has_spp and "training" not in steps[: steps.index("advancement")]:
        yield "post_match_steps", "with one skill after each match, training comes before advancement"
    elif rules.scouts and rules.scouts.enabled and "scouts" not in steps[: steps.index("hiring")]:
        yield "post_match_steps", "scouts come before hiring"
    if rules.winnings.mechanic == "fame" and not rules.winnings.per_pip:
        yield "winnings.per_pip", "winnings by a roll and FAME need a sum here"
    if rules.winnings.mechanic == "formula":
        try:
            formula.check(rules.winnings.formula, WINNINGS_NAMES, "")
        except RuleError as error:
            yield "winnings.formula", error.message.removesuffix(".")
    yield from _missing(
        "advancement.characteristic_values", rules.characteristics, advancement.characteristic_values
    )
    if advancement.random_die and Dice.parse(advancement.random_die).count > 1:
        yield "advancement.random_die", "it must be a single die"
    if mistakes := rules.expensive_mistakes:
        for place, band in enumerate(mistakes.bands):
            if len(band.results) != len(Dice.parse(mistakes.dice).totals):
                yield (
                    f"expensive_mistakes.bands.{place}.results",
                    f"it needs a result for every total of {mistakes.dice}",
                )
