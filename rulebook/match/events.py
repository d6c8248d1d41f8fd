"""Putting events on the sheet, changing them, and checking that they fit together."""

from rulebook.dice import Cup
from rulebook.errors import RuleError
from rulebook.match import awards, casualties, preparation, raising
from rulebook.match.lineup import Pitch
from rulebook.match.sheet import RAISE, SIDES, Event, EventReport, Sheet, SideName, other
from rulebook.schema import Ruleset
from rulebook.schema.ruleset import choose
from rulebook.text import _

MAX_EVENTS = 300
_COMMON = {"id", "kind", "side", "player"}
_FIELDS = {
    "casualty": _COMMON
    | {
        "victim",
        "cause",
        "result",
        "lasting",
        "regenerated",
        "reroll_regeneration",
        "apothecary",
        "keep",
        "dice",
    },
    "mvp": _COMMON | {"nominees", "dice"},
    RAISE: (_COMMON - {"player"}) | {"victim", "position"},
}


def put(
    rules: Ruleset, sheet: Sheet, event_id: str, report: EventReport, cup: Cup, awarded: bool = False
) -> Event:
    """Adds the event, or replaces the one that has this id."""
    old = sheet.event(event_id)
    if not old and len(sheet.events) >= MAX_EVENTS:
        raise RuleError(
            "too_many_events", _("A report holds {limit} events at most.").format(limit=MAX_EVENTS)
        )
    place = sheet.events.index(old) if old else len(sheet.events)
    pitch = Pitch(rules, sheet)
    event = _identified(rules, pitch, event_id, report)
    event.revision = old.revision + 1 if old else 1
    event.awarded = awarded or bool(old and old.awarded and event.kind == "touchdown")
    _resolve(rules, pitch, event, sheet.events[:place], cup)
    sheet.events[place : place + 1] = [event]
    if casualties.is_dead(rules, event):
        # The dead get no award, so it is given again when the report is finished.
        sheet.events = [e for e in sheet.events if not (is_award(e) and e.player == event.victim)]
    return event


def remove(sheet: Sheet, event_id: str) -> None:
    sheet.events = [event for event in sheet.events if event.id != event_id]
    if event_id not in sheet.removed_events:
        sheet.removed_events = [*sheet.removed_events, event_id][-MAX_EVENTS:]


def is_award(event: Event) -> bool:
    return event.kind == "mvp" or event.awarded


def _identified(rules: Ruleset, pitch: Pitch, event_id: str, report: EventReport) -> Event:
    kind = (
        RAISE if report.kind == RAISE else choose(rules.events, report.kind, _("kind of event"), "kind").key
    )
    for field in report.model_dump(exclude_defaults=True).keys() - _FIELDS.get(kind, _COMMON):
        raise RuleError(
            "field_does_not_apply",
            _("A “{kind}” event has no {field}.").format(kind=kind, field=field),
            field,
        )
    player = None if report.player is None else pitch.find(report.player, report.side, "player")
    side: SideName | None = pitch.sides[player.id] if player else report.side
    victim = (
        None if report.victim is None else pitch.find(report.victim, other(side) if side else None, "victim")
    )
    if victim:
        side = other(pitch.sides[victim.id])
        if victim is player:
            raise RuleError("own_victim", _("A player cannot be the cause of their own casualty."), "victim")
    if side is None:
        raise RuleError("side_needed", _("Name the player, or at least the side."), "player")
    # A casualty by a team-mate still counts for the other side, whichever side was given.
    if (
        report.side
        and report.side != side
        and not (player and victim and pitch.sides[player.id] == report.side)
    ):
        message = _("This event counts for {team}.").format(team=pitch.sheet.side(side).name)
        raise RuleError("wrong_side", message, "side")
    ids = {"player": player.id if player else None, "victim": victim.id if victim else None}
    reported = report.model_copy(update={"id": event_id, "kind": kind, "side": side, **ids}, deep=True)
    return Event(
        id=event_id, kind=kind, side=side, player=ids["player"], victim=ids["victim"], reported=reported
    )


def _resolve(rules: Ruleset, pitch: Pitch, event: Event, earlier: list[Event], cup: Cup) -> None:
    # Rolls belong to the victim or the award, not to the event's id, so entering it again rolls the same.
    count = sum(
        (e.kind, e.side, e.victim, e.awarded) == (event.kind, event.side, event.victim, event.awarded)
        for e in earlier
    )
    tray = cup.tray(f"{event.kind}/{event.victim or event.side}/{count}", event.reported.dice)
    if event.kind == "casualty":
        casualties.resolve(rules, event, pitch.players.get(event.victim or ""), tray)
    elif is_award(event):
        awards.resolve(rules, pitch, event, tray)
    elif event.kind == RAISE:
        if not event.victim:
            raise RuleError("victim_needed", _("Say which dead player rises."), "victim")
        event.raising = raising.check_claim(rules, pitch, event).key
        if event.reported.position:
            race = rules.races[pitch.sheet.side(event.side).team.race]
            event.reported.position = preparation.lineman(race, event.reported.position, "position")
    event.rolls = tray.record()


def check(rules: Ruleset, sheet: Sheet) -> None:
    """Refuses a sheet whose events contradict each other or the line-ups."""
    pitch = Pitch(rules, sheet)
    out: set[str] = set()
    for event in sheet.events:
        if any(named and named not in pitch.players for named in (event.player, event.victim)):
            message = _(
                "The report has an event for a player who would no longer take part. Undo that event first."
            )
            raise RuleError("player_has_events", message)
        if not rules.results[sheet.result].played and not is_award(event):
            raise RuleError("not_played", _("A match that was not played has no events."), "result")
        if event.kind == "casualty" and event.victim and not casualties.is_back_in_play(rules, event):
            if event.victim in out:
                message = _("{player} is already a casualty in this match.")
                raise RuleError("hurt_twice", message.format(player=pitch.label(event.victim)), "victim")
            out.add(event.victim)
    for claim in sheet.of_kind(RAISE):
        raising.check_claim(rules, pitch, claim)
    most_mvps = max(terms.mvps for kind in rules.results.values() for terms in (kind.terms, kind.conceder))
    for side in SIDES:
        casualties.check_care(rules, sheet, side)
        if len(sheet.of_kind("mvp", side)) > most_mvps:
            raise RuleError(
                "too_many_mvps", _("{team} already has its MVPs.").format(team=sheet.side(side).name), "kind"
            )
