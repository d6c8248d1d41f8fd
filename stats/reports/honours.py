"""Awards, the trophy cabinet and the hall of fame."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from competitions.models import LATEST_SEASON_FIRST
from interface.reports.columns import Column, Name
from interface.reports.tables import Table
from leagues.models import League, Member
from stats import names
from stats.awards import AWARDS, wins
from stats.models import DEEDS, Honour
from stats.reports.columns import CAREER, named
from stats.scope import Scope, holder_of
from teams.models import Team

#: A career of this many SPP earns a place in the hall of fame.
FAMOUS_SPP = 50


def _award(row: names.Values) -> Name:
    award = row["award"]
    return Name(str(award.name), id=award.key, note=str(award.measure))


def winner_of(row: names.Values) -> Name:
    return names.player(row) if "player" in row else names.team(row)


def title_of(row: names.Values) -> str:
    """Return the name of an honour, given a row from `listed`."""
    if row["award"]:
        return str(AWARDS[row["award"]].name)
    if row["stage"]:
        return gettext("Winner of {stage}").format(stage=row["stage__name"])
    return {1: gettext("Champion"), 2: gettext("Runner-up"), 3: gettext("Third place")}[row["place"]]


def _trophy(row: names.Values) -> Name:
    note = f"{row['season__name']}, {row['competition__name']}"
    return Name(title_of(row), names.season(row).url, note=note)


AWARD_COLUMNS = [
    named("award", _("Award"), _award),
    named("winner", _("Winner"), winner_of),
    Column("figure", _("Number"), short=_("No."), decimals=2, trims_zeros=True),
]
TROPHY_COLUMNS = [
    named("trophy", _("Trophy"), _trophy),
    named("season", _("Season"), names.season, unseen=True),
    named(
        "competition",
        _("Competition"),
        lambda row: Name(row["competition__name"], id=row["competition"]),
        unseen=True,
    ),
    named("team", _("Team"), names.team),
    named("coach", _("Coach"), names.coach, roomy=True),
    Column("place", _("Place"), lowest_is_best=True, roomy=True),
]
FAME_COLUMNS = [
    named("player", _("Player"), names.player),
    Column("honours", _("Honours"), "text", roomy=True),
    Column("awards", _("Awards")),
    *(replace(column, roomy=column.key != "spp") for column in CAREER),
]


def awards(scope: Scope) -> Table:
    won = wins(scope)
    teams = {
        each["team"]: each
        for each in scope.games()
        .filter(team__in={win.team for win in won})
        .values(*names.team_fields())
        .distinct()
    }
    winners = scope.player_totals().filter(player__in={win.player for win in won if win.player})
    players = {each["player"]: each for each in winners.values(*names.player_fields())}
    rows = [
        {"award": win.award, "figure": win.figure, **(players[win.player] if win.player else teams[win.team])}
        for win in won
    ]
    is_running = scope.season is not None and not scope.season.is_finished
    title = gettext("Leading so far") if is_running else gettext("Awards")
    empty = gettext("The race for the awards starts with the first confirmed match.")
    note = gettext(
        "Those who are level share an award. A defence needs half as many games as the busiest team."
    )
    return Table("awards", title, AWARD_COLUMNS, rows, empty=empty, note=note)


def listed(honours: QuerySet[Honour]) -> list[dict[str, Any]]:
    """Return the honours with the latest season first, and within a season trophies before awards."""
    own = (
        "season",
        "season__name",
        "competition",
        "competition__name",
        "stage",
        "stage__name",
        "place",
        "award",
    )
    fields = (
        *own,
        "season__league__slug",
        *names.team_fields(),
        *names.coach_fields(),
        *names.player_fields(),
    )
    return list(honours.order_by(*LATEST_SEASON_FIRST, "id").values(*fields))


def trophies_in(scope: Scope) -> QuerySet[Honour]:
    honours = Honour.objects.filter(season__league=scope.league, award="")
    if scope.competition:
        return honours.filter(competition=scope.competition)
    return honours.filter(season=scope.season) if scope.season else honours


def trophies(scope: Scope, subject: Team | Member | None = None) -> Table:
    honours = trophies_in(scope).filter(**{holder_of(subject): subject} if subject else {})
    empty = gettext("The cabinet is empty. Trophies are handed out when a commissioner finishes a season.")
    return Table("trophies", gettext("Roll of honour"), TROPHY_COLUMNS, listed(honours), empty=empty)


def hall_of_fame(league: League) -> Table:
    awarded = Honour.objects.filter(season__league=league, player__isnull=False)
    titles = defaultdict(list)
    for player, award, season in awarded.order_by("season__began_at", "season_id", "id").values_list(
        "player", "award", "season__name"
    ):
        titles[player].append(f"{AWARDS[award].name} ({season})")
    famous = (
        Scope(league).player_totals().filter(Q(spp__gte=FAMOUS_SPP) | Q(player__in=awarded.values("player")))
    )
    rows = [
        row | {"awards": len(titles[row["player"]]), "honours": ", ".join(titles[row["player"]])}
        for row in famous.order_by("-spp", "player_id").values("games", *DEEDS, *names.player_fields())
    ]
    rule = gettext("A player enters by winning an award in a finished season, or by earning {spp} SPP.")
    rule = rule.format(spp=FAMOUS_SPP)
    empty = f"{gettext('No one is here yet.')} {rule}"
    return Table("players", gettext("The famous"), FAME_COLUMNS, rows, "-awards", True, empty, note=rule)
