"""A match's events and result in words."""

from collections import Counter

from pydantic import BaseModel

from rulebook.match.ending import result
from rulebook.match.events import raising, recording, repeats, sidelined, spp
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import PRAYER, RAISE, SIDES, Event, Sheet, SideName, other
from rulebook.schema import Ruleset
from rulebook.text import _, listing


class TimelineEvent(BaseModel):
    event: Event
    title: str
    text: str
    #: This is the score after a touchdown.
    score: str = ""
    spp: int = 0
    can_raise: bool = False
    #: This says whose doing it was. A casualty that no opponent caused is the victim's own side's.
    by_side: SideName = "home"
    #: This marks a casualty of a kind that the score leaves out.
    is_uncounted: bool = False
    #: This tells whoever submits or confirms why the event may be a slip.
    doubt: str = ""


class Tally(BaseModel):
    """Counts what one player did in an imported match."""

    #: This is none for what no known player did.
    player: str | None
    label: str
    deeds: str
    spp: int
    suffered: str


def tallies(rules: Ruleset, sheet: Sheet, side: SideName) -> list[Tally]:
    pitch, suffered = Pitch(rules, sheet), sheet.side(side).suffered
    players = [player.id for player in sorted(pitch.lineups[side], key=lambda player: player.number)]
    found = []
    for player in [*players, None] if players else []:
        own = [e for e in sheet.events if e.side == side and e.player == player and e.kind in rules.events]
        counts = Counter(rules.events[event.kind].name for event in own)
        if player or own:
            found.append(
                Tally(
                    player=player,
                    label=pitch.label(player) or _("Stars and others"),
                    deeds=listing(f"{count} × {name}" for name, count in counts.items()),
                    spp=sum(spp.worth(rules, pitch, event) or 0 for event in own),
                    suffered=rules.casualties.results[suffered[player]].name if player in suffered else "",
                )
            )
    return found


def timeline(rules: Ruleset, sheet: Sheet) -> list[TimelineEvent]:
    pitch, score = Pitch(rules, sheet), dict.fromkeys(SIDES, 0)
    moments, doubts = [], repeats.doubts(sheet) | sidelined.doubts(rules, pitch)
    for event in sheet.events:
        moment = TimelineEvent(event=event, title=_title(rules, event), text=_text(rules, pitch, event))
        moment.by_side, moment.doubt = event.side, doubts.get(event.id, "")
        counts = result.carried_over(rules, sheet).spp or event.kind == "mvp" or sheet.imported
        if counts and result.terms(rules, sheet, event.side).keeps_spp:
            moment.spp = spp.worth(rules, pitch, event) or 0
        if event.kind == "touchdown":
            score[event.side] += 1
            moment.score = "" if event.awarded or sheet.imported else f"{score['home']}–{score['away']}"
        if event.kind == "casualty" and not sheet.imported:
            moment.can_raise = raising.open_way(rules, pitch, event) is not None
            moment.is_uncounted = spp.casualty_worth(rules, pitch, event) is None
            if moment.is_uncounted and pitch.sides.get(event.player or "") != event.side and event.victim:
                moment.by_side = other(event.side)
        moments.append(moment)
    return moments


def _title(rules: Ruleset, event: Event) -> str:
    if event.kind == RAISE:
        return rules.raising[event.raising or ""].name
    if event.kind not in rules.events:
        return recording.playerless_events(rules)[event.kind]
    return _("Awarded touchdown") if event.awarded else rules.events[event.kind].name


def _text(rules: Ruleset, pitch: Pitch, event: Event) -> str:
    player, victim, team = (
        pitch.label(event.player),
        pitch.label(event.victim),
        pitch.sheet.side(event.side).name,
    )
    if event.kind == RAISE:
        return _("{victim} rises to play for {team}").format(victim=victim, team=team)
    if event.kind == PRAYER:
        return f"{team}: {event.reported.prayer}"
    if event.kind not in rules.events:
        return event.reported.weather or ""
    if event.kind != "casualty":
        return player or team
    table = rules.casualties
    outcome: list[str] = []
    for key, lasting in event.harms:
        outcome += dict.fromkeys(
            [table.results[key].name, *([table.lasting[lasting].name] if lasting else [])]
        )
    if event.regenerated:
        outcome.append(_("regenerated"))
    if event.reported.apothecary:
        outcome.append(_("{carer} used").format(carer=rules.staff["apothecary"].name.lower()))
    if pitch.sheet.imported and not victim:
        return f"{player or team} ({listing(outcome)})" if outcome else player or team
    how = table.causes[event.cause or ""].name
    how = _("{cause}, by {player}").format(cause=how, player=player) if player else how
    return f"{victim}: {listing(outcome)}. {how}" if victim else how


def headline(rules: Ruleset, sheet: Sheet) -> str:
    home, away = (result.touchdowns(rules, sheet, side) for side in SIDES)
    kind = rules.results[sheet.result]
    line = f"{sheet.home.name} {home}–{away} {sheet.away.name}"
    remarks = [kind.name.lower()] if kind.outcome != "score" else []
    if sheet.shoot_out:
        remarks.append(_("{team} won the shoot-out").format(team=sheet.side(sheet.shoot_out.winner).name))
    elif sheet.extra_time:
        remarks.append(_("after extra time"))
    return f"{line} ({listing(remarks)})" if remarks else line
