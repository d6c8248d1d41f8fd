"""The limits on whom a team may play, where coaches arrange their own games."""

from collections.abc import Sequence

from rulebook.errors import RuleError
from rulebook.season.formats import Settings
from rulebook.text import _


def check_game(settings: Settings, names: tuple[str, str], met: Sequence[int], opponent: int) -> None:
    """Refuse a game that one of its two teams may not play.

    `met` are its opponents so far in order, arranged games included.
    """
    team, other = names
    if settings.max_games and len(met) >= settings.max_games:
        message = _("{team} has played or arranged all the games that are allowed: {limit}.")
        raise RuleError("game_limit", message.format(team=team, limit=settings.max_games))
    if settings.max_meetings and met.count(opponent) >= settings.max_meetings:
        message = _("{team} and {other} have played or arranged all the meetings that are allowed: {limit}.")
        raise RuleError("meeting_limit", message.format(team=team, other=other, limit=settings.max_meetings))
    check_not_twice_running(settings, names, met, opponent)
    if settings.varied_opponents and 2 * len({*met, opponent}) <= len(met) + 1:
        message = _("Over half of the games of {team} must have different opponents, so it needs a new one.")
        raise RuleError("too_few_opponents", message.format(team=team))


def check_not_twice_running(
    settings: Settings, names: tuple[str, str], met: Sequence[int], opponent: int
) -> None:
    if settings.not_twice_running and met and met[-1] == opponent:
        message = _("{team} must play someone else before it meets {other} again.")
        raise RuleError("twice_running", message.format(team=names[0], other=names[1]))
