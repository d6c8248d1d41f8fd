"""A table's columns, and how each kind of value reads on a page, in a spreadsheet and in the API."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from math import copysign, floor
from typing import TYPE_CHECKING, Any, Literal

from django.utils import formats, timezone
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from rest_framework import serializers

from interface.templatetags.look import crest
from rulebook.text import gold

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

#: A `percent` is given as a fraction, a `day` as a datetime, and a `name` as a `Name`.
Kind = Literal["number", "signed", "percent", "gold", "text", "name", "day"]
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ð": "d", "ł": "l", "þ": "th", "ı": "i", "’": "'"}
)


def sortable_text(text: str) -> str:
    """Return the text without case or accents, so that it sorts and searches alike on every database."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in apart if not unicodedata.combining(letter)).translate(_PLAIN)


@dataclass(frozen=True)
class Name:
    """Names a team, a player or a match in a table's cell, with a link if it has a page."""

    name: str
    url: str = ""
    id: int | str | None = None
    #: This is shown as a small second line.
    note: str = ""
    #: This is the colour of a team's crest.
    colour: str = ""
    #: This names the team whose crest is shown, if that differs from `name`.
    crest_of: str = ""

    @classmethod
    def of_team(cls, team: Any, note: str = "") -> "Name":
        return cls(team.name, team.get_absolute_url(), team.pk, note, team.colour)

    def __str__(self) -> str:
        return self.name

    def html(self) -> SafeString:
        shield = crest(self.crest_of or self.name, self.colour) if self.colour else ""
        note = format_html("<small>{}</small>", self.note) if self.note else ""
        # Word joiners keep a score on one line.
        words = format_html("{}<span>{}{}</span>", shield, self.name.replace("–", "\u2060–\u2060"), note)
        if self.url:
            return format_html('<a class="named" href="{}">{}</a>', self.url, words)
        return format_html('<span class="named">{}</span>', words)


class NameSerializer(serializers.Serializer):
    id = serializers.JSONField(allow_null=True, help_text="A number, or text for a player or a race.")
    name = serializers.CharField()
    note = serializers.CharField(allow_blank=True)
    url = serializers.CharField(allow_blank=True, help_text="The path of its page, if it has one.")


@dataclass(frozen=True)
class Column:
    """Describes a table's column, and formats its values for a page, a file and the API."""

    #: This names the column in the API and in `sort`. It is also the row's key or attribute, unless there is
    #: a `value`.
    key: str
    label: "StrOrPromise"
    kind: Kind = "number"
    #: This abbreviates the heading.
    short: "StrOrPromise" = ""
    value: Callable[[Any], Any] | None = None
    #: This returns a name's plain text, which is quicker for sorting or downloading thousands of rows.
    words: Callable[[Any], str] | None = None
    decimals: int = 0
    #: With this, 2.00 is shown as 2.
    trims_zeros: bool = False
    #: The column is then left out on a narrow screen, unless the table is sorted by it.
    roomy: bool = False
    #: The column then appears only in the downloads and the API.
    unseen: bool = False
    #: Set this for a figure such as a place in a table.
    lowest_is_best: bool = False

    @property
    def is_figure(self) -> bool:
        return self.kind in ("number", "signed", "percent", "gold")

    @property
    def starts_descending(self) -> bool:
        return self.kind == "day" or (self.is_figure and not self.lowest_is_best)

    def of(self, row: Any) -> Any:
        if self.value:
            return self.value(row)
        return row[self.key] if isinstance(row, Mapping) else getattr(row, self.key)

    def sort_key(self, row: Any) -> Any:
        value = (self.words or self.of)(row)
        return sortable_text(str(value)) if value is not None and self.kind in ("text", "name") else value

    def html(self, row: Any) -> str:
        value = self.of(row)
        if value is None:
            return "–"
        if self.kind == "name":
            return value.html()
        if self.kind == "day":
            return formats.date_format(timezone.localtime(value), "j M Y")
        if self.kind == "text":
            return conditional_escape(value)
        if self.kind == "gold":
            return conditional_escape(gold(value))
        figure = self._figure(value).replace("-", "−")
        if self.kind == "signed" and (rounded := self._rounded(value)):
            tone, sign = ("good", "+") if rounded > 0 else ("bad", "")
            return format_html('<span class="{}">{}{}</span>', tone, sign, figure)
        return figure

    def for_csv(self, row: Any) -> str:
        value: Any = (self.words or self.of)(row)
        if value is None:
            return ""
        if isinstance(value, datetime):
            return timezone.localtime(value).date().isoformat()
        return self._figure(value) if self.is_figure else as_csv_text(str(value))

    def for_workbook(self, row: Any) -> Any:
        """Return the cell's value for a workbook.

        A figure is unrounded, and `number_format` shows it as the page does.
        """
        value: Any = (self.words or self.of)(row)
        if isinstance(value, datetime):
            return timezone.localtime(value).date()
        return value if value is None or isinstance(value, int | float) or self.is_figure else str(value)

    @property
    def number_format(self) -> str:
        digits = "0." + "0" * self.decimals if self.decimals else "0"
        if self.kind == "percent":
            return f"{digits}%"
        return digits if self.is_figure and not self.trims_zeros else ""

    def api_field(self) -> serializers.Field:
        options: dict[str, Any] = {"allow_null": True, "label": self.label}
        if self.kind == "name":
            return NameSerializer(**options)
        if self.kind == "text":
            return serializers.CharField(allow_blank=True, **options)
        if self.kind == "day":
            return serializers.DateTimeField(**options)
        return _Figure(**options)

    def _rounded(self, value: float) -> float:
        """Round a half away from zero, as readers expect. Adding 0.0 turns -0.0 into 0.0."""
        scale = 10**self.decimals
        return copysign(floor(abs(value) * scale + 0.5), value) / scale + 0.0

    def _figure(self, value: float) -> str:
        is_percent = self.kind == "percent"
        if isinstance(value, int) and not (is_percent or self.decimals):
            return str(value)
        rounded = self._rounded(value * 100 if is_percent else value)
        decimals = 0 if self.trims_zeros and rounded.is_integer() else self.decimals
        return f"{rounded:.{decimals}f}" + ("%" if is_percent else "")


class _Figure(serializers.FloatField):
    """Serializes a number unrounded, and keeps a whole number whole."""

    def to_representation(self, value: Any) -> Any:
        return value if isinstance(value, int) else float(value)


def looks_like_a_formula(text: str) -> bool:
    return text.lstrip().startswith(_FORMULA_STARTS)


def as_csv_text(text: str) -> str:
    """Escape text such as =1+1, which a spreadsheet would run as a formula."""
    return f"'{text}" if looks_like_a_formula(text) else text
