"""Teams and matches for testing the rulebook by itself."""

from contextlib import contextmanager
from itertools import count

import pytest

from rulebook import loader
from rulebook.dice import DiceRoller, Tray
from rulebook.errors import RuleError
from rulebook.house.presets import presets
from rulebook.match.ending import finishing
from rulebook.match.events import recording
from rulebook.match.played import played
from rulebook.match.pre_match import gate, petty_cash, preparation
from rulebook.match.pre_match.lineup import lineup
from rulebook.match.sheet import Conditions, EventReport, Preparation, Sheet, SideSheet, StepInput
from rulebook.post_match import STEPS, PostMatchSide
from rulebook.team.advancing import advancement
from rulebook.team.drafting.roster_list import RosterList, read_list
from rulebook.team.effects import fold
from rulebook.team.value import team_value

BB2025 = loader.load("bb2025")
TORSHOV = loader.load("torshov")
BB2020, BB2016, CRP, BLITZ = map(loader.load, ["bb2020", "bb2016", "crp", "blitz-bowl"])
_ids = count()


def with_rules(rules, preset=None, **changes):
    layers = [presets(rules, rules)[preset].changes] if preset else []
    return loader.parse(loader.document(rules.id, *layers, changes))


def new_id():
    return f"p{next(_ids):05}"


def listed(race, players, **rest):
    """Return a roster list.

    A player is a position, or a mapping as in a roster file. They are numbered from 1.
    """
    rows = [{"position": player} if isinstance(player, str) else player for player in players]
    return RosterList.model_validate({"race": race, "players": rows, **rest})


def team(race="human", *players, size=11, rules=BB2025, **rest):
    """Make a team of the given players, then linemen up to `size`."""
    lineman = rules.race(race).linemen[0].key
    reading = read_list(rules, listed(race, [*players, *[lineman] * (size - len(players))], **rest), new_id)
    assert reading.problems == []
    return reading.team


def numbered(state, number):
    return next(player for player in state.players.values() if player.number == number)


def advance(rules, state, number, **order):
    """Return the team after one order for this player. No die is left to the server."""
    asked = advancement.AdvancementOrder(**order)
    return fold(
        advancement.advance(rules, state, numbered(state, number).id, asked, Tray(asked.dice)).effects, state
    )


def worth(rules, value, race="human", *players, **rest):
    """Make a team of exactly this value: its last player's price makes up the difference."""
    state = team(race, *players, rules=rules, **rest)
    last = state.roster[-1]
    last.profile = last.profile.model_copy(
        update={"cost": last.profile.cost + value - team_value(rules, state).total}
    )
    return state


@contextmanager
def refused(code):
    with pytest.raises(RuleError) as caught:
        yield caught
    assert caught.value.code == code, caught.value.message


class Game:
    def __init__(self, home=None, away=None, rules=BB2025, **sheet):
        self.rules, self.roller = rules, DiceRoller("seed")
        race = "human" if "human" in rules.races else next(iter(rules.races))
        sides = {
            "home": SideSheet(name="A", team=home or team(race, rules=rules)),
            "away": SideSheet(name="B", team=away or team(race, rules=rules)),
        }
        self.sheet = Sheet(id="sheet", **sides, **sheet)

    def gate(self, home, away, weather=(3, 4), stadium=None, **more):
        dice = {"home_fans": home, "away_fans": away, "weather": list(weather), **more}
        gate.set_conditions(self.rules, self.sheet, Conditions(dice=dice, stadium=stadium), self.roller)
        return self

    def buy(self, side, **choices):
        preparation.prepare(self.rules, self.sheet, side, Preparation(**choices), self.roller)
        petty_cash.check_spending(self.rules, self.sheet)
        return self.purse(side)

    def purse(self, side):
        return petty_cash.purses(self.rules, self.sheet)[side]

    def lineup(self, side):
        return lineup(self.rules, self.sheet, side)

    def event(self, kind, side="home", player=None, **rest):
        report = EventReport(kind=kind, side=side, player=player, **rest)
        event = recording.put(self.rules, self.sheet, new_id(), report, self.roller)
        recording.check(self.rules, self.sheet)
        return event

    def score(self, home, away):
        for side in ["home"] * home + ["away"] * away:
            self.event("touchdown", side, 1)
        return self

    def finish(self, **asked):
        """Finish the report. Unless it says otherwise, each MVP is the side's number 11."""
        kind = self.rules.results[asked.get("result", "played")]
        for side in ("home", "away"):
            mvps = (kind.conceder if asked.get("conceder") == side else kind.terms).mvps
            asked[side] = {"mvps": [{"player": 11}] * mvps, **asked.get(side, {})}
        finishing.finish(self.rules, self.sheet, finishing.Ending(**asked), self.roller)
        return self

    def after(self, side):
        return fold(played(self.rules, self.sheet, side).effects, self.sheet.side(side).team)

    def step(self, name, side, state=None, **given):
        """Return the team after the match and this one step. No die is left to the server."""
        state, asked = state or self.after(side), StepInput(**given)
        change = STEPS[name].run(PostMatchSide(self.rules, self.sheet, side, state), asked, Tray(asked.dice))
        if change:
            self.sheet.side(side).steps[name] = asked
            assert not change.working.lines or change.working.total == change.gold
        return fold(change.effects if change else [], state)

    def winnings(self, side, **dice):
        return self.step("winnings", side, dice=dice).treasury - self.after(side).treasury
