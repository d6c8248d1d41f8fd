"""A challenge ladder. Its order is worked out from the challenges, so a corrected one moves the rest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rulebook.errors import RuleError
from rulebook.season.formats import Settings
from rulebook.text import _, ngettext


@dataclass(frozen=True)
class Challenge:
    challenger: int
    defender: int
    #: This is the challenger's outcome, or empty until the challenge has been played.
    outcome: str = ""


def order(settings: Settings, start: Sequence[int], challenges: Iterable[Challenge]) -> list[int]:
    """Return the ladder's teams from the top. `challenges` are in the order of play."""
    rungs = list(start)
    for each in challenges:
        low, high = rungs.index(each.challenger), rungs.index(each.defender)
        if each.outcome != "win" or low < high:
            continue
        if settings.winner_swaps:
            rungs[low], rungs[high] = rungs[high], rungs[low]
        else:
            rungs.insert(high, rungs.pop(low))
    return rungs


def check_challenge(
    settings: Settings,
    rungs: Sequence[int],
    names: Mapping[int, str],
    earlier: Sequence[Challenge],
    new: Challenge,
    is_newcomer: bool,
) -> None:
    """Refuse a challenge that the ladder does not allow.

    `rungs` has only the teams that are still on the ladder.
    """
    words = {"team": names[new.challenger], "other": names[new.defender]}
    for team in (new.challenger, new.defender):
        if any(team in (each.challenger, each.defender) and not each.outcome for each in earlier):
            message = _("{team} has a challenge to play first.")
            raise RuleError("challenge_open", message.format(team=names[team]))
    climb = rungs.index(new.challenger) - rungs.index(new.defender)
    if climb < 0:
        raise RuleError("not_above", _("{other} is not above {team} on the ladder.").format(**words))
    own = [each for each in earlier if each.challenger == new.challenger]
    is_free = settings.free_first_challenge and is_newcomer and not own
    if settings.reach and climb > settings.reach and not is_free:
        message = ngettext(
            "{other} is {climb} place above {team}, and a challenge reaches {reach}.",
            "{other} is {climb} places above {team}, and a challenge reaches {reach}.",
            climb,
        )
        raise RuleError("out_of_reach", message.format(climb=climb, reach=settings.reach, **words))
    games = [each for each in earlier if new.challenger in (each.challenger, each.defender)]
    if settings.no_rematch_after_loss and games[-1:] == [Challenge(new.challenger, new.defender, "loss")]:
        message = _("{team} lost its challenge to {other}, and must play someone else first.")
        raise RuleError("twice_running", message.format(**words))
