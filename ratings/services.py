"""Queueing and running the recalculation of a league's ratings and handicaps."""

import logging
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Visitor
from interface.background import queue_task
from leagues.access import Access, as_commissioner, locked
from leagues.models import League
from matches.models import Match, Side
from ratings.models import Rating, Recalculation
from rulebook.season import elo

logger = logging.getLogger(__name__)
SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
RUNS_KEPT = 20


def queue(access: Access, **signal: Any) -> Recalculation:
    """For a caller that holds the league's lock. A burst of changes shares one pending run."""
    run, _is_new = Recalculation.objects.get_or_create(
        league=access.league, state=Recalculation.State.PENDING
    )
    transaction.on_commit(partial(send, run.pk))
    return run


def send(run_id: int) -> None:
    queue_task("ratings.tasks.recalculate", run_id)


def request_recalculation(visitor: Visitor, league: League) -> Recalculation:
    with as_commissioner(visitor, league.pk) as access:
        return queue(access)


def recalculate_now(league: League) -> Recalculation:
    with locked(league.pk):
        run, _is_new = Recalculation.objects.get_or_create(league=league, state=Recalculation.State.PENDING)
    carry_out(run.pk)
    return Recalculation.objects.get(pk=run.pk)


def carry_out(run_id: int) -> None:
    """Safe to call twice. It holds the league's lock, so it sees every result that shares this run."""
    pending = Recalculation.objects.filter(pk=run_id, state=Recalculation.State.PENDING)
    if (run := pending.first()) is None:
        return
    with locked(run.league_id) as league:
        if not pending.exists():
            return
        try:
            with transaction.atomic():
                run.games, run.state = _rate(league), Recalculation.State.DONE
                refresh_handicaps(Access(league))
        except Exception as error:
            logger.exception("Recalculation %s failed", run_id)
            run.state, run.error = Recalculation.State.FAILED, str(error)
        run.finished_at = timezone.now()
        run.save()
        old = list(league.recalculations.values_list("pk", flat=True)[RUNS_KEPT:])
        Recalculation.objects.filter(pk__in=old).delete()


def _rate(league: League) -> int:
    """From scratch, over the matches that were really played. Friendlies and rulings say nothing of skill."""
    played = [kind.key for kind in league.rules.results.values() if kind.played]
    sides = Side.objects.filter(
        match__league=league,
        match__status=Match.Status.CONFIRMED,
        match__is_friendly=False,
        match__result__in=played,
    )
    rows = list(
        sides.order_by("match__played_at", "match_id", "-role").values_list("team_id", "coach_id", "outcome")
    )
    games = list(zip(rows[::2], rows[1::2], strict=True))
    league.ratings.all().delete()
    for column, subject in enumerate(("team_id", "coach_id")):
        results: Any = [(home[column], away[column], SCORES[home[2]]) for home, away in games]
        rated = elo.rate(league.rules.rating, results)
        Rating.objects.bulk_create(
            Rating(league=league, **{subject: key}, **vars(rating)) for key, rating in rated.items()
        )
    return len(games)


def refresh_handicaps(access: Access, **signal: Any) -> None:
    """Gives each match that has not been opened the handicap that the stored ratings call for."""
    league, rules = access.league, access.league.rules
    rated = {row.coach_id: elo.Rating(row.value, row.games) for row in league.ratings.exclude(coach=None)}
    waiting = Side.objects.filter(match__league=league, match__status=Match.Status.SCHEDULED)
    waiting.filter(match__has_handicaps=False).exclude(handicap_reason="").update(
        handicap=0, handicap_reason=""
    )
    waiting = waiting.filter(match__has_handicaps=True)
    sides = list(
        waiting.select_related("team")
        .only("match_id", "handicap", "handicap_reason", "team__coach_id")
        .order_by("match_id")
    )
    changed = []
    for pair in zip(sides[::2], sides[1::2], strict=True):
        first, second = (rated.get(side.team.coach_id, elo.Rating(rules.rating.start)) for side in pair)
        for side, own, theirs in ((pair[0], first, second), (pair[1], second, first)):
            due = elo.handicap(rules.handicap, rules.rating, own, theirs)
            if due != (side.handicap, side.handicap_reason):
                side.handicap, side.handicap_reason = due
                changed.append(side)
    Side.objects.bulk_update(changed, ["handicap", "handicap_reason"], batch_size=200)
