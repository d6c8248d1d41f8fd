"""Finding things in a league by name. It compares in Python, as the databases differ on accents and case."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from competitions.models import LATEST_SEASON_FIRST, Stage
from interface.reports.columns import Column, Name, sortable_text
from interface.reports.tables import Table
from leagues.models import League
from rulebook.errors import RuleError
from stats.reports.columns import named
from teams.models import Player

LONGEST_QUERY = 100


@dataclass
class Candidate:
    """Describes something that a search can find."""

    kind: str
    #: This is the URL name of a result's page.
    page: str
    id: Any
    name: str
    note: str = ""
    colour: str = ""
    crest_of: str = ""
    #: This field is searched besides the name.
    body: str = ""


def _found(row: Candidate) -> Name:
    return Name(row.name, reverse(row.page, args=[row.id]), row.id, row.note, row.colour, row.crest_of)


COLUMNS = [named("found", _("Name"), _found), Column("kind", _("Kind"), "text")]


def search(league: League, query: str) -> Table:
    if len(query) > LONGEST_QUERY:
        message = gettext("A search is {limit} characters at most.").format(limit=LONGEST_QUERY)
        raise RuleError("too_long", message, "q")
    rows, words = [], sortable_text(query).split()
    for each in _candidates(league) if words else []:
        text = sortable_text(f"{each.name} {each.body}")
        if all(word in text for word in words):
            rows.append(each)
    phrase = " ".join(words)
    rows.sort(
        key=lambda row: (sortable_text(row.name) != phrase, not sortable_text(row.name).startswith(phrase))
    )
    empty = gettext("Nothing has that name. Try fewer words, or a part of one.")
    return Table("results", gettext("Results"), COLUMNS, rows, empty=empty)


def _candidates(league: League) -> Iterator[Candidate]:
    kind = gettext("Team")
    for pk, name, coach, colour in league.teams.values_list("pk", "name", "coach__name", "colour"):
        yield Candidate(kind, "team", pk, name, coach, colour)
    kind = gettext("Coach")
    for pk, name in league.members.values_list("pk", "name"):
        yield Candidate(kind, "coach", pk, name)
    kind = gettext("Season")
    for pk, name in league.seasons.values_list("pk", "name"):
        yield Candidate(kind, "season", pk, name)
    kind = gettext("Competition")
    for stage in (
        Stage.objects.filter(season__league=league)
        .select_related("season")
        .order_by(*LATEST_SEASON_FIRST, "id")
    ):
        yield Candidate(kind, "stage", stage.pk, str(stage), stage.season.name, body=stage.competition.name)
    kind = gettext("Player")
    players = Player.objects.filter(team__league=league, folded__isnull=False).exclude(name="")
    for player, name, team, colour in players.order_by("team_id", "number", "id").values_list(
        "pk", "name", "team__name", "team__colour"
    ):
        yield Candidate(kind, "player", player, name, team, colour, team)
    kind = gettext("News")
    for pk, title, body in league.posts.values_list("pk", "title", "body"):
        yield Candidate(kind, "post", pk, title, body=body)
