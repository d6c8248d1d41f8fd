"""One casualty, from Regeneration to the lasting injury."""

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import market
from rulebook.match.sheet import Event, Sheet, SideName, other
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.schema.report import CasualtyResult
from rulebook.schema.ruleset import choose
from rulebook.team.state import PlayerState
from rulebook.text import _


def roll_requests(rules: Ruleset) -> list[RollRequest]:
    table = rules.casualties
    return [
        RollRequest("regeneration", _("Regeneration"), "D6"),
        RollRequest("regeneration_reroll", _("Regeneration, re-rolled"), "D6"),
        RollRequest("casualty", _("Casualty roll"), table.dice),
        RollRequest("apothecary", _("Apothecary's roll"), table.dice),
        RollRequest("lasting", _("Lasting injury"), table.lasting_dice),
    ]


def resolve(rules: Ruleset, event: Event, victim: PlayerState | None, tray: Tray) -> None:
    """Fills in the event's outcome from what was reported and the dice."""
    table, asked = rules.casualties, event.reported
    tray.accept(roll_requests(rules))
    # A die for the apothecary or the re-roll says that it was used.
    asked.apothecary |= "apothecary" in tray.typed
    asked.reroll_regeneration |= "regeneration_reroll" in tray.typed
    if asked.keep and not asked.apothecary:
        raise RuleError(
            "no_second_roll", _("There is a second roll to choose from only after an apothecary."), "keep"
        )
    cause = choose(table.causes, asked.cause or next(iter(table.causes)), _("cause"), "cause")
    event.cause = cause.key
    named = _named_result(rules, event)
    if victim is None:
        if tray.typed or asked.regenerated or asked.apothecary or (named and leaves_a_mark(named)):
            raise RuleError(
                "victim_needed", _("Say who was hurt, so that the injury can be recorded."), "victim"
            )
        return
    if cause.fixed_result:
        if asked.regenerated or asked.apothecary or tray.typed or (named and named.key != cause.fixed_result):
            message = _("“{cause}” always ends in {result}: no roll, apothecary or Regeneration applies.")
            words = message.format(cause=cause.name, result=table.results[cause.fixed_result].name)
            raise RuleError("fixed_result", words, "result")
        event.result = cause.fixed_result
        return
    if _regenerates(rules, event, victim, tray, settled=bool(named) or "casualty" in tray.typed):
        if named or asked.apothecary or {"casualty", "lasting"} & set(tray.typed):
            raise RuleError("regenerated", _("A player who regenerates has no casualty roll."), "result")
        event.regenerated = True
        return
    result = named if named and "casualty" not in tray.typed else _roll(rules, event, victim, tray)
    if named and named != result:
        raise RuleError(
            "dice_disagree", _("Those dice give {outcome}.").format(outcome=result.name), "result"
        )
    event.result = result.key
    if result.lasting:
        event.lasting = _lasting(rules, event, tray)


def leaves_a_mark(result: CasualtyResult) -> bool:
    return result.dead or result.misses_next_game or result.niggling or result.lasting


def is_dead(rules: Ruleset, event: Event) -> bool:
    return event.result is not None and rules.casualties.results[event.result].dead


def is_back_in_play(rules: Ruleset, event: Event) -> bool:
    """Regeneration, or an apothecary's patching up, lets a player be hurt again in the same match."""
    patched = (
        event.reported.apothecary
        and event.result
        and not leaves_a_mark(rules.casualties.results[event.result])
    )
    return event.regenerated or bool(patched)


def _named_result(rules: Ruleset, event: Event) -> CasualtyResult | None:
    results, asked = rules.casualties.results, event.reported
    named = choose(results, asked.result, _("casualty result"), "result") if asked.result else None
    if not asked.lasting:
        return named
    if named and not named.lasting:
        raise RuleError(
            "not_lasting", _("{result} leaves no lasting injury.").format(result=named.name), "lasting"
        )
    return next(result for result in results.values() if result.lasting)


def _regenerates(rules: Ruleset, event: Event, victim: PlayerState, tray: Tray, settled: bool) -> bool:
    """`settled` means that a result was reported, so a Regeneration roll that was not must have failed."""
    regeneration, asked = rules.casualties.regeneration, event.reported
    if not victim.has(regeneration.skill):
        if asked.regenerated or asked.reroll_regeneration or "regeneration" in tray.typed:
            message = _("{player} does not have {skill}.").format(
                player=victim.label, skill=regeneration.skill
            )
            raise RuleError("no_regeneration", message, "regenerated")
        return False
    if "regeneration" not in tray.typed and (settled or asked.regenerated):
        return asked.regenerated
    success = False
    for name in ("regeneration", "regeneration_reroll")[: 1 + asked.reroll_regeneration]:
        if success:
            raise RuleError("no_reroll", _("The first Regeneration roll succeeded."), "reroll_regeneration")
        die = tray.total(name, "D6")
        success = die >= regeneration.target
        outcome = _("succeeds") if success else _("fails")
        event.working.append(f"{regeneration.skill}: {die}, {outcome}")
    if asked.regenerated and not success:
        raise RuleError("dice_disagree", _("That Regeneration roll fails."), "regenerated")
    return success


def _roll(rules: Ruleset, event: Event, victim: PlayerState, tray: Tray) -> CasualtyResult:
    table, asked = rules.casualties, event.reported
    modifiers = {_("niggling injuries"): victim.niggling_injuries * table.per_niggling_injury}
    modifiers |= {skill: amount for skill, amount in table.skill_modifiers.items() if victim.has(skill)}
    shown = "".join(f" {amount:+} ({why})" for why, amount in modifiers.items() if amount)
    results = []
    for name, label in [("casualty", _("Casualty roll")), ("apothecary", _("Apothecary"))][
        : 1 + asked.apothecary
    ]:
        die = tray.total(name, table.dice)
        results.append(band_for(list(table.results.values()), die + sum(modifiers.values())))
        event.working.append(f"{label}: {die}{shown}, {results[-1].name}")
    if asked.keep:
        return results[0] if asked.keep == "first" else results[-1]
    wanted = _named_result(rules, event)
    return wanted if wanted and wanted in results else min(results, key=lambda result: result.up_to)


def _lasting(rules: Ruleset, event: Event, tray: Tray) -> str:
    table, typed = rules.casualties, event.reported.lasting
    named = choose(table.lasting, typed, _("lasting injury"), "lasting") if typed else None
    if named and "lasting" not in tray.typed:
        return named.key
    die = tray.total("lasting", table.lasting_dice)
    rolled = band_for(list(table.lasting.values()), die)
    if named and named != rolled:
        raise RuleError(
            "dice_disagree", _("Those dice give {outcome}.").format(outcome=rolled.name), "lasting"
        )
    event.working.append(_("Lasting injury: {die}, {name}").format(die=die, name=rolled.name))
    return rolled.key


def carers(rules: Ruleset, sheet: Sheet, side: SideName) -> list[set[str]]:
    """Each apothecary, doctor or assistant that the side has, as the ways in which it can be used once."""
    staff = sheet.side(side).team.staff
    own = sum(count for key, count in staff.items() if key in rules.staff and rules.staff[key].apothecary)
    hired: list[set[str]] = [
        set(item.care) for item in market.held_inducements(rules, sheet, side) if item.care
    ]
    return [{"apothecary"}] * own + hired


def check_care(rules: Ruleset, sheet: Sheet, side: SideName) -> None:
    suffered = [event.reported for event in sheet.of_kind("casualty", other(side))]
    uses = {
        "apothecary": sum(asked.apothecary for asked in suffered),
        "regeneration": sum(asked.reroll_regeneration for asked in suffered),
    }
    available = carers(rules, sheet, side)
    for_either = sum(len(ways) > 1 for ways in available)
    for way, count in uses.items():
        for_either -= max(0, count - available.count({way}))
        if for_either < 0:
            message = (
                _("{team} has no apothecary left to use.")
                if way == "apothecary"
                else _("{team} has no one left to re-roll Regeneration.")
            )
            field = "apothecary" if way == "apothecary" else "reroll_regeneration"
            raise RuleError("no_care_left", message.format(team=sheet.side(side).name), field)
