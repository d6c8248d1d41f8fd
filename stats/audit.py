"""Proves the statistics' rows against the match sheets."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Model

from leagues.models import League
from stats import counting, honours, recording
from stats.models import Appearance, Death, Game, Honour, PlayerTotal

_REMEDY = "`torshov rebuild_stats` mends this"


def faults(league: League) -> Iterator[str]:
    """Yield each way in which the statistics differ from the match sheets."""
    stored: dict[int, Counter[Any]] = defaultdict(Counter)
    for match_id, *values in Game.objects.filter(league=league).values_list("match", *_fields(Game)):
        stored[match_id][tuple(values)] += 1
    for model in (Appearance, Death):
        rows = model.objects.filter(game__league=league).values_list("game__match", *_fields(model))
        for match_id, *values in rows:
            stored[match_id][tuple(values)] += 1
    for match in counting.confirmed().filter(league=league).iterator(200):
        due = counting.rows_of(match)
        if stored.pop(match.pk, None) != _contents([*due.games, *due.appearances, *due.deaths]):
            yield f"match {match.pk} ({match}): the statistics differ from the sheet; {_REMEDY}"
    for match_id in stored:
        yield f"match {match_id} is in the statistics, but is not confirmed; {_REMEDY}"
    totals = recording.totals(league.pk, Appearance.objects.filter(game__league=league))
    if _contents(PlayerTotal.objects.filter(league=league)) != _contents(totals):
        yield f"the players' totals differ from their games; {_REMEDY}"
    won = [each for season in league.seasons.exclude(final_rules=None) for each in honours.due(season)]
    if _contents(Honour.objects.filter(season__league=league)) != _contents(won):
        yield f"the trophies and awards differ from the finished seasons; {_REMEDY}"


def _fields(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.fields if field.name not in ("id", "game")]


def _contents(rows: Iterable[Model]) -> Counter[Any]:
    return Counter(tuple(getattr(row, name) for name in _fields(type(row))) for row in rows)
