"""From files to games. What is unclear or wrong goes into the preview."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from import_export.files.cells import Grid, cell
from import_export.files.spreadsheets import read_grids
from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.results.formats.sheet import columns, lists, statuses
from import_export.results.formats.sheet.questions import Layouts, settle_dates
from import_export.results.formats.sheet.rows import NoGame, game_in
from import_export.results.formats.sheet.sections import Section, is_title, sections
from import_export.results.formats.sheet.titles import (
    Titles,
    ask_about_gaps,
    fill_down,
    is_label,
    name_after,
    take_play_off_rounds,
)
from import_export.results.formats.sheet.values import BadCell, two_teams
from import_export.results.formats.sheet.words import OPPONENT
from import_export.results.games import FileGame, FileResults
from import_export.results.names import team_key
from import_export.results.play_off_rounds import is_play_off
from rulebook.text import _, listing, plain

MAX_TABLES = 5000
MAX_LAYOUTS = 15


@dataclass
class _Table:
    section: Section
    guessed: list[str]

    @property
    def is_of_games(self) -> bool:
        """Return whether the table names both sides or has a score, whatever else is unclear."""
        subjects = self.section.subjects
        has_sides = max(subjects.count("team"), subjects.count("coach")) > 1
        return not columns.missing(self.guessed) or (has_sides and "standing" not in subjects)


@dataclass
class _Sheet:
    upload: Upload
    grid: Grid
    tables: list[_Table] = field(default_factory=list)
    games: list[FileGame] = field(default_factory=list)
    #: These lines stand among the games, but hold none.
    left_out: list[int] = field(default_factory=list)
    #: These are the games that a remark says were not played, each with the remark.
    belied: list[tuple[FileGame, str]] = field(default_factory=list)

    @property
    def where(self) -> str:
        name = self.grid.name
        return (
            _("{file}, sheet {name}").format(file=self.upload.name, name=name) if name else self.upload.name
        )

    @property
    def source(self) -> str:
        return f"{self.where}: {_('Line') if self.grid.is_text else _('Row')}"


def read_sheets(files: Sequence[Upload], layouts: Layouts, scores: FileResults, most_rows: int) -> None:
    """Read the spreadsheets, and add what they hold to `scores`."""
    asker = layouts.asker
    sheets = _sheets(files, layouts, scores, most_rows)
    has_games = any(table.is_of_games for sheet in sheets for table in sheet.tables)
    for sheet in sheets:
        _read_sheet(layouts, sheet, has_games, is_alone=len(sheets) == 1)
        scores.games += sheet.games
    statuses.settle_remarks(asker, [each for sheet in sheets for each in sheet.belied])
    by_file = [(upload, [sheet for sheet in sheets if sheet.upload is upload]) for upload in files]
    for _upload, own in by_file:
        named = [(sheet.grid.name, sheet.games) for sheet in own]
        name_after(asker, "sheets", _("What do the sheets stand for?"), named)
    named = [(PurePath(each.name).stem, [game for s in own for game in s.games]) for each, own in by_file]
    name_after(asker, "files", _("What do the files stand for?"), named)
    for _name, games in named if "date" not in layouts.unused else []:
        settle_dates(asker, games)


def _sheets(files: Sequence[Upload], layouts: Layouts, scores: FileResults, most_rows: int) -> list[_Sheet]:
    sheets: list[_Sheet] = []
    rows = tables = 0
    for upload in files:
        for grid in read_grids(upload, most_rows):
            found = sections(grid)
            rows, tables = rows + len(grid.rows), tables + len(found)
            if rows > most_rows or tables > MAX_TABLES:
                cause = _("the files have more than {rows:,} rows or {tables:,} tables in all.")
                raise upload.refusal("too_large", cause.format(rows=most_rows, tables=MAX_TABLES))
            sheets.append(_Sheet(upload, grid))
            for section in found:
                table = _Table(section, columns.guess(section.headings, section.sample, layouts.counters))
                if not table.is_of_games and (teams := lists.teams_in(section)) is not None:
                    scores.teams += teams
                elif (scorings := lists.scorings_in(section)) is not None:
                    scores.scorings |= scorings
                else:
                    sheets[-1].tables.append(table)
    return sheets


def _read_sheet(layouts: Layouts, sheet: _Sheet, has_games: bool, is_alone: bool) -> None:
    asker, tables = layouts.asker, [table for table in sheet.tables if table.is_of_games]
    # With no games in sight, the longest table is the one to ask about.
    chosen = tables or sorted(sheet.tables, key=lambda table: len(table.section.rows))[-1:]
    is_plain = tables and not sheet.grid.is_hidden and not any(columns.missing(t.guessed) for t in tables)
    if chosen and not is_alone and not is_plain:
        key = f"sheet:{plain(sheet.grid.name or PurePath(sheet.upload.name).stem)}"
        options = {"games": _("Games"), "ignore": _("Something else: leave it out")}
        label = _("{where}: What does it hold?").format(where=sheet.where)
        usual = "games" if tables else "ignore" if has_games else None
        if tables and sheet.grid.is_hidden:
            options = {"games": _("Games that count"), "ignore": _("Leave it out")}
            label, usual = _("{where} is hidden. What does it hold?").format(where=sheet.where), None
        chosen = chosen if asker.ask(key, label, options, usual, memory=key) == "games" else []
    titles, read = Titles(), set(map(id, chosen))
    for table in sheet.tables:
        if id(table) in read:
            _read_table(layouts, sheet, table, titles)
        elif table.section.rows:
            note = _(
                "{source} {line}: The table that starts here is left out, as its headings name no games."
            )
            asker.note(note.format(source=sheet.source, line=table.section.line))
    used = titles.apply(asker)
    if left_out := [line for line in sheet.left_out if line not in used]:
        note = _("{source} {lines}: left out, as there is no game in it.")
        lines = listing(left_out[:20]) + ("…" if len(left_out) > 20 else "")
        asker.note(note.format(source=sheet.source, lines=lines))


def _read_table(layouts: Layouts, sheet: _Sheet, table: _Table, titles: Titles) -> None:
    section, asker = table.section, layouts.asker
    if (places := layouts.places(section, table.guessed, sheet.where)) is None:
        return
    if len(layouts.seen) > MAX_LAYOUTS:
        cause = _("its tables are laid out in more than {limit} ways.").format(limit=MAX_LAYOUTS)
        raise sheet.upload.refusal("too_large", cause)
    if (is_away_first := _is_away_first(asker, sheet.source, section, places)) is None:
        return
    for line, cells in section.titles:
        titles.read(line, cells)
    games, left_out, source = [], sheet.left_out, sheet.source
    labelled: list[tuple[FileGame, str]] = []
    width = max(len(section.headings), max(places.values()) + 1)
    may_shift = sheet.grid.is_ragged and bool(section.headings)
    for line, cells in section.rows:
        if cells == section.headings:
            continue
        if is_title(cells) and not _holds_a_game(cells, places):
            left_out += [] if titles.read(line, cells) else [line]
            continue
        try:
            if may_shift and len(cells) > width:
                raise BadCell(_("it has more cells than there are headings"))
            row = {column: cell(cells, at) for column, at in places.items()}
            games.append(game_in(source, line, row, is_away_first))
            titles.label(games[-1])
            unread = [text for at, text in enumerate(cells) if text and at not in places.values()]
            games[-1].other_numbers = " ".join(filter(str.isdecimal, unread))[:60]
            labelled += [(games[-1], text) for text in unread if not text.isdecimal() and is_play_off(text)]
            remarks = [*unread, titles.remark, row.get("date", ""), row.get("round", "")]
            if remark := statuses.not_played_remark(games[-1], remarks):
                sheet.belied.append((games[-1], remark))
        except NoGame:
            left_out.append(line)
        except BadCell as error:
            if line == section.rows[-1][0] and games and _is_a_sum(cells, places, games):
                left_out.append(line)
            else:
                asker.problem(f"{source} {line}: {error}.")
    fill_down(asker, games, places.keys() - layouts.unused, sheet.where)
    take_play_off_rounds(games, labelled)
    if asker.told("blanks") != "blank":
        ask_about_gaps(asker, games)
    games = statuses.settle(asker, games) if "status" in places else games
    sheet.games += _listed_once(asker, section, games)


def _holds_a_game(cells: list[str], places: dict[str, int]) -> bool:
    """Return whether a row with one cell is a game.

    A game with no score has one cell, as a title has. A title may have a dash too: "Round 1 - March".
    """
    text = cell(cells, places.get("pairing"))
    names = two_teams(text) or []
    return bool(names) and (" v" in text.lower() or not any(map(is_label, names)))


def _is_a_sum(cells: list[str], places: dict[str, int], games: list[FileGame]) -> bool:
    """Return whether this is a last row of totals that does not say so."""
    total = sum(game.home.touchdowns or 0 for game in games)
    return not cell(cells, places.get("away")) and cell(cells, places.get("home_td")) == str(total)


def _is_away_first(asker: Asker, source: str, section: Section, places: dict[str, int]) -> bool | None:
    """Return whether the away side comes first in a cell with both sides' figures, or None while the answer
    is wanting.
    """
    home, away = (places.get(side, places.get(f"{side}_coach", 0)) for side in columns.SIDES)
    line = next((line for line, cells in section.rows if not is_title(cells)), None)
    if places.keys().isdisjoint(("score", "casualties")) or home <= away or line is None:
        return False
    options = {"home": _("The home team's"), "away": _("The away team's")}
    cause = _("the away team stands before the home team, so a score can be read both ways")
    label = _("Whose figure comes first in a score?")
    answer = asker.ask(
        "first", label, options, help=f"{source} {line}: {cause}.", memory=f"first under {section.headings}"
    )
    return None if answer is None else answer == "away"


def _listed_once(asker: Asker, section: Section, games: list[FileGame]) -> list[FileGame]:
    """Drop the second copy of each game from a list of each team's opponents, if the uploader agrees."""
    if not games or not any(plain(text).startswith(tuple(OPPONENT)) for text in section.headings):
        return games
    waiting: Counter[tuple[object, ...]] = Counter()
    once = []
    for game in games:
        when = (game.season, game.competition, game.round, game.date_text)
        own, theirs = ((team_key(side.team), side.touchdowns) for side in game.sides)
        if waiting[when, theirs, own]:
            waiting[when, theirs, own] -= 1
        else:
            waiting[when, own, theirs] += 1
            once.append(game)
    if 2 * waiting.total() >= len(games):
        return games
    options = {"yes": _("Yes: count it once"), "no": _("No: each row is a game")}
    help = games[0].about(_("from here on, most rows have another with the teams the other way round"))
    answer = asker.ask(
        "twice",
        _("Is each game listed once for each team?"),
        options,
        help=help,
        memory=f"twice under {section.headings}",
    )
    return once if answer == "yes" else games
