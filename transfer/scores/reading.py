"""From files to games. What is unclear or wrong goes into the preview."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from rulebook.errors import RuleError
from rulebook.text import _, listing, plain
from transfer.grids import Grid, cell, read_grids
from transfer.preview import Preview
from transfer.scores import columns, labels, lists, statuses
from transfer.scores.asking import Asker
from transfer.scores.games import NoGame, SheetGame, game_in
from transfer.scores.names import team_key
from transfer.scores.sections import Section, is_title, sections
from transfer.scores.values import BadCell, two_teams
from transfer.scores.words import OPPONENT
from transfer.sheets.cells import MAX_ROWS
from transfer.uploads import Upload

MAX_TABLES = 5000
MAX_LAYOUTS = 15


@dataclass
class Scores:
    games: list[SheetGame] = field(default_factory=list)
    teams: list[lists.ListedTeam] = field(default_factory=list)
    #: The points for each lead, by season.
    scorings: dict[str, dict[int, int]] = field(default_factory=dict)


@dataclass
class _Table:
    section: Section
    guessed: list[str]

    @property
    def is_of_games(self) -> bool:
        """It names both sides or has a score, whatever else is unclear."""
        subjects = self.section.subjects
        has_sides = max(subjects.count("team"), subjects.count("coach")) > 1
        return not columns.missing(self.guessed) or (has_sides and "standing" not in subjects)


@dataclass
class _Sheet:
    upload: Upload
    grid: Grid
    tables: list[_Table] = field(default_factory=list)
    games: list[SheetGame] = field(default_factory=list)
    #: The lines among the games that hold none.
    left_out: list[int] = field(default_factory=list)

    @property
    def where(self) -> str:
        name = self.grid.name
        return (
            _("{file}, sheet {name}").format(file=self.upload.name, name=name) if name else self.upload.name
        )

    @property
    def source(self) -> str:
        return f"{self.where}: {_('Line') if self.grid.is_text else _('Row')}"


def read_scores(
    files: Sequence[Upload],
    answers: Mapping[str, str],
    preview: Preview,
    unused: Collection[str] = (),
    most_rows: int = MAX_ROWS,
) -> Scores:
    """The games are whole only if the preview is ready. `unused` are columns to pass over."""
    scores, asker = Scores(), Asker(preview, answers, unused)
    sheets = _sheets(files, scores, most_rows)
    has_games = any(table.is_of_games for sheet in sheets for table in sheet.tables)
    for sheet in sheets:
        _read_sheet(asker, sheet, has_games, is_alone=len(sheets) == 1)
        scores.games += sheet.games
    by_file = [(upload, [sheet for sheet in sheets if sheet.upload is upload]) for upload in files]
    for _upload, own in by_file:
        named = [(sheet.grid.name, sheet.games) for sheet in own]
        labels.name_after(asker, "sheets", _("What do the sheets stand for?"), named, "competition")
    named = [(PurePath(each.name).stem, [game for s in own for game in s.games]) for each, own in by_file]
    labels.name_after(asker, "files", _("What do the files stand for?"), named, "nothing")
    for _name, games in named if "date" not in unused else []:
        asker.settle_dates(games)
    if preview.is_ready and not scores.games:
        cause = _("The file has headings but no games.")
        raise RuleError("no_results", f"{listing(each.name for each in files)}: {cause}", "files")
    return scores


def require_clear(preview: Preview) -> None:
    """For a command, which cannot stop to ask."""
    if preview.problems:
        raise RuleError("bad_row", " ".join(preview.first_problem.split()))
    for question in preview.unanswered:
        keys = list(question.options)
        choice = "|".join(keys if len(keys) < 9 else [*keys[:7], "score", "date", "…"])
        advice = _("Add --answer '{key}={choice}'.").format(key=question.key, choice=choice)
        where = question.where and f"{question.where}: "
        code = "missing_columns" if question.where else "unclear"
        raise RuleError(code, " ".join(f"{where}{question.help} {question.label} {advice}".split()))


def _sheets(files: Sequence[Upload], scores: Scores, most_rows: int) -> list[_Sheet]:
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
                table = _Table(section, columns.guess(section.headings, section.sample))
                if not table.is_of_games and (teams := lists.teams_in(section)) is not None:
                    scores.teams += teams
                elif (scorings := lists.scorings_in(section)) is not None:
                    scores.scorings |= scorings
                else:
                    sheets[-1].tables.append(table)
    return sheets


def _read_sheet(asker: Asker, sheet: _Sheet, has_games: bool, is_alone: bool) -> None:
    tables = [table for table in sheet.tables if table.is_of_games]
    # With no games in sight, the longest table is the one to ask about.
    chosen = tables or sorted(sheet.tables, key=lambda table: len(table.section.rows))[-1:]
    if chosen and not is_alone and not (tables and all(not columns.missing(t.guessed) for t in tables)):
        key = f"sheet:{plain(sheet.grid.name or PurePath(sheet.upload.name).stem)}"
        options = {"games": _("Games"), "ignore": _("Something else: leave it out")}
        label = _("{where}: What does it hold?").format(where=sheet.where)
        usual = "games" if tables else "ignore" if has_games else None
        chosen = chosen if asker.ask(key, label, options, usual) == "games" else []
    titles, read = labels.Titles(), set(map(id, chosen))
    for table in sheet.tables:
        if id(table) in read:
            _read_table(asker, sheet, table, titles)
        elif table.section.rows:
            note = _(
                "{source} {line}: The table that starts here is left out, as its headings name no games."
            )
            asker.preview.notes.append(note.format(source=sheet.source, line=table.section.line))
    used = titles.apply(asker)
    if left_out := [line for line in sheet.left_out if line not in used]:
        note = _("{source} {lines}: left out, as there is no game in it.")
        lines = listing(left_out[:20]) + "…" * (len(left_out) > 20)
        asker.preview.notes.append(note.format(source=sheet.source, lines=lines))


def _read_table(asker: Asker, sheet: _Sheet, table: _Table, titles: labels.Titles) -> None:
    section, preview = table.section, asker.preview
    if (places := asker.places(section, table.guessed, sheet.where)) is None:
        return
    if len(asker.layouts) > MAX_LAYOUTS:
        cause = _("its tables are laid out in more than {limit} ways.").format(limit=MAX_LAYOUTS)
        raise sheet.upload.refusal("too_large", cause)
    if (is_away_first := _is_away_first(asker, sheet.source, section, places)) is None:
        return
    for line, cells in section.titles:
        titles.read(line, cells)
    games, belied, left_out, source = [], [], sheet.left_out, sheet.source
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
            if statuses.is_belied(games[-1], cells):
                belied.append(games[-1])
        except NoGame:
            left_out.append(line)
        except BadCell as error:
            if line == section.rows[-1][0] and games and _is_a_sum(cells, places, games):
                left_out.append(line)
            else:
                preview.problems.append(f"{source} {line}: {error}.")
    labels.fill_down(asker, games, places, sheet.where)
    games = statuses.settle(asker, games) if "status" in places else games
    statuses.note(
        asker,
        belied,
        _("0-0 counts as a draw, though a remark says that it was not played. If so, empty the score"),
    )
    sheet.games += _listed_once(asker, section, games)


def _holds_a_game(cells: list[str], places: dict[str, int]) -> bool:
    """A game with no score has one cell, as a title has. A title may have a dash too: "Round 1 - March"."""
    text = cell(cells, places.get("pairing"))
    names = two_teams(text) or []
    return bool(names) and (" v" in text.lower() or not any(map(labels.is_label, names)))


def _is_a_sum(cells: list[str], places: dict[str, int], games: list[SheetGame]) -> bool:
    """A last row of totals that does not say so."""
    total = sum(game.home.touchdowns or 0 for game in games)
    return not cell(cells, places.get("away")) and cell(cells, places.get("home_td")) == str(total)


def _is_away_first(asker: Asker, source: str, section: Section, places: dict[str, int]) -> bool | None:
    """In a cell that holds both sides' figures. None while the answer is wanting."""
    home, away = (places.get(side, places.get(f"{side}_coach", 0)) for side in columns.SIDES)
    line = next((line for line, cells in section.rows if not is_title(cells)), None)
    if places.keys().isdisjoint(("score", "casualties")) or home <= away or line is None:
        return False
    options = {"home": _("The home team's"), "away": _("The away team's")}
    cause = _("the away team stands before the home team, so a score can be read both ways")
    label = _("Whose figure comes first in a score?")
    answer = asker.ask("first", label, options, None, help=f"{source} {line}: {cause}.")
    return None if answer is None else answer == "away"


def _listed_once(asker: Asker, section: Section, games: list[SheetGame]) -> list[SheetGame]:
    """A list of each team's opponents has every game twice."""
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
    answer = asker.ask("twice", _("Is each game listed once for each team?"), options, None, help=help)
    return once if answer == "yes" else games
