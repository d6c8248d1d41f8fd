"""The line-up of the season after this one, and creating that season. Callers hold the league's lock."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from pydantic import Field

from competitions import queries
from competitions.models import Competition, Season, Stage
from competitions.services.entries import enter, teams_of
from competitions.standings import tables
from leagues.access import Access
from leagues.models import LogEntry
from rulebook.errors import RuleError
from rulebook.inputs import Id, Input, Name
from rulebook.messages import message
from rulebook.season import promotion
from rulebook.season.formats import MAX_TEAMS
from teams.models import Team
from teams.services import phases


class NextSeason(Input):
    name: Name
    leavers: list[Id] = Field([], max_length=MAX_TEAMS, description="Besides those that have dropped out.")
    newcomers: list[Id] = Field([], max_length=MAX_TEAMS, description="They start at the bottom.")
    moves: dict[Id, Id] = Field(
        {},
        description="For a team that goes elsewhere than proposed: the id of that division in this season.",
    )


@dataclass
class Placing:
    """Says which division a team comes from, and where it plays next season."""

    team: Team
    #: Both are stages of this season. None stands for a newcomer, or for a leaver.
    came_from: Stage | None
    goes_to: Stage | None

    @property
    def move(self) -> str:
        if self.came_from is None or self.goes_to is None:
            return "new" if self.goes_to else "leaves"
        change = (self.came_from.tier or 0) - (self.goes_to.tier or 0)
        return "promoted" if change > 0 else "relegated" if change < 0 else "stays"


def line_up(access: Access, season: Season, asked: NextSeason | None, rows: tables.Tables) -> list[Placing]:
    """Return where each team goes, division by division in next season's seeding order, and then
    the leavers.
    """
    asked = asked or NextSeason(name="-")
    parts = queries.siblings(season.stage)
    # Those who have moved to another division have a row in both.
    everyone = sorted(
        ((part, each) for part in parts for each in rows[part.pk]),
        key=lambda pair: not pair[1].entrant.left_at,
    )
    teams, came_from = (
        {each.team.pk: each.team for _part, each in everyone},
        {each.team.pk: part for part, each in everyone},
    )
    dropped = {
        each.team.pk: bool(each.entrant.left_at) or each.team.approval == Team.Approval.RETIRED
        for _part, each in everyone
    }
    leavers = {*asked.leavers, *(team for team, has_left in dropped.items() if has_left)} - set(asked.moves)
    newcomers = [
        team for team in teams_of(access.league, asked.newcomers, "newcomers") if team.pk not in teams
    ]
    for team in newcomers:
        phases.require_ready(access, team)
    teams |= {team.pk: team for team in newcomers}
    if set(asked.leavers) - set(came_from):
        raise RuleError("unknown_team", _("Only a team of this season can leave it."), "leavers")
    divisions = [
        promotion.Division(
            [
                each.team.pk
                for each in sorted(rows[part.pk], key=lambda each: each.row.zone != "promotion")
                if came_from[each.team.pk] == part
            ],
            (zones := tables.scoring_of(part).zones).promotion,
            zones.relegation,
        )
        for part in parts
    ]
    lines = _proposed(parts, divisions, leavers, [team.pk for team in newcomers])
    for team_id, stage_id in asked.moves.items():
        if team_id not in teams or stage_id not in lines:
            message = _("A move takes a team of this season, or a newcomer, to one of its divisions.")
            raise RuleError("bad_move", message, f"moves.{team_id}")
        if team_id not in lines[stage_id]:
            lines = {part: [each for each in line if each != team_id] for part, line in lines.items()}
            lines[stage_id].append(team_id)
    placed = [Placing(teams[team], came_from.get(team), part) for part in parts for team in lines[part.pk]]
    return placed + [
        Placing(team, came_from[team_id], None) for team_id, team in teams.items() if team_id in leavers
    ]


def _proposed(
    parts: list[Stage], divisions: list[promotion.Division], leavers: set[int], newcomers: list[int]
) -> dict[int, list[int]]:
    if parts[0].tier:
        lines = promotion.line_up(divisions, leavers, newcomers)
    else:
        lines = [[team for team in each.teams if team not in leavers] for each in divisions]
        for team in newcomers:
            min(lines, key=len).append(team)
    return {part.pk: line for part, line in zip(parts, lines, strict=True)}


def create(access: Access, season: Season, name: str, placings: list[Placing]) -> Season:
    """Create the next season with the same competitions, stages and settings, and with no draw or dates."""
    new, stages = access.league.seasons.create(name=name), list(season.stages.all())
    access.log(LogEntry.Kind.SEASON, message("season_created", season=name))
    competitions = {
        each.pk: Competition.objects.create(
            season=new, name=each.name, is_main=each.is_main, exchanged=each.exchanged
        )
        for each in season.competitions.all()
    }
    kept = ("name", "format", "stored_settings", "own_scoring", "step", "is_group", "tier")
    copies = {
        stage.pk: Stage.objects.create(
            season=new,
            competition=competitions[stage.competition_id],
            **{name: getattr(stage, name) for name in kept},
        )
        for stage in stages
    }
    for stage in stages:
        copy = copies[stage.pk]
        copy.stored_feeds = [
            {**feed, "stages": [copies[each].pk for each in feed["stages"]]} for feed in stage.stored_feeds
        ]
        if copy.format == "knock_out":
            copy.stored_settings = {"handicaps": False, **stage.stored_settings}
        copy.save()
        enter(access, copy, [each.team.pk for each in placings if each.goes_to == stage])
    return new
