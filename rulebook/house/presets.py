"""Well-known sets of house rules, which fit over any edition."""

from collections.abc import Callable
from dataclasses import dataclass

from rulebook.house.sevens import sevens
from rulebook.loader import Document
from rulebook.schema import Ruleset
from rulebook.text import _


@dataclass(frozen=True)
class Preset:
    """Describes a named set of house rules."""

    key: str
    name: str
    summary: str
    changes: Document


def presets(rules: Ruleset, book: Ruleset) -> dict[str, Preset]:
    """Return the presets that `rules` have the sections for. Prices are scaled to the book's budget."""

    def price(thousands: int) -> int:
        return thousands * book.draft.budget // 1000

    found = [Preset("sevens", _("Sevens"), *sevens(rules, book)), _stands(price)]
    if rules.team_rating:
        summary = _("The lower-rated team rolls on the handicap table, in place of petty cash.")
        found.append(Preset("team-rating", _("Team Rating"), summary, {"team_rating": {"enabled": True}}))
    if rules.stadiums and rules.sponsors:
        summary = _("Stadiums with attributes, residency, ownership and sponsors.")
        changes = {"stadiums": {"enabled": True}, "sponsors": {"enabled": True}}
        found.append(Preset("death-zone", _("Death Zone stadiums"), summary, changes))
    if optional := [
        key for key, item in book.inducements.items() if item.banned and key in rules.inducements
    ]:
        allowed = {"inducements": {key: {"banned": False} for key in optional}}
        summary = _("Allows the {count} that the edition leaves to the league.").format(count=len(optional))
        found.append(Preset("all-inducements", _("Optional inducements"), summary, allowed))
    return {each.key: each for each in found}


def _stands(price: Callable[[int], int]) -> Preset:
    """Return the preset that follows "Take Your Seats Please", Citadel Journal 21."""
    tiers = [
        {"name": "Open field", "total_price": 0},
        {"name": "Not-So-Grandstand", "total_price": price(100), "only_for": ["Goblin"]},
        {
            "name": "Terracing",
            "total_price": price(150),
            "fans": 1,
            "not_for": ["Goblin", "High Elf", "Wood Elf"],
        },
        {"name": "Grandstand", "total_price": price(200), "fans": 2, "not_for": ["Goblin"]},
        {"name": "Stadium", "total_price": price(300), "fans": 3, "not_for": ["Goblin"]},
    ]
    summary = _(
        "Each stand adds fans for good and counts in team value. It takes the place of Torshov's grounds."
    )
    return Preset(
        "stands",
        _("Stands that add fans"),
        summary,
        {"grounds": {"enabled": True, "counts_in_value": True, "tiers": tiers}},
    )
