"""Finishing a season, with its prizes, healing and redrafts, and reopening one."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from accounts.models import Visitor
from competitions.models import Season
from competitions.services.seasons import require_running, running
from competitions.tables import entrants, roster_figures
from leagues.access import Access, access_to, as_commissioner
from leagues.models import LogEntry
from matches.models import Match, Side
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Amount, Id, Input
from rulebook.team import off_season, redraft
from rulebook.team.effects import Change, fold
from rulebook.team.limits import check_gold_step
from rulebook.text import listing
from rulebook.working import Working
from teams.models import Team
from teams.queries import state_of
from teams.services import journal, phases
from teams.services.redrafting import SEASON_ENDED


class SeasonChange(Input):
    """With nothing set, the teams go on as they are, but for players who come back from retirement."""

    podium: list[Id] = Field([], max_length=20, description="The teams that get prizes, the champion first.")
    heal: bool = Field(False, description="No one misses a game. A redraft includes this.")
    redraft: bool = False
    cap: Amount | None = Field(
        None, description="On the redraft's budget. The ruleset's, unless given; 0 is none."
    )
    keeps_fans: bool = Field(False, description="Fans come through the redraft for free.")


class TeamOutlook(BaseModel):
    team: int
    name: str
    changes: list[str]
    redraft_budget: Working | None


class Outlook(BaseModel):
    teams: list[TeamOutlook]


@dataclass
class TeamChange:
    team: Team
    #: Each journal entry's kind, change and inputs.
    entries: list[tuple[str, Change, dict[str, Any]]]
    budget: Working | None


def preview(visitor: Visitor, season: Season, asked: SeasonChange) -> Outlook:
    access = access_to(season.league, visitor)
    access.require_commissioner()
    require_running(season)
    return Outlook(
        teams=[
            TeamOutlook(
                team=each.team.pk,
                name=each.team.name,
                changes=[
                    line
                    for kind, change, _inputs in each.entries
                    for line in [change.summary] * (kind == "prize") + change.notes
                ],
                redraft_budget=each.budget,
            )
            for each in _changes(access, season, asked)
        ]
    )


def finish(visitor: Visitor, season: Season, asked: SeasonChange) -> Season:
    with running(visitor, season) as access:
        changes = _changes(access, season, asked)
        for entrant in entrants(season.stage):
            entrant.final_figures = roster_figures(entrant)
            entrant.save()
        for each in changes:
            for kind, change, inputs in each.entries:
                journal.append(access, each.team, kind, change, inputs)
            if asked.redraft:
                phases.move(each.team, Team.Phase.REDRAFT)
        season.final_rules_id, season.has_ended = access.league.rules_document_id, True
        season.save()
        access.log(LogEntry.Kind.SEASON, _("Finished {season}").format(season=season.name))
    return season


def reopen(visitor: Visitor, season: Season) -> Season:
    """For correcting its matches. What its end did to the teams stands."""
    with as_commissioner(visitor, season.league_id) as access:
        season.refresh_from_db()
        if not season.is_finished:
            raise WrongMoment("season_running", _("{season} is not finished.").format(season=season.name))
        season.final_rules = None
        season.stage.entrants.update(final_figures=None)
        season.save()
        access.log(LogEntry.Kind.SEASON, _("Reopened {season}").format(season=season.name))
    return season


def _changes(access: Access, season: Season, asked: SeasonChange) -> list[TeamChange]:
    if (
        waiting := Match.objects.filter(fixture__stage__season=season)
        .exclude(status=Match.Status.CONFIRMED)
        .count()
    ):
        message = _(
            "{count} matches have no result yet. Report them, rule on them, or call off the friendlies."
        )
        raise WrongMoment("matches_left", message.format(count=waiting))
    if season.has_ended:
        if asked != SeasonChange():
            raise WrongMoment(
                "already_ended", _("This season has ended once, and its prizes and redrafts stand.")
            )
        return []
    rules, teams = access.league.rules, list(season.stage.teams.prefetch_related("players"))
    if busy := [team for team in teams if team.match_id or team.phase == Team.Phase.REDRAFT]:
        message = _("These teams are still in a match, a post-match or a redraft: {teams}.")
        raise WrongMoment("team_busy", message.format(teams=listing(busy)))
    check_gold_step(rules, asked.cap or 0, "cap")
    if len(set(asked.podium) & {team.pk for team in teams}) < len(asked.podium) or len(asked.podium) > len(
        rules.off_season.prizes
    ):
        message = _("Prizes go to {count} different teams of this season at most.")
        raise RuleError("bad_podium", message.format(count=len(rules.off_season.prizes)), "podium")
    sides = Side.objects.filter(match__fixture__stage__season=season, match__is_friendly=False)
    # An unplayed fixture counts only for a team that was awarded the win.
    results = [
        (team_id, outcome)
        for team_id, outcome, kind in sides.values_list("team_id", "outcome", "match__result")
        if rules.results[kind].played or outcome == "win"
    ]
    return [
        _change_for(access, season, asked, team, [o for team_id, o in results if team_id == team.pk])
        for team in teams
    ]


def _change_for(
    access: Access, season: Season, asked: SeasonChange, team: Team, outcomes: list[str]
) -> TeamChange:
    rules, state = access.league.rules, state_of(team)
    terms = redraft.Terms(
        played=len(outcomes),
        won=outcomes.count("win"),
        drawn=outcomes.count("draw"),
        cap=rules.off_season.redraft.cap if asked.cap is None else asked.cap or None,
        keeps_fans=asked.keeps_fans,
        retired=[player.id for player in state.roster if player.retired],
    )
    ended = off_season.end_season(state, season.name, heals=asked.heal or asked.redraft)
    entries: list[tuple[str, Change, dict[str, Any]]] = [
        (SEASON_ENDED, ended, {"season": season.pk, "redraft": terms.model_dump() if asked.redraft else None})
    ]
    if team.pk in asked.podium:
        entries.append(("prize", off_season.prize(rules, season.name, asked.podium.index(team.pk) + 1), {}))
    after = fold((effect for _kind, change, _inputs in entries for effect in change.effects), state)
    return TeamChange(team, entries, redraft.funds(rules, after, terms) if asked.redraft else None)
