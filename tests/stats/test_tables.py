"""The one mechanism behind every table that sorts."""

import csv
import io

import pytest
from django.test import RequestFactory
from rest_framework.request import Request

from interface.reports.columns import Column, Name
from interface.reports.tables import Table, shown, table_page, table_reply
from rulebook.errors import RuleError

COLUMNS = [
    Column("team", "Team", "name"),
    Column("change", "Change", "signed"),
    Column("chance", "Chance", "percent", decimals=1, roomy=True),
]
ROWS = [
    {"team": Name("Zebras", "/z/", 1, colour="#112233"), "change": -3, "chance": 0.5},
    {"team": Name("=1+1"), "change": 4, "chance": None},
    {"team": Name("Ørn <b>"), "change": 4, "chance": 0.125},
    {"team": Name("ants"), "change": -0.2, "chance": 1},
]
TABLE = Table("teams", "Teams", COLUMNS, ROWS, sort="-change", ranked=True, page_size=3)


def get(**query):
    return RequestFactory().get("/here/", query)


def listed(**query):
    return [
        (row["rank"], row["team"]["name"])
        for row in table_reply(Request(get(**query)), TABLE).data["results"]
    ]


def test_level_rows_share_a_rank_whichever_way_it_is_sorted():
    assert listed() == [(1, "=1+1"), (1, "Ørn <b>"), (3, "ants"), (4, "Zebras")]
    assert listed(sort="change") == [(4, "Zebras"), (3, "ants"), (1, "=1+1"), (1, "Ørn <b>")]
    assert listed(sort="team") == [(1, "=1+1"), (3, "ants"), (1, "Ørn <b>"), (4, "Zebras")]
    assert listed(sort="chance", page=2, page_size=2) == [(1, "ants"), (None, "=1+1")]


def test_a_page_keeps_the_rest_of_its_address_and_escapes_names():
    table = shown(get(season=4), TABLE)
    assert table.links["next"] == "/here/?season=4&teams-page=2"
    assert [each.url.split("=")[-1] for each in table.headings] == ["team", "change", "-chance"]
    assert "Ørn &lt;b&gt;" in table.rows[1]
    assert '<td class="num sorted">0</td>' in table.rows[2]


def test_a_phone_shows_the_sorted_column_in_place_of_another():
    headings = shown(get(**{"teams-sort": "-chance"}), TABLE).headings
    assert [each.classes for each in headings] == ["", "num spare", "num sorted"]


def test_the_csv_file_has_every_row_and_no_formula():
    content = table_page(get(csv="teams"), "", {}, [TABLE]).content
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig")))) == [
        ["Rank", "Team", "Change", "Chance"],
        ["1", "'=1+1", "4", ""],
        ["1", "Ørn <b>", "4", "12.5%"],
        ["3", "ants", "0", "100.0%"],
        ["4", "Zebras", "-3", "50.0%"],
    ]


@pytest.mark.parametrize(
    ("name", "value"),
    [("teams-sort", "luck"), ("teams-page", "3"), ("teams-page", "0"), ("teams-page", "²"), ("csv", "other")],
)
def test_what_does_not_exist_is_refused(name, value):
    with pytest.raises(RuleError) as refusal:
        table_page(get(**{name: value}), "", {}, [TABLE])
    assert refusal.value.field == name
