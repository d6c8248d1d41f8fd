"""Fields for the pre-match sequence. The quick report uses them too."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import CountField, EditForm, Form, GoldField, choice, version_field
from matches.forms.events import prayer_options, weather_options
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.match.pre_match import gate, lineup, market, petty_cash, preparation, stadium
from rulebook.match.sheet import Conditions, Preparation, Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.text import gold

#: More rows appear as these are used.
SPARE_ROWS = 3
Sections = list[tuple[str, list[forms.BoundField]]]


def add_conditions(form: Form, rules: Ruleset, sheet: Sheet, prefix: str = "") -> None:
    typed = gate.as_typed(rules, sheet)
    form.add_dice(gate.roll_requests(rules, sheet), typed.dice, f"{prefix}dice")
    if sheet.gate:
        form.show_rolled(sheet.gate.rolls, f"{prefix}dice")
    if not gate.fixed_weather(rules, sheet):
        form.fields[f"{prefix}weather"] = choice(
            _("Or the weather by its total"), weather_options(rules), _("By the dice"), initial=typed.weather
        )
    if places := stadium.options(rules, sheet):
        form.fields[f"{prefix}stadium"] = choice(
            _("Or the stadium by name"), places.items(), _("By the dice"), initial=typed.stadium
        )


def add_preparation(form: Form, rules: Ruleset, sheet: Sheet, side: SideName, prefix: str = "") -> None:
    """Add one side's pre-match fields to the form. With a `prefix` it is part of a report from paper."""
    own = sheet.side(side)
    fields = _journeymen(rules, sheet, side) | _inducements(rules, sheet, side)
    if market.may_hire(rules, sheet):
        fields |= _hires(rules, sheet, side)
    fields |= _draws(rules, sheet, side, is_over=bool(prefix))
    form.fields.update({prefix + name: field for name, field in fields.items()})
    rolls = [
        each for each in preparation.roll_requests(rules, sheet, side) if each.name not in preparation.DRAWS
    ]
    form.add_dice(rolls, own.preparation.dice, f"{prefix}dice")
    first_of = {name: f"{name}.0" for name in ("stars", *preparation.DRAWS)} | {
        "mercenaries": "mercenaries.0.position"
    }
    form.renamed = {**form.renamed, **{prefix + theirs: prefix + ours for theirs, ours in first_of.items()}}


def _journeymen(rules: Ruleset, sheet: Sheet, side: SideName) -> dict[str, forms.Field]:
    own, offered = sheet.side(side), lineup.journeymen_offered(rules, sheet, side)
    race, chosen = rules.races[own.team.race], own.preparation
    fields: dict[str, forms.Field] = {}
    if offered and rules.journeymen.optional:
        hint = _("The team can have {count}.").format(count=offered)
        fields["fewer_journeymen"] = CountField(
            _("Journeymen to go without"), offered, initial=chosen.fewer_journeymen, help_text=hint
        )
    if len(race.linemen) > 1:
        for place in range(offered):
            label = _("Journeyman {number}").format(number=place + 1)
            fields[f"journeymen.{place}"] = choice(
                label, [(each.key, each.name) for each in race.linemen], initial=_at(chosen.journeymen, place)
            )
    return fields


def _inducements(rules: Ruleset, sheet: Sheet, side: SideName) -> dict[str, forms.Field]:
    own = sheet.side(side)
    chosen, fields = own.preparation, dict[str, forms.Field]()
    if rules.petty_cash.mechanic == "declared":
        hint = _("It has {treasury}.").format(treasury=gold(own.team.treasury))
        fields["declared"] = GoldField(
            label=_("Move from the treasury"), help_text=hint, required=False, initial=chosen.declared
        )
    for key, offer in market.inducement_offers(rules, own.team).items():
        fields[f"inducements.{key}"] = CountField(
            offer.inducement.name,
            offer.max,
            initial=chosen.inducements.get(key, 0),
            help_text=gold(offer.cost),
        )
    return fields


def _hires(rules: Ruleset, sheet: Sheet, side: SideName) -> dict[str, forms.Field]:
    own = sheet.side(side)
    race, chosen, fields = rules.races[own.team.race], own.preparation, dict[str, forms.Field]()
    acts = sorted(market.star_offers(rules, own.team), key=market.hire_cost)
    stars = [
        (members[0].key, f"{market.hire_name(members)} ({gold(market.hire_cost(members))})")
        for members in acts
    ]
    for place in range(rules.star_hire.max if stars else 0):
        fields[f"stars.{place}"] = choice(
            _("Star {number}").format(number=place + 1), stars, _("None"), initial=_at(chosen.stars, place)
        )
    hires = [
        (each.key, f"{each.name} ({gold(each.cost + rules.mercenaries.surcharge)})")
        for each in race.positions.values()
    ]
    categories = {key for position in race.positions.values() for key in position.primary}
    skills = sorted(
        (skill.key, skill.name)
        for skill in rules.skills.values()
        if skill.category in categories and not skill.banned
    )
    for place in range(min(rules.mercenaries.max, len(chosen.mercenaries) + SPARE_ROWS)):
        hire = _at(chosen.mercenaries, place)
        label = _("Mercenary {number}").format(number=place + 1)
        fields[f"mercenaries.{place}.position"] = choice(
            label, hires, _("None"), initial=hire and hire.position
        )
        label = _("With a primary skill (+{price})").format(price=gold(rules.mercenaries.skill_price))
        fields[f"mercenaries.{place}.skill"] = choice(label, skills, _("None"), initial=hire and hire.skill)
    return fields


def _draws(rules: Ruleset, sheet: Sheet, side: SideName, is_over: bool) -> dict[str, forms.Field]:
    own, purse, fields = sheet.side(side), petty_cash.purses(rules, sheet)[side], dict[str, forms.Field]()

    def add(name: str, count: int, label: str, options: list[tuple[str, str]], blank: str) -> None:
        named = getattr(own if is_over or name in own.preparation.dice else own.preparation, name)
        for place in range(min(count, len(options))):
            fields[f"{name}.{place}"] = choice(
                label.format(number=place + 1), options, blank, initial=_at(named, place)
            )

    if table := rules.prayers:
        count = sum(each.max for each in rules.inducements.values() if each.gives_prayer)
        if table.per_unspent and purse.role == "underdog":
            # On paper the favourite's spending is not known yet.
            count += purse.petty_cash.total // table.per_unspent + (SPARE_ROWS if is_over else 0)
        label = _("Prayer {number}, if due") if table.per_unspent else _("Prayer {number}, if bought")
        free = _("None") if is_over else _("Roll at kick-off")
        add("prayers", count, label, prayer_options(rules), free if table.per_unspent else _("Roll for me"))
    if rating := rules.active_team_rating:
        results = [(each.key, f"{each.name} (≤ {each.up_to})") for each in rating.table.values()]
        add(
            "handicaps",
            purse.handicap_results_due,
            _("Handicap result {number}"),
            results,
            _("None") if is_over else _("Roll for me"),
        )
    return fields


def _at(items: list[Any], place: int) -> Any:
    return items[place] if place < len(items) else None


def preparation_sections(form: Form, prefix: str = "") -> Sections:
    sections = [
        (_("Journeymen"), form.under(f"{prefix}fewer_") + form.under(f"{prefix}journeymen.")),
        (_("Handicap table"), form.under(f"{prefix}handicaps.")),
        (_("Inducements"), form.under(f"{prefix}declared") + form.under(f"{prefix}inducements.")),
        (_("Stars"), form.under(f"{prefix}stars.")),
        (_("Mercenaries"), form.under(f"{prefix}mercenaries.")),
        (_("Prayers and other rolls"), form.under(f"{prefix}prayers.") + form.under(f"{prefix}dice.")),
    ]
    return [(title, fields) for title, fields in sections if fields]


def preparation_from(given: dict[str, Any]) -> Preparation:
    lists = {
        name: list(given.get(name, {}).values())
        for name in ("journeymen", "stars", "mercenaries", *preparation.DRAWS)
    }
    # There is a box for each journeyman on offer, the last of whom may be declined.
    del lists["journeymen"][max(0, len(lists["journeymen"]) - given.get("fewer_journeymen", 0)) :]
    for place, hire in given.get("mercenaries", {}).items():
        if "position" not in hire:
            message = _("Say which mercenary has this skill, or pick no skill.")
            raise RuleError("required", message, f"mercenaries.{place}.position")
    bought = {key: count for key, count in given.get("inducements", {}).items() if count}
    return inputs.read(Preparation, {**given, **lists, "inducements": bought})


class ConditionsForm(Form):
    def __init__(self, data: Any, rules: Ruleset, sheet: Sheet) -> None:
        super().__init__(data)
        self.fields["version"] = version_field(gate.version(sheet))
        add_conditions(self, rules, sheet)

    def conditions(self) -> Conditions:
        return inputs.read(Conditions, self.filled_in())


class PreparationForm(EditForm):
    def __init__(self, data: Any, rules: Ruleset, sheet: Sheet, side: SideName) -> None:
        super().__init__(data)
        add_preparation(self, rules, sheet, side)

    def sections(self) -> Sections:
        return preparation_sections(self)

    def preparation(self) -> Preparation:
        return preparation_from(self.filled_in())
