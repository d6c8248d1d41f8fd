"""Every way in which two reports of one match differ, in words."""

from collections.abc import Iterator, Mapping

from rulebook.match import story
from rulebook.match.pre_match import gate, petty_cash, stadium
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import SIDES, Event, Sheet, SideName, StepInput
from rulebook.post_match import STEPS
from rulebook.schema import Ruleset
from rulebook.team.correcting.differences import NOTHING, Difference
from rulebook.text import _, gold, listing, signed_gold

#: A fact is a key that is the same in both reports, a label, and a value that is empty if it is absent.
Fact = tuple[str, str, str]


def sheet_differences(rules: Ruleset, before: Sheet | None, after: Sheet | None) -> list[Difference]:
    """List how two reports differ. None stands for a match that has not been played."""
    if before is None or after is None:
        was, now = (story.headline(rules, sheet) if sheet else NOTHING for sheet in (before, after))
        return [Difference(what=_("Result"), before=was, after=now)]
    in_both = {event.id for event in before.events} & {event.id for event in after.events}
    old, new = (
        {key: (what, text) for key, what, text in _facts(rules, sheet, in_both) if text}
        for sheet in (before, after)
    )
    return [
        Difference(what=(old.get(key) or new[key])[0], before=was, after=now)
        for key in old | new
        if (was := old.get(key, ("", NOTHING))[1]) != (now := new.get(key, ("", NOTHING))[1])
    ]


def _facts(rules: Ruleset, sheet: Sheet, detailed_events: set[str]) -> Iterator[Fact]:
    pitch = Pitch(rules, sheet)
    yield "/result", _("Result"), story.headline(rules, sheet)
    if sheet.conceder:
        yield "/conceder", _("Conceded by"), sheet.side(sheet.conceder).name
    if sheet.shoot_out:
        yield "/extra_time", _("Extra time"), _("yes") if sheet.extra_time else ""
        yield "/shoot_out", _("Dice of the shoot-out"), _dice(sheet.shoot_out.rolls.faces)
    if sheet.gate:
        yield "/weather", _("Weather"), sheet.gate.weather
        for roll in gate.roll_requests(rules, sheet):
            faces = sheet.gate.rolls.faces.get(roll.name, [])
            yield f"/dice/{roll.name}", _("Dice: {roll}").format(roll=roll.label), _faces(faces)
    if found := stadium.attribute(rules, sheet):
        host = stadium.host(rules, sheet)
        yield "/stadium", _("Stadium"), f"{found.name} ({sheet.side(host).name})" if host else found.name
    for side in SIDES:
        for what, text in _side_facts(rules, pitch, side):
            yield f"/{side}/{what}", f"{sheet.side(side).name}: {what}", text
        for player in pitch.lineups[side]:
            what = _("Line-up of {team}").format(team=sheet.side(side).name)
            yield f"/{side}/lineup/{player.id}", what, f"{player.label} ({player.profile.name})"
    for moment in story.timeline(rules, sheet):
        yield moment.event.id, moment.title, moment.text or _("yes")
        if moment.event.id in detailed_events:
            yield f"{moment.event.id}/how", f"{moment.title}: {moment.text}", _how(pitch, moment.event)


def _side_facts(rules: Ruleset, pitch: Pitch, side: SideName) -> Iterator[tuple[str, str]]:
    sheet, own = pitch.sheet, pitch.sheet.side(side)
    chosen = own.preparation
    bought = [f"{count} × {rules.inducements[key].name}" for key, count in chosen.inducements.items()]
    bought += [rules.stars[key].name for key in chosen.stars] + own.prayers + own.handicaps
    bought += [listing(filter(None, [_("Mercenary"), hire.skill])) for hire in chosen.mercenaries]
    yield _("inducements"), listing(bought)
    yield _("dice of the pre-match"), _dice(own.rolls.faces)
    if not sheet.imported:
        yield _("value at kick-off"), gold(petty_cash.value_at_kick_off(rules, sheet, side))
    yield _("gold put up from the treasury"), gold(own.declared) if own.declared else ""
    yield from ((rules.counters[key].name, str(count)) for key, count in own.counters.items())
    yield _("a player stalled"), _("yes") if own.stalled else ""
    yield _("fan factor that walked out"), str(own.fans_left or "")
    yield _("winnings noted on paper"), "" if own.winnings is None else gold(own.winnings)
    for name, given in own.steps.items():
        yield STEPS[name].title(rules), _step(pitch, name, given)


def _step(pitch: Pitch, name: str, given: StepInput) -> str:
    parts = [_("dice {faces}").format(faces=_dice(given.dice))] if given.dice else []
    if given.change is not None:
        change = f"{given.change:+}" if name == "fans" else signed_gold(given.change)
        parts.append(_("noted as {outcome}").format(outcome=change))
    if given.players is not None:
        struck = listing(sorted(map(pitch.label, given.players))) or _("no one")
        parts.append(_("noted as {outcome}").format(outcome=struck))
    return listing([*parts, *given.keywords.values(), *filter(None, [given.choice])])


def _how(pitch: Pitch, event: Event) -> str:
    """Return the details that an event's line in the timeline leaves out."""
    parts = [_("dice {faces}").format(faces=_dice(event.rolls.faces))] if event.rolls.faces else []
    asked = event.reported
    if asked.prayed is not None:
        parts.append(_("under a prayer") if asked.prayed else _("under no prayer"))
    if asked.keep:
        parts.append(_("the first roll kept") if asked.keep == "first" else _("the second roll kept"))
    if asked.nominees:
        nominees = (pitch.label(str(each)) or f"#{each}" for each in asked.nominees)
        parts.append(_("drawn among {players}").format(players=listing(nominees)))
    return listing(parts)


def _dice(rolls: Mapping[str, list[int]]) -> str:
    """List the rolls in the order of their names, since a database may store them in any."""
    return " / ".join(_faces(rolls[name]) for name in sorted(rolls))


def _faces(faces: list[int]) -> str:
    return " ".join(map(str, faces))
