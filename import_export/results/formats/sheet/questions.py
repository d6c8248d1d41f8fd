"""The questions about a table's columns, and about its dates."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from import_export.files.cells import cell, column_letters
from import_export.jobs.asking import Asker
from import_export.results.formats.sheet import columns, dates
from import_export.results.formats.sheet.columns import IGNORE, UNCLEAR
from import_export.results.formats.sheet.sections import Section
from import_export.results.formats.sheet.values import is_blank
from import_export.results.games import FileGame
from rulebook.text import _, listing, plain

#: Past this, only the columns that are understood or unclear are asked about.
MOST_COLUMNS_ASKED = 40


@dataclass
class Layouts:
    """Settles what the columns of each table hold."""

    asker: Asker
    #: The caller has no use for these columns, and so must not be held up by them.
    unused: Collection[str] = ()
    #: These are the names of the league's own counters, by their keys.
    counters: Mapping[str, str] = field(default_factory=dict)
    #: Tables that are laid out alike share their questions.
    seen: dict[tuple[str, ...], dict[str, int] | None] = field(default_factory=dict)

    def places(self, section: Section, guessed: list[str], where: str) -> dict[str, int] | None:
        """Return the place of each column that is read, or None while an answer is wanting."""
        is_clear = UNCLEAR not in guessed and not columns.missing(guessed)
        layout = tuple(guessed if is_clear else [*guessed, *section.headings])
        if layout not in self.seen:
            number = str(len(self.seen) + 1) if self.seen else ""
            self.seen[layout] = self._places(section, guessed, where, number)
        return self.seen[layout]

    def _places(self, section: Section, guessed: list[str], where: str, number: str) -> dict[str, int] | None:
        sample, names = section.sample, columns.column_names(self.counters)
        width = max([len(guessed), *(len(cells) for cells in sample if columns.missing(guessed))])
        shown = {
            place: [
                text[:30] + ("…" if len(text) > 30 else "")
                for cells in sample
                if not is_blank(text := cell(cells, place))
            ][:3]
            for place in range(width)
        }
        keys = {
            place: f"column{number}:{column_letters(place)}"
            for place in range(width)
            if cell(guessed, place) or (shown[place] and place < MOST_COLUMNS_ASKED)
            if not columns.is_our_own(section.headings, place)
        }
        memories = {place: f"column {place} under {'|'.join(map(plain, section.headings))}" for place in keys}
        told = {place: self.asker.told(key, memories[place]) for place, key in keys.items()}
        # An answer takes its meaning away from the column that was guessed to have it.
        usual = {place: cell(guessed, place) for place in keys}
        usual = {place: "" if each in told.values() else each for place, each in usual.items()}
        wanting = columns.missing([told[place] or usual[place] for place in keys])
        cause = _missing(section, wanting) if wanting else _("Several columns have this heading's meaning.")
        chosen = {}
        for place, key in keys.items():
            is_open = usual[place] == UNCLEAR or (wanting and not usual[place])
            heading = cell(section.headings, place)[:60]
            label = _("What is in column {letter}{heading}?").format(
                letter=column_letters(place), heading=f" (“{heading}”)" if heading else ""
            )
            held = _("It holds: {cells}.").format(cells=listing(shown[place])) if shown[place] else ""
            chosen[place] = self.asker.ask(
                key, label, names, None if is_open else usual[place] or IGNORE,
                help=f"{cause} {held}".strip() if is_open else held,
                group=_("Columns of {where}").format(where=where), where=where, memory=memories[place],
            )  # fmt: skip
        if None in chosen.values():
            return None
        return self._checked(section, {place: each for place, each in chosen.items() if each}, where)

    def _checked(self, section: Section, chosen: dict[int, str], where: str) -> dict[str, int] | None:
        places: dict[str, int] = {}
        for place, column in chosen.items():
            if column != IGNORE and places.setdefault(column, place) != place:
                message = _("{where}: Columns {first} and {second} cannot both be {column}.")
                first, second = column_letters(places[column]), column_letters(place)
                self.asker.problem(message.format(where=where, first=first, second=second, column=column))
                return None
        if wanting := columns.missing(places):
            self.asker.problem(f"{where}: {_missing(section, wanting)}")
            return None
        left = [cell(section.headings, place)[:60] for place, column in chosen.items() if column == IGNORE]
        if any(left):
            note = _("{where}: These columns are left out: {headings}.")
            self.asker.note(note.format(where=where, headings=listing(filter(None, dict.fromkeys(left)))))
        # As text, a date still tells a rematch from a line that is there twice.
        return {column: at for column, at in places.items() if column == "date" or column not in self.unused}


def settle_dates(asker: Asker, games: list[FileGame]) -> None:
    """Settle the order of day and month for one file's games.

    Another file may have been saved with the other order.
    """
    dated = [game for game in games if not is_blank(game.date_text)]
    orders = dates.possible_orders({game.date_text for game in dated})
    unclear = next((game for game in dated if len(dates.days_meant(game.date_text, orders)) > 1), None)
    answer = _order(asker, unclear, orders) if unclear else None
    for game in dated:
        days = dates.days_meant(game.date_text, orders)
        days = dates.days_meant(game.date_text, {answer}) if answer and len(days) > 1 else days
        if len(days) == 1:
            game.day = days[0]
        elif not days:
            cause = _("date must be a day with its year, such as 2026-03-31, not “{text}”")
            asker.problem(game.about(cause.format(text=game.date_text[:60])))


def _order(asker: Asker, game: FileGame, orders: set[str]) -> str | None:
    cause = _("date must be clear, but “{text}” may be {days}, and no other row settles it")
    days = _(" or ").join(f"{day.day} {day:%B %Y}" for day in dates.days_meant(game.date_text, orders))
    names = {
        dates.DAY_FIRST: _("Day, month, year"),
        dates.MONTH_FIRST: _("Month, day, year"),
        dates.YEAR_FIRST: _("Year, month, day"),
    }
    options = {order: names[order] for order in dates.readings(game.date_text)}
    help = game.about(cause.format(text=game.date_text, days=days))
    return asker.ask(
        "dates",
        _("In which order are the dates written?"),
        options,
        help=help,
        memory=f"dates as {game.date_text}",
    )


def _missing(section: Section, wanting: list[str]) -> str:
    if section.line == 1:
        return _("The first line must name these columns: {columns}.").format(columns=listing(wanting))
    return _("Line {line} must name these columns: {columns}.").format(
        line=section.line, columns=listing(wanting)
    )
