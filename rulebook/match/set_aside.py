"""An outcome can be named after the server has rolled for it. The report then says so."""

from collections.abc import Iterable

from rulebook.dice import DiceRoller, RollRequest, Rolls
from rulebook.messages import Text, message


def remarks(roller: DiceRoller, scope: str, rolls: Rolls, requests: Iterable[RollRequest]) -> list[Text]:
    """Return a remark for each roll that the server has shown, and that the outcome does not use."""
    return [
        message("roll_set_aside", roll=request.label, faces=" ".join(map(str, faces)))
        for request in requests
        if (faces := roller.rolled.get(f"{scope}/{request.name}")) and request.name not in rolls.by_server
    ]
