"""The whole reference of one set of rules, and searching it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, Field

from rulebook.errors import RuleError
from rulebook.house.comparison import is_placeholder
from rulebook.reference import articles, tables, teams
from rulebook.reference.articles import Article
from rulebook.reference.packs import Pack
from rulebook.reference.tables import ListedTable
from rulebook.reference.teams import ListedInducement, ListedPlayer, ListedTeam
from rulebook.schema import Ruleset
from rulebook.text import Money, _, counting_in, plain

PARTS = ("skills", "topics", "teams", "stars", "inducements", "tables")
LONGEST_QUERY = 100
#: These fields say nothing of the rule, and would make a search for "book" or "orc" find nearly everything.
_UNSEARCHED = {"key", "slug", "sources", "odds", "positions", "stars"}
_NOT_IN_NAME = 2
Listed = TypeVar("Listed", bound=BaseModel)


class Book(BaseModel):
    """Holds the whole reference of one set of rules."""

    name: str
    description: str
    notes: list[str] = []
    rulings_by: str
    skills: list[Article] = Field(description="Traits too.")
    topics: list[Article]
    teams: list[ListedTeam] = []
    stars: list[ListedPlayer] = []
    inducements: list[ListedInducement] = []
    tables: list[ListedTable] = []
    calculators: dict[str, str] = Field(description="The title of each, by its key.")


def compiled(pack: Pack, rules: Ruleset | None) -> Book:
    """Build the reference from a pack and a ruleset."""
    book = Book(
        name=(rules or pack).name,
        description=(rules or pack).description,
        rulings_by=pack.rulings_by,
        skills=_addressed(articles.skills(pack, rules)),
        topics=_addressed(articles.written(pack, entry, rules) for entry in pack.topics.values()),
        calculators={key: each.title for key, each in pack.calculators.items()},
    )
    with counting_in(rules.money if rules else Money()):
        if rules:
            book.notes = rules.notes
            book.teams = _by_name(
                teams.team(rules, race) for race in rules.races.values() if not is_placeholder(race)
            )
            book.stars = _by_name(teams.star(rules, star) for star in rules.stars.values())
            book.inducements = [teams.inducement(rules, each) for each in rules.inducements.values()]
            book.tables = tables.tables(rules)
    return book


def _by_name(items: Iterable[Any]) -> list[Any]:
    return sorted(items, key=lambda item: plain(item.name))


def _addressed(unaddressed: Iterable[Article]) -> list[Article]:
    """Give each article a unique slug. A league may call a skill anything, so a slug can need a number."""
    by_slug: dict[str, Article] = {}
    for article in unaddressed:
        letters = unicodedata.normalize("NFKD", article.key).encode("ascii", "ignore").decode().lower()
        slug = "-".join(re.findall("[a-z0-9]+", letters.replace("'", ""))) or "skill"
        article.slug = f"{slug}-{len(by_slug)}" if slug in by_slug else slug
        by_slug[article.slug] = article
    return _by_name(by_slug.values())


def article_in(among: list[Article], name: str) -> Article | None:
    """Find an article by its slug, its name or an alias."""
    wanted = plain(name)
    for matches in (
        lambda each: name == each.slug,
        lambda each: wanted in (plain(each.key), plain(each.name)),
        lambda each: wanted in map(plain, each.aliases),
    ):
        if found := next(filter(matches, among), None):
            return found
    return None


def search(book: Book, query: str) -> Book:
    """Return the entries that have every word of the query.

    Those with the words in their names come first.
    """
    if len(query) > LONGEST_QUERY:
        message = _("A search has {limit} characters at most.").format(limit=LONGEST_QUERY)
        raise RuleError("too_long", message, "q")
    if not (words := _words(query)):
        return book
    found = {part: _matching(getattr(book, part), words) for part in PARTS}
    titles = {key: title for key, title in book.calculators.items() if _in_names([title], words)}
    return book.model_copy(update={**found, "calculators": titles, "notes": []})


def best_named(found: Book, query: str) -> Article | None:
    """Return the skill or topic that a search is most likely after, or None if the words are in no name."""
    if not (words := _words(query)):
        return None
    best = min([*found.skills, *found.topics], key=lambda each: _distance(each, words), default=None)
    return best if best and _distance(best, words) < _NOT_IN_NAME else None


def _words(text: str) -> list[str]:
    return [word for word in map(plain, re.split(r"[\s/-]+", text)) if word]


def _distance(item: Any, words: list[str]) -> int:
    names = [item.name, *getattr(item, "aliases", [])]
    return 0 if "".join(words) in map(plain, names) else 1 if _in_names(names, words) else _NOT_IN_NAME


def _matching(items: list[Listed], words: list[str]) -> list[Listed]:
    def mentions(item: Listed) -> bool:
        said = _texts(item.model_dump(exclude=_UNSEARCHED if isinstance(item, Article) else None))
        text = " " + " ".join(_words(" ".join(said)))
        return all(f" {word}" in text for word in words)

    found = (item for item in items if _distance(item, words) < _NOT_IN_NAME or mentions(item))
    return sorted(found, key=lambda item: _distance(item, words))


def _in_names(names: Iterable[str], words: list[str]) -> bool:
    """Return whether one of the names has every word.

    Spaces and hyphens do not count, since editions differ on Bone Head, Bone-head and Bonehead.
    """
    return any(all(word in name for word in words) for name in map(plain, names))


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for each in node.values() if isinstance(node, dict) else node:
            yield from _texts(each)
