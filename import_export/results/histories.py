"""Reading histories: files of dated games between coaches, for testing the rating systems."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from import_export.files.uploads import from_path
from import_export.jobs.asking import Asker
from import_export.jobs.command_line import require_clear
from import_export.results.formats.reading import read_results
from import_export.results.formats.sheet import dates
from import_export.results.games import FileGame, Side
from import_export.results.names import name_key
from rulebook.errors import RuleError
from rulebook.ratings.system import Contender, Pairing, Result
from rulebook.text import _

#: This limit is for one file. A history may cover far more than one league.
MAX_ROWS = 500_000

_key = lru_cache(16_384)(name_key)


def read_history(paths: Sequence[Path], asker: Asker | None = None) -> list[tuple[Pairing, Result]]:
    """Return the games of all the files by date.

    Within a day they keep the order in which they were given.
    """
    asker = asker or Asker()
    games = [game for path in paths for game in _read_file(path, asker)]
    coaches: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
    for competition, pairing, _result in games:
        coaches[competition].update((pairing.home.coach, pairing.away.coach))
    history = [(pairing._replace(field=len(coaches[name])), result) for name, pairing, result in games]
    return sorted(history, key=lambda game: game[0].day)


def day_of(text: str) -> int | None:
    """Return the ordinal of a date, if the text can be read as one only. A time of day is ignored."""
    days = set(dates.readings(text).values())
    return days.pop().toordinal() if len(days) == 1 else None


def _read_file(path: Path, asker: Asker) -> list[tuple[Hashable, Pairing, Result]]:
    upload = replace(from_path(path), name=str(path))
    # Files may be laid out in different ways, so each is asked about afresh.
    own = Asker(asker.answers)
    games = read_results([upload], own, ("home_bonus", "away_bonus"), MAX_ROWS).games
    require_clear(own.preview)
    asker.asked |= own.asked
    # A row with no score is a game still to be played, and a forfeit says nothing of a coach's strength.
    played = [game for game in games if game.is_played and not (game.home.forfeited or game.away.forfeited)]
    if not played:
        raise RuleError("no_results", f"{path}: " + _("The file has headings but no games."))
    has_coaches = any(game.home.coach or game.away.coach for game in played)
    return [
        ((_key(game.season), _key(game.competition)), _pairing(game, has_coaches), _result(game))
        for game in played
    ]


def _pairing(game: FileGame, has_coaches: bool) -> Pairing:
    if game.day is None:
        raise RuleError("bad_row", game.about(_("date must be given, such as 2026-03-31")))
    if has_coaches and not (game.home.coach and game.away.coach):
        raise RuleError("bad_row", game.about(_("a coach's name is missing")))
    return Pairing(_contender(game.home), _contender(game.away), game.day.toordinal())


def _contender(side: Side) -> Contender:
    return Contender(_key(side.coach or side.team), _key(side.race), value=side.value)


def _result(game: FileGame) -> Result:
    home, away = game.home.touchdowns or 0, game.away.touchdowns or 0
    lead = game.away.conceded - game.home.conceded or home - away
    return Result(
        1.0 if lead > 0 else 0.0 if lead else 0.5, home, away, game.home.casualties, game.away.casualties
    )
