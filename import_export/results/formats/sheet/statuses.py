"""What a column such as Status says of a game. Many sheets have 0-0 for one that is still to be played."""

from import_export.jobs.asking import Asker
from import_export.results.formats.sheet.values import status
from import_export.results.formats.sheet.words import BYES, CALLED_OFF, TO_COME
from import_export.results.games import FileGame
from rulebook.text import _, listing, plain

#: A form holds only so many fields.
MOST_ASKED = 20
_NOT_PLAYED = CALLED_OFF | TO_COME


def settle(asker: Asker, games: list[FileGame]) -> list[FileGame]:
    """Gives the games without those that were called off. One that is not played loses its score."""
    marks_played = any(status(game.status) == "played" for game in games)
    kept, unplayed, void = [], [], []
    for game in games:
        meaning = _meaning(asker, game, marks_played)
        is_bye = meaning == "unplayed" and BYES & {plain(side.team) for side in game.sides}
        if meaning == "void" or is_bye:
            void.append(game)
            continue
        kept.append(game)
        if meaning == "unplayed" and game.is_played:
            unplayed.append(game)
            for side in game.sides:
                side.touchdowns = side.casualties = None
        elif meaning in ("conceded", "forfeited"):
            _give_up(asker, game, meaning)
    note(asker, unplayed, _("not played, by the status, so the score is not counted"))
    note(asker, void, _("left out, as by the status there is no such game"))
    return kept


def _meaning(asker: Asker, game: FileGame, marks_played: bool) -> str | None:
    said, has_points = status(game.status), any(side.touchdowns for side in game.sides)
    if game.home.gave_up or game.away.gave_up:
        return "played"
    if not game.is_played:
        return said
    if not plain(game.status) and not said:
        # Where the played games are marked, an unmarked 0-0 may be waiting for its score.
        return _ask(asker, game) if marks_played and not has_points else "played"
    # A game that was put off may have been played since.
    return _ask(asker, game) if not said or (said == "unplayed" and has_points) else said


def _ask(asker: Asker, game: FileGame) -> str | None:
    key, group = f"status:{plain(game.status)[:40] or 'blank'}", _("Statuses")
    asked = [each.key for each in asker.preview.questions if each.group == group]
    if key not in asked and len(asked) >= MOST_ASKED:
        asker.problem(game.about(_("the column of statuses has too many that are not known")))
        return None
    label = (
        _("Does the score count where the status is “{status}”?").format(status=game.status[:40])
        if plain(game.status)
        else _("Does 0-0 count where there is no status?")
    )
    options = {"played": _("Yes: the game was played"), "unplayed": _("No: it was not played")}
    score = _("the score is {home}-{away}").format(home=game.home.touchdowns, away=game.away.touchdowns)
    return asker.ask(key, label, options, None, help=game.about(score), group=group)


def _give_up(asker: Asker, game: FileGame, way: str) -> None:
    if game.home.touchdowns == game.away.touchdowns:
        cause = _("the status is “{status}”, but the score does not show which team gave up")
        asker.problem(game.about(cause.format(status=game.status[:40])))
    else:
        setattr(min(game.sides, key=lambda side: side.touchdowns or 0), way, True)


def is_belied(game: FileGame, cells: list[str]) -> bool:
    """A 0-0 beside a remark such as "postponed", in a column that is not read."""
    is_goalless = game.home.touchdowns == game.away.touchdowns == 0
    return is_goalless and not game.status and not _NOT_PLAYED.isdisjoint(map(plain, cells))


def note(asker: Asker, games: list[FileGame], what: str) -> None:
    if games:
        lines = listing(game.line for game in games[:20]) + "…" * (len(games) > 20)
        asker.note(f"{games[0].source} {lines}: {what}.")
