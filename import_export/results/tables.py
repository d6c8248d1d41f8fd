"""The tables that a file of results gives, with no database."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.jobs.command_line import require_clear
from import_export.results import merging, play_offs, repeats
from import_export.results.formats.reading import read_results
from import_export.results.games import FileGame, Side
from import_export.results.meetings import Meeting
from import_export.results.names import label_key, team_key
from rulebook.schema.standings import Table
from rulebook.season.games import NO_ONE, SideResult, TableGame, TeamKey
from rulebook.season.rows import Figures, Row
from rulebook.season.table import standings
from rulebook.text import _, listing

_UNUSED = ("date", "home_tv", "away_tv")


def read_tables(files: list[Upload], asker: Asker, rules: Table) -> dict[str, list[Row]]:
    """Return each table by its name. A row with no score is still to be played, but enters its teams."""
    found = read_results(files, asker, _UNUSED)
    require_clear(asker.preview)
    names = _names(found.games, asker)
    rows = [
        Meeting(game, names[team_key(game.home.team)], names[team_key(game.away.team)])
        for game in found.games
    ]
    for row in rows:
        if row.home == row.away:
            asker.problem(row.game.about(_("{team} cannot play itself").format(team=row.home[:60])))
    left_out = repeats.to_leave_out(rows, asker)
    require_clear(asker.preview)
    rows += [Meeting(bye, names.get(team_key(bye.home.team), bye.home.team), NO_ONE) for bye in found.byes]
    tables: defaultdict[str, list[Meeting]] = defaultdict(list)
    for row in rows:
        if row not in left_out:
            tables[label_key(_title(row.game))].append(row)
    for own in tables.values():
        if own[0].game.apart == "play_off":
            own[:] = [row for row in own if row.away != NO_ONE]
            play_offs.settle_winners(own, asker)
    require_clear(asker.preview)
    return {
        Counter(_title(row.game) for row in own).most_common(1)[0][0]: table_of(
            own, rules, own[0].game.apart == "play_off"
        )
        for own in tables.values()
    }


def _title(game: FileGame) -> str:
    return listing(filter(None, game.table_names))


def _names(games: list[FileGame], asker: Asker) -> dict[str, str]:
    """Return the team of each name's key. Two names matter to each other only if they share a table."""
    spellings = merging.commonest_spellings(side.team for game in games for side in game.sides)
    rows = [
        Meeting(game, spellings[team_key(game.home.team)], spellings[team_key(game.away.team)])
        for game in games
    ]
    teams, evidence = list(spellings.values()), merging.Evidence(rows)
    merged = merging.ask(asker, teams, teams, evidence.alike([], teams, evidence.share_a_table), {})
    return {key: merged.get(name, name) for key, name in spellings.items()}


def table_of(rows: Sequence[Meeting], rules: Table, is_play_off: bool) -> list[Row]:
    """Return one table. Play-offs go by how far each team came."""
    places = play_offs.deciding_places(rows) if is_play_off else {}
    teams: dict[TeamKey, str] = {team: team for row in rows for team in row.sides if team != NO_ONE}
    bonuses: Counter[str] = Counter()
    for row in rows:
        bonuses.update({team: side.bonus for team, side in row.sides.items()})
    figures = {team: Figures() for team in teams}
    for team in teams.values():
        figures[team].awards.add_unless_zero(_("in the file"), bonuses[team])
    table = standings(rules, teams, [_game(row, places.get(row)) for row in rows if row.score], figures)
    if is_play_off and (cup := play_offs.knock_out(rows)):
        bracket = cup.resolved()
        merit = {team: bracket.standing(seed) for seed, team in enumerate(cup.teams, start=1)}
        table.sort(key=lambda row: -merit[row.name])
        for line in table:
            line.rank, line.placed_by = 1 + sum(each > merit[line.name] for each in merit.values()), None
    return table


def _game(row: Meeting, decides_place: int | None) -> TableGame:
    home, away = row.game.sides
    return TableGame(
        _showing(row.home, home, away),
        _showing(row.away, away, home),
        is_forfeit=home.forfeited or away.forfeited,
        decides_place=decides_place,
    )


def _showing(team: str, own: Side, theirs: Side) -> SideResult:
    outcome = None
    if own.gave_up or theirs.gave_up:
        outcome = "loss" if own.gave_up else "win"
    elif (own.won or theirs.won) and own.touchdowns == theirs.touchdowns:
        outcome = "win" if own.won else "loss"
    casualties = own.casualties or 0
    return SideResult(team, own.touchdowns or 0, casualties, casualties, outcome, counts=own.counters)
