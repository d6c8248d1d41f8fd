"""Checking a table's settings against the ruleset that its matches are played under."""

from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.schema.standings import ZONE_NAMES, Table, Zones
from rulebook.season import formula
from rulebook.season.rows import FORMULA_NAMES
from rulebook.text import _, listing


def tallies(rules: Ruleset) -> dict[str, str]:
    """Return what is counted for each side besides touchdowns and casualties, by key."""
    events = {
        key: kind.name for key, kind in rules.events.items() if key not in ("touchdown", "casualty", "mvp")
    }
    return events | {key: counter.name for key, counter in rules.counters.items()}


def countable(rules: Ruleset) -> dict[str, str]:
    """Return what a bonus can count, by key."""
    return {
        "touchdowns": _("Touchdowns"),
        "touchdowns_against": _("Touchdowns conceded"),
        "casualties": _("Casualties that earned SPP"),
        "all_casualties": _("Casualties of any cause"),
        **tallies(rules),
    }


def formula_names(rules: Ruleset) -> list[str]:
    return [*FORMULA_NAMES, *tallies(rules)]


def check(rules: Ruleset, table: Table) -> None:
    """Refuse table settings that contradict each other or the ruleset."""
    if len(set(table.tie_breaks)) < len(table.tie_breaks):
        raise RuleError("tie_break_twice", _("Each tie-break can be used once."), "tie_breaks")
    if "formula" in table.tie_breaks and not table.tie_break_formula:
        raise RuleError("required", _("The formula tie-break needs its formula."), "tie_break_formula")
    for field in ("formula", "tie_break_formula"):
        if text := getattr(table, field):
            formula.check(text, formula_names(rules), field)
    leads = [margin.lead for margin in table.margins]
    for place, lead in enumerate(leads):
        if lead == 0 or lead in leads[:place]:
            raise RuleError(
                "bad_margin",
                _("Each margin is used once, and none is 0: that is a draw."),
                f"margins.{place}.lead",
            )
    for key, bonus in table.bonuses.items():
        if bonus.counts not in countable(rules):
            message = _("A bonus counts one of: {names}.").format(names=listing(countable(rules)))
            raise RuleError("unknown_choice", message, f"bonuses.{key}.counts")
        if bonus.causes and (
            bonus.counts != "all_casualties" or set(bonus.causes) - set(rules.casualties.causes)
        ):
            message = _("Causes go with casualties of any cause (all_casualties), and are: {names}.")
            raise RuleError(
                "unknown_choice",
                message.format(names=listing(rules.casualties.causes)),
                f"bonuses.{key}.causes",
            )
        if not bonus.each and (bonus.cap is not None or (bonus.at_least is None and bonus.at_most is None)):
            message = _(
                "A bonus is paid for each one, with or without a cap, or once for reaching a threshold."
            )
            raise RuleError("bad_bonus", message, f"bonuses.{key}.each")


def normalised(before: Table, after: Table) -> Table:
    """Return table settings that someone has just changed, as they meant them.

    Stored ones and ruleset files are read as they are. A new margin means "or more", and giving one zone its
    places leaves the others as they were.
    """
    for field in ("formula", "tie_break_formula"):
        if (text := getattr(after, field)) and text != getattr(before, field):
            formula.check_size(text, field)
    were_exact = {margin.lead for margin in before.margins if margin.exact}
    margins = [
        each
        if "exact" in each.model_fields_set
        else each.model_copy(update={"exact": each.lead in were_exact})
        for each in after.margins
    ]
    zones = after.zones
    if zones.automatic is None and zones != Zones() and before.zones == Zones():
        zones = zones.model_copy(update={"automatic": list(ZONE_NAMES)})
    return after.model_copy(update={"margins": margins, "zones": zones})
