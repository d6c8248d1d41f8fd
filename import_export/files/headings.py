"""The column that each of a sheet's headings names."""

from collections.abc import Callable, Iterable, Mapping

from rulebook.text import plain

#: This many rows that hold something may stand above the headings.
MOST_TITLES = 50
LONGEST_HEADING = 80

#: This kind of function gives the column that a heading names, if any.
Meaning = Callable[[str], str | None]


def by_aliases(aliases: Mapping[str, Iterable[str]]) -> Meaning:
    """Return a function that finds a heading's column.

    A column goes by its key and its aliases, whatever their case, accents, spaces and punctuation.
    """

    def key(text: str) -> str:
        # "#" is a heading too.
        return plain(text) or text.strip()

    columns = {key(alias): column for column, names in aliases.items() for alias in (column, *names)}
    return lambda heading: columns.get(key(heading))


def places_in(cells: list[str], meaning: Meaning) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, text in enumerate(cells):
        if text and len(text) <= LONGEST_HEADING and (column := meaning(text)):
            places.setdefault(column, []).append(place)
    return places
