"""A team, a coach or a player, season by season."""

from django.db.models import Count, Min, Sum
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column, Name
from interface.reports.tables import Table
from leagues.models import Member
from stats import names
from stats.models import DEEDS, Appearance
from stats.reports import columns
from stats.reports.columns import named
from stats.scope import Scope, holder_of
from stats.sums import summed
from teams.models import Player, Team


def _season(row: names.Values) -> Name:
    return names.season(row, note=row["note"])


_EDITION = Column("edition", _("Rules"), "text", unseen=True)
COLUMNS = [
    named("season", _("Season"), _season),
    named("team", _("Team"), names.team, unseen=True),
    named("coach", _("Coach"), names.coach, unseen=True),
    _EDITION,
    *columns.RESULTS,
]
PLAYER_COLUMNS = [named("season", _("Season"), _season), _EDITION, *columns.CAREER]
MATCH_COLUMNS = [
    named("match", _("Match"), lambda row: names.match(row, "game__", str(row["game__match__occasion"]))),
    Column("played_at", _("Date"), "day", value=lambda row: row["game__played_at"], roomy=True),
    *columns.DEEDS,
]


def seasons(scope: Scope, subject: Team | Member) -> Table:
    """Return a table with a row for each season, and a further one if the team, the coach or the edition
    changed in it.
    """
    holder = holder_of(subject)
    by = (
        "season",
        "season__name",
        "season__began_at",
        "edition",
        *names.team_fields(),
        *names.coach_fields(),
    )
    rows = summed(scope.games().filter(**{holder: subject}), *by, began=Min("played_at"))
    rows.sort(key=lambda row: (row["season__began_at"], row["season"], row["began"]), reverse=True)
    editions = {row["edition"] for row in rows}
    for row in rows:
        partner = row["coach__name" if holder == "team" else "team__name"]
        row["note"] = f"{partner} · {row['edition']}" if len(editions) > 1 else partner
    return Table("seasons", gettext("Season by season"), COLUMNS, rows, empty=_no_games())


def player_seasons(player: Player) -> Table:
    by = ("season", "season__name", "edition")
    sums = (
        Appearance.objects.filter(player=player)
        .values_list(*(f"game__{name}" for name in by))
        .annotate(Count("pk"), *(Sum(deed) for deed in DEEDS), began=Min("game__played_at"))
        .order_by("-game__season__began_at", "-game__season_id", "-began")
    )
    keys = (*by, "games", *DEEDS, "began")
    rows = [dict(zip(keys, each, strict=True), note=each[2]) for each in sums]
    return Table("seasons", gettext("Season by season"), PLAYER_COLUMNS, rows, empty=_no_games())


def player_matches(player: Player) -> Table:
    own = Appearance.objects.filter(player=player).order_by("-game__played_at", "-game__match_id")
    rows = list(own.values(*DEEDS, "game__match__occasion", *names.match_fields("game__")))
    return Table("matches", gettext("Match by match"), MATCH_COLUMNS, rows, empty=_no_games(), page_size=20)


def _no_games() -> str:
    return gettext("This fills in after the first match that counts.")
