"""Filters that the pages and the API share."""

from itertools import islice
from typing import Any

import django_filters
from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from leagues.models import LogEntry

#: A search by words gives the newest lines, up to this many. SQLite limits the values in one query.
MOST_FOUND = 10_000


class IdFilter(django_filters.NumberFilter):
    """Filters by an id, taken as a number so that an error never tells whether a private thing exists."""

    field_class = forms.IntegerField

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, min_value=0, max_value=10**18, **kwargs)


class LogFilter(django_filters.FilterSet):
    kind = django_filters.ChoiceFilter(
        label=_("Kind"), choices=LogEntry.Kind.choices, empty_label=_("Everything")
    )
    actor = IdFilter(label=_("By"))
    team = IdFilter(label=_("Team"), method="by_team")
    match = IdFilter("match_id", widget=forms.HiddenInput)
    since = django_filters.DateFilter(
        "at", "date__gte", label=_("From"), widget=forms.DateInput({"type": "date"})
    )
    until = django_filters.DateFilter(
        "at", "date__lte", label=_("To"), widget=forms.DateInput({"type": "date"})
    )
    search = django_filters.CharFilter(label=_("Words"), method="by_words")

    def by_team(self, log: QuerySet[LogEntry], name: str, team_id: int) -> QuerySet[LogEntry]:
        return log.filter(Q(team_id=team_id) | Q(other_team_id=team_id))

    def by_words(self, log: QuerySet[LogEntry], name: str, words: str) -> QuerySet[LogEntry]:
        """Search the lines as this reader sees them, which the database does not hold."""
        sought = words.casefold()
        lines = log.values_list("pk", "text", "reason").iterator()
        found = (pk for pk, text, reason in lines if sought in f"{text}\n{reason}".casefold())
        return log.filter(pk__in=list(islice(found, MOST_FOUND)))
