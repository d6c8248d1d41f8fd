"""What a column such as Status says of a game. Many sheets have 0-0 for one that is still to be played."""

import re
from functools import lru_cache

from import_export.jobs.asking import Asker
from import_export.results.formats.sheet.values import status
from import_export.results.formats.sheet.words import CALLED_OFF, GIVEN_UP, TO_COME, words
from import_export.results.games import FileGame
from rulebook.text import _, listing, plain

#: A form holds only so many fields.
MOST_ASKED = 20
#: In a remark, "open" is more often a cup than a game that is still to be played.
_NOT_PLAYED = (TO_COME - {"open"}).union(CALLED_OFF, *GIVEN_UP.values())
_YET = words("yet encore noch aún todavía ennå enda")


def settle(asker: Asker, games: list[FileGame]) -> list[FileGame]:
    """Return the games without those that were called off. One that is not played loses its score."""
    marks_played = any(status(game.status) == "played" for game in games)
    kept, unplayed, void = [], [], []
    for game in games:
        meaning = _meaning(asker, game, marks_played)
        if meaning == "void":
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
    return asker.ask(key, label, options, help=game.about(score), group=group, memory=key)


def _give_up(asker: Asker, game: FileGame, way: str) -> None:
    if game.home.touchdowns == game.away.touchdowns:
        cause = _("the status is “{status}”, but the score does not show which team gave up")
        asker.problem(game.about(cause.format(status=game.status[:40])))
    else:
        setattr(min(game.sides, key=lambda side: side.touchdowns or 0), way, True)


def not_played_remark(game: FileGame, unread: list[str]) -> str:
    """Return any cell that says that a game with a score was not played, as "postponed to May" does."""
    if not game.is_played or game.home.gave_up or game.away.gave_up:
        return ""
    # A game that was put off may have been played since, and then has a real score.
    doubts = CALLED_OFF if game.home.touchdowns or game.away.touchdowns else _NOT_PLAYED
    return next((text for text in unread if not doubts.isdisjoint(_phrases(text[:200]))), "")


@lru_cache(1024)
def _phrases(text: str) -> set[str]:
    """Return the text's runs of up to three words, made plain.

    "Not yet played" has "not played" among them.
    """
    parts = [word for part in re.split(r"\W+", text) if (word := plain(part)) and word not in _YET]
    return {"".join(parts[start : start + size]) for start in range(len(parts)) for size in (1, 2, 3)}


def settle_remarks(asker: Asker, belied: list[tuple[FileGame, str]]) -> None:
    def memory(game: FileGame, remark: str) -> str:
        return (
            f"remark {game.home.team} {game.home.touchdowns}-{game.away.touchdowns} {game.away.team} {remark}"
        )

    cause = _("the score is {home}-{away}, beside “{remark}”")
    cases = {
        memory(game, remark): game.about(
            cause.format(home=game.home.touchdowns, away=game.away.touchdowns, remark=remark[:60])
        )
        for game, remark in belied
    }
    options = {"played": _("Yes: the game was played"), "unplayed": _("No: it was not played")}
    answers = asker.ask_for_all("remarks", _("Does a score count beside such a remark?"), options, cases)
    for game in [game for game, remark in belied if answers[memory(game, remark)] == "unplayed"]:
        for side in game.sides:
            side.touchdowns = side.casualties = None


def note(asker: Asker, games: list[FileGame], what: str) -> None:
    """Add a note to the preview that names these games' lines."""
    if games:
        lines = listing(game.line for game in games[:20]) + ("…" if len(games) > 20 else "")
        asker.note(f"{games[0].source} {lines}: {what}.")
