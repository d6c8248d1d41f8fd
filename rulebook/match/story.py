"""A match's events and result in words."""

from collections import Counter

from pydantic import BaseModel

from rulebook.match.ending import result
from rulebook.match.events import raising, recording, repeats, sidelined, spp
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import PRAYER, RAISE, SIDES, Event, Sheet, SideName, other
from rulebook.messages import Message, Parameter, Term, Text, message, term
from rulebook.schema import Ruleset
from rulebook.text import _, listing


class TimelineEvent(BaseModel):
    event: Event
    title: Text
    text: Text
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
    """Count what each of the side's players did in an imported match."""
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


def _title(rules: Ruleset, event: Event) -> Text:
    if event.kind == RAISE:
        return term(rules.raising[event.raising or ""].name)
    if event.kind not in rules.events:
        return recording.playerless_events(rules)[event.kind]
    return message("awarded_touchdown") if event.awarded else term(rules.events[event.kind].name)


def _text(rules: Ruleset, pitch: Pitch, event: Event) -> Text:
    player, victim, team = (
        pitch.mention(event.player),
        pitch.mention(event.victim),
        pitch.sheet.side(event.side).name,
    )
    if event.kind == RAISE:
        return message("victim_rises", victim=victim, team=team)
    if event.kind == PRAYER:
        return message("labelled", label=team, value=Term(event.reported.prayer or ""))
    if event.kind not in rules.events:
        return term(event.reported.weather) if event.reported.weather else ""
    if event.kind != "casualty":
        return player or team
    table = rules.casualties
    outcome: list[Parameter] = []
    for key, lasting in event.harms:
        outcome.append(Term(table.results[key].name))
        if lasting and table.lasting[lasting].name != table.results[key].name:
            outcome.append(Term(table.lasting[lasting].name))
    if event.regenerated:
        outcome.append(message("regenerated"))
    if event.reported.apothecary:
        carer = rules.staff["apothecary"].name
        outcome.append(
            message("apothecary_used") if carer == "Apothecary" else message("carer_used", carer=Term(carer))
        )
    if pitch.sheet.imported and not victim:
        return message("remarked", text=player or team, remarks=outcome) if outcome else player or team
    cause = term(table.causes[event.cause or ""].name)
    if player:
        cause = message("cause_by_player", cause=cause, player=player)
    return message("casualty_told", victim=victim, outcome=outcome, cause=cause) if victim else cause


def headline(rules: Ruleset, sheet: Sheet) -> Message:
    """Return the result in one line."""
    home, away = (result.touchdowns(rules, sheet, side) for side in SIDES)
    kind = rules.results[sheet.result]
    line = message("score_line", home=sheet.home.name, home_score=home, away_score=away, away=sheet.away.name)
    remarks = [term(kind.name)] if kind.outcome != "score" else []
    if sheet.shoot_out:
        remarks.append(message("won_shoot_out", team=sheet.side(sheet.shoot_out.winner).name))
    elif sheet.extra_time:
        remarks.append(message("after_extra_time"))
    return message("remarked", text=line, remarks=remarks) if remarks else line
