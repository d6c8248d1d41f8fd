"""A game that is in the files twice, as when a line was pasted again."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from import_export.jobs.asking import Asker
from import_export.results.games import FileGame
from import_export.results.names import team_key
from rulebook.text import _

_MOST_COMPARED = 50
#: They must leave room for the other notes.
MOST_NAMED = 20
#: A game, and the earlier one that it repeats.
Repeat = tuple[FileGame, FileGame]


def found_in(games: Sequence[FileGame], team: Callable[[str], str] = team_key) -> list[Repeat]:
    """`team` gives one name for all of a team's spellings."""
    earlier: defaultdict[Hashable, list[FileGame]] = defaultdict(list)
    repeats = []
    for game in games:
        result = frozenset((team(side.team), side.touchdowns) for side in game.sides)
        alike = earlier[game.season, game.competition, game.division, game.apart, result]
        if first := next(
            (each for each in alike[-_MOST_COMPARED:] if _is_at_the_same_time(each, game)), None
        ):
            repeats.append((game, first))
        alike.append(game)
    return repeats


def _is_at_the_same_time(first: FileGame, second: FileGame) -> bool:
    times = [
        (first.day or first.date_text, second.day or second.date_text),
        (team_key(first.round), team_key(second.round)),
    ]
    if known := [one == other for one, other in times if one and other]:
        return all(known)
    # With nothing to go by, a rematch that ended alike is the likelier, unless it is the very next line.
    return (first.source, first.line + 1, first.home.team) == (second.source, second.line, second.home.team)


def to_leave_out(asker: Asker, repeats: Sequence[Repeat]) -> set[int]:
    """Names each one, and gives the `id` of those that are not to count."""
    if not repeats:
        return set()
    causes = [
        game.about(
            _("{home} – {away} repeats {place} {line}").format(
                home=game.home.team[:60],
                away=game.away.team[:60],
                place=first.source.rpartition(": ")[2].lower()
                if first.source == game.source
                else first.source,
                line=first.line,
            )
        )
        for game, first in repeats
    ]
    options = {"keep": _("Count each row as a game"), "once": _("Count the game once")}
    more = " " + _("There are {count} such rows.").format(count=len(causes))
    answer = asker.ask(
        "repeats", _("What of a game that is there twice?"), options, "keep",
        help=causes[0] + more * (len(causes) > 1), group=_("Games that are there twice"),
    )  # fmt: skip
    ending = _("It is left out.") if answer == "once" else _("Both are counted.")
    asker.preview.notes[:0] = [f"{cause} {ending}" for cause in causes[:MOST_NAMED]]
    return {id(game) for game, _first in repeats} if answer == "once" else set()
