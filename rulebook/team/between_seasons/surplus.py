"""What a team may buy with the gold that a redraft's cap would otherwise take from it."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from rulebook.errors import RuleError
from rulebook.inputs import Amount, Input, Quantity
from rulebook.messages import Message, Term, message
from rulebook.team import effects as fx
from rulebook.team.state import TeamState
from rulebook.text import _, gold


class Surplus(Input):
    """Says what gold above a redraft's cap can buy, and at what price."""

    price: Annotated[Amount, Field(gt=0)] = Field(description="Of each cure and each fan.")
    cures: Quantity = Field(0, description="The most that a team may buy.")
    fans: Quantity = Field(0, description="The most that a team may buy.")


def curable(team: TeamState) -> dict[str, tuple[Message, fx.Healed]]:
    """Return each injury that is left after the recovery rolls, by key, with its label and its cure."""
    return {
        f"{player.id}-{place}": (
            message("labelled", label=player.mention, value=Term(injury.name)),
            fx.Healed(player=player.id, injury=injury),
        )
        for player in team.roster
        for place, injury in enumerate(player.injuries, start=1)
    }


def purchases(offer: Surplus | None, excess: int) -> int:
    """Count the cures and fans that the gold above the cap can buy."""
    return min(excess // offer.price, offer.cures + offer.fans) if offer else 0


def spend(
    offer: Surplus | None, excess: int, team: TeamState, kept: Sequence[str], cures: Sequence[str], fans: int
) -> fx.Change:
    """Return the change that buys cures and fans with the gold above the cap."""
    change, known = fx.Change(summary=""), curable(team)
    if (count := len(cures) + fans) == 0:
        return change
    if offer is None or len(cures) > offer.cures or fans > offer.fans:
        wording = _("The gold above the cap buys no more than this. Cures: {cures}. Fans: {fans}.")
        words = wording.format(cures=offer.cures if offer else 0, fans=offer.fans if offer else 0)
        raise RuleError("surplus_limit", words, "cures" if cures else "extra_fans")
    if count * offer.price > excess:
        wording = _("That costs {cost}, and the team has {excess} above the cap.")
        words = wording.format(cost=gold(count * offer.price), excess=gold(excess))
        raise RuleError("not_enough_gold", words, "extra_fans" if fans else "cures")
    for key in cures:
        if key not in known or known[key][1].player not in kept or cures.count(key) > 1:
            raise RuleError("unknown_injury", _("A cure is for one injury of a player who stays."), "cures")
        change.effects.append(known[key][1])
        change.notes.append(message("cured_above_cap", what=known[key][0]))
    if fans:
        change.effects.append(fx.Counted(total="fans", change=fans))
        change.notes.append(message("fans_bought_above_cap", count=fans))
    return change
