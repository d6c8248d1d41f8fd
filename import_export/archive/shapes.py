"""What each row of an archive must look like. The limits are the columns' own, as PostgreSQL keeps them."""

import re
from datetime import UTC, date, datetime
from functools import cache
from typing import Annotated, Any, Literal

from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from django.utils.translation import gettext as _
from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, Strict, create_model

from import_export.archive.contents import TABLES
from interface.fields import MessageField
from leagues.services.leagues import LeagueDetails
from matches.services.corrections import MatchSnapshot
from rulebook import loader
from rulebook.inputs import Id, Name
from rulebook.match.sheet import SIDES, Sheet, SideName
from rulebook.messages import Text
from rulebook.post_match import STEPS
from rulebook.schema.standings import Table as Scoring
from rulebook.season.formats import MAX_TEAMS, Format, Settings
from rulebook.season.qualifying import Feed
from rulebook.season.windows import RoundNumber, Schedule
from rulebook.team.between_seasons.redraft import RedraftList, Terms
from rulebook.team.effects import Change
from rulebook.team.state import PlayerState, TeamState
from teams.services.details import Colour
from teams.services.revisions import Preview

#: This limits anything on a sheet that the rules step through, such as events or journeymen.
MOST_ON_A_SHEET = 1000
MOST_ON_A_SIDE = 200
#: These are far enough from the calendar's ends for any time zone and any deadline.
_FIRST, _LAST = datetime(1900, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)


def _one_of(*options: str) -> Any:
    return Literal[options]


def _of_a_sane_size(sheet: Sheet | None) -> Sheet | None:
    if sheet:
        sizes = [
            size for own in map(sheet.side, SIDES) for size in (len(own.team.players), own.extra_journeymen)
        ]
        if max(*sizes, sheet.ruled_touchdowns or 0) > MOST_ON_A_SIDE or len(sheet.events) > MOST_ON_A_SHEET:
            raise ValueError(_("No match has that many players, events or touchdowns"))
    return sheet


def _whole_record(record: MatchSnapshot) -> MatchSnapshot:
    is_whole = record.played_at and record.rules_document and len(record.teams) == len(record.coaches) == 2
    if _of_a_sane_size(record.sheet) and not (is_whole and set(record.open_steps.values()) <= STEPS.keys()):
        raise ValueError(_("A report needs its time, rules, teams, coaches and steps"))
    return record


def _with_notes(change: Change) -> Change:
    """Make the notes be stored even if there are none, since pages read them without the model."""
    return change.model_copy(update={"notes": change.notes})


class _ReadInputs(BaseModel):
    """Validates those of an entry's inputs that are read again later. The rest can be anything."""

    season: Annotated[int, Strict()] | None = None
    write_up: Annotated[int, Strict()] | None = None
    player: str | None = None
    redraft: Terms | None = None


class _OwnFigures(BaseModel):
    fans: int
    squad_size: int
    team_value: int


class _RemovedFixture(BaseModel):
    round: RoundNumber
    home: Id
    away: Id


def _on_one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f]", " ", text)


def _as_in(model: type[BaseModel], name: str) -> Any:
    return model.model_fields[name].rebuild_annotation()


_Sheet = Annotated[Sheet, AfterValidator(_of_a_sane_size)]
_Record = Annotated[MatchSnapshot, AfterValidator(_whole_record)]
_Rolled = dict[str, list[Annotated[int, Field(ge=1, le=10_000)]]]
_Source = Annotated[int, Field(ge=0, le=MAX_TEAMS)]
_Teams = Annotated[list[Id], Field(max_length=MAX_TEAMS)]
_Outcome = Literal["win", "draw", "loss"]

#: This covers every JSON column, and every other one that takes less than its field allows.
NARROWED: dict[str, dict[str, Any]] = {
    "league": {
        "ruleset": _one_of(*loader.SHIPPED),
        **{name: _as_in(LeagueDetails, name) for name in ("time_zone", "auto_confirm_days", "reminder_days")},
    },
    "members": {"merged_names": list[Name]},
    "teams": {
        **{
            name: _as_in(TeamState, name)
            for name in ("choices", "staff", "facilities", "sponsors", "lost_sponsors")
        },
        "merged_names": list[Name],
        "colour": Colour,
        "steps": list[_one_of(*STEPS)],  # type: ignore[misc]
        "step": _one_of("", *STEPS),
        "rolled": _Rolled,
    },
    "players": {"folded": PlayerState},
    "entries": {"recorded": Annotated[Change, AfterValidator(_with_notes)], "inputs": dict[str, Any]},
    "matches": {
        "stored_sheet": _Sheet,
        "stored_draft": _Sheet,
        "rolled": _Rolled,
        "conceder": _one_of("", *SIDES),
    },
    "sides": {"role": SideName, "counts": dict[str, int], "outcome": Literal["", _Outcome]},
    "revisions": {"preview": Preview},
    "corrections": {"before": _Record, "after": _Record},
    "stages": {
        "format": Format,
        "stored_settings": Settings,
        "stored_schedule": Schedule,
        "stored_feeds": list[Feed],
        "bracket": list[list[tuple[_Source, _Source | None]]],
        "own_scoring": Scoring,
    },
    "entrants": {
        "former_teams": _Teams,
        "final_figures": _OwnFigures,
        "removed_fixtures": list[_RemovedFixture],
    },
    "fixtures": {"own_points": dict[_Outcome, int], "jokers": _Teams},
    "podiums": {"teams": _Teams},
}


@cache
def shape_of(table: str) -> type[BaseModel]:
    """Return the model that validates a table's rows.

    A column that can do without a value may be left out, as it is from an archive older than it.
    """
    columns: dict[str, Any] = {}
    for name, column in TABLES[table].columns.items():
        kind = NARROWED.get(table, {}).get(name) or _type_of(column)
        is_optional = column.has_default() or column.null or (column.blank and column.empty_strings_allowed)
        columns[name] = (kind | None if column.null else kind, None if is_optional else ...)
    return create_model(table, __config__=ConfigDict(strict=True), **columns)


def _type_of(column: Any) -> Any:
    if column.is_relation:
        return _type_of(column.target_field)
    if isinstance(column, MessageField):
        return Text
    if column.choices:
        return _one_of(*(value for value, _label in column.choices), *([""] if column.blank else []))
    if isinstance(column, models.IntegerField):
        least, most = BaseDatabaseOperations.integer_field_ranges[column.get_internal_type()]
        return Annotated[int, Field(ge=least, le=most)]
    if isinstance(column, models.CharField):
        text = Annotated[str, Field(max_length=column.max_length)]
        # These end up in page titles and mail headers.
        is_heading = column.name in ("name", "title")
        return Annotated[text, AfterValidator(_on_one_line)] if is_heading else text
    return {
        "TextField": str,
        "BooleanField": bool,
        "DateField": Annotated[date, Field(ge=_FIRST.date(), le=_LAST.date())],
        "DateTimeField": Annotated[AwareDatetime, Field(ge=_FIRST, le=_LAST)],
    }[column.get_internal_type()]


def check_inputs(entry: dict[str, Any]) -> None:
    given = entry.get("inputs", {})
    read = _ReadInputs.model_validate(given)
    if entry["kind"] == "redrafted":
        RedraftList.model_validate(given)
    if given.get("kind") == "kill" and not read.player:
        raise ValueError(_("it names no player"))
