"""The columns that are read. All others, passwords and addresses among them, are dropped as they are met.

A column that a version lacks gets its field's default.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

#: Only these types of `Text` are read.
MESSAGE, SUMMARY, TEAM_NEWS = READ_TEXTS = (1, 7, 12)


class League(NamedTuple):
    lid: int = 0
    name: str = ""
    date: datetime | None = None


class Division(NamedTuple):
    did: int = 0
    f_lid: int = 0
    name: str = ""


class Coach(NamedTuple):
    coach_id: int = 0
    name: str = ""
    retired: int = 0


class Team(NamedTuple):
    team_id: int = 0
    name: str = ""
    owned_by_coach_id: int = 0
    f_lid: int = 0
    f_race_id: int | None = None
    f_rname: str = ""
    treasury: int = 0
    apothecary: int = 0
    rerolls: int = 0
    ass_coaches: int = 0
    cheerleaders: int = 0
    ff_bought: int = 0
    ff: int | None = None
    tv: int | None = None
    retired: int = 0
    teamleague: int | None = None
    fav_rule: int | None = None


class Player(NamedTuple):
    player_id: int = 0
    type: int = 1
    name: str = ""
    owned_by_team_id: int = 0
    nr: int = 0
    f_pos_id: int | None = None
    f_pos_name: str = ""
    date_sold: datetime | None = None
    date_retired: datetime | None = None
    status: int | None = None
    is_captain: int = 0
    extra_spp: int = 0
    extra_val: int = 0
    value: int | None = None
    ach_ma: int = 0
    ach_st: int = 0
    ach_ag: int = 0
    ach_pa: int = 0
    ach_av: int = 0
    inj_ma: int | None = None
    inj_st: int | None = None
    inj_ag: int | None = None
    inj_pa: int | None = None
    inj_av: int | None = None
    inj_ni: int | None = None
    #: These are lists of skills, from before they had a table.
    ach_nor_skills: str = ""
    ach_dob_skills: str = ""
    extra_skills: str = ""


class PlayerSkill(NamedTuple):
    f_pid: int = 0
    f_skill_id: int = 0
    #: This is N for normal, D for double or E for extra.
    type: str = "N"
    #: This says whether the skill was priced as random, primary or secondary.
    cost: str = ""


class Tour(NamedTuple):
    tour_id: int = 0
    f_did: int = 0
    name: str = ""
    date_created: datetime | None = None
    #: This is the number of the ranking system, which is itself in a settings file.
    rs: int = 0
    locked: int = 0
    finished: int = 0


class Match(NamedTuple):
    match_id: int = 0
    round: int = 0
    f_tour_id: int = 0
    team1_id: int = 0
    team2_id: int = 0
    submitter_id: int = 0
    date_created: datetime | None = None
    date_played: datetime | None = None
    team1_score: int = 0
    team2_score: int = 0
    tcas1: int = 0
    tcas2: int = 0
    tv1: int = 0
    tv2: int = 0
    ffactor1: int = 0
    ffactor2: int = 0
    #: These are sportsmanship points.
    smp1: int = 0
    smp2: int = 0


class PlayerInMatch(NamedTuple):
    """Records one player in one match. Stars and mercenaries have ids below zero."""

    f_match_id: int = 0
    f_team_id: int = 0
    f_player_id: int = 0
    #: This is set if the player missed the game.
    mg: int = 0
    mvp: int = 0
    cp: int = 0
    td: int = 0
    deflct: int = 0
    intcpt: int = 0
    bh: int = 0
    si: int = 0
    ki: int = 0
    misc: int = 0
    inj: int = 1
    agn1: int = 1
    agn2: int = 1
    #: This is the keyword that the player came to hate.
    hat: int | None = None


class PlayerTotal(NamedTuple):
    f_pid: int = 0
    spp: int | None = None


class TeamTotal(NamedTuple):
    f_tid: int = 0
    f_trid: int = 0
    pts: float | None = None
    won: int = 0
    draw: int = 0
    lost: int = 0
    smp: int = 0
    bonus: int = 0


class Race(NamedTuple):
    race_id: int = 0
    name: str = ""
    cost_rr: int = 0


class Position(NamedTuple):
    pos_id: int = 0
    f_race_id: int = 0
    pos: str = ""
    cost: int = 0
    qty: int = 0
    ma: int = 0
    st: int = 0
    ag: int = 0
    pa: int = 0
    av: int = 0
    skills: str = ""
    norm: str = ""
    doub: str = ""
    keywords: str = ""


class Named(NamedTuple):
    """Names a skill, a special rule or a keyword."""

    id: int = 0
    name: str = ""
    cat: str = ""


class Text(NamedTuple):
    type: int = 0
    f_id: int = 0
    f_id2: int = 0
    date: datetime | None = None
    txt2: str = ""
    txt: str = ""
    pinned: int = 0


class Prize(NamedTuple):
    team_id: int = 0
    tour_id: int = 0
    type: int = 0


@dataclass
class Tables:
    leagues: list[League] = field(default_factory=list)
    divisions: list[Division] = field(default_factory=list)
    coaches: list[Coach] = field(default_factory=list)
    teams: list[Team] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    players_skills: list[PlayerSkill] = field(default_factory=list)
    tours: list[Tour] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)
    match_data: list[PlayerInMatch] = field(default_factory=list)
    mv_players: list[PlayerTotal] = field(default_factory=list)
    mv_teams: list[TeamTotal] = field(default_factory=list)
    races: list[Race] = field(default_factory=list)
    game_data_players: list[Position] = field(default_factory=list)
    game_data_skills: list[Named] = field(default_factory=list)
    special_rules: list[Named] = field(default_factory=list)
    player_keywords: list[Named] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    prizes: list[Prize] = field(default_factory=list)
    #: Passing exists from the 2020 edition on, which also gave injuries other numbers.
    has_passing: bool = False
    #: This is the table in which a dump with no closing line ends. It may have been cut off there.
    open_end: str = field(default="", compare=False)
