"""Keeping a season's tables as they were when it first ended. Callers hold the league's lock."""

from django.db.models import OuterRef, Subquery

from competitions.models import Entrant, Season
from competitions.standings import tables
from leagues.models import League
from matches.models import Side


def freeze(season: Season) -> None:
    """Fix the season's rules and figures. A season that was reopened gets back the rules that it had."""
    _freeze_entrants(season)
    season.final_rules_id, season.reopened_rules, season.has_ended = season.rules_id, None, True
    season.save()


def thaw(season: Season) -> None:
    """Let the season's matches change again. Its rules, names, coaches and roster figures stay."""
    season.final_rules, season.reopened_rules_id = None, season.final_rules_id
    season.save()


def freeze_imported(league: League) -> None:
    """Fill in the names and coaches that an import left out of finished tables."""
    lacking = Entrant.objects.filter(stage__season__league=league, final_coach=None).values("stage__season")
    for season in league.seasons.exclude(final_rules=None).filter(pk__in=lacking):
        _freeze_entrants(season)


def _freeze_entrants(season: Season) -> None:
    """Store each entrant's final name, coach and figures.

    The coach is the one of the team's last game, as in the roll of honour.
    """
    sides = Side.objects.filter(team=OuterRef("team"), match__fixture__stage__season=season)
    last_coach = Subquery(sides.order_by("-match__played_at", "-match_id").values("coach")[:1])
    entrants = list(tables.entrants(list(season.stages.all())).annotate(last_coach=last_coach))
    for entrant in entrants:
        entrant.final_figures, entrant.final_name = tables.roster_figures(entrant), entrant.name
        entrant.final_coach_id = entrant.final_coach_id or entrant.last_coach or entrant.team.coach_id
    Entrant.objects.bulk_update(entrants, ["final_figures", "final_name", "final_coach"], batch_size=200)
