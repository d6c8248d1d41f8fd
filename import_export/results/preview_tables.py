"""The changes, as the preview shows them."""

from collections import defaultdict

from django.utils.translation import gettext as _

from import_export.jobs.preview import PreviewTable
from import_export.results.changes import Changes, Row, TableName
from import_export.results.known import KnownMatch
from import_export.results.meetings import Meeting
from import_export.results.places import Places
from rulebook.text import listing

SHOWN_ROWS = 150
#: Of more new games than this, only the first few are listed, to show how they were read.
SHOWN_NEW_GAMES, FIRST_FEW = 40, 5


def counts(changes: Changes, places: Places, members: set[str]) -> dict[str, int]:
    """Count the changes by kind, for the preview."""
    coaches = {team.coach for team in changes.teams.values()}
    coaches.update(coach for row in changes.games for coach in row.coaches.values())
    running = [name for name in changes.seasons_to_finish if places.season(TableName(name))]
    return {
        "new_games": len(changes.new_games),
        "changed_games": len(changes.changed_games),
        "removed_games": len(changes.vanished),
        "results_for_fixtures": len(changes.games) - len(changes.new_games) - len(changes.changed_games),
        "new_fixtures": len(changes.fixtures),
        "byes": len(changes.byes),
        "removed_byes": len(changes.vanished_byes),
        "new_seasons": len({place.season for place in changes.places if not places.season(place)}),
        "new_teams": len(changes.teams),
        "new_coaches": len(coaches - members),
        "entries_with_no_games": len(changes.entries),
        "seasons_that_end": len(running),
        "new_names": len(changes.team_names) + len(changes.season_names),
    }


def tables(changes: Changes, champions: PreviewTable | None) -> list[PreviewTable]:
    """Return the preview's tables of changes."""
    new = [row for row in changes.games if not (row.twin and row.twin.score)]
    are_all_shown = len(new) <= SHOWN_NEW_GAMES
    by_place: defaultdict[TableName, list[Row]] = defaultdict(list)
    for row in new:
        by_place[row.place].append(row)
    found = [
        champions,
        _table(
            _("Changed games"),
            [_("Row"), _("Was"), _("Becomes")],
            [[row.game.line, *_differences(row)] for row in changes.changed_games[:SHOWN_ROWS]],
        ),
        _table(
            _("Removed games"),
            [_("Season"), _("Round"), _("Date"), _("Game")],
            [[each.game.season, _round(each), each.day or "", each] for each in changes.vanished],
        ),
        _table(
            _("New names"),
            [_("Was"), _("Becomes")],
            [list(names) for names in (*changes.season_names.items(), *changes.team_names.items())],
        ),
        _table(
            _("New games") if are_all_shown else _("The first games, as they were read"),
            [_("Row"), _("Date"), _("Table"), _("Game"), _("Casualties")],
            [
                [
                    row.game.line,
                    row.day or "",
                    listing(filter(None, (row.place, _round(row)))),
                    row,
                    _casualties(row),
                ]
                for row in (new if are_all_shown else new[:FIRST_FEW])
            ],
        ),
        _table(
            _("New games, by table"),
            [_("Table"), _("Teams"), _("Games"), _("Touchdowns")],
            [
                [
                    place,
                    len({team for row in rows for team in row.teams}),
                    len(rows),
                    sum(sum(row.score or ()) for row in rows),
                ]
                for place, rows in by_place.items()
                if not are_all_shown
            ],
        ),
    ]
    return [table for table in found if table and table.rows]


def _table(title: str, columns: list[str], rows: list[list[object]]) -> PreviewTable:
    cells = [list(map(str, row)) for row in rows[:SHOWN_ROWS]]
    return PreviewTable(title=title, columns=columns, rows=cells, is_open=True)


def _round(game: Meeting) -> str:
    return _("round {number}").format(number=game.round) if game.round else game.game.round[:40]


def _casualties(game: Meeting) -> str:
    counts = [side.casualties for side in game.game.sides]
    return "" if counts == [None, None] else "{}–{}".format(*(count or 0 for count in counts))


def _differences(row: Row) -> list[str]:
    """Return the game before and after, each with only the details that differ."""
    assert row.twin
    before, after = _details(row.twin), _details(row)
    if row.stage_id != row.twin.stage_id:
        before.append(_("in another table"))
        after.append(str(row.place))
    differing = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    return [
        "; ".join(filter(None, [str(game), *(pair[side] for pair in differing)]))
        for side, game in enumerate((row.twin, row))
    ]


def _details(game: Row | KnownMatch) -> list[str]:
    sides = game.sides
    details = {
        _("casualties {}"): _casualties(game),
        _("coaches {}"): listing(game.coaches.get(team, "") for team in sides),
        _("races {}"): listing(game.races.get(team, "") for team in sides),
        _("values {}"): listing(side.value for side in sides.values() if side.value),
        _("points given {}"): listing(side.bonus for side in sides.values()),
        _("counters {}"): listing(
            f"{key} {count}" for side in sides.values() for key, count in side.counters.items()
        ),
        _("given up by {}"): listing(team for team, side in sides.items() if side.gave_up),
        _("won by {}"): listing(team for team, side in sides.items() if side.won),
    }
    return [
        _round(game),
        str(game.day or ""),
        *(said and text.format(said) for text, said in details.items()),
    ]
