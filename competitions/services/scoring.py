"""A stage's own scoring, a fixture's own points, jokers, and points awarded or docked."""

from collections.abc import Mapping
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from competitions.models import Award, Fixture, Stage, by_team
from competitions.services.seasons import require_running, running
from competitions.signals import season_changed
from leagues.house_rules import Points
from leagues.models import League, LogEntry
from matches.models import Match, Side
from matches.services.common import changing, log
from rulebook import inputs
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input, Name, Whole
from rulebook.loader import FaultyRuleset
from rulebook.messages import Signed, message
from rulebook.schema import Ruleset
from rulebook.schema.standings import ZONE_NAMES, Table
from rulebook.season import scoring
from rulebook.text import listing
from teams.services.guards import require_coach


class NewAward(Input):
    team: Id
    points: Points = Field(description="With a minus, they are docked.")
    reason: Name = Field(description="It is shown in the table's working.")


class FixtureScoring(Input):
    """Gives one fixture its own points. What is left out follows the stage."""

    win: Points | None = None
    draw: Points | None = None
    loss: Points | None = None
    decides_place: Annotated[Whole, Field(ge=1, le=999)] | None = Field(
        None, description="1 for a final, 3 for a third-place game."
    )


def change_scoring(visitor: Visitor, stage: Stage, changes: Mapping[str, Any] | None) -> Stage:
    """Change a stage's scoring.

    Each setting in `changes` replaces the stage's. With None, the stage follows the league again.
    """
    with running(visitor, stage.season) as access:
        stage.refresh_from_db(fields=["own_scoring"])
        before = stage.scoring
        table = None if changes is None else _changed(stage, changes)
        stage.own_scoring = table.model_dump(mode="json") if table else None
        stage.save(update_fields=["own_scoring"])
        after = stage.scoring
        if changed := [
            name.replace("_", " ")
            for name in Table.model_fields
            if getattr(before, name) != getattr(after, name)
        ]:
            text = message("stage_scoring_changed", season=stage.title, what=listing(changed))
            access.log(LogEntry.Kind.SEASON, text)
    return stage


def _changed(stage: Stage, changes: Mapping[str, Any]) -> Table:
    table = inputs.read(Table, {**stage.scoring.model_dump(), **changes})
    scoring.check(stage.season.rules, table)
    if "automatic" not in (sent := table.zones.model_fields_set) and sent:
        left_out = [name for name in ZONE_NAMES if name not in sent]
        table = table.model_copy(update={"zones": table.zones.model_copy(update={"automatic": left_out})})
    return scoring.normalised(stage.scoring, table)


def guard_counters_in_use(league: League, rules: Ruleset) -> None:
    """Refuse new house rules that take away something that a running season's scoring counts."""
    stages = Stage.objects.filter(season__league=league, season__has_ended=False, own_scoring__isnull=False)
    for stage in stages.select_related("season"):
        try:
            scoring.check(rules, stage.scoring)
        except RuleError as error:
            message = _("The scoring of {season} uses that counter. Change its scoring first.")
            raise RuleError("counter_in_use", message.format(season=stage.title), "counters") from error


def award_points(visitor: Visitor, stage: Stage, new: NewAward) -> Award:
    with running(visitor, stage.season) as access:
        entrant = stage.entrants.filter(team=new.team).select_related("team").first()
        if entrant is None:
            raise RuleError("unknown_team", _("That team is not in this table."), "team")
        if not new.points:
            raise RuleError("no_change", _("Give the points, with a minus to dock them."), "points")
        text = message(
            "points_awarded",
            team=entrant.team.name,
            points=Signed(new.points),
            count=new.points,
            season=stage.title,
        )
        access.log(LogEntry.Kind.RULING, text, new.reason, [new.team])
        return entrant.awards.create(points=new.points, reason=new.reason)


def withdraw_award(visitor: Visitor, award: Award) -> None:
    entrant = award.entrant
    with running(visitor, entrant.stage.season) as access:
        text = message(
            "points_withdrawn", team=entrant.team.name, points=Signed(award.points), count=award.points
        )
        access.log(LogEntry.Kind.RULING, text, award.reason, [entrant.team_id])
        award.delete()


def score_fixture(visitor: Visitor, fixture: Fixture, fixture_scoring: FixtureScoring) -> Fixture:
    with running(visitor, fixture.stage.season) as access:
        others = fixture.stage.fixtures.exclude(pk=fixture.pk)
        place = fixture_scoring.decides_place
        if place and others.filter(decides_place__range=(place - 1, place + 1)).exists():
            raise RuleError(
                "place_taken", _("Another match already decides one of those two places."), "decides_place"
            )
        if place and place >= fixture.stage.entrants.count():
            raise RuleError(
                "no_such_place", _("The table does not have both of those places."), "decides_place"
            )
        fixture.own_points = fixture_scoring.model_dump(exclude={"decides_place"}, exclude_none=True)
        fixture.decides_place = place
        fixture.save(update_fields=["own_points", "decides_place"])
        what = listing(
            f"{name.replace('_', ' ')} {number}"
            for name, number in fixture_scoring.model_dump(exclude_none=True).items()
        )
        text = message(
            "fixture_scoring_set", match=str(fixture.match), what=what or message("fixture_scoring_as_stage")
        )
        log(access, fixture.match, text, kind=LogEntry.Kind.SEASON)
    return fixture


def jokers_left(stage: Stage, team_id: int) -> int:
    entrant = by_team(stage.entrants.all()).get(team_id)
    own = entrant.team_ids if entrant else [team_id]
    sides = Side.objects.filter(match__fixture__stage=stage, team__in=own)
    return stage.scoring.jokers - sum(
        team in jokers for team, jokers in sides.values_list("team", "match__fixture__jokers")
    )


def set_joker(visitor: Visitor, fixture: Fixture, team_id: int, played: bool) -> Fixture:
    """Play or take back a team's joker.

    A coach decides before the match is opened. A commissioner can mend it later.
    """
    match = fixture.match
    with changing(visitor, match) as access:
        fixture = Fixture.objects.select_related("stage__season__league").get(pk=fixture.pk)
        require_running(fixture.stage.season)
        team = next((side.team for side in match.both_sides if side.team_id == team_id), None)
        if team is None:
            raise RuleError("unknown_team", _("That team is not in this match."), "team")
        require_coach(access, team)
        if match.status != Match.Status.SCHEDULED and not access.is_commissioner:
            raise WrongMoment(
                "already_open", _("A joker is played, or taken back, before the match is opened.")
            )
        if played == (team_id in fixture.jokers):
            return fixture
        if played and (match.is_friendly or jokers_left(fixture.stage, team_id) <= 0):
            raise RuleError(
                "no_joker", _("{team} has no joker to play in this match.").format(team=team.name), "team"
            )
        fixture.jokers = sorted({*fixture.jokers} ^ {team_id})
        fixture.save(update_fields=["jokers"])
        log(
            access,
            match,
            message("joker_played" if played else "joker_taken_back", team=team.name, match=str(match)),
        )
        season_changed.send(Fixture, access=access)
    return fixture


def guard_results_in_use(league: League, rules: Ruleset) -> None:
    """Refuse new rules that drop a kind of result that a match has, since tables look it up."""
    if match := league.matches.exclude(result__in=["", *rules.results]).first():
        cause = _("{match} ended this way, so it cannot be taken out").format(match=match)
        raise FaultyRuleset(f"results.{match.result}", cause)
