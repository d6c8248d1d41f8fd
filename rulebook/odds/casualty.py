"""A casualty, by the league's own tables."""

from rulebook.odds.rollers import Roller, throws, total
from rulebook.odds.schema import Given, Setting
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.schema.report import InjuryRoll
from rulebook.text import _, plain

MOST_NIGGLES = 9


def settings(rules: Ruleset) -> dict[str, Setting]:
    """Return the inputs that a casualty roll adds to a calculator."""
    table = rules.casualties
    skills = [*table.skill_modifiers, *filter(None, [table.rolls_twice])]
    found = {} if table.injury_roll else {"niggles": Setting(label=_("Niggling injuries"), high=MOST_NIGGLES)}
    found |= {plain(skill): Setting(label=skill) for skill in skills}
    found["regeneration"] = Setting(label=table.regeneration.skill)
    if carer := rules.staff.get("apothecary"):
        found["apothecary"] = Setting(label=carer.name)
    return found


def roll_casualty(rules: Ruleset, given: Given, how: str, injury: int, roller: Roller) -> tuple[int, str]:
    """Roll a casualty, and return the result's place in the table and its name.

    Of two results that both stand, it gives the worse. `injury` is the total of the injury roll, or 0 where
    the calculator has none.
    """
    table, rows = rules.casualties, list(rules.casualties.results.values())
    modifier = given.get("niggles", 0) * table.per_niggling_injury
    modifier += sum(amount for skill, amount in table.skill_modifiers.items() if given[plain(skill)])

    def roll(label: str) -> int:
        return roller.roll(
            label, table.dice, lambda faces: rows.index(band_for(rows, total(table.dice, faces) + modifier))
        )

    def regenerates(mechanic: str) -> bool:
        if table.mechanic != mechanic or not given["regeneration"]:
            return False
        return roller.roll(
            table.regeneration.skill, "D6", lambda faces: faces[0] >= table.regeneration.target
        )

    healed = -1, _("Casualty, healed by {skill}").format(skill=table.regeneration.skill)
    if regenerates("regeneration_first"):
        return healed
    if table.injury_roll:
        place = _injured(rules, table.injury_roll, given, injury, roller) if how == "rolled" else 0
    else:
        place = roll(_("Casualty roll")) if how == "rolled" else 0
        if place and given.get("apothecary"):
            place = min(place, roll(rules.staff["apothecary"].name))
    if how == "rolled" and table.rolls_twice and given[plain(table.rolls_twice)]:
        place = max(place, roll(table.rolls_twice))
    return healed if regenerates("apothecary_first") else (place, rows[place].name)


def _injured(rules: Ruleset, table: InjuryRoll, given: Given, injury: int, roller: Roller) -> int:
    rows = list(rules.casualties.results.values())
    if not injury:
        ways = sorted(sum(faces) for faces in throws("2D6") if sum(faces) >= table.casualty_from)
        injury = roller.roll(_("Which casualty"), f"D{len(ways)}", lambda faces: ways[faces[0] - 1])
    place, carer = rows.index(band_for(rows, injury)), rules.staff["apothecary"].name
    is_treated = place and given.get("apothecary")
    return 0 if is_treated and roller.roll(carer, "D6", lambda faces: faces[0] >= table.patch_up) else place
