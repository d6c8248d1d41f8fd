"""The parts of TourPlay's replies that are read. TourPlay often leaves out what is false, zero or empty."""

import re
from datetime import datetime

from pydantic import ConfigDict, Field, FiniteFloat
from pydantic.alias_generators import to_camel

from import_export.teams.formats.fumbbl import Count, Few, LenientModel
from rulebook.inputs import Amount, Difference

#: These are TourPlay's codes for events.
CASUALTY, INJURY, CONCESSION = "6", "8", "20"


def spaced(code: str) -> str:
    """Turn a code such as "BlackOrc_BB2025" into "Black Orc"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code.partition("_")[0])


class Shape(LenientModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Named(Shape):
    name: str = ""


class Coach(Shape):
    user_name_to_show: str = ""
    naf_number: str = ""


class Parameter(Shape):
    value: str = ""


class Skill(Shape):
    skill_master: Named = Named()
    skill_attribute_master: Parameter = Parameter()
    is_random: bool = False


class Characteristics(Shape):
    ma: Few | None = None
    st: Few | None = None
    ag: Few | None = None
    pa: Few | None = None
    av: Few | None = None


class Position(Characteristics):
    id: str = ""
    position: str = ""
    cost: Amount | None = None
    skills: list[Skill] = []
    skill_normal: int = 0
    skill_double: int = 0


class Player(Characteristics):
    id: str = ""
    number: Count | None = None
    name: str = ""
    position: str = ""
    line_up_master_id: str = ""
    line_up_master: Position | None = None
    skills: list[Skill] = []
    star_player_points: Count = 0
    total_star_player_points: Count | None = None
    niggling_injuries: Few = 0
    can_play_next_game: bool | None = None
    is_star_player: bool = False
    total_touchdowns: Count = 0
    total_pass: Count = 0
    total_casualties: Count = 0
    total_interceptions: Count = 0
    total_mvp: Count = Field(0, alias="totalMVP")

    @property
    def is_journeyman(self) -> bool:
        return self.name.casefold() == "journeyman"


class Race(Named):
    prize_re_roll: Amount | None = None
    team_special_rules: int = 0
    line_up_masters: list[Position] = []
    star_players_masters: list[Position] = []


class Inducement(Shape):
    inducement_master: Named = Named()


class Registration(Shape):
    player: Coach = Coach()


class Team(Shape):
    """Holds as much of a roster as a fixture or a match has."""

    id: str = ""
    team_name: str = ""
    team_race: str = ""
    roster_master: Race = Race()
    player: Coach = Coach()
    inscription: Registration = Registration()
    line_ups: list[Player] = []

    @property
    def race(self) -> str:
        return self.roster_master.name or spaced(self.team_race)

    @property
    def coach(self) -> str:
        return self.player.user_name_to_show or self.inscription.player.user_name_to_show

    def has(self, event: "Event") -> bool:
        """Return whether the event is the team's, or one of its players'."""
        if self.id and event.roster_id == self.id:
            return True
        return any(player.id and player.id == event.line_up_id for player in self.line_ups)


class Roster(Team):
    re_rolls: Few = 0
    assistant_coaches: Few = 0
    cheer_leaders: Few = 0
    apothecary: Few = 0
    fan_factor: Few | None = None
    treasury: Difference = 0
    team_value: Amount | None = None
    team_value_vanilla: Amount | None = None
    league: int = 0
    team_special_rules: int = 0
    inducements: list[Inducement] = []
    is_redrafting: bool = False


class Entry(Registration):
    roster: Team | None = None

    @property
    def team(self) -> Team | None:
        if self.roster and not self.roster.coach:
            self.roster.player = self.player
        return self.roster


class Phase(Shape):
    id: str = ""
    #: The main phase has the order 1.
    order: int | None = None
    points_win: FiniteFloat | None = None
    points_draw: FiniteFloat = 0
    points_defeat: FiniteFloat = 0
    points_concede: FiniteFloat = 0
    points_bonus_bye: FiniteFloat = 0
    points_per_touchdown_bonus: FiniteFloat = 0
    points_per_casualty_bonus: FiniteFloat = 0
    points_for_touchdowns: FiniteFloat = Field(0, alias="pointsScoreMore3TDBonus")
    points_for_clean_sheet: FiniteFloat = Field(0, alias="pointsConcede0TDBonus")
    points_for_casualties: FiniteFloat = Field(0, alias="pointsCauseMore3CASBonus")


class Category(Named):
    phases: list[Phase] = []


class Tournament(Named):
    categories: list[Category] = []


class Group(Named):
    phase: Phase = Phase()


class Score(Shape):
    total_score_local: Count | None = None
    total_score_visitor: Count | None = None
    casualties_local: Count | None = None
    casualties_visitor: Count | None = None
    winner: str = ""
    start_instant: datetime | None = None
    finish_instant: datetime | None = None


class Details(Shape):
    concede_local: bool = False
    concede_visitor: bool = False


class Event(Shape):
    match_event_type: str = ""
    instant: datetime | None = None
    roster_id: str = ""
    line_up_id: str = ""
    turn_number: int | None = None
    injury_type: str = "None"
    extra_data: Details = Details()


class Match(Shape):
    """Holds a phase's fixture, or a match with its players and events."""

    match_id: str = ""
    round: int | None = None
    group: Group = Group()
    scheduled_date: datetime | None = None
    score_resume: Score = Score()
    roster_local: Team | None = None
    roster_visitor: Team | None = None
    inscription_local: Entry = Entry()
    inscription_visitor: Entry = Entry()
    match_events: list[Event] = []

    @property
    def teams(self) -> list[Team]:
        """Return the teams, home first. A bye has only one."""
        home = self.roster_local or self.inscription_local.team
        away = self.roster_visitor or self.inscription_visitor.team
        return [team for team in (home, away) if team]
