"""Late entries, drop-outs, stand-ins and restarts. No played game is lost by any of them."""

from typing import Literal

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from competitions import queries
from competitions.knock_outs.cups import Cup
from competitions.models import Bye, Entrant, Stage, by_team
from competitions.services import booking, cups, refitting
from competitions.services.entries import check_newcomers, teams_of
from competitions.services.seasons import changing
from competitions.services.swiss_round import SwissRound
from leagues.access import Access
from leagues.models import LogEntry
from matches.models import Match
from matches.services.scheduling import replace_teams
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input, Reason
from rulebook.messages import message
from rulebook.season.formats import MAX_ROUND_ROBIN
from teams.models import Team
from teams.services.guards import require_coach


class LateEntry(Input):
    team: Id = Field(description="A team that dropped out comes back this way.")


class DropOut(Input):
    team: Id
    fixtures: Literal["byes", "removed", "kept"] = Field(
        "byes",
        description="Its unplayed fixtures become wins in the table only, are removed, or wait for rulings.",
    )
    reason: Reason = ""


class Replacement(Input):
    """Asks for a team to take another's place in a stage."""

    team: Id
    by: Id
    kind: Literal["restart", "stand_in", "stand_in_afresh"] = Field(
        description="A restart is the same coach's new team. Only a stand-in afresh starts with no points."
    )


def entrant_of(stage: Stage, team_id: int, field: str = "team") -> Entrant:
    entrant = stage.entrants.select_related("team__coach").filter(team=team_id).first()
    if entrant is None:
        raise RuleError("unknown_team", _("That team is not in {stage}.").format(stage=stage.title), field)
    return entrant


def require_present(entrant: Entrant, field: str = "team") -> None:
    if entrant.left_at:
        raise WrongMoment("dropped_out", _("{team} has dropped out.").format(team=entrant.team.name), field)


def enter_late(visitor: Visitor, stage: Stage, entry: LateEntry) -> Entrant:
    with changing(visitor, stage) as access:
        entrant = stage.entrants.filter(team=entry.team, left_at__isnull=False).first()
        if entrant:
            check_newcomers(access, stage, [entrant.team], "team")
            entrant.left_at = None
            entrant.save()
        else:
            entrant = _add(stage, _newcomer(access, stage, entry.team, "team"))
            if stage.bracket:
                _take_a_bye(stage, entrant)
        _give_fixtures(access, stage, entrant)
        text = message("stage_joined", team=entrant.team.name, stage=stage.title)
        access.log(LogEntry.Kind.SEASON, text, teams=[entrant.team_id])
    return entrant


def _give_fixtures(access: Access, stage: Stage, entrant: Entrant) -> None:
    if stage.format == "swiss":
        SwissRound(access, stage).take_in(entrant)
    elif stage.legs:
        if stage.entrants.filter(left_at=None).count() > MAX_ROUND_ROBIN:
            message = _("A round robin has {limit} teams at most.").format(limit=MAX_ROUND_ROBIN)
            raise RuleError("too_many", message, "team")
        Bye.objects.filter(instead_of=entrant).delete()
        refitting.restore_removed(access, stage, entrant)
        refitting.book_missing(access, stage, entrant)
    entrant.removed_fixtures = []
    entrant.save()
    cups.settle(access, stage)


def _newcomer(access: Access, stage: Stage, team_id: int, field: str, place: Entrant | None = None) -> Team:
    """Return the team, if it may enter the stage. A team can return to a `place` that it has had."""
    (team,) = teams_of(access.league, [team_id], field)
    if team.pk in by_team(stage.entrants.all()) and not (place and team.pk in place.former_teams):
        message = _("{team} has already had a place in {stage}.").format(team=team.name, stage=stage.title)
        raise RuleError("already_entered", message, field)
    check_newcomers(access, stage, [team], field)
    return team


def _add(stage: Stage, team: Team) -> Entrant:
    last_seed = stage.entrants.aggregate(last=Max("seed", default=0))["last"]
    return stage.entrants.create(team=team, seed=last_seed + 1, is_late=True)


def _take_a_bye(stage: Stage, entrant: Entrant) -> None:
    """Give a late entry the bye of the lowest seed that has not yet played."""
    cup = Cup(stage, list(stage.entrants.exclude(pk=entrant.pk).select_related("team")))
    busy = {seed for meeting in cup.meetings.values() for seed in meeting.teams}
    free = [pairing for pairing in stage.bracket[0] if pairing[1] is None and pairing[0] not in busy]
    if not free:
        raise WrongMoment("no_place", _("The bracket has no bye left for a late entry to take."), "team")
    max(free)[1] = entrant.seed
    stage.save()


def drop_out(visitor: Visitor, stage: Stage, leaving: DropOut) -> Entrant:
    """Take a team out of a stage.

    Its row and its results stay. In a knock-out its opponent goes through, unless the fixture is kept.
    """
    with changing(visitor, stage) as access:
        entrant = entrant_of(stage, leaving.team)
        require_present(entrant)
        unplayed, places = _unplayed(stage, entrant), by_team(stage.entrants.all())
        if leaving.fixtures == "kept" and stage.format == "knock_out":
            refusal = _("In a knock-out the opponent goes through. To award a walkover, rule it first.")
            raise RuleError("other_format", refusal, "fixtures")
        removed = [] if leaving.fixtures == "kept" else unplayed
        entrant.left_at = timezone.now()
        entrant.removed_fixtures = [
            {"round": match.round, "home": match.home.team_id, "away": match.away.team_id}
            for match in removed
            if match.round
        ]
        entrant.save()
        for match in removed:
            opponent = next(
                places[side.team_id] for side in match.both_sides if side.team_id not in entrant.team_ids
            )
            is_due = leaving.fixtures == "byes" and not (match.needs_winner or opponent.left_at)
            booking.remove(match)
            if (
                is_due
                and stage.format == "swiss"
                and (latest := SwissRound(access, stage)).number == match.round
            ):
                latest.pair_or_give_bye(opponent, instead_of=entrant)
            elif is_due and match.round:
                opponent.byes.create(round=match.round, instead_of=entrant)
        cups.settle(access, stage)
        text = message("stage_left", team=entrant.team.name, stage=stage.title)
        access.log(LogEntry.Kind.RULING, text, leaving.reason, [entrant.team_id])
    return entrant


def _unplayed(stage: Stage, entrant: Entrant) -> list[Match]:
    matches = list(
        queries.fixtures_of(stage)
        .filter(sides__team__in=entrant.team_ids)
        .exclude(status=Match.Status.CONFIRMED)
    )
    for match in matches:
        if match.is_open:
            raise WrongMoment(
                "team_busy", _("{match} is open. Confirm or cancel it first.").format(match=match)
            )
    return matches


def replace_team(visitor: Visitor, stage: Stage, replacement: Replacement) -> Entrant:
    """Replace a team in a stage.

    The new team takes over the unplayed fixtures. A coach can ask for a restart, and only that.
    """
    with changing(visitor, stage, by_coaches=replacement.kind == "restart") as access:
        entrant = entrant_of(stage, replacement.team)
        old = entrant.team
        require_coach(access, old)
        require_present(entrant)
        new = _newcomer(
            access, stage, replacement.by, "by", entrant if replacement.kind == "stand_in" else None
        )
        unplayed, leaving = _unplayed(stage, entrant), entrant.team_ids
        if replacement.kind == "restart":
            _pay_for_restart(stage, entrant, new)
        if replacement.kind != "stand_in_afresh":
            entrant.former_teams, entrant.team = [each for each in leaving if each != new.pk], new
            entrant.final_figures, entrant.final_name, entrant.final_coach = None, "", None
            entrant.save()
        elif stage.format in ("knock_out", "ladder"):
            raise RuleError("other_format", _("Here a stand-in takes over the place itself."), "kind")
        else:
            entrant.left_at = timezone.now()
            entrant.save()
            entrant = _add(stage, new)
        for match in unplayed:
            home, away = (new if side.team_id in leaving else side.team for side in match.both_sides)
            replace_teams(access, match, home, away)
        text = message("stage_place_taken", new=new.name, old=old.name, stage=stage.title)
        access.log(LogEntry.Kind.SEASON, text, teams=[old.pk, new.pk])
    return entrant


def _pay_for_restart(stage: Stage, entrant: Entrant, new: Team) -> None:
    settings = stage.settings
    if new.coach_id != entrant.team.coach_id:
        raise RuleError("other_coach", _("A restart is with a team of the same coach."), "by")
    if entrant.restarts >= settings.restarts:
        wording = _("{stage} allows each coach this many restarts: {limit}.")
        raise RuleError("restart_limit", wording.format(stage=stage.title, limit=settings.restarts))
    entrant.restarts += 1
    if settings.restart_cost:
        entrant.awards.create(points=-settings.restart_cost, reason=message("award_for_restart"))
