"""Which race, position or skill a file's word means. A word that could mean two things means neither."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml

from import_export.teams.formats.sheet.cells import is_blank
from rulebook.schema import Ruleset
from rulebook.schema.roster import Position, Race, Skill
from rulebook.schema.ruleset import skill_name
from rulebook.text import plain

Item = TypeVar("Item", Race, Position, Skill)
_STAR_OR_MERCENARY = re.compile(r"star\s*players?\b|mercenar(y|ies)\b", re.I)
#: These words of a race's name may be left out.
_FILLER = re.compile(
    r"teams?|equip[eo]s?|squadr[ae]|mannschaft|lag|naf|the|of|[dl]|de[lnrsi]?|du|l[aeo]s?|el|di[e]?|dell[ae]|von"
)
#: This is what the number or the gender of a word adds to it, in any of the languages.
_ENDING = re.compile(r"(?<=\w{3})(e[nr]|[aeios])+$")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "o"})


@cache
def _spellings() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("spellings.yaml").read_text(encoding="utf-8"))


@cache
def _english(kind: str) -> dict[str, str]:
    return {_singular(plain(other)): name for name, others in _spellings()[kind].items() for other in others}


@cache
def _english_races() -> dict[str, str]:
    return {
        form: name
        for name, others in _spellings()["races"].items()
        for other in others
        for form in _race_forms(other)
    }


def _race_words(name: str) -> list[str]:
    words = map(plain, re.split(r"[\s\-‐–_'’()/,.]+", name[:100]))
    return [word for word in words if word and not _FILLER.fullmatch(word)]


def _stems(words: Iterable[str]) -> list[str]:
    """Return the words without their endings, and the same for the compound that they would make."""
    words = [re.sub(r"ves$", "f", word) for word in words]
    return ["".join(_ENDING.sub("", word) for word in words), _ENDING.sub("", "".join(words))]


def _race_forms(name: str) -> Iterator[str]:
    """Yield the stems in every order, also as a keyboard or a program without accents writes them."""
    for spelling in {name, name.lower().translate(_UMLAUTS), name.encode("ascii", "ignore").decode()}:
        words = _race_words(spelling)
        # A house rule may give a race a name with too many orders to list.
        for order in permutations(words) if len(words) <= 4 else [tuple(words)]:
            yield from filter(None, _stems(order))


def _singular(word: str) -> str:
    return re.sub(r"men$", "man", re.sub(r"ves$", "f", word)).removesuffix("s")


def spellings_of(item: Item) -> list[str]:
    return [item.name, item.key, *item.aliases]


class Index(Generic[Item]):
    """Finds races, positions or skills by their names and aliases."""

    def __init__(self, items: Mapping[str, Item], translations: str = "") -> None:
        self.items: Mapping[str, Item] = items
        self._english = _english(translations) if translations else {}
        # A name outranks another item's alias.
        self._exact: dict[str, Item] = {plain(a): each for each in items.values() for a in each.aliases}
        self._exact |= {plain(n): each for each in items.values() for n in (each.key, each.name)}
        self._singular: dict[str, Item] = {_singular(name): each for name, each in self._exact.items()}

    def exactly(self, typed: str) -> Item | None:
        return self._exact.get(plain(typed))

    def loosely(self, typed: str) -> Item | None:
        """Find an item, also in the plural, or in another language."""
        word = _singular(plain(typed))
        return self.exactly(typed) or self._singular.get(word) or self.exactly(self._english.get(word, "?"))

    def nearest_first(self, typed: str) -> list[Item]:
        wanted = plain(typed)

        def likeness(item: Item) -> float:
            names = [plain(name) for name in spellings_of(item)]
            return max(SequenceMatcher(None, wanted, n).ratio() + (n in wanted) / 2 for n in names)

        return sorted(self.items.values(), key=likeness, reverse=True)


class Names:
    """Finds the ruleset's race, position or skill that a typed name means."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.races = Index(rules.races)
        self.skills = Index(rules.skills, "skills")
        self.positions = {key: Index(race.positions) for key, race in rules.races.items()}
        self._races_by_form: dict[str, set[str]] = {}
        for race in rules.races.values():
            for form in {form for name in spellings_of(race) for form in _race_forms(name)}:
                self._races_by_form.setdefault(form, set()).add(race.key)
        hired = [each.name for each in [*rules.stars.values(), *rules.inducements.values()]]
        self._hired = {plain(name.partition("(")[0]) for name in [*hired, *_spellings()["hired"]]}
        # A file says the same few words on every row.
        self.position, self.skill, self.is_hired = (
            cache(self._position),
            cache(self._skill),
            cache(self._is_hired),
        )

    def race(self, typed: str) -> Race | None:
        """Find a race. Every word must fit, so that Black Orcs are no Orcs in an edition that lacks them."""
        if found := self.races.exactly(typed):
            return found
        # A table's NaN would pass for the Italian Nani.
        forms = [] if is_blank(typed) else _stems(_race_words(typed))
        for form in forms:
            if keys := self._races_by_form.get(form):
                return self.rules.races[min(keys)] if len(keys) == 1 else None
        english = _english_races()
        return next((self.races.exactly(english[form]) for form in forms if form in english), None)

    def _skill(self, typed: str) -> Skill | None:
        """Find a skill with or without its number, as in "Loner (4+)" and "Mighty Blow +1"."""
        return self.skills.loosely(re.sub(r"[\s+\d*]+$", "", skill_name(typed)))

    def skills_run_together(self, typed: str) -> list[str]:
        """Split a text such as "Block Mighty Blow" into skills, or return none unless every word is part of
        one.
        """
        words, found = typed.split(), []
        while words:
            sizes = range(min(len(words), 5), 0, -1)
            size = next((n for n in sizes if self.skill(" ".join(words[:n]))), 0)
            size = size or int(words[0].startswith("+"))
            if not size:
                return []
            found.append(" ".join(words[:size]))
            words = words[size:]
        return found if len(found) > 1 else []

    def _position(self, race_key: str, typed: str) -> Position | None:
        """Find a position, also by part of its name, or with the race's name added, if only one position
        fits.
        """
        race = self.rules.races[race_key]
        if found := self.positions[race_key].loosely(typed):
            return found
        of_the_race = {word for name in spellings_of(race) for word in _words(name)}
        all_words = _words(typed)
        own_words = {word for word in all_words - of_the_race if self.race(word) is not race}
        for wanted in filter(None, (all_words, own_words)):
            fitting = [
                p for p in race.positions.values() if any(wanted <= _words(n) for n in spellings_of(p))
            ]
            if wanted == {"lineman"} and len(race.linemen) == 1:
                return race.linemen[0]
            if len(fitting) == 1:
                return fitting[0]
        return None

    def races_with(self, positions: Iterable[str]) -> list[Race]:
        typed = set(positions)
        races = [race for race in self.rules.races.values() if not race.banned]
        return [race for race in races if all(self.position(race.key, name) for name in typed)]

    def _is_hired(self, typed: str) -> bool:
        """Return whether the name is of a star or an inducement, as tournament lists have among their
        players.
        """
        name = plain(re.sub(r"^\d+\s*x?\s+|\(.*", "", typed))
        return bool(_STAR_OR_MERCENARY.match(typed) or get_close_matches(name, self._hired, n=1, cutoff=0.85))


def _words(name: str) -> set[str]:
    words = (_singular(plain(word)) for word in re.split(r"[\s_]+", name))
    return {_english("position_words").get(word, word) for word in words if word}
