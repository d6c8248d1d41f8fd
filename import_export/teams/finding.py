"""The teams of some files, with the questions about their sheets, columns and names."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from import_export.files.uploads import Upload
from import_export.teams.fitting import marks
from import_export.teams.fitting.building import LONGEST_NAME, short
from import_export.teams.fitting.unknown_names import LEAVE_OUT, NameFinder
from import_export.teams.formats.reading import read_teams
from import_export.teams.formats.sheet.cells import parts
from import_export.teams.formats.sheet.columns import OF_A_PLAYER, OF_A_TEAM, meaning
from import_export.teams.formats.written import FoundTeams, UnknownColumn, WrittenTeam
from rulebook.messages import message
from rulebook.schema.references import STAFF
from rulebook.text import _, listing, plain

MOST_UNKNOWN_COLUMNS = 30
#: Without one of these columns, a team would come in with less than it has.
_WEIGHTY = {*STAFF, "treasury", "fans", "skills", "injuries", "niggling", "misses_next_game", "spp"}


def find_teams(
    files: list[Upload], finder: NameFinder, asks_name: bool = True
) -> list[tuple[str, WrittenTeam]]:
    """Return each team with a name of its own, which is the same when the files are read again."""
    found = read_teams(files)
    unhidden = [name for name in found.hidden_sheets if _is_wanted(finder, name)]
    if unhidden:
        found = read_teams(files, {}, unhidden)
    if columns := _explained(finder, found):
        found = read_teams(files, columns, unhidden)
    preview = finder.asker.preview
    preview.problems += found.problems
    preview.notes += found.notes
    if found.unknown_columns:
        headings = dict.fromkeys(each.heading[:60] for each in found.unknown_columns)
        note = _("These columns were left out: {headings}.")
        preview.notes.append(note.format(headings=listing(list(headings)[:MOST_UNKNOWN_COLUMNS])))
    return list(_named(found, finder, asks_name))


def _is_wanted(finder: NameFinder, sheet: str) -> bool:
    label = _("The sheet {sheet} is hidden. What does it hold?").format(sheet=sheet)
    options = {"teams": _("Teams that count"), LEAVE_OUT: _("Leave it out")}
    return finder.asker.ask(f"sheet:{plain(sheet)}", label, options) == "teams"


def _explained(finder: NameFinder, found_teams: FoundTeams) -> dict[str, str]:
    """Ask what each unknown column holds, and return the answers by its plain heading."""
    known = [*OF_A_PLAYER, *OF_A_TEAM]
    options = {LEAVE_OUT: _("Leave it out"), **{key: key.replace("_", " ").capitalize() for key in known}}
    doubtful = [each for each in found_teams.unknown_columns if _may_matter(finder, each)]
    headings = {plain(each.heading): each.heading for each in [*doubtful, *found_teams.unknown_columns]}
    waiting, explained = {plain(each.heading) for each in doubtful}, {}
    for key, heading in list(headings.items())[:MOST_UNKNOWN_COLUMNS]:
        label = _("What is in the column “{heading}”?").format(heading=heading[:60])
        usual = None if key in waiting else LEAVE_OUT
        answer = finder.asker.ask(f"column:{key[:60]}", label, options, usual, group=_("Columns"))
        if answer and answer != LEAVE_OUT:
            explained[key] = answer
    return explained


def _may_matter(finder: NameFinder, column: UnknownColumn) -> bool:
    """Return whether a column lists skills or injuries, or has a heading like that of one that the table
    lacks.
    """
    lacking = _WEIGHTY - {key.partition("_")[0] for key in column.beside} - column.beside
    words = re.split(r"[\s_()/]+", column.heading[:80])
    if lacking & set(map(meaning, words)) or get_close_matches(plain(column.heading[:80]), lacking, 1, 0.8):
        return True
    items = [item for cell in column.sample for item in parts(cell[:200])]
    # One letter, such as the N of a column of yes and no, is too little to be taken for an injury.
    marked = [
        item
        for item in items
        if len(item) > 1
        and (finder.names.skill(item) or marks.stat_change(item) or marks.read_injury(finder.rules, item))
    ]
    return 2 * len(marked) > len(items)


def _named(found_teams: FoundTeams, finder: NameFinder, asks_name: bool) -> Iterator[tuple[str, WrittenTeam]]:
    namesakes: dict[str, list[WrittenTeam]] = {}
    taken = {short(each.name).casefold() for each in found_teams.teams}
    for written in found_teams.teams:
        name = short(written.name or written.stand_in_name) or _("Imported team")
        if asks_name and not short(written.name) and len(found_teams.teams) == 1:
            label, help = _("What is the team called?"), _("The file does not say.")
            name = short(finder.asker.ask("name", label, {}, name, help=help) or "") or name
        earlier = namesakes.setdefault(name.casefold(), [])
        if any((each.coach, each.players) == (written.coach, written.players) for each in earlier[:5]):
            finder.asker.preview.notes.append(
                _("{team} is in the files twice, and comes in once.").format(team=name)
            )
            continue
        earlier.append(written)
        if len(earlier) > 1:
            shared, number = name, len(earlier)
            while (name := f"{shared[: LONGEST_NAME - 7]} ({number})").casefold() in taken:
                number += 1
            written.notes.append(message("file_team_renamed", source=written.source, team=shared, name=name))
        taken.add(name.casefold())
        yield name, written
