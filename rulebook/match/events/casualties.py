"""One casualty: its roll, the apothecary, Regeneration and the lasting injury, in the edition's order."""

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.sheet import Event
from rulebook.messages import Message, Parameter, Signed, Term, message, term
from rulebook.schema import Ruleset
from rulebook.schema.base import Keyed, band_for
from rulebook.schema.report import CasualtyResult, Cause, InjuryRoll
from rulebook.schema.ruleset import choose
from rulebook.team.injuries import can_worsen
from rulebook.team.state import PlayerState
from rulebook.text import _, listing


def roll_requests(rules: Ruleset) -> list[RollRequest]:
    table, skill = rules.casualties, rules.casualties.regeneration.skill
    healing = [
        RollRequest("regeneration", term(skill), "D6"),
        RollRequest("regeneration_reroll", message("roll_rerolled", skill=Term(skill)), "D6"),
    ]
    harm = [
        RollRequest(
            "casualty", message("roll_injury") if table.injury_roll else message("roll_casualty"), table.dice
        ),
        RollRequest(
            "apothecary",
            message("roll_of_carer", carer=Term(rules.staff["apothecary"].name)),
            "D6" if table.injury_roll else table.dice,
        ),
    ]
    if table.rolls_twice:
        harm.append(
            RollRequest("second", message("roll_second_casualty", skill=Term(table.rolls_twice)), table.dice)
        )
    requests = healing + harm if table.mechanic == "regeneration_first" else harm + healing
    if any(result.lasting for result in table.results.values()):
        requests.append(RollRequest("lasting", message("roll_lasting_injury"), table.lasting_dice))
    return requests


def resolve(
    rules: Ruleset, event: Event, victim: PlayerState | None, weather: str | None, tray: Tray
) -> None:
    """Fill in the event's outcome from what was reported and the dice."""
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
    claims = bool(tray.typed or asked.regenerated or asked.apothecary or asked.second_result)
    if victim is None:
        if claims or (named and leaves_a_mark(named)):
            raise RuleError(
                "victim_needed", _("Say who was hurt, so that the injury can be recorded."), "victim"
            )
    elif cause.fixed_result:
        if claims or (named and named.key != cause.fixed_result):
            wording = _("“{cause}” always ends in {result}: no roll, apothecary or Regeneration applies.")
            words = wording.format(cause=cause.name, result=table.results[cause.fixed_result].name)
            raise RuleError("fixed_result", words, "result")
        event.result, event.lasting = cause.fixed_result, table.results[cause.fixed_result].injury
    else:
        _roll_in_order(rules, event, victim, named, weather, tray)


def _roll_in_order(
    rules: Ruleset,
    event: Event,
    victim: PlayerState,
    named: CasualtyResult | None,
    weather: str | None,
    tray: Tray,
) -> None:
    asked, is_rolled = event.reported, bool(named) or "casualty" in tray.typed
    if rules.casualties.mechanic == "regeneration_first":
        event.regenerated = _regenerates(rules, event, victim, weather, tray, settled=is_rolled)
        if event.regenerated and (is_rolled or asked.apothecary or "lasting" in tray.typed):
            raise RuleError("regenerated", _("A player who regenerates has no casualty roll."), "result")
        results = [] if event.regenerated else _results(rules, event, victim, named, tray)
    else:
        results = _results(rules, event, victim, named, tray) if is_rolled or not asked.regenerated else []
        event.regenerated = _regenerates(rules, event, victim, weather, tray, settled=bool(named))
    if not event.regenerated:
        event.result, event.lasting = (
            results[0].key,
            _lasting(rules, event, victim, results[0], asked.lasting, tray),
        )
        for second in results[1:]:
            event.second_result, event.second_lasting = (
                second.key,
                _lasting(rules, event, victim, second, None, tray),
            )


def leaves_a_mark(result: CasualtyResult) -> bool:
    return result.dead or result.misses_next_game or result.niggling or result.lasting or bool(result.injury)


def is_dead(rules: Ruleset, event: Event) -> bool:
    return any(rules.casualties.results[result].dead for result, _lasting in event.harms)


def is_back_in_play(rules: Ruleset, event: Event) -> bool:
    """Return whether the victim can play on, after Regeneration or an apothecary's patching up."""
    is_marked = any(leaves_a_mark(rules.casualties.results[result]) for result, _lasting in event.harms)
    injury, die = rules.casualties.injury_roll, event.rolls.faces.get("apothecary")
    has_failed = injury and die and die[0] < injury.patch_up
    return event.regenerated or (event.reported.apothecary and not is_marked and not has_failed)


def can_be_credited(rules: Ruleset, cause: Cause, player: PlayerState) -> bool:
    """Return whether the player is worth naming as the one behind such a casualty, prayers aside."""
    skills = [way.killer_skill for way in rules.raising.values() if not way.causes or cause.key in way.causes]
    gains = cause.earns_spp or any(player.has(skill) for skill in (cause.spp_skill, *skills) if skill)
    return gains or not cause.no_causer


def void_injuries(rules: Ruleset, victim: PlayerState) -> list[str]:
    """Return the lasting injuries that are rolled again for this player."""
    rows = rules.casualties.lasting.values() if rules.casualties.rerolls_void_injury else []
    return [row.key for row in rows if not can_worsen(rules, victim, row.characteristic)]


def weather_allows_regeneration(rules: Ruleset, weather: str | None) -> bool:
    weathers = rules.casualties.regeneration.weathers
    return not weathers or weather is None or weather in weathers


def wrong_weather(rules: Ruleset, weather: str | None) -> RuleError:
    regeneration = rules.casualties.regeneration
    wording = _("{skill} does not work in {weather}, only in: {weathers}.")
    words = wording.format(skill=regeneration.skill, weather=weather, weathers=listing(regeneration.weathers))
    return RuleError("wrong_weather", words, "regenerated")


def _named_result(rules: Ruleset, event: Event) -> CasualtyResult | None:
    table, asked = rules.casualties, event.reported
    named = choose(table.results, asked.result, _("casualty result"), "result") if asked.result else None
    if not asked.lasting:
        return named
    injury = choose(table.lasting, asked.lasting, _("lasting injury"), "lasting")
    for result in [named] if named else table.results.values():
        if result.lasting or result.injury == injury.key:
            return result
    wording = (
        _("{result} does not lead to {injury}.") if named else _("No casualty result leads to {injury}.")
    )
    raise RuleError("not_lasting", wording.format(result=named and named.name, injury=injury.name), "lasting")


def _regenerates(
    rules: Ruleset, event: Event, victim: PlayerState, weather: str | None, tray: Tray, settled: bool
) -> bool:
    """Return whether the victim regenerates.

    `settled` means that a result was reported, so a Regeneration roll that was not must have failed.
    """
    regeneration, asked = rules.casualties.regeneration, event.reported
    is_claimed = asked.regenerated or asked.reroll_regeneration or "regeneration" in tray.typed
    if not victim.has(regeneration.skill):
        if is_claimed:
            wording = _("{player} does not have {skill}.").format(
                player=victim.label, skill=regeneration.skill
            )
            raise RuleError("no_regeneration", wording, "regenerated")
        return False
    if not weather_allows_regeneration(rules, weather):
        if is_claimed:
            raise wrong_weather(rules, weather)
        event.working.append(
            message("not_in_weather", skill=Term(regeneration.skill), weather=Term(weather or ""))
        )
        return False
    if "regeneration" not in tray.typed and (settled or asked.regenerated):
        return asked.regenerated
    success = False
    for name in ("regeneration", "regeneration_reroll")[: 1 + asked.reroll_regeneration]:
        if success:
            raise RuleError("no_reroll", _("The first Regeneration roll succeeded."), "reroll_regeneration")
        die = tray.total(name, "D6")
        success = die >= regeneration.target
        event.working.append(
            message("roll_succeeds" if success else "roll_fails", roll=Term(regeneration.skill), die=die)
        )
    if asked.regenerated and not success:
        raise RuleError("dice_disagree", _("That Regeneration roll fails."), "regenerated")
    return success


def _results(
    rules: Ruleset, event: Event, victim: PlayerState, named: CasualtyResult | None, tray: Tray
) -> list[CasualtyResult]:
    """Return the casualty results, which are two for a player who decays.

    The apothecary's roll is an alternative to the first.
    """
    table, asked = rules.casualties, event.reported
    if table.injury_roll:
        return [_injured(rules, table.injury_roll, event, victim, named, tray)]
    first = named if named and "casualty" not in tray.typed else _kept(rules, event, victim, named, tray)
    _check_agreement(named, first, "result")
    if not (table.rolls_twice and victim.has(table.rolls_twice)):
        if asked.second_result or "second" in tray.typed:
            wording = _("{player} suffers only one casualty roll.").format(player=victim.label)
            raise RuleError("no_second_roll", wording, "second_result")
        return [first]
    also = (
        choose(table.results, asked.second_result, _("casualty result"), "second_result")
        if asked.second_result
        else None
    )
    second = (
        also
        if also and "second" not in tray.typed
        else _roll(rules, event, victim, "second", term(table.rolls_twice), tray)
    )
    _check_agreement(also, second, "second_result")
    return [first, second]


def _injured(
    rules: Ruleset,
    injury: InjuryRoll,
    event: Event,
    victim: PlayerState,
    named: CasualtyResult | None,
    tray: Tray,
) -> CasualtyResult:
    """Return the result of the injury roll.

    A named result is final, unless the apothecary's die comes with it.
    """
    rows, result = list(rules.casualties.results.values()), named
    if event.reported.keep:
        raise RuleError("no_second_roll", _("These rules have no second roll to choose from."), "keep")
    if result is None or "casualty" in tray.typed:
        total = _injury_total(injury, victim, tray)
        result = band_for(rows, total)
        event.working.append(
            message("roll_result", roll=message("roll_injury"), die=total, result=Term(result.name))
        )
    rolled = result
    if event.reported.apothecary and (named is None or "apothecary" in tray.typed):
        die = tray.total("apothecary", "D6")
        carer = Term(rules.staff["apothecary"].name)
        event.working.append(
            message("roll_succeeds" if die >= injury.patch_up else "roll_fails", roll=carer, die=die)
        )
        result = rows[0] if die >= injury.patch_up else result
    if named != result:
        _check_agreement(named, rolled, "result")
    return result


def _injury_total(injury: InjuryRoll, victim: PlayerState, tray: Tray) -> int:
    """Return the injury roll's total.

    The player is known to be a casualty, so the server rolls until its dice say so.
    """
    own = [total for skill, total in injury.casualty_from_with.items() if victim.has(skill)]
    while (total := tray.total("casualty", "2D6")) < min(own, default=injury.casualty_from):
        if tray.has_run_out("casualty"):
            wording = _("An injury roll of {total} is no casualty. If a skill added to it, name the result.")
            raise RuleError("no_casualty", wording.format(total=total), "dice.casualty")
    return total


def _check_agreement(named: Keyed | None, rolled: Keyed, field: str) -> None:
    if named and named != rolled:
        raise RuleError("dice_disagree", _("Those dice give {outcome}.").format(outcome=rolled.name), field)


def _kept(
    rules: Ruleset, event: Event, victim: PlayerState, wanted: CasualtyResult | None, tray: Tray
) -> CasualtyResult:
    asked = event.reported
    results = [_roll(rules, event, victim, "casualty", message("roll_casualty"), tray)]
    if asked.apothecary:
        results.append(_roll(rules, event, victim, "apothecary", term(rules.staff["apothecary"].name), tray))
    if asked.keep:
        return results[0] if asked.keep == "first" else results[-1]
    return wanted if wanted and wanted in results else min(results, key=lambda result: result.up_to)


def _roll(
    rules: Ruleset, event: Event, victim: PlayerState, name: str, label: Message, tray: Tray
) -> CasualtyResult:
    table = rules.casualties
    modifiers = {message("niggling_injuries"): victim.niggling_injuries * table.per_niggling_injury}
    modifiers |= {term(skill): amount for skill, amount in table.skill_modifiers.items() if victim.has(skill)}
    die = tray.total(name, table.dice)
    result = band_for(list(table.results.values()), die + sum(modifiers.values()))
    shown: Parameter = die
    for cause, amount in modifiers.items():
        if amount:
            shown = message("roll_modified", die=shown, modifier=Signed(amount), cause=cause)
    event.working.append(message("roll_result", roll=label, die=shown, result=Term(result.name)))
    return result


def _lasting(
    rules: Ruleset, event: Event, victim: PlayerState, result: CasualtyResult, typed: str | None, tray: Tray
) -> str | None:
    if not result.lasting:
        return result.injury
    table = rules.casualties
    rows = list(table.lasting.values())
    possible = [band_for(rows, total) for total in Dice.parse(table.lasting_dice).totals]
    possible = [row for row in possible if row.key not in void_injuries(rules, victim)]
    named = choose(table.lasting, typed, _("lasting injury"), "lasting") if typed else None
    if named and "lasting" not in tray.typed:
        if named not in possible and table.rerolls_void_injury:
            wording = _("{injury} would change nothing for {player}, so it is rolled again.")
            raise RuleError("void_injury", wording.format(injury=named.name, player=victim.label), "lasting")
        return named.key
    while possible:
        die = tray.total("lasting", table.lasting_dice)
        rolled = band_for(rows, die)
        event.working.append(
            message("roll_result", roll=message("roll_lasting_injury"), die=die, result=Term(rolled.name))
        )
        if rolled in possible:
            _check_agreement(named, rolled, "lasting")
            return rolled.key
        if tray.has_run_out("lasting"):
            wording = _(
                "{injury} would change nothing for {player}. Roll again, and add the new die at the end."
            )
            raise RuleError(
                "dice_needed", wording.format(injury=rolled.name, player=victim.label), "dice.lasting"
            )
    return None
