"""The players who lead a league."""

from dataclasses import dataclass
from operator import itemgetter

from django.db.models import Count, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column
from interface.reports.tables import Order, Slice, Table, slice_of
from stats import names
from stats.models import DEEDS, PlayerTotal
from stats.reports.columns import CAREER, named
from stats.scope import Scope
from teams.models import Team

COLUMNS = [
    named("player", _("Player"), names.player, words=names.called),
    named(
        "team",
        _("Team"),
        lambda row: names.team(row, "player__team"),
        words=itemgetter("player__team__name"),
        unseen=True,
    ),
    Column("position", _("Position"), "text", value=names.position, roomy=True),
    Column("standing", _("Status"), "text", value=names.standing, unseen=True),
    *CAREER,
]
#: A team's own page uses these, since its name and crest would only repeat.
_OWN_COLUMNS = [named("player", _("Player"), names.own_player, words=names.called), *COLUMNS[1:]]
_FIELDS = ("pk", "games", *DEEDS, *names.player_fields())
_WHEN_LEVEL = ("-spp", "-touchdowns", "-casualties", "games", "player_id")


@dataclass
class Totals:
    """Sorts and ranks the narrow rows, and looks names up only for the page that is shown."""

    rows: QuerySet[PlayerTotal]

    def slice(self, order: Order, start: int, stop: int | None) -> Slice:
        if stop is None or not order.column.is_figure:
            # The databases do not agree on the order of names.
            return slice_of(list(self.rows.order_by(*_WHEN_LEVEL).values(*_FIELDS)), order, start, stop)
        key, ranks, count = order.column.key, {}, 0
        for figure, players in self.rows.values_list(key).annotate(Count("pk")).order_by(f"-{key}"):
            ranks[figure] = count + 1
            count += players
        ordering = (("-" if order.descending else "") + key, *_WHEN_LEVEL)
        page = self.rows.order_by(*ordering).values("pk")[start:stop]
        rows = PlayerTotal.objects.filter(pk__in=page).order_by(*ordering).values(*_FIELDS)
        return Slice(count, [(ranks.get(row[key]), row) for row in rows])


def leaders(scope: Scope, team: Team | None = None, page_size: int = 50, names_team: bool = True) -> Table:
    totals = scope.player_totals().filter(player__team=team) if team else scope.player_totals()
    empty = gettext("Players appear here once a match has been confirmed.")
    return Table(
        "players",
        gettext("Players"),
        COLUMNS if names_team else _OWN_COLUMNS,
        Totals(totals),
        "-spp",
        ranked=True,
        empty=empty,
        page_size=page_size,
    )
