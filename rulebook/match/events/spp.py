"""Star Player Points from a match's events."""

from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import HALF_TIME, PRAYER, Event, Sheet
from rulebook.schema import Ruleset
from rulebook.schema.pre_match import Prayer


def prayers_in_force(rules: Ruleset, sheet: Sheet, event: Event) -> list[Prayer]:
    """Return the prayers that hold for the event's side when it happens."""
    if rules.prayers is None:
        return []
    table, prayed = rules.prayers.table, event.reported.prayed
    held = [table[key] for key in sheet.side(event.side).prayers]
    if prayed is False:
        return [prayer for prayer in held if not prayer.one_drive]
    for each in sheet.events if prayed else sheet.before(event):
        if each.kind == PRAYER and each.side == event.side:
            held.append(table[each.reported.prayer or ""])
        elif each.kind in ("touchdown", HALF_TIME) and not (prayed or each.awarded):
            held = [prayer for prayer in held if not prayer.one_drive]
    return held


def usual_worth(rules: Ruleset, sheet: Sheet, event: Event) -> int:
    worth = rules.events[event.kind].spp
    for rule in rules.rules_among(sheet.side(event.side).team.affiliations(rules)):
        worth = rule.spp.get(event.kind, worth)
    for prayer in prayers_in_force(rules, sheet, event):
        worth = prayer.spp.get(event.kind, worth)
    return worth


def casualty_worth(rules: Ruleset, pitch: Pitch, event: Event) -> int | None:
    """Return the SPP that a casualty earns, or None if it is of a kind that earns nothing."""
    cause, causer = rules.casualties.causes[event.cause or ""], pitch.players.get(event.player or "")
    if causer and pitch.sides[causer.id] != event.side:
        return None
    if cause.earns_spp or (causer and cause.spp_skill and causer.has(cause.spp_skill)):
        return usual_worth(rules, pitch.sheet, event) if cause.spp is None else cause.spp
    granted = (prayer.casualty_spp.get(cause.key) for prayer in prayers_in_force(rules, pitch.sheet, event))
    return next((worth for worth in granted if worth is not None), None)


def worth(rules: Ruleset, pitch: Pitch, event: Event) -> int | None:
    """Return the SPP that the event gives its player, or None if it does not go on a player's record."""
    player = pitch.players.get(event.player or "")
    if player is None or player.is_hired_for_the_day or event.kind not in rules.events:
        return None
    is_casualty = event.kind == "casualty"
    points = casualty_worth(rules, pitch, event) if is_casualty else usual_worth(rules, pitch.sheet, event)
    return points if rules.advancement.has_spp or points is None else 0
