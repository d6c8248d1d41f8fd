"""Every way in which two reports of one match differ, in words."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from rulebook.match import story
from rulebook.match.pre_match import gate, petty_cash, stadium
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import SIDES, Event, Sheet, SideName, StepInput
from rulebook.messages import Gold, Message, Parameter, Signed, SignedGold, Term, Text, alone, message, term
from rulebook.post_match import STEPS
from rulebook.schema import Ruleset
from rulebook.team.correcting.differences import NOTHING, Difference

#: A fact is a key that is the same in both reports, a label, and a value that is empty if it is absent.
Fact = tuple[Hashable, Text, Text]


def sheet_differences(rules: Ruleset, before: Sheet | None, after: Sheet | None) -> list[Difference]:
    """List how two reports differ. None stands for a match that has not been played."""
    if before is None or after is None:
        was, now = (story.headline(rules, sheet) if sheet else NOTHING for sheet in (before, after))
        return [Difference(what=message("fact_result"), before=was, after=now)]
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
    yield "/result", message("fact_result"), story.headline(rules, sheet)
    if sheet.conceder:
        yield "/conceder", message("fact_conceder"), sheet.side(sheet.conceder).name
    if sheet.shoot_out:
        yield "/extra_time", message("fact_extra_time"), message("yes") if sheet.extra_time else ""
        yield "/shoot_out", message("fact_shoot_out_dice"), _dice(sheet.shoot_out.rolls.faces)
    if sheet.gate:
        yield "/weather", message("weather"), term(sheet.gate.weather) if sheet.gate.weather else ""
        for roll in gate.roll_requests(rules, sheet):
            faces = sheet.gate.rolls.faces.get(roll.name, [])
            yield f"/dice/{roll.name}", message("fact_dice", roll=roll.label), _faces(faces)
    if found := stadium.attribute(rules, sheet):
        host = stadium.host(rules, sheet)
        name = term(found.name)
        yield (
            "/stadium",
            message("fact_stadium"),
            message("remarked", text=name, remarks=sheet.side(host).name) if host else name,
        )
    for side in SIDES:
        for what, text in _side_facts(rules, pitch, side):
            yield (side, what), message("labelled", label=sheet.side(side).name, value=what), text
        for player in pitch.lineups[side]:
            what = message("fact_line_up", team=sheet.side(side).name)
            yield (
                f"/{side}/lineup/{player.id}",
                what,
                message("remarked", text=player.mention, remarks=Term(player.profile.name)),
            )
    for moment in story.timeline(rules, sheet):
        yield moment.event.id, moment.title, moment.text or message("yes")
        if moment.event.id in detailed_events:
            what = message("labelled", label=moment.title, value=moment.text)
            yield f"{moment.event.id}/how", what, _how(pitch, moment.event)


def _side_facts(rules: Ruleset, pitch: Pitch, side: SideName) -> Iterator[tuple[Message, Text]]:
    sheet, own = pitch.sheet, pitch.sheet.side(side)
    chosen = own.preparation
    bought = [
        message("times", count=count, what=Term(rules.inducements[key].name))
        for key, count in chosen.inducements.items()
    ]
    bought += map(term, [rules.stars[key].name for key in chosen.stars] + own.prayers + own.handicaps)
    for hire in chosen.mercenaries:
        bought.append(message("mercenary"))
        if hire.skill:
            bought.append(term(hire.skill))
    yield message("fact_inducements"), _listed(bought)
    yield message("fact_pre_match_dice"), _dice(own.rolls.faces)
    if not sheet.imported:
        yield message("fact_kick_off_value"), alone(Gold(petty_cash.value_at_kick_off(rules, sheet, side)))
    yield message("fact_declared"), alone(Gold(own.declared)) if own.declared else ""
    yield from ((term(rules.counters[key].name), str(count)) for key, count in own.counters.items())
    yield message("fact_stalled"), message("yes") if own.stalled else ""
    yield message("fact_fans_left"), str(own.fans_left or "")
    yield message("fact_noted_winnings"), "" if own.winnings is None else alone(Gold(own.winnings))
    for name, given in own.steps.items():
        yield STEPS[name].title(rules), _step(pitch, name, given)


def _step(pitch: Pitch, name: str, given: StepInput) -> Text:
    parts = [message("dice_shown", faces=_dice(given.dice))] if given.dice else []
    if given.change is not None:
        change = Signed(given.change) if name == "fans" else SignedGold(given.change)
        parts.append(message("noted_as", outcome=change))
    if given.players is not None:
        struck = [pitch.mention(player) for player in sorted(given.players)] or message("no_one")
        parts.append(message("noted_as", outcome=struck))
    return _listed([*parts, *map(Term, given.keywords.values()), *filter(None, [given.choice])])


def _how(pitch: Pitch, event: Event) -> Text:
    """Return the details that an event's line in the timeline leaves out."""
    parts = [message("dice_shown", faces=_dice(event.rolls.faces))] if event.rolls.faces else []
    asked = event.reported
    if asked.prayed is not None:
        parts.append(message("under_prayer") if asked.prayed else message("under_no_prayer"))
    if asked.keep:
        parts.append(message("first_roll_kept") if asked.keep == "first" else message("second_roll_kept"))
    if asked.nominees:
        nominees = [pitch.mention(str(each)) or f"#{each}" for each in asked.nominees]
        parts.append(message("drawn_among", players=nominees))
    return _listed(parts)


def _listed(values: Sequence[Parameter]) -> Text:
    return alone(values) if values else ""


def _dice(rolls: Mapping[str, list[int]]) -> str:
    """List the rolls in the order of their names, since a database may store them in any."""
    return " / ".join(_faces(rolls[name]) for name in sorted(rolls))


def _faces(faces: list[int]) -> str:
    return " ".join(map(str, faces))
