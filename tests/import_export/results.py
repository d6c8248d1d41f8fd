"""Importing results in a test, and looking at what came of it."""

from competitions.standings import tables
from matches.models import Side
from stats.models import Honour
from tests.support.importing import imported, previewed


def bring(club, text, **answers):
    return imported(club.boss, ("games.csv", text), league=club.slug, answers=answers)


def look(club, text, **answers):
    return previewed(club.boss, ("games.csv", text), league=club.slug, answers=answers)


def changes(done):
    return {name: count for name, count in done["preview"]["counts"].items() if count}


def waiting(looked):
    return [each["key"] for each in looked["preview"]["questions"] if each["answer"] is None]


def shown(done, title):
    return next((each["rows"] for each in done["preview"]["tables"] if each["title"] == title), [])


def assert_is_no_news(club, text):
    again = look(club, text)
    assert waiting(again) == []
    assert again["preview"]["problems"] == []
    assert changes(again) == {}


def games(club):
    sides = Side.objects.filter(match__league=club.league, match__status="confirmed").order_by(
        "match_id", "-role"
    )
    facts = list(sides.values_list("team__name", "touchdowns"))
    return sorted(f"{h[0]} {h[1]}-{a[1]} {a[0]}" for h, a in zip(facts[::2], facts[1::2], strict=True))


def points(stage):
    return {each.entrant.name: each.row.points for each in tables.table(stage)}


def honours(club, place=1):
    won = Honour.objects.filter(season__league=club.league, place=place)
    return sorted(won.values_list("team__name", flat=True))
