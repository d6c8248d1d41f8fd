"""What a home ground gives its host."""

from rulebook.match.sheet import Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.schema.pre_match import Facility, GroundTier
from rulebook.team.grounds import tier_of


def ground(rules: Ruleset, sheet: Sheet, side: SideName) -> GroundTier | None:
    """Return the side's ground, if the match is played on it."""
    hosting = side == "home" and not sheet.neutral and rules.results[sheet.result].played
    return tier_of(rules, sheet.home.team) if hosting and rules.grounds.enabled else None


def facilities(rules: Ruleset, sheet: Sheet, side: SideName) -> list[Facility]:
    """Return the facilities that the side can use, which it can only at its own ground."""
    built = sheet.home.team.facilities if ground(rules, sheet, side) else []
    return [facility for facility in rules.grounds.facilities.values() if facility.key in built]
