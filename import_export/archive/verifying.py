"""Proving a league that has just come out of an archive, before anyone relies on it."""

import logging
from collections.abc import Callable, Iterator
from graphlib import TopologicalSorter
from itertools import chain
from typing import Any

from django.db import DataError, Error, connection
from django.db.models import Count, Exists, F, OuterRef, QuerySet
from django.utils.translation import gettext as _

from competitions.models import Stage
from competitions.standings import tables
from leagues.locking import locked
from leagues.models import League
from matches import audit as match_audit
from matches.models import Correction, Side
from stats import rebuilding
from stats.models import Appearance, Death
from teams import audit as team_audit
from teams.models import Entry, Player, Team
from teams.services.redrafting import open_redraft

logger = logging.getLogger(__name__)


def first_fault(league: League, still_working: Callable[[], None]) -> str | None:
    """Return the first fault in a loaded league, or None.

    A league that has none is left with its statistics made.
    """

    def heartbeat(execute: Callable[..., Any], *query: Any) -> Any:
        still_working()
        return execute(*query)

    checks = (_loose_ends, team_audit.faults, match_audit.faults, _redrafts, _seasons, _statistics)
    try:
        with locked(league.pk) as league, connection.execute_wrapper(heartbeat):
            return next(chain.from_iterable(check(league) for check in checks), None)
    except Exception as error:
        if isinstance(error, Error | MemoryError) and not isinstance(error, DataError):
            raise
        # The audits trust what the site has written, and stumble in any number of ways over what it has not.
        logger.info("The books of an archive cannot be read", exc_info=True)
        return _("its teams, matches and seasons do not fit together or with their rules")


def _loose_ends(league: League) -> Iterator[str]:
    """Check what no constraint does, or what one would refuse only at the commit."""
    stages = Stage.objects.filter(season__league=league)
    entries = Entry.objects.filter(team__league=league, covers__isnull=False)
    plays_it = Exists(Side.objects.filter(team=OuterRef("pk"), match=OuterRef("match_id")))
    recorded = Exists(Correction.objects.filter(revision=OuterRef("pk")))
    wrong: dict[str, QuerySet[Any]] = {
        _("a match does not have two sides"): league.matches.values("pk")
        .annotate(n=Count("sides"))
        .exclude(n=2),
        _("a season has no stage"): league.seasons.filter(stages=None),
        _("a stage and its competition differ in season"): stages.exclude(competition__season=F("season")),
        _("an entry covers another team's"): entries.exclude(covers__team=F("team")),
        _("a team is busy with others' match"): league.teams.exclude(match_id=None).exclude(plays_it),
        _("a correction of a match has no record"): league.revisions.exclude(match_id=None).exclude(recorded),
    }
    yield from (fault for fault, rows in wrong.items() if rows.exists())
    if league.rules_versions.filter(number__gt=league.rules_version).exists():
        yield _("the league's rules are not its latest version of them")
    for team in league.teams.filter(phase=Team.Phase.POST_MATCH):
        if team.step not in team.steps:
            yield _("{team} is at no step of its post-match").format(team=team.name)


def _redrafts(league: League) -> Iterator[str]:
    for team in league.teams.filter(phase=Team.Phase.REDRAFT):
        if open_redraft(league.rules, team) is None:
            yield _("{team} has no redraft open.").format(team=team.name)


def _seasons(league: League) -> Iterator[str]:
    for season in league.seasons.all():
        stages = list(season.stages.all())
        feeders = {stage.pk: stage.sources for stage in stages}
        # This and `tables_of` are called for what they raise.
        TopologicalSorter(feeders).prepare()
        for stage in stages:
            if stage.sources - feeders.keys():
                yield _("{stage} is fed from another season").format(stage=stage.title)
        tables.tables_of(stages)


def _statistics(league: League) -> Iterator[str]:
    """Build the statistics, and yield a fault if a player is missing.

    The database would say so only at the commit.
    """
    rebuilding.rebuild(league.pk)
    known = Player.objects.filter(team__league=league).values("pk")
    deaths = Death.objects.filter(game__league=league)
    for strays in (
        Appearance.objects.filter(game__league=league).exclude(player__in=known),
        deaths.exclude(player__in=known),
        deaths.exclude(killer=None).exclude(killer__in=known),
    ):
        for match in league.matches.filter(pk__in=strays.values("game__match"))[:1]:
            yield _("{match} has a player who is on no team").format(match=match)
