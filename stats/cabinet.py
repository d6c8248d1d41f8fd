"""Trophies and awards, arranged for the trophy cabinet on a page."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.urls import reverse

from interface.reports.columns import Name
from interface.reports.tables import Table
from stats import names
from stats.awards import Award
from stats.models import Honour
from stats.reports.honours import listed, title_of, winner_of

#: The league's page shows this many trophies, and lists the rest in its table.
ON_THE_LEAGUES_SHELF = 12
_METALS = {1: "gold", 2: "silver", 3: "bronze", None: "award"}


@dataclass
class Prize:
    """Describes one trophy in the cabinet."""

    title: str
    winner: str
    occasion: str
    url: str
    metal: str


def trophy_shelf(honours: QuerySet[Honour], most: int | None = None) -> list[Prize]:
    return [_prize(row) for row in listed(honours)[:most]]


def _prize(row: names.Values) -> Prize:
    occasion, url = row["season__name"], names.season(row).url
    if row["award"]:
        url = f"{reverse('season_awards', args=[row['season__league__slug']])}?season={row['season']}"
    else:
        occasion += f", {row['competition__name']}"
    winner = names.called(row) if row["player"] else row["team__name"]
    return Prize(title_of(row), winner, occasion, url, _METALS[row["place"]])


@dataclass
class AwardCard:
    award: Award
    figure: float
    winners: list[Name]


def award_cards(awards: Table) -> list[AwardCard]:
    assert isinstance(awards.rows, list)
    cards: dict[str, AwardCard] = {}
    for row in awards.rows:
        card = cards.setdefault(row["award"].key, AwardCard(row["award"], row["figure"], []))
        card.winners.append(winner_of(row))
    return list(cards.values())
