"""A table that is described once, and then sorts, pages, downloads and answers in the API.

    COLUMNS = [
        Column("team", gettext_lazy("Team"), "name", value=lambda row: Name.of_team(row.team)),
        Column("games", gettext_lazy("Games"), short=gettext_lazy("P"), roomy=True),
        Column("change", gettext_lazy("Last game"), "signed"),
        Column("title", gettext_lazy("Title"), "percent"),
    ]
    table = Table("teams", _("Teams"), COLUMNS, rows, sort="-title", ranked=True, empty=_("Play a match."))

Rows are mappings or objects, and None shows as a dash and sorts last. Rows that are level keep the order
that they came in. `interface.reports.columns` has the kinds of column.
Beside a name, a phone has room for three
figures; mark the rest `roomy`.

A page may have several tables. It reads `?teams-sort=-games`, `?teams-page=2`, `?csv=teams`
and `?xlsx=teams`:

    return table_page(request, "ratings/ratings.html", context, [table, another])

    {% include "parts/table.html" with table=tables.teams %}      a card, with its title
    {% for table in tables.values %}{% include "parts/table.html" %}{% endfor %}

An endpoint has one, and reads `?sort=-games`, `?page=2` and `?page_size=10`:

    @table_schema("TeamRating", COLUMNS, ranked=True)
    @action(detail=False)
    def teams(self, request):
        return table_reply(request, table)

A sort or a page that does not exist raises a RuleError, which is a 400 on a page and in the API.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any, Protocol, runtime_checkable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from interface.api.requests import Pagination
from interface.reports import downloads
from interface.reports.columns import Column, as_csv_text
from rulebook.errors import RuleError
from rulebook.text import listing

FILE_FORMATS = ("csv", "xlsx")


@dataclass(frozen=True)
class Order:
    """Says which column a table is sorted by, and in which direction."""

    column: Column
    descending: bool
    #: Rows are ranked by this column, which is the sorted one or else the table's default.
    ranked_by: Column | None


@dataclass(frozen=True)
class Slice:
    """Holds some of a table's rows, and the count of them all."""

    #: This counts the rows of the whole table.
    count: int
    #: Each row comes with its rank.
    rows: list[tuple[int | None, Any]]


@runtime_checkable
class Source(Protocol):
    """Supplies rows that are too many to load, which the database sorts and ranks."""

    def slice(self, order: Order, start: int, stop: int | None) -> Slice: ...


@dataclass(frozen=True)
class Table:
    """Describes a table that can be sorted, paged and downloaded."""

    key: str
    title: str
    columns: Sequence[Column]
    rows: Sequence[Any] | Source
    #: This is a column's key, with a minus for the highest first. Empty leaves the rows as they came.
    sort: str = ""
    #: This adds a rank column, in which level rows share a rank.
    ranked: bool = False
    #: This is shown when there are no rows.
    empty: str = ""
    #: This is shown below the table.
    note: str = ""
    page_size: int = 50

    def order(self, asked: str | None, parameter: str = "sort") -> Order | None:
        if not (sort := asked or self.sort):
            return None
        columns = {column.key: column for column in self.columns}
        if (column := columns.get(sort.removeprefix("-"))) is None:
            message = _("This table cannot be sorted by “{sort}”. Its columns are {columns}.")
            raise RuleError("unknown_sort", message.format(sort=sort, columns=listing(columns)), parameter)
        figures = [
            each for each in (column, columns.get(self.sort.removeprefix("-"))) if each and each.is_figure
        ]
        return Order(column, sort.startswith("-"), figures[0] if figures and self.ranked else None)

    def slice(self, order: Order | None, start: int = 0, stop: int | None = None) -> Slice:
        if isinstance(self.rows, Source):
            return self.rows.slice(order or Order(self.columns[0], False, None), start, stop)
        return slice_of(self.rows, order, start, stop)

    def page(self, order: Order | None, number: int, size: int, parameter: str = "page") -> Slice:
        found = self.slice(order, (number - 1) * size, number * size)
        if number > 1 and not found.rows:
            message = _("This table has no page {number}.")
            raise RuleError("unknown_page", message.format(number=number), parameter)
        return found


def slice_of(rows: Sequence[Any], order: Order | None, start: int, stop: int | None) -> Slice:
    rows = _sorted(rows, order.column, order.descending) if order else rows
    if order is None or order.ranked_by is None:
        return Slice(len(rows), [(None, row) for row in rows[start:stop]])
    figure, ranks = order.ranked_by, dict[Any, int]()
    values = [value for row in rows if (value := figure.of(row)) is not None]
    for place, value in enumerate(sorted(values, reverse=figure.starts_descending), 1):
        ranks.setdefault(value, place)
    return Slice(len(rows), [(ranks.get(figure.of(row)), row) for row in rows[start:stop]])


def _sorted(rows: Iterable[Any], column: Column, descending: bool) -> list[Any]:
    keyed = [(column.sort_key(row), row) for row in rows]
    known = sorted(
        (pair for pair in keyed if pair[0] is not None), key=lambda pair: pair[0], reverse=descending
    )
    return [row for _key, row in known] + [row for key, row in keyed if key is None]


def _number(request: HttpRequest | Request, parameter: str, default: int) -> int:
    text = request.GET.get(parameter) or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise RuleError("invalid", _("“{name}” is a whole number, from 1.").format(name=parameter), parameter)
    return int(text)


@dataclass
class Heading:
    column: Column
    url: str
    #: This is the value of aria-sort, on the column that the table is sorted by.
    sorted: str
    classes: str


@dataclass
class TablePage:
    """Holds one page of a table, as parts/table.html needs it."""

    table: Table
    headings: list[Heading]
    rows: list[SafeString]
    number: int
    pages: int
    links: dict[str, str] = field(default_factory=dict)

    @property
    def width(self) -> str:
        """Return the size of screen that can show every column."""
        units = sum(1 if each.column.is_figure else 2.5 for each in self.headings)
        return "small" if units <= 8 else "medium" if units <= 12 else "large"

    @property
    def sorted_by(self) -> Column | None:
        return next((each.column for each in self.headings if each.sorted), None)

    @property
    def has_roomy_columns(self) -> bool:
        return any(each.column.roomy for each in self.headings)


def shown(request: HttpRequest, table: Table) -> TablePage:
    """Return the page of the table that the request asks for."""
    sort, page = f"{table.key}-sort", f"{table.key}-page"
    order, number = table.order(request.GET.get(sort), sort), _number(request, page, 1)
    found = table.page(order, number, table.page_size, page)

    def link(changes: dict[str, Any]) -> str:
        query = request.GET.copy()
        query.pop(page, None)
        for name, value in changes.items():
            query[name] = str(value)
        return f"{request.path}?{query.urlencode()}"

    headings, displaced = [], _displaced(table, order)
    for column in (each for each in table.columns if not each.unseen):
        now = order if order and order.column is column else None
        descending = not now.descending if now else column.starts_descending
        classes = ["num"] if column.is_figure else []
        if column.kind == "day":
            classes.append("nowrap")
        if now:
            classes.append("sorted")
        elif column.roomy or column in displaced:
            classes.append("spare")
        direction = ("descending" if now.descending else "ascending") if now else ""
        order_key = f"-{column.key}" if descending else column.key
        headings.append(Heading(column, link({sort: order_key}), direction, " ".join(classes)))
    rows = [_row_html(headings, row, (rank or "–") if table.ranked else None) for rank, row in found.rows]
    pages = ceil(found.count / table.page_size)
    links = {
        **{extension: link({extension: table.key}) for extension in FILE_FORMATS},
        "previous": link({page: number - 1}) if number > 1 else "",
        "next": link({page: number + 1}) if number < pages else "",
    }
    return TablePage(table, headings, rows, number, pages, links)


def _displaced(table: Table, order: Order | None) -> list[Column]:
    """Return the columns that a phone hides to make room for the sorted one."""
    if order is None or not order.column.roomy:
        return []
    others = [each for each in table.columns[1:] if not (each.roomy or each.unseen)]
    return others[-1:] if order.column.is_figure else others


def _row_html(headings: list[Heading], row: Any, rank: int | str | None) -> SafeString:
    """Return a row's HTML. It is built here, since a template takes several times as long."""
    first, *others = headings
    cells = [f'<td class="rank">{rank}</td>'] if rank else []
    cells.append(f'<th scope="row" class="{first.classes}">{first.column.html(row)}</th>')
    cells += [f'<td class="{each.classes}">{each.column.html(row)}</td>' for each in others]
    # `Column.html` has escaped every text.
    return mark_safe(f"<tr>{''.join(cells)}</tr>")


def table_page(
    request: HttpRequest, template: str, context: dict[str, Any], tables: Sequence[Table]
) -> HttpResponse:
    """Render the page with its tables, or return the table that was asked for as a file."""
    if (extension := next((each for each in FILE_FORMATS if each in request.GET), None)) is None:
        return render(
            request, template, {**context, "tables": {each.key: shown(request, each) for each in tables}}
        )
    key = request.GET[extension]
    if (table := next((each for each in tables if each.key == key), None)) is None:
        raise RuleError("unknown_table", _("This page has no table “{key}”.").format(key=key), extension)
    content = table_file(table, extension, table.order(request.GET.get(f"{key}-sort"), f"{key}-sort"))
    return downloads.attachment(content, extension, table.title if slugify(table.title) else table.key)


def table_file(table: Table, extension: str, order: Order | None = None) -> bytes:
    """Return every row and every column, in one of `FILE_FORMATS`."""
    headings = [downloads.Heading(_("Rank"))] if table.ranked else []
    headings += [downloads.Heading(str(each.label), each.number_format) for each in table.columns]
    cell = Column.for_csv if extension == "csv" else Column.for_workbook
    rows = [
        ([rank] if table.ranked else []) + [cell(column, row) for column in table.columns]
        for rank, row in table.slice(order).rows
    ]
    if extension == "csv":
        return downloads.csv_file([[as_csv_text(each.label) for each in headings], *rows])
    return downloads.workbook(str(table.title), headings, rows)


def _fields(columns: Sequence[Column], ranked: bool) -> dict[str, serializers.Field]:
    rank = serializers.IntegerField(allow_null=True, help_text="By the sorted figure. Level rows share it.")
    return ({"rank": rank} if ranked else {}) | {column.key: column.api_field() for column in columns}


def table_reply(request: Request, table: Table) -> Response:
    """Return one page of the table, in the shape of every list in the API."""
    number = _number(request, "page", 1)
    size = min(_number(request, "page_size", Pagination.page_size), Pagination.max_page_size)
    found = table.page(table.order(request.GET.get("sort")), number, size)
    rows = [{"rank": rank} | {each.key: each.of(row) for each in table.columns} for rank, row in found.rows]
    serializer = inline_serializer("Row", _fields(table.columns, table.ranked))
    url = request.build_absolute_uri()
    return Response(
        {
            "count": found.count,
            "next": replace_query_param(url, "page", number + 1) if number * size < found.count else None,
            "previous": replace_query_param(url, "page", number - 1) if number > 1 else None,
            "results": [serializer.to_representation(row) for row in rows],
        }
    )


def table_schema(
    name: str, columns: Sequence[Column], ranked: bool = False, parameters: Sequence[Any] = ()
) -> Callable[[Any], Any]:
    """Describe an action that answers with `table_reply`. `name` is its row's, and is used only once."""
    page: dict[str, Any] = {
        "count": serializers.IntegerField(),
        "next": serializers.URLField(allow_null=True),
        "previous": serializers.URLField(allow_null=True),
        "results": inline_serializer(f"{name}Row", _fields(columns, ranked), many=True),
    }
    sorts = [sign + column.key for column in columns for sign in ("", "-")]
    return extend_schema(
        parameters=[
            *parameters,
            OpenApiParameter(
                "sort", str, enum=sorts, description="A column. With a minus, the highest first."
            ),
            OpenApiParameter("page", int),
            OpenApiParameter("page_size", int),
        ],
        responses=inline_serializer(f"{name}Table", page),
    )
