"""Star Player Points from a match's events."""

from rulebook.match.lineup import Pitch
from rulebook.match.sheet import Event, Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.schema.pre_match import Prayer


def _prayers(rules: Ruleset, sheet: Sheet, side: SideName) -> list[Prayer]:
    return [rules.prayers.table[key] for key in sheet.side(side).prayers] if rules.prayers else []


def usual_worth(rules: Ruleset, sheet: Sheet, side: SideName, kind: str) -> int:
    worth = rules.events[kind].spp
    for rule in rules.rules_among(sheet.side(side).team.affiliations(rules)):
        worth = rule.spp.get(kind, worth)
    for prayer in _prayers(rules, sheet, side):
        worth = prayer.spp.get(kind, worth)
    return worth


def casualty_worth(rules: Ruleset, pitch: Pitch, event: Event) -> int | None:
    """None for a casualty of a kind that earns nothing."""
    cause, causer = rules.casualties.causes[event.cause or ""], pitch.players.get(event.player or "")
    if causer and pitch.sides[causer.id] != event.side:
        return None
    if cause.earns_spp or (causer and cause.spp_skill and causer.has(cause.spp_skill)):
        return usual_worth(rules, pitch.sheet, event.side, "casualty")
    granted = (prayer.casualty_spp.get(cause.key) for prayer in _prayers(rules, pitch.sheet, event.side))
    return next((worth for worth in granted if worth is not None), None)


def worth(rules: Ruleset, pitch: Pitch, event: Event) -> int | None:
    """What the event gives its player, or None if it does not go on a player's record."""
    player = pitch.players.get(event.player or "")
    if player is None or player.is_hired_for_the_day or event.kind not in rules.events:
        return None
    if event.kind == "casualty":
        return casualty_worth(rules, pitch, event)
    return usual_worth(rules, pitch.sheet, event.side, event.kind)
