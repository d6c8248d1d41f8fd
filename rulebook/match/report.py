"""A whole match in one piece, for a game that has already been played."""

from pydantic import Field

from rulebook.dice import DiceRoller
from rulebook.errors import RuleError, within
from rulebook.match.ending import finishing
from rulebook.match.events import recording
from rulebook.match.pre_match import gate, petty_cash, preparation
from rulebook.match.sheet import Conditions, EventReport, Preparation, Sheet
from rulebook.schema import Ruleset
from rulebook.text import _


class SideReport(finishing.SideEnding):
    preparation: Preparation = Preparation()


class Report(finishing.Ending):
    """Gives a whole match at once: the pre-match, the events and the ending."""

    conditions: Conditions = Conditions()
    events: list[EventReport] = Field([], max_length=recording.MAX_EVENTS)
    home: SideReport = SideReport()
    away: SideReport = SideReport()


def fill_in(rules: Ruleset, sheet: Sheet, report: Report, roller: DiceRoller) -> None:
    """Write the report on a sheet with no events. Pre-match parts that it leaves out stay as they are."""
    kind = rules.result(report.result)
    sheet.result, sheet.from_paper = kind.key, bool(report.events)
    if kind.played and (sheet.gate is None or report.conditions != Conditions()):
        with within("conditions"):
            gate.set_conditions(rules, sheet, report.conditions, roller)
    for side in petty_cash.in_order_of_buying(rules, sheet):
        asked = getattr(report, side).preparation
        with within(f"{side}.preparation"):
            if asked == Preparation():
                continue
            if not kind.played:
                raise RuleError("not_played", _("A match that was not played has no inducements."))
            preparation.prepare(rules, sheet, side, asked, roller, is_over=True)
    for place, event in enumerate(report.events):
        with within(f"events.{place}"):
            if event.id and sheet.event(event.id):
                raise RuleError("event_twice", _("Two events have this id."), "id")
            recording.put(rules, sheet, event.id or sheet.id_for(f"event/{place}"), event, roller)
            recording.check(rules, sheet)
    finishing.finish(rules, sheet, report, roller)
