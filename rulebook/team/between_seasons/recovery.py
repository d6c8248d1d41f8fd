"""The rolls between seasons: for injuries and grudges, call-ups, the wish to retire, and sponsors."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from pydantic import Field

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.inputs import Faces, Input, Key
from rulebook.messages import Term, message, term
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team import injuries, sponsors
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _


class RecoveryInput(Input):
    dice: Faces = {}
    recovered: list[Key] | None = Field(
        None, max_length=200, description="The rolls that succeeded, in place of their dice."
    )


@dataclass(frozen=True)
class Ailment:
    """Describes one thing that is rolled for between seasons. A success is always the good outcome."""

    roll: RollRequest
    target: int
    bonus: int
    #: Each completes a message's key, after `recovery_`.
    success_note: str
    failure_note: str
    on_success: list[fx.Effect] = field(default_factory=list)
    on_failure: list[fx.Effect] = field(default_factory=list)


def ailments(rules: Ruleset, team: TeamState, retired: Collection[str]) -> list[Ailment]:
    """Return all that the team must roll for.

    `retired` are the players who sat the season out. Only they can get a characteristic back.
    """
    care = rules.off_season.recovery.apothecary_bonus * any(rules.staff[key].apothecary for key in team.staff)
    found = [each for player in team.roster for each in _of_player(rules, player, care, player.id in retired)]
    target = rules.sponsors.renewal_target if rules.sponsors else 0
    return found + [
        Ailment(
            RollRequest(f"sponsor-{place}", term(deal.name), "D6"), target, team.fans, "renewed",
            "over", on_failure=[fx.Sponsored(sponsor=deal.key, held=False)],
        )
        for place, deal in enumerate(sponsors.held(rules, team), start=1)
    ]  # fmt: skip


def _of_player(rules: Ruleset, player: PlayerState, care: int, has_rested: bool) -> Iterator[Ailment]:
    recovery = rules.off_season.recovery
    cures: list[tuple[str, int, list[fx.Effect]]] = []
    for injury in player.injuries:
        healed: list[fx.Effect] = [fx.Healed(player=player.id, injury=injury)]
        if recovery.leaves_niggle and not injury.niggling:
            healed.append(fx.Injured(player=player.id, injury=injuries.niggling_injury()))
        if injury.niggling or has_rested:
            cures.append((injury.name, care, healed))
    cures += [(trait, 0, [fx.Trait(player=player.id, trait=trait, held=False)]) for trait in player.traits]
    for place, (name, bonus, cure) in enumerate(cures, start=1):
        roll = RollRequest(
            f"{player.id}-{place}", message("labelled", label=player.mention, value=Term(name)), recovery.dice
        )
        gone = "gone_with_niggle" if len(cure) > 1 else "gone"
        yield Ailment(roll, recovery.target, bonus, gone, "stays", cure)
    if recovery.called_up_on and player.skills_learned:
        label = message("roll_call_up", player=player.mention)
        yield Ailment(
            RollRequest(f"{player.id}-call-up", label, recovery.dice),
            recovery.called_up_on + 1, 0, "no_call_up", "called_up",
            on_failure=[fx.Left(player=player.id, reason="quit")],
        )  # fmt: skip
    if (
        (dice := rules.off_season.redraft.retirement_dice)
        and player.seasons > 1
        and not player.wants_to_retire
    ):
        label = message("roll_will_to_play", player=player.mention)
        yield Ailment(
            RollRequest(f"{player.id}-retires", label, dice),
            player.seasons, 0, "holds", "fading",
            on_failure=[fx.Wearied(player=player.id)],
        )  # fmt: skip


def recover(ailing: list[Ailment], given: RecoveryInput, tray: Tray) -> fx.Change:
    """Make the rolls between seasons, and return their change."""
    tray.accept(ailment.roll for ailment in ailing)
    if given.recovered is not None and (
        tray.typed or set(given.recovered) - {ailment.roll.name for ailment in ailing}
    ):
        raise RuleError(
            "impossible_outcome", _("Give the dice, or the names of the rolls that succeeded."), "recovered"
        )
    change = fx.Change(summary=message("rest_and_recovery"))
    for ailment in ailing:
        if given.recovered is None:
            die = tray.total(ailment.roll.name, ailment.roll.dice)
            succeeds = die + ailment.bonus >= ailment.target
            shown = f"{die} + {ailment.bonus}" if ailment.bonus else str(die)
        else:
            succeeds, shown = ailment.roll.name in given.recovered, ""
        change.effects += ailment.on_success if succeeds else ailment.on_failure
        note = message(
            f"recovery_{ailment.success_note if succeeds else ailment.failure_note}", what=ailment.roll.label
        )
        change.notes.append(message("remarked", text=note, remarks=shown) if shown else note)
    change.rolls = tray.record()
    return change
