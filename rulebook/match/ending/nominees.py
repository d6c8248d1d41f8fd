"""An MVP's nominees are fixed once the server has rolled among them, since the die is then known.

They are kept with the server's rolls, which outlast an undo. Where they do change, the draw has a new
name, and so a die that no one has seen.
"""

from dataclasses import dataclass
from itertools import count

from rulebook.dice import DiceRoller
from rulebook.errors import RuleError
from rulebook.team.state import PlayerState
from rulebook.text import _, listing


@dataclass(frozen=True)
class Draw:
    """Holds the nominees of an MVP award, and the name of its roll."""

    scope: str
    nominees: list[PlayerState]
    #: The server has rolled for this award before, among other nominees.
    is_repeat: bool = False

    def fix(self, roller: DiceRoller) -> None:
        for place, nominee in enumerate(self.nominees, start=1):
            roller.rolled[f"{self.scope}/among/{nominee.id}"] = [place]


def draw_for(roller: DiceRoller, award: str, asked: list[PlayerState], eligible: list[PlayerState]) -> Draw:
    """Return the draw for an MVP award.

    With no one `asked` for, it is among the fixed nominees, or else among everyone.
    """
    players = {player.id: player for player in eligible}
    for turn in count():
        scope = f"{award}/nominees/{turn}"
        if not (fixed := _fixed(roller, scope)):
            break
        if f"{scope}/overruled" in roller.rolled or not players.keys() >= set(fixed):
            continue
        standing = [players[each] for each in fixed]
        if not asked or sorted(player.id for player in asked) == sorted(fixed):
            return Draw(scope, standing, turn > 0)
        if not roller.may_overrule:
            message = _("The server has already rolled among {players}. Only a commissioner can change them.")
            words = message.format(players=listing(f"#{player.number}" for player in standing))
            raise RuleError("already_rolled", words, "nominees")
        roller.rolled[f"{scope}/overruled"] = [1]
    return Draw(scope if asked else award, asked, turn > 0)


def _fixed(roller: DiceRoller, scope: str) -> list[str]:
    prefix = f"{scope}/among/"
    places = {
        key.removeprefix(prefix): place for key, place in roller.rolled.items() if key.startswith(prefix)
    }
    return sorted(places, key=lambda player: places[player])
