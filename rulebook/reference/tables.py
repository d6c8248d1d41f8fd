"""A ruleset's tables, in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from pydantic import BaseModel

from rulebook.dice import Dice
from rulebook.schema import Ruleset
from rulebook.schema.base import Band
from rulebook.schema.post_match import ExpensiveMistakes, Mishap, MistakeBand, Purchase
from rulebook.schema.report import CasualtyResult
from rulebook.text import _, gold, listing

Row = TypeVar("Row", bound=Band)


class ListedTable(BaseModel):
    name: str
    columns: list[str]
    rows: list[list[str]]


def _table(name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> ListedTable:
    return ListedTable(name=name, columns=list(columns), rows=[list(map(str, row)) for row in rows])


def _span(first: int, last: int) -> str:
    return str(first) if first >= last else f"{first}–{last}"


def _by_roll(dice: str, rows: Iterable[Row], lowest: int = -98) -> Iterator[tuple[str, Row]]:
    totals, done = Dice.parse(dice).totals, lowest - 1
    for row in rows:
        yield _span(next((each for each in totals if each > done), done + 1), row.up_to), row
        done = row.up_to


def tables(rules: Ruleset) -> list[ListedTable]:
    parts = (_before_the_match, _in_the_match, _advancement, _gold, _grounds)
    return [table for part in parts for table in part(rules) if table.rows]


def _before_the_match(rules: Ruleset) -> Iterator[ListedTable]:
    dice = rules.weather.dice
    yield _table(
        _("Weather"),
        [dice, _("Weather")],
        ((roll, row.name) for roll, row in _by_roll(dice, rules.weather.table)),
    )
    if prayers := rules.prayers:
        yield _table(
            _("Prayers"),
            [prayers.dice, _("Prayer")],
            ((each.roll, each.name) for each in prayers.table.values()),
        )
    if rating := rules.active_team_rating:
        rows = ((roll, row.name, row.summary) for roll, row in _by_roll(rating.dice, rating.table.values()))
        yield _table(_("Handicap table"), [rating.dice, _("Result"), _("Effect")], rows)
    if rules.handicap.enabled:
        bands = ((f"{each.below:.0%}", gold(each.gold)) for each in rules.handicap.bands)
        yield _table(_("Coach handicap"), [_("Expected score below"), _("Extra to spend")], bands)


def _in_the_match(rules: Ruleset) -> Iterator[ListedTable]:
    table = rules.casualties
    lowest = table.injury_roll.casualty_from if table.injury_roll else 0
    yield _table(
        _("Casualties on the injury roll") if table.injury_roll else _("Casualty table"),
        [table.dice, _("Result"), _("Effect")],
        (
            (roll, row.name, _effects(rules, row))
            for roll, row in _by_roll(table.dice, table.results.values(), lowest)
        ),
    )
    if any(row.lasting for row in table.results.values()):
        yield _table(
            _("Lasting injuries"),
            [table.lasting_dice, _("Injury"), _("Worsens")],
            (
                (roll, row.name, rules.characteristics[row.characteristic].name)
                for roll, row in _by_roll(table.lasting_dice, table.lasting.values())
            ),
        )
    yield _table(
        _("Star Player Points"),
        [_("For"), _("SPP")],
        ((each.name, each.spp) for each in rules.events.values() if rules.advancement.has_spp),
    )
    special = ((each.name, each.summary) for each in rules.special_rules.values() if each.summary)
    yield _table(_("Teams’ special rules"), [_("Rule"), _("Effect")], special)


def _effects(rules: Ruleset, row: CasualtyResult) -> str:
    if row.dead:
        return _("leaves the roster")
    effects = []
    if row.misses_next_game:
        effects.append(_("misses the next game"))
    if row.niggling:
        effects.append(_("a niggling injury"))
    if row.lasting:
        effects.append(_("a lasting injury"))
    if row.injury:
        worsened = rules.characteristics[rules.casualties.lasting[row.injury].characteristic]
        effects.append(_("{stat} worsens by 1").format(stat=worsened.name))
    return listing(effects) or _("none after the match")


def _advancement(rules: Ruleset) -> Iterator[ListedTable]:
    table, titles = rules.advancement, rules.advancement.titles[1:]
    purchases = list(table.purchases.values())
    if table.mechanic == "thresholds":
        yield _table(
            _("Improvement rolls"), [_("Title"), _("SPP")], zip(titles, table.thresholds, strict=True)
        )
    elif table.has_spp:
        prices = ((each.name, " / ".join(map(str, each.spp))) for each in purchases)
        yield _table(_("Advancements"), [_("Advancement"), _("SPP: first / second / …")], prices)

    def gains(keys: list[str]) -> str:
        return listing(f"+{rules.characteristics[key].name}" for key in keys) or _("only a skill")

    dice = table.characteristic_dice
    rows = ((roll, gains(row.options)) for roll, row in _by_roll(dice, table.characteristic_table))
    yield _table(_("Characteristic roll"), [dice, _("Offers")], rows if table.has_spp else [])
    values = [(each.name, _worth(each)) for each in purchases if each.gains != "characteristic"]
    if table.elite_value:
        values.append((_("An elite skill, on top"), gold(table.elite_value)))
    values += [(gains([key]), gold(value)) for key, value in table.characteristic_values.items()]
    yield _table(_("What a gain adds in value"), [_("Gain"), _("Value")], values)
    if any(each.random and each.gains != "characteristic" for each in purchases):
        orders = (
            (each.name, listing(f"{place}\u00a0{key}" for place, key in enumerate(each.random_order, 1)))
            for each in rules.skill_categories.values()
            if each.random_order
        )
        yield _table(_("Random skills"), [_("Category"), _("In the table’s order")], orders)


def _worth(purchase: Purchase) -> str:
    if purchase.first_value is None:
        return gold(purchase.value)
    return _("{first} as the first, then {later}").format(
        first=gold(purchase.first_value), later=gold(purchase.value)
    )


def _gold(rules: Ruleset) -> Iterator[ListedTable]:
    staff = (
        (each.plural, each.max, _("by team") if each.price is None else gold(each.price * each.multiplier))
        for each in rules.staff.values()
    )
    yield _table(_("Re-rolls and staff"), [_("Kind"), _("At most"), _("At the draft")], staff)
    if (table := rules.expensive_mistakes) and table.enabled:
        rows = ((gold(band.at_least), _column(table, band)) for band in table.bands)
        yield _table(_("Expensive mistakes"), [_("From"), table.dice], rows)
        yield _table(
            _("What a mistake costs"),
            [_("Mistake"), _("Effect")],
            ((each.name, _cost(each)) for each in table.mishaps.values()),
        )
    if sponsors := rules.active_sponsors:
        yield _table(
            _("Sponsors"),
            [_("Sponsor"), _("Terms")],
            ((each.name, each.summary) for each in sponsors.deals.values()),
        )


def _column(table: ExpensiveMistakes, band: MistakeBand) -> str:
    parts = []
    for key, rows in groupby(zip(Dice.parse(table.dice).totals, band.results, strict=True), itemgetter(1)):
        totals = [total for total, _key in rows]
        parts.append(f"{_span(totals[0], totals[-1])}\u00a0{table.mishaps[key].name}")
    return listing(parts)


def _cost(mishap: Mishap) -> str:
    return {
        "none": _("Nothing is lost"),
        "lose_dice": _("{dice} × {sum} is lost"),
        "keep_half": _("Half is kept, rounded down"),
        "lose_half": _("Half is lost, rounded down"),
        "keep_dice": _("Only {dice} × {sum} is kept"),
    }[mishap.effect].format(dice=mishap.dice, sum=gold(mishap.per_pip))


def _grounds(rules: Ruleset) -> Iterator[ListedTable]:
    if rules.grounds.enabled:
        yield _table(
            _("Home grounds"),
            [_("Ground"), _("Price"), _("Fans"), _("Gold"), _("Slots")],
            (
                (
                    each.name,
                    gold(each.total_price),
                    f"+{each.fan_factor}",
                    f"+{gold(each.winnings)}",
                    each.slots,
                )
                for each in rules.grounds.tiers
            ),
        )
        facilities = (
            (each.name, gold(each.price), each.summary) for each in rules.grounds.facilities.values()
        )
        yield _table(_("Facilities"), [_("Facility"), _("Price"), _("Effect")], facilities)
    if stadiums := rules.active_stadiums:
        kinds = (
            (roll, row.name, listing(stadiums.attributes[key].name for key in row.attributes))
            for roll, row in _by_roll(stadiums.dice, stadiums.kinds)
        )
        yield _table(_("Stadiums"), [stadiums.dice, _("Kind"), _("Attributes")], kinds)
        attributes = ((each.name, each.summary) for each in stadiums.attributes.values())
        yield _table(_("Stadium attributes"), [_("Attribute"), _("Effect")], attributes)
