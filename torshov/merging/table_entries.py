"""Merging two teams' places in tables."""

from django.db.models import Q
from django.utils.translation import gettext as _

from competitions.models import Bye, Entrant, Stage
from competitions.services import seeding
from matches.models import Side
from rulebook.errors import RuleError
from teams.models import Team
from torshov.merging.references import absorb


def places_of(team: Team) -> dict[Stage, Entrant]:
    """Return the place that the team has, or once had, in each stage."""
    entrants = Entrant.objects.filter(stage__season__league=team.league_id)
    suspects = entrants.filter(Q(team=team) | Q(former_teams__icontains=str(team.pk)))
    return {
        entrant.stage: entrant
        for entrant in suspects.select_related("stage__season", "stage__competition")
        if team.pk in entrant.team_ids
    }


def check_places(kept: Team, duplicate: Team) -> None:
    own_places = places_of(kept)
    for stage, theirs in places_of(duplicate).items():
        for own in own_places.values():
            if own != theirs and (message := _obstacle(own, theirs)):
                words = message.format(one=kept.name, other=duplicate.name, stage=stage.title)
                raise RuleError("two_places", words, "duplicate")


def _obstacle(own: Entrant, theirs: Entrant) -> str:
    stage = own.stage
    if stage == theirs.stage and stage.bracket:
        return _("{one} and {other} each have a place in the bracket of {stage}, so they cannot be one team.")
    if stage == theirs.stage and (own.former_teams or theirs.former_teams):
        return _("{one} and {other} each have a place in {stage}, and a third team has had one of the two.")
    if stage.is_beside(theirs.stage) and not (stage.season.has_ended or own.left_at or theirs.left_at):
        return _("{other} plays in {stage}, and {one} in a group beside it. Drop one of them out first.")
    return ""


def join_places(kept: Team, duplicate: Team, with_roster: Team) -> list[Stage]:
    """Leave one place in each stage that has both teams, and return those stages."""
    own_places, their_places, shared = places_of(kept), places_of(duplicate), []
    for stage, theirs in their_places.items():
        own = own_places.get(stage)
        if own == theirs:
            # One of them restarted as the other, or stood in for it.
            if own.team_id in (kept.pk, duplicate.pk):
                former = [team for team in own.former_teams if team not in (kept.pk, duplicate.pk)]
                Entrant.objects.filter(pk=own.pk).update(former_teams=former)
        elif own:
            if with_roster == duplicate:
                own.final_figures = theirs.final_figures
            _join(kept, own, theirs)
            shared.append(stage)
    Entrant.objects.filter(team=duplicate).exclude(final_name="").update(final_name=kept.name)
    # As when a season ends, its tables name the coach of the team's last game.
    for season in {stage.season for stage in own_places} & {stage.season for stage in their_places}:
        sides = Side.objects.filter(team__in=[kept, duplicate], match__fixture__stage__season=season)
        last = sides.exclude(coach=None).order_by("match__played_at", "match_id").last()
        if season.has_ended and last:
            entrants = Entrant.objects.filter(team__in=[kept, duplicate], stage__season=season)
            entrants.update(final_coach=last.coach_id)
    return shared


def _join(kept: Team, own: Entrant, theirs: Entrant) -> None:
    own.seed = min(own.seed, theirs.seed)
    own.is_late = own.is_late and theirs.is_late
    own.restarts += theirs.restarts
    if own.left_at and theirs.left_at:
        own.left_at = max(own.left_at, theirs.left_at)
        pair = {own.team_id, theirs.team_id}
        removed = own.removed_fixtures + theirs.removed_fixtures
        own.removed_fixtures = [each for each in removed if {each["home"], each["away"]} != pair]
    else:
        own.left_at, own.removed_fixtures = None, []
    absorb(kept.league, own, theirs)
    own.save()
    Bye.objects.filter(entrant=own, instead_of=own).delete()
    seeding.close_gaps([own.stage_id])
