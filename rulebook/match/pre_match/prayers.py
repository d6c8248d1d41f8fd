"""What an underdog draws before a match: prayers, and results of the handicap table."""

from collections.abc import Callable, Mapping

from rulebook.dice import Tray
from rulebook.errors import RuleError
from rulebook.match.sheet import Sheet, SideName, other
from rulebook.schema import Ruleset
from rulebook.schema.base import Keyed, band_for
from rulebook.schema.pre_match import HandicapResult
from rulebook.schema.ruleset import choose
from rulebook.text import _


def prayers(rules: Ruleset, due: int, least: int, named: list[str], tray: Tray) -> list[str]:
    """Return the side's prayers, from those that were named and from the dice."""
    if (table := rules.prayers) is None:
        return _drawn({}, "prayers", 0, 0, named, tray, lambda: None)
    by_roll = {prayer.roll: prayer.key for prayer in table.table.values()}
    return _drawn(
        table.table,
        "prayers",
        due,
        least,
        named,
        tray,
        lambda: by_roll.get(tray.total("prayers", table.dice)),
    )


def _casualty_by(cause: str) -> str:
    """A cause that a league has named keeps its name as it was written."""
    if cause == "Foul":
        return _("Casualty (foul)")
    if cause == "Pushed into the crowd":
        return _("Casualty (pushed into the crowd)")
    return _("Casualty ({cause})").format(cause=cause)


def prayer_effects(rules: Ruleset, held: list[str]) -> dict[str, str]:
    """Describe each prayer's SPP and duration, by name. The rest is in the rulebook."""
    found = {}
    for prayer in [rules.prayers.table[key] for key in held] if rules.prayers else []:
        worth = {rules.events[kind].name: spp for kind, spp in prayer.spp.items()}
        for cause, spp in prayer.casualty_spp.items():
            worth[_casualty_by(rules.casualties.causes[cause].name)] = spp
        parts = [_("{what}: {spp} SPP.").format(what=what, spp=spp) for what, spp in worth.items()]
        found[prayer.name] = " ".join(parts + ([_("It lasts one drive.")] if prayer.one_drive else []))
    return found


def handicap_results(rules: Ruleset, due: int, least: int, named: list[str], tray: Tray) -> list[str]:
    if (rating := rules.active_team_rating) is None:
        return _drawn({}, "handicaps", 0, 0, named, tray, lambda: None)
    rows = list(rating.table.values())

    def roll() -> str:
        return band_for(rows, tray.total("handicaps", rating.dice)).key

    return _drawn(rating.table, "handicaps", due, least, named, tray, roll)


def _drawn(
    table: Mapping[str, Keyed],
    field: str,
    due: int,
    least: int,
    named: list[str],
    tray: Tray,
    roll: Callable[[], str | None],
) -> list[str]:
    """Return the named results, then those of the typed dice, and then the server's until there are
    `least`.
    """
    what = _("prayer") if field == "prayers" else _("handicap result")
    drawn = [choose(table, name, what, field).key for name in named]
    if len(set(drawn)) < len(drawn) or len(drawn) > due:
        message = _("The team is due {count} of these, and each must be a different one.")
        raise RuleError(f"wrong_{field}", message.format(count=due), field)
    while len(drawn) < min(due if field in tray.typed else least, len(table)):
        if tray.has_run_out(field):
            message = _("Each of the {count} needs a roll of its own, and a repeated one is rolled again.")
            raise RuleError("dice_needed", message.format(count=due), f"dice.{field}")
        if (rolled := roll()) and rolled not in drawn:
            drawn.append(rolled)
    return drawn


def held_results(rules: Ruleset, sheet: Sheet, side: SideName) -> list[HandicapResult]:
    rating = rules.team_rating
    is_played = rules.results[sheet.result].played
    return [rating.table[key] for key in sheet.side(side).handicaps] if rating and is_played else []


def fans_in_play(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    """Return the fans that count for rolls during the match. The gate was counted before the handicap."""
    fans = sheet.side(side).team.fans
    is_halved = any(each.halves_their_fans for each in held_results(rules, sheet, other(side)))
    return (fans + 1) // 2 if is_halved else fans
