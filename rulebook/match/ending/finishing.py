"""Finishing a report: how the match ended, and the awards that go with that."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from rulebook.dice import DiceRoller
from rulebook.errors import RuleError, within
from rulebook.inputs import Amount, Difference, Faces, Input, Key, Quantity, Whole
from rulebook.match.ending import result, shoot_out
from rulebook.match.events import recording
from rulebook.match.pre_match import gate, petty_cash, stadium
from rulebook.match.sheet import (
    SIDES,
    Conditions,
    EventReport,
    PlayerRef,
    Sheet,
    ShootOutReport,
    SideName,
    StepInput,
)
from rulebook.post_match import STEPS, PostMatchSide, steps_of
from rulebook.schema import Ruleset
from rulebook.schema.ruleset import choose
from rulebook.team.limits import check_gold_step
from rulebook.text import _, gold, ngettext

#: This limit, in steps of gold, is far above any lawful winnings and low enough to catch a slipped digit.
MAX_WINNINGS_STEPS = 100
WINNINGS_STEPS = ("winnings", "winnings_reroll")
#: A report can hold the dice of these post-match steps.
NOTED_STEPS = (*WINNINGS_STEPS, "fans")


class MvpPick(Input):
    """Names a player, nominees to draw among, or neither for a draw among everyone."""

    player: PlayerRef | None = None
    nominees: list[PlayerRef] = Field([], max_length=30)
    dice: Faces = Field({}, description="`mvp`: the place of the winner among the nominees.")


class SideEnding(Input):
    stalled: bool = False
    fans_left: Quantity = Field(0, description="The fan factor lost during the match, in some stadiums.")
    counters: dict[Key, Annotated[Whole, Field(ge=0, le=9999)]] = Field(
        {}, description="The league's own, by key."
    )
    mvps: list[MvpPick] | None = Field(
        None, max_length=9, description="Replaces the MVP events. Any missing are drawn."
    )
    awarded_touchdowns: list[PlayerRef] | None = Field(None, max_length=30, description="After a concession.")
    winnings: Amount | None = Field(None, description="As noted on paper, in place of the sum.")
    fans_change: Difference | None = Field(
        None, description="As noted on paper, in place of the fans roll. Null takes an earlier note back."
    )
    dice: Faces = Field(
        {}, description="The dice of the winnings and fans steps, if already rolled. `{}` takes them back."
    )


class Ending(Input):
    """Says how a match ended, and gives each side's awards."""

    played_at: datetime | None = Field(None, description="Changes the time of play.")
    result: Key = "played"
    conceder: SideName | None = None
    touchdowns: Quantity | None = Field(None, description="A ruling's score, in place of its kind's own.")
    extra_time: bool = Field(False, description="In a knock-out match. Its touchdowns are events as usual.")
    shoot_out: ShootOutReport | None = Field(None, description="For a knock-out match that ends level.")
    home: SideEnding = SideEnding()
    away: SideEnding = SideEnding()


def finish(rules: Ruleset, sheet: Sheet, ending: Ending, roller: DiceRoller) -> None:
    """Write the ending on the sheet, with its awards and any post-match notes."""
    kind = rules.result(ending.result)
    if (kind.outcome == "one_concedes") != (ending.conceder is not None):
        message = (
            _("Say which side conceded.")
            if ending.conceder is None
            else _("No side concedes in this kind of result.")
        )
        raise RuleError("conceder", message, "conceder")
    if ending.touchdowns is not None and kind.played:
        raise RuleError(
            "score_from_events", _("The score of a played match comes from its events."), "touchdowns"
        )
    if ending.extra_time and not (sheet.needs_winner and kind.played):
        raise RuleError("no_extra_time", _("Only a knock-out match goes to extra time."), "extra_time")
    sheet.result, sheet.conceder, sheet.ruled_touchdowns = kind.key, ending.conceder, ending.touchdowns
    sheet.extra_time = ending.extra_time
    shoot_out.record(rules, sheet, ending.shoot_out, roller)
    if sheet.imported:
        # Its MVPs are events like any other, and it has no winnings or fans.
        for side in SIDES:
            with within(side):
                sheet.side(side).counters = _counters(rules, getattr(ending, side))
        complete(rules, sheet, roller)
        return
    for side in SIDES:
        own: SideEnding = getattr(ending, side)
        with within(side):
            _name_awards(rules, sheet, side, own, roller)
    complete(rules, sheet, roller)
    for side in SIDES:
        with within(side):
            _note_from_paper(rules, sheet, side, getattr(ending, side))


def complete(rules: Ruleset, sheet: Sheet, roller: DiceRoller) -> None:
    """Roll whatever the report still lacks, and check the whole sheet."""
    shoot_out.settle(rules, sheet)
    if sheet.imported:
        # What its source left out is unknown, and no die can tell it now.
        for event in sheet.of_kind("touchdown"):
            event.awarded = not rules.results[sheet.result].played
        check(rules, sheet)
        return
    if rules.results[sheet.result].played and sheet.gate is None:
        gate.set_conditions(rules, sheet, Conditions(), roller)
    for side in SIDES:
        due = result.awarded_touchdowns_due(rules, sheet, side)
        for surplus in [event for event in sheet.of_kind("touchdown", side) if event.awarded][due:]:
            sheet.events.remove(surplus)
        while len(sheet.of_kind("touchdown", side)) < result.scored(sheet, side) + due:
            _award(rules, sheet, EventReport(kind="touchdown", side=side), roller)
        due = result.mvps_due(rules, sheet, side)
        if len(sheet.of_kind("mvp", side)) > due:
            message = _("With this result {team} gets {count} MVP.").format(
                team=sheet.side(side).name, count=due
            )
            raise RuleError("too_many_mvps", message, f"{side}.mvps")
        while len(sheet.of_kind("mvp", side)) < due:
            _award(rules, sheet, EventReport(kind="mvp", side=side), roller)
    check(rules, sheet)


def check(rules: Ruleset, sheet: Sheet) -> None:
    """Refuse a sheet whose spending or events break the rules."""
    petty_cash.check_spending(rules, sheet)
    recording.check(rules, sheet)


def _name_awards(rules: Ruleset, sheet: Sheet, side: SideName, own: SideEnding, roller: DiceRoller) -> None:
    if own.mvps is not None:
        sheet.events = [event for event in sheet.events if event not in sheet.of_kind("mvp", side)]
        for place, pick in enumerate(own.mvps):
            with within(f"mvps.{place}"):
                _award(rules, sheet, EventReport(kind="mvp", side=side, **pick.model_dump()), roller)
    elif (due := result.mvps_due(rules, sheet, side)) < rules.results[
        "played"
    ].terms.mvps + result.extra_mvps(rules, sheet, side):
        # The MVP was named before the team conceded, or in a friendly that has none.
        sheet.events = [event for event in sheet.events if event not in sheet.of_kind("mvp", side)[due:]]
    if own.awarded_touchdowns is not None:
        if len(own.awarded_touchdowns) > (due := result.awarded_touchdowns_due(rules, sheet, side)):
            message = ngettext(
                "With this result {team} is awarded {count} touchdown.",
                "With this result {team} is awarded {count} touchdowns.",
                due,
            )
            raise RuleError(
                "too_many_awards", message.format(team=sheet.side(side).name, count=due), "awarded_touchdowns"
            )
        sheet.events = [event for event in sheet.events if not (event.awarded and event.side == side)]
        for place, player in enumerate(own.awarded_touchdowns):
            with within(f"awarded_touchdowns.{place}"):
                _award(rules, sheet, EventReport(kind="touchdown", side=side, player=player), roller)


def _award(rules: Ruleset, sheet: Sheet, report: EventReport, roller: DiceRoller) -> None:
    ids = (sheet.id_for(f"award/{number}") for number in range(2 * recording.MAX_EVENTS + 1))
    event_id = next(each for each in ids if not sheet.event(each) and each not in sheet.removed_events)
    recording.put(rules, sheet, event_id, report, roller, awarded=report.kind == "touchdown")


def _counters(rules: Ruleset, own: SideEnding) -> dict[str, int]:
    counted = {
        choose(rules.counters, name, _("counter"), f"counters.{name}").key: n
        for name, n in own.counters.items()
    }
    return {key: count for key, count in counted.items() if count}


def _note_from_paper(rules: Ruleset, sheet: Sheet, side: SideName, own: SideEnding) -> None:
    part = sheet.side(side)
    part.stalled, part.winnings, part.fans_left = own.stalled, own.winnings, own.fans_left
    if own.fans_left and not ((found := stadium.attribute(rules, sheet)) and found.fans_may_leave):
        raise RuleError("field_does_not_apply", _("No fans walk out of this stadium."), "fans_left")
    part.counters = _counters(rules, own)
    if own.winnings is not None:
        _check_winnings(rules, sheet, own.winnings)
        part.steps = {name: given for name, given in part.steps.items() if name not in WINNINGS_STEPS}
    if own.fans_change and "fans" not in steps_of(rules, sheet):
        raise RuleError("field_does_not_apply", _("This match changes no team's fans."), "fans_change")
    _note_steps(PostMatchSide(rules, sheet, side, part.team), own)


def _check_winnings(rules: Ruleset, sheet: Sheet, winnings: int) -> None:
    check_gold_step(rules, winnings, "winnings")
    if winnings > rules.gold_step * MAX_WINNINGS_STEPS:
        message = _("No match pays {amount}.").format(amount=gold(winnings))
        raise RuleError("impossible_winnings", message, "winnings")
    if winnings and "winnings" not in steps_of(rules, sheet):
        raise RuleError("field_does_not_apply", _("This match pays no winnings."), "winnings")


def _note_steps(post_match_side: PostMatchSide, own: SideEnding) -> None:
    """Note a side's post-match dice on the sheet.

    A field that is left out keeps what was noted before. One that is sent empty takes it back.
    """
    noted, trial = post_match_side.own.steps, DiceRoller(seed="")
    requests = {name: STEPS[name].rolls(post_match_side) for name in NOTED_STEPS}
    trial.tray("", own.dice).accept([request for step in requests.values() for request in step])
    for name, step_requests in requests.items():
        dice = {
            request.name: own.dice[request.name] for request in step_requests if own.dice.get(request.name)
        }
        given = StepInput(dice=dice, change=own.fans_change if name == "fans" else None)
        if given != StepInput():
            if name == "winnings_reroll" and "winnings" not in noted:
                raise RuleError("dice_needed", _("Give the first roll for winnings too."), "dice.winnings")
            # Tried now, so that a slip is the reporter's to mend and not the opponent's.
            try:
                STEPS[name].run(post_match_side, given, trial.tray(name, dice))
            except RuleError as error:
                error.field = "fans_change" if error.field == "change" else error.field
                raise
            noted[name] = given
        elif old := noted.get(name):
            if "dice" in own.model_fields_set and old.dice:
                old.dice, old.choice = {}, None
            if "fans_change" in own.model_fields_set:
                old.change = None
            if old == StepInput():
                del noted[name]


def ending_of(sheet: Sheet) -> Ending:
    """Return the ending that leaves the sheet as it is."""
    home, away = (
        SideEnding(stalled=own.stalled, counters=own.counters, winnings=own.winnings, fans_left=own.fans_left)
        for own in (sheet.home, sheet.away)
    )
    is_level = result.scored(sheet, "home") == result.scored(sheet, "away")
    return Ending(
        result=sheet.result,
        conceder=sheet.conceder,
        touchdowns=sheet.ruled_touchdowns,
        home=home,
        away=away,
        extra_time=sheet.extra_time,
        shoot_out=sheet.shoot_out.reported if sheet.shoot_out and is_level else None,
    )
