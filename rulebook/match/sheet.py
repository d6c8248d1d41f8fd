"""The match sheet: both rosters as they were, and everything that the coaches said happened.

Sheets are stored, so they form a released format. The score, SPP and petty cash are never on the
sheet: they are worked out from it.
"""

import hashlib
from datetime import datetime
from itertools import takewhile
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from rulebook.dice import Rolls
from rulebook.inputs import Amount, Difference, Faces, Input, Key, Quantity
from rulebook.messages import Text
from rulebook.schema.references import BUILT_IN_EVENTS
from rulebook.team.drafting.roster_list import ShirtNumber
from rulebook.team.state import TeamState

SideName = Literal["home", "away"]
SIDES: tuple[SideName, SideName] = ("home", "away")
#: This is a player's id, or a shirt number where the side is given.
PlayerRef = Key | ShirtNumber
EventId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
RAISE, WEATHER, PRAYER, HALF_TIME = BUILT_IN_EVENTS


def other(side: SideName) -> SideName:
    return "away" if side == "home" else "home"


class Conditions(Input):
    """Gives the dice or the outcomes for the crowd, the weather and the stadium."""

    dice: Faces = Field(
        {}, description="`home_fans`, `away_fans` and `weather`. The server rolls any left out."
    )
    weather: Key | None = Field(None, description="The weather by name, in place of its dice.")
    stadium: Key | None = Field(
        None,
        description="In place of its dice: `ordinary`, an attribute, or `home` or `away` for that team's "
        "own.",
    )


class Stadium(BaseModel):
    attribute: str
    host: SideName | None = None
    #: This is the total of the dice that the attribute rolls once for both teams.
    pips: int = 0


class Gate(BaseModel):
    """Records the crowd, the weather and the stadium, once they are settled."""

    fan_dice: dict[SideName, int]
    weather: str
    stadium: Stadium | None = None
    rolls: Rolls = Rolls()
    #: These are the server's rolls that were not used, in words.
    set_aside: list[Text] = []


class Mercenary(Input):
    position: Key
    skill: Key | None = None


class Preparation(Input):
    """Holds what one coach decides before the match."""

    journeymen: list[Key] = Field(
        [], max_length=30, description="Positions, where the race has several linemen."
    )
    fewer_journeymen: Quantity = Field(0, description="How many to go without, where they are optional.")
    declared: Amount | None = Field(
        None, description="Gold put up from the treasury before the opponent buys, where the rules have that."
    )
    inducements: dict[Key, Quantity] = {}
    stars: list[Key] = Field([], max_length=20)
    mercenaries: list[Mercenary] = Field([], max_length=20)
    prayers: list[Key] = Field([], max_length=20, description="The prayers by name, in place of their dice.")
    handicaps: list[Key] = Field([], max_length=20, description="Results of the handicap table, by name.")
    dice: Faces = Field(
        {},
        description="`prayers`, `handicaps`, `discounts`, and the key of an inducement that brings "
        "journeymen.",
    )


class EventReport(Input):
    id: EventId | None = Field(None, description="Chosen by the sender, so that sending twice stores once.")
    kind: Key = Field(
        description="touchdown, casualty, completion, mvp, another of the ruleset's events, raise, weather, "
        "prayer or half_time."
    )
    side: SideName | None = Field(
        None, description="The side that it counts for. It follows from a player's id."
    )
    player: PlayerRef | None = Field(None, description="Who did it: an id, or with `side` a shirt number.")
    victim: PlayerRef | None = Field(None, description="The casualty, or the dead player to raise.")
    cause: Key | None = Field(None, description="How a casualty came about. A block, unless given.")
    result: Key | None = Field(None, description="A casualty's final result, in place of its dice.")
    lasting: Key | None = Field(None, description="The lasting injury, in place of its die.")
    second_result: Key | None = Field(None, description="For a player who suffers two casualty rolls.")
    regenerated: bool = False
    reroll_regeneration: bool = False
    apothecary: bool = False
    keep: Literal["first", "second"] | None = Field(
        None, description="After the apothecary. The milder, unless given."
    )
    nominees: list[PlayerRef] = Field([], max_length=30, description="For an MVP who is to be drawn.")
    position: Key | None = Field(None, description="For a raised player, where the race has several linemen.")
    weather: Key | None = Field(None, description="What the weather has changed to.")
    prayer: Key | None = Field(None, description="The prayer that the side has gained.")
    prayed: bool | None = Field(
        None,
        description="Whether prayers for one drive, or gained in the match, were in force. Left out, it "
        "follows from the order of the events.",
    )
    dice: Faces = {}


class Event(BaseModel):
    """Records one thing that happened in a match, both as it was reported and as the rules resolved it."""

    id: str
    #: This goes up with each edit, so that an edit from an older page can be told apart.
    revision: int = 1
    kind: str
    side: SideName
    player: str | None = None
    victim: str | None = None
    cause: str | None = None
    result: str | None = None
    lasting: str | None = None
    second_result: str | None = None
    second_lasting: str | None = None
    regenerated: bool = False
    #: The touchdown then came with a concession or a ruling.
    awarded: bool = False
    raising: str | None = None
    #: These lines say how the dice led to the outcome.
    working: list[Text] = []
    rolls: Rolls = Rolls()
    reported: EventReport
    #: These say which member logged the event, and when. A report from paper has neither.
    logged_by: int | None = None
    logged_at: datetime | None = None
    #: This is the id of an event that this one may repeat, where its sender could not be asked.
    may_repeat: str | None = None

    @property
    def harms(self) -> list[tuple[str, str | None]]:
        """Return each casualty result that stands, with its lasting injury."""
        both = [(self.result, self.lasting), (self.second_result, self.second_lasting)]
        return [(result, lasting) for result, lasting in both if result]


class StepInput(Input):
    """Gives the dice of a post-match step, or its outcome for a coach who noted only that."""

    dice: Faces = {}
    change: Difference | None = Field(
        None, description="The change in fans, or in gold by an expensive mistake."
    )
    players: list[Key] | None = Field(
        None, max_length=30, description="Those who gained Hatred, or who quit."
    )
    keywords: dict[Key, Key] = Field({}, description="Whom each player would hate, where there is a choice.")
    choice: Key | None = Field(None, description="One of the step's options. The first, unless given.")


class SubmittedEnding(BaseModel):
    """Holds a side's part of the ending, as its coach submitted it. Players go by their shirt numbers."""

    mvps: list[int] = []
    awarded_touchdowns: list[int] = []
    stalled: bool = False
    fans_left: int = 0
    counters: dict[str, int] = {}
    winnings: Amount | None = None
    fans_change: int | None = None


class SideSheet(BaseModel):
    """Holds one side's roster, pre-match choices and post-match dice."""

    name: str
    #: This is the roster when the match was opened.
    team: TeamState
    handicap: int = 0
    preparation: Preparation = Preparation()
    prepared: bool = False
    prayers: list[str] = []
    handicaps: list[str] = []
    #: The server drew these prayers and handicap results when the match began.
    drawn_at_kick_off: list[str] = []
    #: The side put this up from its treasury before the opponent bought.
    declared: int = 0
    #: These are the stadium's roll for each famous hire, in the order of the basket.
    discounts: list[int] = []
    #: This much fan factor walked out during the match.
    fans_left: int = 0
    extra_journeymen: int = 0
    rolls: Rolls = Rolls()
    #: These are the server's rolls that were not used, in words.
    set_aside: list[Text] = []
    stalled: bool = False
    counters: dict[str, int] = {}
    #: Winnings that are typed in from paper replace the computed sum.
    winnings: Amount | None = None
    steps: dict[str, StepInput] = {}
    #: This is the side's ending as its own coach last submitted it.
    own_word: SubmittedEnding | None = None
    #: In an imported match, this is the team's value, if the source had one.
    recorded_value: int | None = None
    #: In an imported match, these are the casualty results by player id. Who caused each is not known.
    suffered: dict[str, str] = {}


class ShootOutReport(Input):
    """Says how a shoot-out went. With neither a winner nor dice, the server rolls."""

    winner: SideName | None = None
    dice: Faces = Field({}, description="`home` and `away`: each side's dice in order, ties included.")


class ShootOut(BaseModel):
    winner: SideName
    #: This counts the roll-offs won, home first. It is empty where only the winner was noted.
    score: str = ""
    rolls: Rolls = Rolls()
    reported: ShootOutReport


class Sheet(BaseModel):
    """Holds all that is known of a match: both rosters as they were, and everything that was reported."""

    id: str
    neutral: bool = False
    friendly: bool = False
    #: Nothing then carries over to the rosters.
    resurrection: bool = False
    #: An imported match was played before the league came here. It changes no roster, its rosters hold only
    #: those known to have taken part, and its events are in no order.
    imported: bool = False
    #: The match was then reported in one piece, so the order of its events says little.
    from_paper: bool = False
    needs_winner: bool = False
    #: A semi-final counts as a final here.
    is_final: bool = False
    extra_time: bool = False
    shoot_out: ShootOut | None = None
    home: SideSheet
    away: SideSheet
    gate: Gate | None = None
    #: These are some of the gate's dice, typed in while the rest were still to be thrown.
    early_conditions: Conditions = Conditions()
    events: list[Event] = []
    #: Their ids are kept so that a late copy from a phone's queue cannot bring an undone event back.
    removed_events: list[str] = []
    result: str = "played"
    conceder: SideName | None = None
    #: This is a ruling's own score, in place of the one that its kind gives.
    ruled_touchdowns: int | None = None
    #: This holds a changed time of play, until the match takes it over. Only a correction's draft is stored
    #: with one.
    new_time: datetime | None = None

    def side(self, name: SideName) -> SideSheet:
        return self.home if name == "home" else self.away

    def id_for(self, label: str) -> str:
        """Return an id for a player who exists only on this sheet. It is the same every time."""
        return hashlib.sha256(f"{self.id}/{label}".encode()).hexdigest()[:12]

    @property
    def stadium(self) -> Stadium | None:
        return self.gate.stadium if self.gate else None

    def before(self, event: Event) -> list[Event]:
        """Return the events before this one, or all of them if it is not on the sheet yet."""
        return list(takewhile(lambda each: each.id != event.id, self.events))

    def of_kind(self, kind: str, side: SideName | None = None) -> list[Event]:
        return [event for event in self.events if event.kind == kind and side in (None, event.side)]

    def event(self, event_id: str) -> Event | None:
        return next((event for event in self.events if event.id == event_id), None)
