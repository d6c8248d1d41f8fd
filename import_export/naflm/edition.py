"""Which edition a dump was played under, and what its names are called in that edition."""

import re
from contextlib import suppress

from import_export.jobs.asking import Asker
from import_export.naflm import tables as rows
from import_export.naflm.tables import Tables
from rulebook import loader
from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.schema.roster import Position, Race, Skill
from rulebook.schema.ruleset import find_position
from rulebook.text import _, plain

_TARGET = re.compile(r"(.+?) ?(?:(\d) ?(?:plus|\+)|(\+\d))$", re.I)


def _editions() -> list[Ruleset]:
    """Return the editions that NAFLM could have.

    Those are all that count in gold, but for our own pack, which is offered first.
    """
    return [book for book in map(loader.load, loader.SHIPPED[1:]) if not book.currency]


def chosen_edition(tables: Tables, asker: Asker) -> Ruleset | None:
    books = [book for book in _editions() if ("pa" in book.characteristics) == tables.has_passing]
    fits = {book.id: _fit(tables, book) for book in books}
    usual = max(fits, key=lambda key: fits[key]) if len(set(fits.values())) > 1 else None
    why = (
        _("The dump's positions and skills fit this one best.")
        if usual
        else _("The dump's positions and skills do not tell these apart.")
    )
    options = {book.id: book.name for book in books}
    answer = asker.ask("edition", _("Which edition does the league play?"), options, usual, help=why)
    return loader.load(answer) if answer else None


def _fit(tables: Tables, book: Ruleset) -> int:
    """Count how many of the dump's positions and skills the book has."""
    profiles = {
        (position.cost, *sorted(position.stats.items()))
        for race in book.races.values()
        for position in race.positions.values()
    }
    names = {plain(skill.name) for skill in book.skills.values()}
    positions = sum(
        (each.cost, *sorted(stats_of(book, each).items())) in profiles for each in tables.game_data_players
    )
    return positions + sum(plain(each.name) in names for each in tables.game_data_skills)


def stats_of(book: Ruleset, position: rows.Position) -> dict[str, int]:
    return {key: min(number, 99) for key in book.characteristics if (number := getattr(position, key)) > 0}


def skill_called(book: Ruleset, name: str) -> tuple[Skill, str] | None:
    """Find a skill and its parameter, which NAFLM writes as in "Loner 4plus" and "Hatred Big Guy"."""
    readings = [(name, name.partition("(")[2].strip(") "))]
    if target := _TARGET.match(name):
        readings.append((target[1], target[3] or f"{target[2]}+"))
    first, _space, rest = name.partition(" ")
    for stem, parameter in [*readings, (first, rest), (name.partition("/")[0], "")]:
        with suppress(RuleError):
            skill = book.skill(stem)
            if skill.parameter or not parameter or stem == name or target:
                return skill, parameter
    return None


def race_called(book: Ruleset, name: str) -> Race | None:
    """Find a race, also by the name that it has in another edition."""
    for spelling in dict.fromkeys([name, name.removesuffix("s"), name.replace("man", "men")]):
        for other in (book, *_editions()):
            with suppress(RuleError):
                found = other.race(spelling)
                return book.races.get(found.key) or book.race(found.name)
    return None


def position_called(book: Ruleset, race: Race, name: str, row: rows.Position | None) -> Position | None:
    """Find a position by its name, or else as the only one with that profile, or the only one whose name ends
    so.
    """
    with suppress(RuleError):
        return find_position(race, name)
    stats, ending = stats_of(book, row) if row else None, plain(name.rpartition(" ")[2]).replace("men", "man")
    alike = [each for each in race.positions.values() if each.stats == stats]
    named = [each for each in race.positions.values() if ending and plain(each.name).endswith(ending)]
    for found in (
        [each for each in alike if row and each.cost == row.cost],
        [each for each in alike if each in named],
        [each for each in named if set(name.lower().split()) <= set(each.name.lower().split())],
    ):
        if len(found) == 1:
            return found[0]
    return None
