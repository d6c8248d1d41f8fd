"""Putting events on the sheet, changing them, and checking that they fit together."""

from rulebook.dice import DiceRoller, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import set_aside
from rulebook.match.ending import awards, result
from rulebook.match.events import apothecaries, casualties, raising
from rulebook.match.pre_match import gate, prayers, preparation
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import (
    HALF_TIME,
    PRAYER,
    RAISE,
    SIDES,
    WEATHER,
    Event,
    EventReport,
    Sheet,
    SideName,
    other,
)
from rulebook.messages import Message, message
from rulebook.schema import Ruleset
from rulebook.schema.ruleset import choose
from rulebook.text import _

MAX_EVENTS = 300
_COMMON = {"id", "kind", "side", "player", "prayed"}
_FIELDS = {
    "casualty": _COMMON
    | {
        "victim",
        "cause",
        "result",
        "lasting",
        "second_result",
        "regenerated",
        "reroll_regeneration",
        "apothecary",
        "keep",
        "dice",
    },
    "mvp": _COMMON | {"nominees", "dice"},
    RAISE: {"id", "kind", "side", "victim", "position"},
    WEATHER: {"id", "kind", "side", "weather", "dice"},
    PRAYER: {"id", "kind", "side", "prayer", "dice"},
    HALF_TIME: {"id", "kind", "side"},
}


def playerless_events(rules: Ruleset) -> dict[str, Message]:
    """Return the names of the events that are no player's doing, by kind."""
    names = {WEATHER: message("weather_changed")}
    if rules.prayers:
        names[PRAYER] = message("prayer_gained")
        if any(prayer.one_drive for prayer in rules.prayers.table.values()):
            names[HALF_TIME] = message("half_time")
    return names


def put(
    rules: Ruleset,
    sheet: Sheet,
    event_id: str,
    report: EventReport,
    roller: DiceRoller,
    awarded: bool = False,
) -> Event:
    """Add the event, or replace the one that has this id."""
    old = sheet.event(event_id)
    place = sheet.events.index(old) if old else len(sheet.events)
    pitch = Pitch(rules, sheet)
    event = _identified(rules, pitch, event_id, report)
    event.revision = old.revision + 1 if old else 1
    event.awarded = awarded or bool(old and old.awarded and event.kind == "touchdown")
    if old:
        event.logged_by, event.logged_at = old.logged_by, old.logged_at
    _check_room(sheet, event)
    _resolve(rules, pitch, event, sheet.events[:place], roller)
    sheet.events[place : place + 1] = [event]
    if casualties.is_dead(rules, event):
        # The dead get no award, so it is given again when the report is finished.
        kept = "mvp" if rules.mvp.includes_dead else None
        sheet.events = [
            e for e in sheet.events if not (is_award(e) and e.player == event.victim) or e.kind == kept
        ]
    return event


def _check_room(sheet: Sheet, event: Event) -> None:
    """Refuse an event that would overfill the report.

    Awards always fit, since the result decides their number.
    """
    others = [each for each in sheet.events if each.id != event.id]
    if sum(sheet.imported or not is_award(each) for each in [*others, event]) > MAX_EVENTS:
        raise RuleError(
            "too_many_events", _("A report holds {limit} events at most.").format(limit=MAX_EVENTS)
        )


def remove(sheet: Sheet, event_id: str) -> None:
    sheet.events = [event for event in sheet.events if event.id != event_id]
    if event_id not in sheet.removed_events:
        sheet.removed_events = [*sheet.removed_events, event_id][-MAX_EVENTS:]


def is_award(event: Event) -> bool:
    return event.kind == "mvp" or event.awarded


def _identified(rules: Ruleset, pitch: Pitch, event_id: str, report: EventReport) -> Event:
    is_built_in = report.kind in (RAISE, *playerless_events(rules))
    kind = report.kind if is_built_in else choose(rules.events, report.kind, _("kind of event"), "kind").key
    if stray := report.model_dump(exclude_defaults=True).keys() - _FIELDS.get(kind, _COMMON):
        field = min(stray)
        raise RuleError(
            "field_does_not_apply",
            _("A “{kind}” event has no {field}.").format(kind=kind, field=field),
            field,
        )
    player = None if report.player is None else pitch.find(report.player, report.side, "player")
    side: SideName | None = pitch.sides[player.id] if player else report.side
    # With a team-mate's id as the player, only the side that was given says whose number the victim has.
    against = other(credited) if (credited := report.side or side) else None
    victim = None if report.victim is None else pitch.find(report.victim, against, "victim")
    if victim:
        side = other(pitch.sides[victim.id])
        if victim is player:
            raise RuleError("own_victim", _("A player cannot be the cause of their own casualty."), "victim")
    if kind in (WEATHER, HALF_TIME):
        # Else each side would have a weather roll of its own.
        side, report = "home", report.model_copy(update={"side": None})
    if side is None:
        raise RuleError("side_needed", _("Name the player, or at least the side."), "player")
    # A casualty by a team-mate still counts for the other side, whichever side was given.
    if (
        report.side
        and report.side != side
        and not (player and victim and pitch.sides[player.id] == report.side)
    ):
        wording = (
            _("This event counts for {team}, since {player} is its opponent.")
            if victim
            else _("This event counts for {team}, since {player} plays for it.")
        )
        words = wording.format(
            team=pitch.sheet.side(side).name,
            player=pitch.label(named.id if (named := victim or player) else None),
        )
        raise RuleError("wrong_side", words, "side")
    ids = {"player": player.id if player else None, "victim": victim.id if victim else None}
    reported = report.model_copy(update={"id": event_id, "kind": kind, "side": side, **ids}, deep=True)
    return Event(
        id=event_id, kind=kind, side=side, player=ids["player"], victim=ids["victim"], reported=reported
    )


def _resolve(rules: Ruleset, pitch: Pitch, event: Event, earlier: list[Event], roller: DiceRoller) -> None:
    # Rolls belong to the victim or the award, not to the event's id, so entering it again rolls the same.
    count = sum(
        (e.kind, e.side, e.victim, e.awarded) == (event.kind, event.side, event.victim, event.awarded)
        for e in earlier
    )
    scope = f"{event.kind}/{event.victim or event.side}/{count}"
    if is_award(event):
        awards.resolve(rules, pitch, event, roller, scope)
        return
    tray, requests = roller.tray(scope, event.reported.dice), roll_requests(rules, event.kind)
    if requests:
        tray.accept(requests)
    if event.kind == "casualty":
        weather = gate.weather_at(pitch.sheet, event)
        casualties.resolve(rules, event, pitch.players.get(event.victim or ""), weather, tray)
    elif event.kind == WEATHER:
        _change_weather(rules, pitch.sheet, event, tray)
    elif event.kind == PRAYER and rules.prayers:
        named = [event.reported.prayer] if event.reported.prayer else []
        (event.reported.prayer,) = prayers.prayers(rules, 1, 1, named, tray)
    elif event.kind == RAISE:
        if not event.victim:
            raise RuleError("victim_needed", _("Say which dead player rises."), "victim")
        event.raising = raising.check_claim(rules, pitch, event).key
        if event.reported.position:
            race = rules.races[pitch.sheet.side(event.side).team.race]
            event.reported.position = preparation.lineman(race, event.reported.position, "position")
    event.rolls = tray.record()
    event.working += set_aside.remarks(roller, scope, event.rolls, requests)


def roll_requests(rules: Ruleset, kind: str) -> list[RollRequest]:
    if kind == WEATHER:
        return [RollRequest("weather", message("weather"), rules.weather.dice)]
    if kind == PRAYER and rules.prayers:
        return [RollRequest("prayers", message("roll_prayer"), rules.prayers.dice)]
    return casualties.roll_requests(rules) if kind == "casualty" else []


def _change_weather(rules: Ruleset, sheet: Sheet, event: Event, tray: Tray) -> None:
    if fixed := gate.fixed_weather(rules, sheet):
        wording = _("This ground has a roof, so there is no weather roll: it is {weather}.")
        raise RuleError("no_weather_roll", wording.format(weather=fixed), "weather")
    event.reported.weather = gate.weather_from(rules, event.reported.weather, tray)


def check(rules: Ruleset, sheet: Sheet) -> None:
    """Refuse a sheet whose events contradict each other or the line-ups."""
    pitch = Pitch(rules, sheet)
    out: set[str] = set()
    for event in sheet.events:
        if any(named and named not in pitch.players for named in (event.player, event.victim)):
            wording = _(
                "The report has an event for a player who would no longer take part. Undo that event first."
            )
            raise RuleError("player_has_events", wording)
        # An imported forfeit keeps the touchdowns and casualties that were recorded for it.
        if not (rules.results[sheet.result].played or is_award(event) or sheet.imported):
            raise RuleError("not_played", _("A match that was not played has no events."), "result")
        if event.regenerated and not casualties.weather_allows_regeneration(
            rules, gate.weather_at(sheet, event)
        ):
            raise casualties.wrong_weather(rules, gate.weather_at(sheet, event))
        if event.kind == "casualty" and event.victim and not casualties.is_back_in_play(rules, event):
            if event.victim in out:
                wording = _("{player} is already a casualty in this match.")
                raise RuleError("hurt_twice", wording.format(player=pitch.label(event.victim)), "victim")
            out.add(event.victim)
    for claim in sheet.of_kind(RAISE):
        raising.check_claim(rules, pitch, claim)
    most_mvps = max(terms.mvps for kind in rules.results.values() for terms in (kind.terms, kind.conceder))
    for side in () if sheet.imported else SIDES:
        apothecaries.check(rules, pitch, side)
        if len(sheet.of_kind("mvp", side)) > most_mvps + result.extra_mvps(rules, sheet, side):
            raise RuleError(
                "too_many_mvps", _("{team} already has its MVPs.").format(team=sheet.side(side).name), "kind"
            )
