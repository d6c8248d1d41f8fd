"""Who is out of the match, and the events that they could hardly have had a part in."""

from rulebook.match.events import casualties, recording
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import Event, Sheet
from rulebook.schema import Ruleset
from rulebook.text import _, listing


def put_out_by(rules: Ruleset, sheet: Sheet) -> dict[str, Event]:
    """Return the casualty that ended each player's match, by the player's id."""
    return {
        event.victim: event
        for event in sheet.of_kind("casualty")
        if event.victim and not casualties.is_back_in_play(rules, event)
    }


def state_after(rules: Ruleset, casualty: Event) -> str:
    return listing(rules.casualties.results[result].name for result, _lasting in casualty.harms)


def doubts(rules: Ruleset, pitch: Pitch) -> dict[str, str]:
    """Return a warning for each event by a player who was already out, by event id.

    They are never refused, since a coach may log an event late.
    """
    sheet = pitch.sheet
    if sheet.imported or sheet.from_paper:
        return {}
    out, found = put_out_by(rules, sheet), {}
    for event in sheet.events:
        hurt = out.get(event.player or "")
        if not hurt or recording.is_award(event) or hurt not in sheet.before(event):
            continue
        # Two players can put each other out in one block.
        if not (event.victim and event.victim == hurt.player):
            message = _("{player} was already out of the match ({state}).")
            found[event.id] = message.format(player=pitch.label(event.player), state=state_after(rules, hurt))
    return found
