"""Reading a file of results."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass, field

from rulebook.errors import RuleError
from rulebook.season.games import Game, Showing, TeamKey
from rulebook.text import _, listing, plain

REQUIRED = ("home", "away", "home_td", "away_td")
COLUMNS = ("competition", "round", *REQUIRED, "home_cas", "away_cas")
SEPARATORS = ",;\t|"


@dataclass
class Competition:
    name: str
    teams: dict[TeamKey, str] = field(default_factory=dict)
    games: list[Game] = field(default_factory=list)


def read_results(text: str) -> list[Competition]:
    """A row with no score is a game still to be played: its teams get a row in the table."""
    competitions: dict[str, Competition] = {}
    for line, row in _rows(text):
        name = row.get("competition", "")
        competition = competitions.setdefault(name, Competition(name))
        home, away = _key(row["home"]), _key(row["away"])
        if not home or not away:
            raise _fault(line, _("a team's name is missing"))
        if home == away:
            raise _fault(line, _("{team} cannot play itself").format(team=row["home"]))
        competition.teams.setdefault(home, row["home"])
        competition.teams.setdefault(away, row["away"])
        if row["home_td"] or row["away_td"]:
            competition.games.append(Game(_showing(line, row, "home"), _showing(line, row, "away")))
    if not competitions:
        raise RuleError("no_results", _("The file has headings but no games."))
    return list(competitions.values())


def _key(name: str) -> str:
    """Names that differ only in case, spacing or the way that an accent is encoded are one team."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _fault(line: int, cause: str) -> RuleError:
    return RuleError("bad_row", _("Line {line}: {cause}.").format(line=line, cause=cause))


def _showing(line: int, row: dict[str, str], side: str) -> Showing:
    counts = {}
    for column, text in ((f"{side}_td", row[f"{side}_td"]), (f"{side}_cas", row.get(f"{side}_cas") or "0")):
        # Spreadsheets like to write 2 as 2.0.
        digits = text.removesuffix(".0")
        if not digits.isdecimal() or len(digits) > 3:
            raise _fault(
                line,
                _("{column} must be a whole number from 0 to 999, not “{text}”").format(
                    column=column, text=text
                ),
            )
        counts[column] = int(digits)
    return Showing(_key(row[side]), counts[f"{side}_td"], counts[f"{side}_cas"], counts[f"{side}_cas"])


def _rows(text: str) -> list[tuple[int, dict[str, str]]]:
    # Excel may begin with a line that names the separator. It is blanked, so that line numbers hold.
    text = re.sub(r"\Asep=.", "", text)
    first_line = (text.lstrip() or " ").splitlines()[0]
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=max(SEPARATORS, key=first_line.count), skipinitialspace=True
    )
    try:
        lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise _fault(reader.line_num, str(error)) from error
    lines = [(line, cells) for line, cells in lines if any(cells)] or [(1, [])]
    headings = [plain(cell) for cell in lines[0][1]]
    places = {column: headings.index(plain(column)) for column in COLUMNS if plain(column) in headings}
    if missing := [column for column in REQUIRED if column not in places]:
        raise RuleError(
            "missing_columns",
            _("The first line must name these columns: {columns}.").format(columns=listing(missing)),
        )
    for column in places:
        if headings.count(plain(column)) > 1:
            raise _fault(lines[0][0], _("there are two columns called {column}").format(column=column))
    for line, cells in lines[1:]:
        if any(cells[len(headings) :]):
            raise _fault(line, _("it has more cells than there are headings"))
    return [
        (line, {column: cells[place] if place < len(cells) else "" for column, place in places.items()})
        for line, cells in lines[1:]
    ]
