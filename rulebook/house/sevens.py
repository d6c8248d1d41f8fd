"""The changes that make a league one of Sevens."""

from functools import cache

from rulebook import loader
from rulebook.loader import Document
from rulebook.schema import Ruleset
from rulebook.text import _


def sevens(rules: Ruleset, book: Ruleset) -> tuple[str, Document]:
    """Return a summary of Sevens, and the changes that it makes to `rules`."""
    published = _published(book.id)
    return (_(published["summary"]), _fitted(published, rules)) if published else _customary(rules, book)


@cache
def _published(ruleset_id: str) -> Document | None:
    """Return the edition's own Sevens, or that of the one that it extends."""
    if (loader.DATA / ruleset_id / "sevens.yaml").exists():
        return loader.read_data(f"{ruleset_id}/sevens.yaml")
    parent = loader.read_data(f"{ruleset_id}.yaml").get("extends")
    return _published(parent) if parent else None


def _fitted(published: Document, rules: Ruleset) -> Document:
    """Return the published changes, also banning or removing whatever the league has that Sevens does not."""
    changes, listed = dict(published["changes"]), published["changes"]["inducements"]
    changes["inducements"] = {key: {"banned": True} for key in rules.inducements} | {
        key: {**terms, "banned": False}
        for key, terms in listed.items()
        # One that the league has taken out stays out.
        if key in rules.inducements or "name" in terms
    }
    for place in published["only"]:
        section, table = place.split(".")
        held = getattr(getattr(rules, section), table, {})
        changes[section] = {**changes[section], table: dict.fromkeys(held) | changes[section][table]}
    no_awards = {"terms": {"mvps": 0}, "conceder": {"mvps": 0}, "awarded_touchdowns_earn_spp": False}
    return changes | {"results": dict.fromkeys(rules.results, no_awards)}


def _customary(rules: Ruleset, book: Ruleset) -> tuple[str, Document]:
    """Return Sevens as FUMBBL's leagues play it, with prices scaled to the book's budget."""
    budget, first_value = book.draft.budget * 6 // 10, book.draft.budget // 100
    primary = [key for key, each in rules.advancement.purchases.items() if each.gains == "primary"]
    changes = {
        "draft": {"budget": budget, "min_players": 7, "max_players": 11, "max_specialists": 4},
        "staff": {"rerolls": {"multiplier": 2, "later_multiplier": 1}},
        "skills": {"Leader": {"banned": True}} if "Leader" in rules.skills else {},
        "star_hire": {"max": 0},
        "journeymen": {"up_to": 7},
        "hiring": {"min_eligible": min(rules.hiring.min_eligible, 7)},
        "advancement": {"purchases": {key: {"first_value": first_value} for key in primary}},
        "off_season": {"redraft": {"base": budget, "cap": None}},
    }
    summary = _(
        "7 to 11 players, four of them specialists, on a smaller budget. Re-rolls cost double, and there "
        "are no stars and no Leader."
    )
    return summary, changes
