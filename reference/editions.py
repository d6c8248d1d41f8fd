"""Finding the edition of the rules reference that an address or a page means."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import get_language

from leagues.models import League
from leagues.models.leagues import rules_in
from rulebook import loader
from rulebook.odds.schema import Calculator
from rulebook.reference import book, packs
from rulebook.reference.articles import Article
from rulebook.schema import Ruleset


@dataclass(frozen=True)
class ReferenceEdition:
    pack: packs.Pack
    rules: Ruleset | None
    book: book.Book

    @cached_property
    def skills(self) -> dict[str, Article]:
        """Return the skills by key and by name, since a player holds a skill under either."""
        return {name: each for each in self.book.skills for name in (each.name, each.key)}

    def article(self, part: str, name: str) -> Article:
        if found := book.article_in(getattr(self.book, part), name):
            return found
        raise Http404

    def calculator(self, key: str) -> Calculator:
        if key not in self.pack.calculators:
            raise Http404
        return self.pack.calculators[key]


def public_ids() -> list[str]:
    """Return the ids of the shipped rulesets, and the packs that stand alone."""
    return [*loader.SHIPPED, *packs.standing_alone()]


def public(reference_id: str) -> ReferenceEdition:
    """Return the reference of a shipped ruleset or a pack, or raise a 404."""
    if reference_id not in public_ids():
        raise Http404
    return _public(reference_id, get_language())


@lru_cache(maxsize=16)
def _public(reference_id: str, language: str) -> ReferenceEdition:
    rules = loader.load(reference_id) if reference_id in loader.SHIPPED else None
    pack = packs.pack_for(reference_id) if rules else packs.load(reference_id)
    return ReferenceEdition(pack, rules, book.compiled(pack, rules))


def of_league(league: League, version: int | None = None) -> ReferenceEdition:
    """Return a league's reference, as it is today or as it was at `version`."""
    if version is None:
        return of_document(league, league.rules_document_id)
    return of_document(league, get_object_or_404(league.rules_versions, number=version).document_id)


def of_document(league: League, digest: str) -> ReferenceEdition:
    # The league may have changed edition since. A ruleset of its own goes by the book that it replaced.
    own = rules_in(digest).id
    return _stored(digest, own if own in loader.SHIPPED else league.ruleset, get_language())


@lru_cache(maxsize=16)
def _stored(digest: str, ruleset_id: str, language: str) -> ReferenceEdition:
    pack, rules = packs.pack_for(ruleset_id), rules_in(digest)
    return ReferenceEdition(pack, rules, book.compiled(pack, rules))


def address(league: League, version: int | None = None) -> str:
    """Return the path of a league's reference. Its entries and calculators are below it."""
    return reverse("reference", args=[league.slug] if version is None else [league.slug, version])
