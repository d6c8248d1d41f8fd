"""Which stadium a match is played in, where the league has stadiums with attributes."""

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.sheet import SIDES, Sheet, SideName, Stadium
from rulebook.messages import Term, message
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.schema.ruleset import choose
from rulebook.schema.stadiums import Attribute, Stadiums
from rulebook.text import _

ORDINARY = "ordinary"


def attribute(rules: Ruleset, sheet: Sheet) -> Attribute | None:
    """Return the attribute of the match's stadium, if it has one."""
    if rules.stadiums and sheet.stadium and rules.results[sheet.result].played:
        return rules.stadiums.attributes[sheet.stadium.attribute]
    return None


def host(rules: Ruleset, sheet: Sheet) -> SideName | None:
    """Return the side that is resident at the match's stadium, if any."""
    return sheet.stadium.host if sheet.stadium and attribute(rules, sheet) else None


def _homes(table: Stadiums, sheet: Sheet) -> list[SideName]:
    return [side for side in SIDES if sheet.side(side).team.stadium in table.attributes and not sheet.neutral]


def options(rules: Ruleset, sheet: Sheet) -> dict[str, str]:
    """Return the stadiums that the match could be played in, by key."""
    if (table := rules.active_stadiums) is None:
        return {}
    homes = {
        side: _("The home of {team}").format(team=sheet.side(side).name) for side in _homes(table, sheet)
    }
    return {
        ORDINARY: _("An ordinary stadium"),
        **homes,
        **{each.key: each.name for each in table.attributes.values()},
    }


def roll_requests(rules: Ruleset, sheet: Sheet) -> list[RollRequest]:
    if (table := rules.active_stadiums) is None:
        return []
    most = max(len(kind.attributes) for kind in table.kinds) or 1
    requests = [
        RollRequest("stadium", message("roll_stadium"), table.dice),
        RollRequest("attribute", message("roll_stadium_attribute"), f"D{most}"),
    ]
    if _homes(table, sheet):
        label = message("roll_for_stadium", team=sheet.home.name)
        requests.append(RollRequest("roll_off", label, "D2"))
    return requests + [
        RollRequest(each.key, message("roll_only_at", name=Term(each.name)), dice)
        for each in table.attributes.values()
        if (dice := each.shared_winnings_dice or each.inducement_dice)
    ]


def settle(rules: Ruleset, sheet: Sheet, named: str | None, tray: Tray) -> Stadium | None:
    """Return the stadium that was named, or roll for one."""
    if (table := rules.active_stadiums) is None:
        if named:
            raise RuleError("no_stadiums", _("This league plays without stadium attributes."), "stadium")
        return None
    place = named or _rolled(table, sheet, tray)
    if place == ORDINARY:
        return None
    hosting = next((side for side in _homes(table, sheet) if side == place), None)
    if place in SIDES and not hosting:
        raise RuleError("no_home", _("That team has no home to play this match at."), "stadium")
    found = choose(
        table.attributes, sheet.side(hosting).team.stadium if hosting else place, _("stadium"), "stadium"
    )
    dice = found.shared_winnings_dice or found.inducement_dice
    return Stadium(attribute=found.key, host=hosting, pips=tray.total(found.key, dice) if dice else 0)


def _rolled(table: Stadiums, sheet: Sheet, tray: Tray) -> str:
    """Roll for the stadium.

    A resident that wins the roll-off plays at home if it may. Naming the stadium declines that.
    """
    kind = band_for(table.kinds, tray.total("stadium", table.dice))
    if not kind.attributes:
        return ORDINARY
    if (homes := _homes(table, sheet)) and (winner := SIDES[tray.total("roll_off", "D2") - 1]) in homes:
        return winner
    return kind.attributes[tray.total("attribute", f"D{len(kind.attributes)}") - 1]
