"""One row as a game."""

from import_export.results.formats.sheet import values
from import_export.results.formats.sheet.columns import SIDES
from import_export.results.formats.sheet.values import BadCell, is_blank
from import_export.results.formats.sheet.words import (
    AWAY_WORDS,
    COUNTER,
    HOME_WORDS,
    TO_BE_DECIDED,
    TOTALS,
    words,
)
from import_export.results.games import FileGame, Side
from import_export.results.names import team_key
from rulebook.text import _, plain

_CONCEDED, _FORFEITED = words("c conceded concession"), words("f ff forfeit forfeited forfait")
_WON, _LOST = words("w win won"), words("l loss lost")


class NoGame(Exception):
    """The row is a total, a remark, or a game whose teams are not known yet."""


def game_in(source: str, line: int, row: dict[str, str], is_away_first: bool = False) -> FileGame:
    """Read a row as a game, or raise `NoGame` or `BadCell`.

    `row` is by column, and `is_away_first` is about a cell such as 2-1.
    """
    for column, held in row.items():
        if held.startswith(("#", "Err:")):
            values.check_no_error(column, held)
    home, away = _named_sides(row)
    game = FileGame(
        source, line, home, away, row.get("season", ""), row.get("competition", ""),
        row.get("division", ""), row.get("round", ""), date_text=row.get("date", ""),
        status=row.get("status", ""),
    )  # fmt: skip
    if game.season and f"{game.competition}, ".startswith(f"{game.season}, "):
        # As in Torshov's own export, where each table goes by its full title.
        game.competition = game.competition[len(game.season) + 2 :]
    home.touchdowns, away.touchdowns = _both(row, "score", "td", is_away_first, are_required=True)
    home.casualties, away.casualties = _both(row, "casualties", "cas", is_away_first, are_required=False)
    for role, side in zip(SIDES, game.sides, strict=True):
        if text := row.get(column := f"{role}_tv"):
            side.value = values.gold(text, column)
        if text := row.get(column := f"{role}_bonus"):
            side.bonus = values.points(text, column)
    for counter in {column.partition(COUNTER)[2] for column in row} - {""}:
        counts = _both(row, COUNTER + counter, COUNTER + counter, is_away_first, are_required=False)
        for side, count in zip(game.sides, counts, strict=True):
            side.counters |= {} if count is None else {counter: count}
    if not _ENDINGS.isdisjoint(row):
        _read_ending(game, row)
    for column in ("tournament", "play_off"):
        if column in row and values.flag(row[column], column):
            game.apart = column
    if not game.is_played and any(TO_BE_DECIDED.fullmatch(plain(name)) for name in (home.team, away.team)):
        raise NoGame
    return game


def _named_sides(row: dict[str, str]) -> tuple[Side, Side]:
    column = "team" if "home" in row or "pairing" in row else "coach"
    if "pairing" in row and "home" not in row:
        names = values.two_teams(row["pairing"]) or [row["pairing"], ""]
    else:
        names = [row[role if column == "team" else f"{role}_coach"] for role in SIDES]
    if not all(names) or "-" in names:
        is_total = any(
            plain(text.partition(" ")[0]) in TOTALS or plain(text) in TOTALS for text in row.values()
        )
        scores = [row.get(each, "") for each in ("score", "home_td", "away_td")]
        is_unused = not any(names) and all(is_blank(text) or text == "0" for text in scores)
        if is_total or is_unused or all(map(is_blank, scores)):
            raise NoGame
        raise BadCell(_("a team's name is missing") if column == "team" else _("a coach's name is missing"))
    if plain(names[0]) in TOTALS and (plain(names[1]) in TOTALS or names[1].isdecimal()):
        raise NoGame
    home, away = (
        Side(name, row.get(f"{role}_coach", ""), row.get(f"{role}_race", ""))
        for role, name in zip(SIDES, names, strict=True)
    )
    return home, away


def _both(
    row: dict[str, str], together: str, subject: str, is_away_first: bool, are_required: bool
) -> tuple[int | None, int | None]:
    home, away = row.get(f"home_{subject}", ""), row.get(f"away_{subject}", "")
    if is_blank(home) and is_blank(away):
        if is_blank(row.get(together, "")):
            return None, None
        first, second = values.pair(row[together], together)
        return (second, first) if is_away_first else (first, second)
    return (
        None if is_blank(home) and not are_required else values.count(home, f"home_{subject}"),
        None if is_blank(away) and not are_required else values.count(away, f"away_{subject}"),
    )


_WAYS_OUT = ("conceded", "forfeited")
_ENDINGS = {*_WAYS_OUT, *(f"{role}_{each}" for role in SIDES for each in (*_WAYS_OUT, "won", "result"))}


def _read_ending(game: FileGame, row: dict[str, str]) -> None:
    results = [plain(row.get(f"{role}_result", "")) for role in SIDES]
    for role, side, result in zip(SIDES, game.sides, results, strict=True):
        side.conceded, side.forfeited, side.won = (
            values.flag(row.get(f"{role}_{each}", ""), f"{role}_{each}") for each in (*_WAYS_OUT, "won")
        )
        side.conceded |= result in _CONCEDED
        # A dash beside a forfeit says that no one was given the win.
        side.forfeited |= result in _FORFEITED or (row.get(f"{role}_result") == "-" and "f" in results)
    for column in _WAYS_OUT:
        if quitter := _who(game, row.get(column, ""), column):
            setattr(quitter, column, True)
    if game.home.gave_up or game.away.gave_up:
        for side in game.sides:
            side.touchdowns = side.touchdowns or 0
    elif game.is_played:
        for (own, theirs), (mine, other) in ((game.sides, results), (game.sides[::-1], results[::-1])):
            own.won |= mine in _WON and other in _LOST
            if own.won and ((own.touchdowns or 0) < (theirs.touchdowns or 0) or theirs.won):
                raise BadCell(_("{team} is given as the winner, against the score").format(team=own.team))


def _who(game: FileGame, text: str, column: str) -> Side | None:
    if (said := values.truth(text)) is False:
        return None
    for side, marks in ((game.home, HOME_WORDS), (game.away, AWAY_WORDS)):
        if team_key(text) in (team_key(side.team), team_key(side.coach)) or plain(text) in marks:
            return side
    if said and game.home.touchdowns != game.away.touchdowns:
        return min(game.sides, key=lambda side: side.touchdowns or 0)
    raise values.bad(
        _("{column} must name one of the teams, or say home or away, not “{text}”"), column, text
    )
