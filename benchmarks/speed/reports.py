"""A made-up match as one whole report, the way that a coach types one in from paper."""

from random import Random

from matches.models import Match
from matches.services.common import sheet_of
from matches.services.submitting import QuickReport
from rulebook.dice import DiceRoller
from rulebook.match.events import recording
from rulebook.match.pre_match import gate, preparation
from rulebook.match.sheet import Conditions
from torshov.demo import playing


def made_up(match: Match, random: Random) -> QuickReport:
    """Make up a report for an open match.

    It is tried on a copy of the sheet, since each choice depends on those before it.
    """
    rules, sheet, roller = match.rules, sheet_of(match), DiceRoller(match.seed, {}, True)
    conditions = Conditions(dice=playing.thrown(gate.roll_requests(rules, sheet), random))
    gate.set_conditions(rules, sheet, conditions, roller)
    prepared, happened = {}, []
    for side, chosen in playing.preparations(rules, lambda: sheet, random):
        preparation.prepare(rules, sheet, side, chosen, roller)
        prepared[side] = chosen
    for event in playing.events(rules, lambda: sheet, random, random.randint(6, 11), 0.5):
        recording.put(rules, sheet, str(len(happened)), event, roller)
        happened.append(event)
    ending = playing.ending_for(rules, sheet, random).model_dump()
    for side, chosen in prepared.items():
        ending[side]["preparation"] = chosen
    return QuickReport(**ending, conditions=conditions, events=happened)
