"""Which race, position or skill a file's word means. A word that could mean two things means neither."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

import yaml

from rulebook.schema import Ruleset
from rulebook.schema.roster import Position, Race, Skill
from rulebook.schema.ruleset import skill_name
from rulebook.text import plain

Item = TypeVar("Item", Race, Position, Skill)
_STAR = re.compile(r"star\s*player\b\W*", re.I)
#: What tournament lists call inducements that the rulesets have under another name.
_OTHER_INDUCEMENTS = {"dodgyleaguerep", "wizard", "mascot", "masterchef", "keg", "kegs"}


@cache
def _english(kind: str) -> dict[str, str]:
    listed = yaml.safe_load(Path(__file__).with_name("spellings.yaml").read_text(encoding="utf-8"))[kind]
    return {_singular(plain(other)): name for name, others in listed.items() for other in others}


def _singular(word: str) -> str:
    return re.sub(r"ves$", "f", word).removesuffix("s")


def spellings_of(item: Item) -> list[str]:
    return [item.name, item.key, *item.aliases]


class Index(Generic[Item]):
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
        """Also in the plural, or in another language."""
        word = _singular(plain(typed))
        return self.exactly(typed) or self._singular.get(word) or self.exactly(self._english.get(word, "?"))

    def nearest_first(self, typed: str) -> list[Item]:
        wanted = plain(typed)

        def likeness(item: Item) -> float:
            names = [plain(name) for name in spellings_of(item)]
            return max(SequenceMatcher(None, wanted, n).ratio() + (n in wanted) / 2 for n in names)

        return sorted(self.items.values(), key=likeness, reverse=True)


class Names:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.races = Index(rules.races, "races")
        self.skills = Index(rules.skills, "skills")
        self.positions = {key: Index(race.positions) for key, race in rules.races.items()}
        self._hired = {plain(each.name) for each in [*rules.stars.values(), *rules.inducements.values()]}
        self._hired |= _OTHER_INDUCEMENTS
        # A file says the same few words on every row.
        self.position, self.skill, self.is_hired = (
            cache(self._position),
            cache(self._skill),
            cache(self._is_hired),
        )

    def race(self, typed: str) -> Race | None:
        return self.races.loosely(typed) or self.races.loosely(re.sub(r"(?i)\s+teams?$", "", typed))

    def _skill(self, typed: str) -> Skill | None:
        """With or without its number, as in "Loner (4+)" and "Mighty Blow +1"."""
        return self.skills.loosely(re.sub(r"[\s+\d*]+$", "", skill_name(typed)))

    def skills_run_together(self, typed: str) -> list[str]:
        """The skills of "Block Mighty Blow", or none unless every word is part of one."""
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
        """Also by part of its name, or with the race's name added, if only one position fits."""
        race = self.rules.races[race_key]
        if found := self.positions[race_key].loosely(typed):
            return found
        of_the_race = {word for name in spellings_of(race) for word in _words(name)}
        all_words = _words(typed)
        own_words = {word for word in all_words - of_the_race if self.races.loosely(word) is not race}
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
        """Whether it is a star or an inducement, as tournament lists have among their players."""
        name = plain(re.sub(r"^\d+\s*x?\s+", "", typed))
        return bool(_STAR.match(typed) or get_close_matches(name, self._hired, n=1, cutoff=0.85))


def _words(name: str) -> set[str]:
    words = (_singular(plain(word)) for word in re.split(r"[\s_]+", name))
    return {_english("position_words").get(word, word) for word in words if word}
