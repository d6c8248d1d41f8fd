"""A team between seasons: the season's end, prizes, and recovery from injuries."""

from collections.abc import Collection
from dataclasses import dataclass

from pydantic import Field

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.inputs import Faces, Input, Key
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team.state import TeamState
from rulebook.text import _, gold


class RecoveryInput(Input):
    dice: Faces = {}
    recovered: list[Key] | None = Field(
        None, max_length=200, description="The rolls that succeeded, in place of their dice."
    )


@dataclass(frozen=True)
class Ailment:
    roll: RollRequest
    bonus: int
    cure: fx.Effect


def end_season(team: TeamState, season: str, heals: bool) -> fx.Change:
    notes = [_("{player} is back from retirement").format(player=p.label) for p in team.roster if p.retired]
    notes += [
        _("{player} no longer misses a game").format(player=p.label)
        for p in team.roster
        if heals and p.misses_next_game
    ]
    effects: list[fx.Effect] = [fx.SeasonEnded(heals=heals)]
    if team.trophies:
        notes.append(_("The trophy and what came with it are handed back"))
        effects.append(fx.Counted(total="trophies", change=-team.trophies))
    return fx.Change(summary=_("{season} ended").format(season=season), effects=effects, notes=notes)


def prize(rules: Ruleset, season: str, place: int) -> fx.Change:
    amount = rules.off_season.prizes[place - 1]
    summary = _("Prize for place {place} in {season}: {amount}").format(
        place=place, season=season, amount=gold(amount)
    )
    change = fx.Change(summary=summary, effects=[fx.paid_in(amount)])
    if place == 1:
        change.effects.append(fx.Counted(total="trophies", change=1))
        item = rules.staff[rules.off_season.trophy_staff].name
        change.notes.append(
            _("The trophy: one free {item} until the end of the next season").format(item=item.lower())
        )
    return change


def named_prize(season: str, name: str, amount: int) -> fx.Change:
    summary = _("Prize in {season} for {name}: {amount}").format(
        season=season, name=name, amount=gold(amount)
    )
    return fx.Change(summary=summary, effects=[fx.paid_in(amount)])


def ailments(rules: Ruleset, team: TeamState, retired: Collection[str]) -> list[Ailment]:
    """`retired` are the players who sat the season out. Only they can get a characteristic back."""
    recovery = rules.off_season.recovery
    care = recovery.apothecary_bonus * any(rules.staff[key].apothecary for key in team.staff)
    found = []
    for player in team.roster:
        cures: list[tuple[str, int, fx.Effect]] = [
            (injury.name, care, fx.Healed(player=player.id, injury=injury))
            for injury in player.injuries
            if injury.niggling or player.id in retired
        ]
        cures += [(trait, 0, fx.Trait(player=player.id, trait=trait, held=False)) for trait in player.traits]
        for place, (name, bonus, cure) in enumerate(cures, start=1):
            found.append(
                Ailment(
                    RollRequest(f"{player.id}-{place}", f"{player.label}: {name}", recovery.dice), bonus, cure
                )
            )
    return found


def recover(rules: Ruleset, ailing: list[Ailment], given: RecoveryInput, tray: Tray) -> fx.Change:
    tray.accept(each.roll for each in ailing)
    if given.recovered is not None and (
        tray.typed or set(given.recovered) - {each.roll.name for each in ailing}
    ):
        raise RuleError(
            "impossible_outcome", _("Give the dice, or the names of the rolls that succeeded."), "recovered"
        )
    change = fx.Change(summary=_("Rest and recovery"))
    for each in ailing:
        if given.recovered is None:
            die = tray.total(each.roll.name, each.roll.dice)
            cured, shown = (
                die + each.bonus >= rules.off_season.recovery.target,
                f" ({die}{f' + {each.bonus}' if each.bonus else ''})",
            )
        else:
            cured, shown = each.roll.name in given.recovered, ""
        if cured:
            change.effects.append(each.cure)
        change.notes.append(
            (_("{what} is gone") if cured else _("{what} stays")).format(what=each.roll.label) + shown
        )
    change.rolls = tray.record()
    return change
