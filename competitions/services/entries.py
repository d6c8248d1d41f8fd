"""Entering a stage's teams before it begins: by hand, or from the stages that feed it."""

from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from competitions import queries
from competitions.models import Entrant, Stage
from competitions.services import booking, seeding
from competitions.services.seasons import changing
from competitions.standings import tables
from leagues.access import Access
from leagues.models import League, LogEntry
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input
from rulebook.messages import message
from rulebook.season.formats import MAX_TEAMS
from rulebook.text import listing
from teams.models import Team
from teams.services import phases


class Entries(Input):
    """Lists a stage's teams in seeding order."""

    teams: list[Id] = Field([], max_length=MAX_TEAMS, description="In seeding order.")


def teams_of(league: League, ids: list[int], field: str) -> list[Team]:
    found = league.teams.in_bulk(ids)
    if missing := set(ids) - set(found):
        raise RuleError("unknown_team", _("This league has no team {id}.").format(id=min(missing)), field)
    return [found[team_id] for team_id in dict.fromkeys(ids)]


def set_teams(visitor: Visitor, stage: Stage, entries: Entries) -> Stage:
    """Set the stage's teams. A change takes away fixtures that are drawn but not yet begun."""
    with changing(visitor, stage) as access:
        enter(access, stage, entries.teams)
    return stage


def enter(access: Access, stage: Stage, ids: list[int]) -> None:
    """Make these teams the stage's entrants, in this order."""
    teams, entered = (
        teams_of(access.league, ids, "teams"),
        {each.team_id: each for each in stage.entrants.all()},
    )
    is_seeded = stage.format in ("knock_out", "ladder")
    is_same = [team.pk for team in teams] == list(entered) if is_seeded else set(ids) == set(entered)
    if not is_same:
        new = [team for team in teams if team.pk not in entered]
        check_newcomers(access, stage, new, "teams")
        booking.clear(stage)
        stage.entrants.exclude(team__in=teams).delete()
        stage.entrants.update(left_at=None, is_late=False, former_teams=[])
        text = message(
            "stage_teams_set",
            stage=stage.title,
            teams=[team.name for team in teams] or message("stage_no_teams"),
        )
        access.log(LogEntry.Kind.SEASON, text)
    entrants = [entered.get(team.pk) or Entrant(stage=stage, team=team) for team in teams]
    for seed, entrant in enumerate(entrants, start=1):
        entrant.seed = seed
    seeding.save_seeds([each for each in entrants if each.pk])
    Entrant.objects.bulk_create(each for each in entrants if not each.pk)


def check_newcomers(access: Access, stage: Stage, teams: list[Team], field: str) -> None:
    for team in teams:
        phases.require_ready(access, team)
    others = [each for each in queries.siblings(stage) if each != stage]
    if twice := Entrant.objects.filter(stage__in=others, team__in=teams, left_at=None).first():
        message = _("{team} is already in {stage}.").format(team=twice.team.name, stage=twice.stage)
        raise RuleError("entered_elsewhere", message, field)


def fill(visitor: Visitor, stage: Stage) -> Stage:
    """Enter the teams that qualify. It can be done again, after a correction, until the stage has begun."""
    with changing(visitor, stage) as access:
        if not stage.feeds:
            raise RuleError("no_feeds", _("No earlier stage feeds {stage}.").format(stage=stage.title))
        earlier = stage.season.stages.filter(pk__in=stage.sources)
        if unfinished := [each for each in earlier if not tables.is_over(each)]:
            message = _("These are not over yet: {stages}.").format(stages=listing(unfinished))
            raise WrongMoment("stage_not_over", message)
        qualified = [entrant for entrant, _how in tables.qualified_for(stage)]
        # Groups with the same feeds share their teams out.
        parts = [each for each in queries.siblings(stage) if each.stored_feeds == stage.stored_feeds]
        for part in parts if len(parts) > 1 else []:
            enter(access, part, [])
        for number, part in enumerate(parts):
            own = [
                each for place, each in enumerate(qualified) if group_for_seed(place, len(parts)) == number
            ]
            enter(access, part, [entrant.team_id for entrant in own])
            for entrant in own:
                origin = entrant.stage_id if entrant.stage.is_group else entrant.origin_id or entrant.stage_id
                part.entrants.filter(team=entrant.team_id).update(origin=origin)
        stage.refresh_from_db()
    return stage


def group_for_seed(place: int, count: int) -> int:
    """Return the group of a seed, both from 0, when seeds are dealt forwards and back."""
    turn, step = divmod(place, count)
    return count - 1 - step if turn % 2 else step
