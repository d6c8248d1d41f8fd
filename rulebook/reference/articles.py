"""A skill or a topic: the pack's words, with what the rules at hand say of it."""

from collections import defaultdict
from collections.abc import Iterator

from pydantic import BaseModel, Field

from rulebook.reference.packs import Disagreement, Entry, Pack, Source
from rulebook.schema import Ruleset
from rulebook.schema.roster import Skill
from rulebook.schema.ruleset import skill_name
from rulebook.text import _


class Article(BaseModel):
    """Holds the reference's page on one skill or topic."""

    key: str
    #: This is the article's part of an address.
    slug: str = ""
    name: str
    summary: str = Field(description="Empty for a league's own skill.")
    house_rule: str = Field("", description="What the league says that it does.")
    details: list[str]
    rulings: list[str]
    disagreements: list[Disagreement]
    aliases: list[str]
    sources: list[Source] = Field(description="What it was checked against. Empty if nothing.")
    odds: dict[str, dict[str, int | str]] = Field(description="Its calculators, with their first inputs.")
    category: str = ""
    compulsory: bool = False
    elite: bool = False
    banned: bool = False
    excludes: list[str] = []
    needs_one_of: list[str] = []
    positions: dict[str, list[str]] = Field({}, description="Those that start with it, by race.")
    stars: list[str] = []


def written(pack: Pack, entry: Entry, rules: Ruleset | None) -> Article:
    """Turn a pack's entry into an article, with the ruleset's figures filled in."""

    def filled(text: str) -> str:
        target = rules.casualties.regeneration.target if rules else ""
        return text.replace("{regeneration_target}", str(target))

    return Article(
        key=entry.key,
        name=entry.name,
        summary=filled(entry.summary),
        details=[filled(line) for line in entry.details],
        rulings=[filled(line) for line in entry.rulings],
        disagreements=entry.disagreements,
        aliases=entry.aliases,
        sources=[pack.sources[key] for key in entry.sources],
        odds=entry.odds,
    )


def skills(pack: Pack, rules: Ruleset | None) -> Iterator[Article]:
    """Yield an article for each skill."""
    if rules is None:
        yield from (written(pack, entry, None) for entry in pack.skills.values())
        return
    positions, stars = _holders(rules)
    for skill in rules.skills.values():
        # Another edition's entry of the same name is never borrowed: it may be a different rule.
        article = written(pack, pack.skills.get(skill.key) or Entry(key=skill.key, summary=""), rules)
        category = rules.skill_categories[skill.category].name if skill.category else _("Trait")
        yield article.model_copy(
            update={
                **skill.model_dump(include={"name", "compulsory", "elite", "banned"}),
                "house_rule": skill.summary,
                "aliases": list(dict.fromkeys(skill.aliases + article.aliases)),
                "category": category,
                "excludes": _excluded_by(rules, skill),
                "needs_one_of": skill.requires_any,
                "positions": dict(positions[skill.key]),
                "stars": stars[skill.key],
            }
        )


def _excluded_by(rules: Ruleset, skill: Skill) -> list[str]:
    """Return the skills that cannot go with this one.

    A ruleset names each such pair on only one of the two.
    """
    others = (other.key for other in rules.skills.values() if skill.key in other.incompatible_with)
    return sorted({*skill.incompatible_with, *others})


def _holders(rules: Ruleset) -> tuple[dict[str, dict[str, list[str]]], dict[str, list[str]]]:
    positions: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    stars: dict[str, list[str]] = defaultdict(list)
    for race in rules.races.values():
        for position in race.positions.values():
            for key in set(map(skill_name, position.skills)):
                positions[key][race.name].append(position.name)
    for star in rules.stars.values():
        for key in set(map(skill_name, star.skills)):
            stars[key].append(star.name)
    return positions, stars
