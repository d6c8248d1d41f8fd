"""Fields for the pre-match sequence. The quick report uses them too."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import CountField, Form, choice
from rulebook import inputs
from rulebook.match import gate, lineup, market, preparation
from rulebook.match.sheet import Conditions, Preparation, Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.text import gold

Sections = list[tuple[str, list[forms.BoundField]]]


def add_conditions(form: Form, rules: Ruleset, sheet: Sheet, prefix: str = "") -> None:
    rolls = sheet.gate.rolls if sheet.gate else None
    form.add_dice(gate.roll_requests(rules, sheet), rolls.typed if rolls else {}, f"{prefix}dice")
    if not gate.fixed_weather(rules, sheet):
        named = sheet.gate.weather if sheet.gate and rolls and "weather" not in rolls.faces else None
        names = [(row.name, row.name) for row in rules.weather.table]
        form.fields[f"{prefix}weather"] = choice(
            _("Or the weather by name"), names, _("By the dice"), initial=named
        )


def add_preparation(form: Form, rules: Ruleset, sheet: Sheet, side: SideName, prefix: str = "") -> None:
    own = sheet.side(side)
    race, chosen = rules.races[own.team.race], own.preparation
    fields: dict[str, forms.Field] = {}
    if len(race.linemen) > 1:
        for place in range(lineup.journeymen_needed(rules, sheet, side)):
            label = _("Journeyman {number}").format(number=place + 1)
            fields[f"journeymen.{place}"] = choice(
                label, [(each.key, each.name) for each in race.linemen], initial=_at(chosen.journeymen, place)
            )
    for key, offer in market.inducement_offers(rules, own.team).items():
        fields[f"inducements.{key}"] = CountField(
            offer.inducement.name,
            offer.max,
            initial=chosen.inducements.get(key, 0),
            help_text=gold(offer.cost),
        )
    acts = sorted(market.star_offers(rules, own.team), key=market.act_cost)
    stars = [
        (members[0].key, f"{market.act_name(members)} ({gold(market.act_cost(members))})") for members in acts
    ]
    for place in range(rules.star_hire.max):
        fields[f"stars.{place}"] = choice(
            _("Star {number}").format(number=place + 1), stars, _("None"), initial=_at(chosen.stars, place)
        )
    hires = [
        (each.key, f"{each.name} ({gold(each.cost + rules.mercenaries.surcharge)})")
        for each in race.positions.values()
    ]
    categories = {key for position in race.positions.values() for key in position.primary}
    skills = sorted(
        (skill.key, skill.name) for skill in rules.skills.values() if skill.category in categories
    )
    for place in range(rules.mercenaries.max):
        hire = _at(chosen.mercenaries, place)
        label = _("Mercenary {number}").format(number=place + 1)
        fields[f"mercenaries.{place}.position"] = choice(
            label, hires, _("None"), initial=hire and hire.position
        )
        label = _("With a primary skill (+{price})").format(price=gold(rules.mercenaries.skill_price))
        fields[f"mercenaries.{place}.skill"] = choice(label, skills, _("None"), initial=hire and hire.skill)
    if rules.prayers:
        prayers = [(prayer.key, f"{prayer.roll}. {prayer.name}") for prayer in rules.prayers.table.values()]
        for place in range(sum(each.max for each in rules.inducements.values() if each.gives_prayer)):
            label = _("Prayer {number}, if bought").format(number=place + 1)
            fields[f"prayers.{place}"] = choice(
                label, prayers, _("Roll for me"), initial=_at(_named_prayers(sheet, side), place)
            )
    form.fields.update({prefix + name: field for name, field in fields.items()})
    form.add_dice(
        [each for each in preparation.roll_requests(rules, own.team) if each.name != "prayers"],
        chosen.dice,
        f"{prefix}dice",
    )
    first_of = {"stars": "stars.0", "mercenaries": "mercenaries.0.position", "prayers": "prayers.0"}
    form.renamed = {**form.renamed, **{prefix + theirs: prefix + ours for theirs, ours in first_of.items()}}


def _named_prayers(sheet: Sheet, side: SideName) -> list[str]:
    own = sheet.side(side)
    return own.prayers if "prayers" in own.preparation.dice else own.preparation.prayers


def _at(items: list[Any], place: int) -> Any:
    return items[place] if place < len(items) else None


def preparation_sections(form: Form, prefix: str = "") -> Sections:
    sections = [
        (_("Journeymen"), form.under(f"{prefix}journeymen.")),
        (_("Inducements"), form.under(f"{prefix}inducements.")),
        (_("Stars"), form.under(f"{prefix}stars.")),
        (_("Mercenaries"), form.under(f"{prefix}mercenaries.")),
        (_("Prayers and other rolls"), form.under(f"{prefix}prayers.") + form.under(f"{prefix}dice.")),
    ]
    return [(title, fields) for title, fields in sections if fields]


def preparation_from(given: dict[str, Any]) -> Preparation:
    lists = {
        name: list(given.get(name, {}).values()) for name in ("journeymen", "stars", "mercenaries", "prayers")
    }
    lists["mercenaries"] = [hire for hire in lists["mercenaries"] if "position" in hire]
    bought = {key: count for key, count in given.get("inducements", {}).items() if count}
    return inputs.read(Preparation, {**given, **lists, "inducements": bought})


class ConditionsForm(Form):
    def __init__(self, data: Any, rules: Ruleset, sheet: Sheet) -> None:
        super().__init__(data)
        add_conditions(self, rules, sheet)

    def conditions(self) -> Conditions:
        return inputs.read(Conditions, self.filled_in())


class PreparationForm(Form):
    def __init__(self, data: Any, rules: Ruleset, sheet: Sheet, side: SideName) -> None:
        super().__init__(data)
        add_preparation(self, rules, sheet, side)

    def sections(self) -> Sections:
        return preparation_sections(self)

    def preparation(self) -> Preparation:
        return preparation_from(self.filled_in())
