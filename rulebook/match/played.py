"""What confirming a match does to one team: inducements paid, SPP and injuries."""

from collections import Counter

from rulebook.match.ending import result
from rulebook.match.events import spp
from rulebook.match.pre_match import petty_cash
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import Event, Sheet, SideName, other
from rulebook.messages import Message, Term, message, term
from rulebook.post_match import steps_of
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team import injuries
from rulebook.team.state import PlayerState


def played(rules: Ruleset, sheet: Sheet, side: SideName) -> fx.Change:
    """Return the change that confirming the match makes to one side's team."""
    change = fx.Change(summary=_summary(rules, sheet, side))
    if sheet.imported:
        return change
    pitch = Pitch(rules, sheet)
    injuries_count = result.carried_over(rules, sheet).injuries
    _pay_for_inducements(rules, sheet, side, change)
    # Journeymen and raised players come back with the team only if it gets a chance to keep them.
    staying = {"rostered"}
    if can_keep := "hiring" in steps_of(rules, sheet):
        staying |= {"journeyman", "raised", "recruit"} if injuries_count else {"journeyman"}
    players = [player for player in pitch.lineups[side] if player.status in staying]
    change.effects += [fx.Joined(newcomer=player) for player in players if player.status != "rostered"]
    took_part = [player.id for player in players] if rules.results[sheet.result].played else []
    change.effects.append(fx.Played(players=took_part, serves_absences=injuries_count))
    for player in players:
        _earn(rules, pitch, side, player, change)
    if injuries_count:
        for event in sheet.of_kind("casualty", other(side)):
            if event.result and (victim := pitch.players[event.victim or ""]) in players:
                _suffer(rules, victim, event, change)
    if not can_keep:
        change.effects.append(fx.GuestsReleased())
    return change


def _summary(rules: Ruleset, sheet: Sheet, side: SideName) -> Message:
    own, theirs = (result.touchdowns(rules, sheet, each) for each in (side, other(side)))
    outcome, opponent = result.outcome(rules, sheet, side), sheet.side(other(side)).name
    summary = message(f"played_{outcome}", own=own, theirs=theirs, team=opponent)
    kind = rules.results[sheet.result]
    possible = [
        (message("remark_friendly"), sheet.friendly),
        (message("remark_resurrection"), sheet.resurrection),
        (term(kind.name), kind.outcome != "score"),
        (message("remark_shoot_out"), sheet.shoot_out is not None),
        (message("remark_imported"), sheet.imported),
    ]
    remarks = [remark for remark, applies in possible if applies]
    return message("remarked", text=summary, remarks=remarks) if remarks else summary


def _pay_for_inducements(rules: Ruleset, sheet: Sheet, side: SideName, change: fx.Change) -> None:
    purse = petty_cash.purses(rules, sheet)[side]
    if purse.from_treasury and result.carried_over(rules, sheet).winnings_percent:
        for line in purse.basket.lines:
            change.working.add(line.label, -line.amount)
        change.working.add_unless_zero(message("handicap"), purse.handicap)
        change.working.lines += purse.gifts.lines
        change.working.add_unless_zero(message("petty_cash"), purse.to_pay - purse.from_treasury)
        change.effects.append(fx.paid_in(-purse.from_treasury))


def _earn(rules: Ruleset, pitch: Pitch, side: SideName, player: PlayerState, change: fx.Change) -> None:
    sheet = pitch.sheet
    counts: Counter[str] = Counter()
    points: Counter[str] = Counter()
    for event in sheet.events:
        if not result.carried_over(rules, sheet).spp and event.kind != "mvp":
            continue
        if event.player == player.id and (worth := spp.worth(rules, pitch, event)) is not None:
            counts[event.kind] += 1
            points[event.kind] += worth
    if not counts:
        return
    kept = result.terms(rules, sheet, side).keeps_spp
    change.effects.append(fx.Earned(player=player.id, spp=points.total() if kept else 0, events=dict(counts)))
    if not rules.advancement.has_spp:
        return
    parts = [
        message("spp_for_events", count=count, event=Term(rules.events[kind].name), spp=points[kind])
        for kind, count in counts.items()
    ]
    change.notes.append(
        message(
            "spp_earned" if kept else "spp_forfeited", player=player.mention, spp=points.total(), parts=parts
        )
    )


def _suffer(rules: Ruleset, victim: PlayerState, event: Event, change: fx.Change) -> None:
    table = rules.casualties
    outcomes = [table.results[key] for key, _lasting in event.harms]
    if any(outcome.dead for outcome in outcomes):
        change.effects.append(fx.Left(player=victim.id, reason="dead"))
        change.notes.append(
            message("labelled", label=victim.mention, value=[Term(each.name) for each in outcomes])
        )
        return
    marks = [injuries.niggling_injury() for outcome in outcomes if outcome.niggling]
    for kind in (table.lasting[lasting] for _key, lasting in event.harms if lasting):
        so_far = victim.model_copy(update={"injuries": victim.injuries + marks})
        if injuries.can_worsen(rules, so_far, kind.characteristic):
            marks.append(injuries.lasting_injury(rules, kind))
    change.effects += [fx.Injured(player=victim.id, injury=mark) for mark in marks]
    words = [
        term(each.name) for each in outcomes if not any(mark.name.startswith(each.name) for mark in marks)
    ]
    words += [term(mark.name) for mark in marks]
    if any(outcome.misses_next_game for outcome in outcomes):
        change.effects.append(fx.Absence(player=victim.id, reason="misses_next_game"))
        words.append(message("misses_next_game"))
    change.notes.append(message("labelled", label=victim.mention, value=words))
