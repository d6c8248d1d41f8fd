"""Lists of teams and of seasons, which may come with the results."""

import re

from import_export.files.cells import cell
from import_export.results.formats.sheet.sections import Section, is_title
from import_export.results.formats.sheet.words import heading
from import_export.results.games import ListedTeam

_SCORING = re.compile(r"(-?\d{1,2}):(-?\d{1,4})")


def teams_in(section: Section) -> list[ListedTeam] | None:
    """Read teams from any table with one team to a row and its coach or race, so also from a league table."""
    subjects = section.subjects
    is_of_games = any(
        (each := heading(text)) and each.subject == "team" and each.side for text in section.headings
    )
    if is_of_games or subjects.count("team") != 1 or not {"coach", "race", "last_name"} & set(subjects):
        return None
    if "td" in subjects and "standing" not in subjects:
        return None
    return [
        ListedTeam(
            " ".join(row["team"].split()),
            row.get("coach") or f"{row.get('first_name', '')} {row.get('last_name', '')}".strip(),
            row.get("race", ""),
            row.get("season", ""),
        )
        for row in _rows(section)
        if row["team"]
    ]


def scorings_in(section: Section) -> dict[str, dict[int, int]] | None:
    """Read the points for each lead in touchdowns, written as "-1:0 0:1 1:3", by each name of a season."""
    if "scorings" not in section.subjects:
        return None
    scorings: dict[str, dict[int, int]] = {}
    for row in _rows(section):
        points = {int(lead): int(points) for lead, points in _SCORING.findall(row["scorings"])}
        if {-1, 0, 1} <= points.keys() <= set(range(-10, 11)):
            scorings |= {
                row[column]: points for column in ("team", "season", "short_name") if row.get(column)
            }
    return scorings


def _rows(section: Section) -> list[dict[str, str]]:
    places = {subject: place for place, subject in reversed(list(enumerate(section.subjects)))}
    return [
        {subject: cell(cells, place) for subject, place in places.items()}
        for _line, cells in section.rows
        if not is_title(cells)
    ]
