"""What an archive takes of each model, and what it leaves. A test holds this against the models."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db.models import Field, Model, QuerySet

from competitions.models import Award, Bye, Competition, Entrant, Fixture, Season, Stage
from import_export.archive import id_paths, texts
from import_export.archive.id_paths import Rewrite, each, fields, mapping, row_of, trace_of
from import_export.archive.ids import IdMap
from interface.fields import MessageField
from leagues.models import League, LogEntry, Member, Notice, Post, Receipt, RulesDocument, RulesVersion
from matches.models import Correction, Extension, Match, Side
from stats.models import NamedPodium
from teams.models import Entry, Player, Revision, Team

FORMAT = "torshov-league"
VERSION = 1
MANIFEST = "manifest.json"
#: This is the rules documents' table. Leagues share those, so they are not copied as rows.
RULES = "rules"


@dataclass(frozen=True)
class Table:
    """Says how one model's rows are written to an archive."""

    name: str
    model: type[Model]
    #: This is the lookup from a row to its league.
    owner: str
    #: These columns are copied as they are, or are keys to other tables.
    plain: str
    #: These columns have ids inside them.
    rewritten: Mapping[str, Rewrite] = field(default_factory=dict)
    #: These columns are secrets, or belong to the site.
    left_out: str = ""

    @cached_property
    def columns(self) -> dict[str, "Field[Any, Any]"]:
        known = {each.name: each for each in self.model._meta.fields}
        return {name: known[name] for name in ["id", *self.plain.split(), *self.rewritten]}

    @cached_property
    def rewrites(self) -> dict[str, Rewrite]:
        keys = {
            name: _key_to(column.related_model) for name, column in self.columns.items() if column.is_relation
        }
        messages = {
            name: texts.sentence for name, column in self.columns.items() if isinstance(column, MessageField)
        }
        return {"id": _key_to(self.model), **keys, **messages, **self.rewritten}

    def rows_of(self, league: League) -> QuerySet[Any]:
        return self.model._base_manager.filter(**{self.owner: league.pk}).order_by("pk")

    def renamed(self, ids: IdMap, row: dict[str, Any]) -> dict[str, Any]:
        for name, rewrite in self.rewrites.items():
            if row.get(name) is not None:
                row[name] = rewrite(ids, row[name])
        return row


def file_of(table: str) -> str:
    return f"{table}.jsonl"


def _key_to(model: Any) -> Rewrite:
    if model in (Player, RulesDocument):
        return id_paths.PLAYER if model is Player else id_paths.RULES
    return row_of(next(table.name for table in TABLES.values() if table.model is model))


_MATCH, _TEAM = trace_of("matches"), trace_of("teams")
_STEP_ROLLS = each(fields(field=id_paths.MENTION, roll=fields(name=id_paths.MENTION)))
_PREVIEW = fields(
    summary=texts.sentence,
    teams=each(fields(team=_TEAM, conflicts=each(fields(key=texts.key)))),
    rolls_needed=_STEP_ROLLS,
    rolls_used=_STEP_ROLLS,
    outcomes=_STEP_ROLLS,
)

# fmt: off
TABLES = {table.name: table for table in [
    Table(
        "league", League, "pk",
        "name is_public approves_teams auto_confirm_days time_zone reminder_days ruleset rules_document "
        "rules_version version created_at",
        {"description": texts.prose},
        left_out="slug",
    ),
    Table("rules_versions", RulesVersion, "league", "number document created_at"),
    Table(
        "members", Member, "league",
        "name contact club naf_number naf_name is_commissioner wants_mail has_left merged_names",
        left_out="user former_user calendar_key",
    ),
    Table(
        "teams", Team, "league",
        "coach name colour approval approval_note version phase steps step is_draft is_complete race choices "
        "treasury fans staff ground facilities fund trophies stadium owns_stadium stadium_fund sponsors "
        "lost_sponsors team_value current_value merged_names",
        {"match_id": row_of("matches"), "rolled": mapping(texts.key)},
        left_out="seed",
    ),
    Table(
        "players", Player, "team__league", "team name number lost_number is_present",
        {"folded": id_paths.PLAYER_STATE},
    ),
    Table(
        "entries", Entry, "team__league", "team kind at by reason play_time place is_live covers",
        {"match_id": _MATCH, "recorded": id_paths.CHANGE, "inputs": id_paths.inputs},
    ),
    Table(
        "matches", Match, "league",
        "occasion round is_friendly is_neutral needs_winner is_final is_resurrection has_handicaps status "
        "version opens_on due_on extended_to kick_off_at kick_off_proposer rules_document rules_version "
        "played_at submitted_by submitted_at dispute result conceder",
        {"stored_sheet": id_paths.SHEET, "stored_draft": id_paths.SHEET, "rolled": id_paths.MENTION},
        left_out="seed",
    ),
    Table(
        "sides", Side, "match__league",
        "match role team coach handicap handicap_reason touchdowns casualties all_casualties counts value "
        "outcome",
        {"write_up": texts.prose},
    ),
    Table("extensions", Extension, "match__league", "match asked_by until reason state"),
    Table(
        "revisions", Revision, "league", "at by summary reason undoes",
        {"match_id": _MATCH, "preview": _PREVIEW},
    ),
    Table("entries_removed", Revision.removed.through, "revision__league", "revision entry"),
    Table("entries_added", Revision.added.through, "revision__league", "revision entry"),
    Table(
        "corrections", Correction, "revision__league", "revision match",
        {"before": id_paths.RECORD, "after": id_paths.RECORD},
    ),
    Table(
        "seasons", Season, "league",
        "name final_rules reopened_rules has_ended created_at is_imported began_at",
    ),
    Table("competitions", Competition, "season__league", "season name is_main exchanged"),
    Table(
        "stages", Stage, "season__league",
        "season competition name format stored_settings stored_schedule step is_group tier bracket legs "
        "draw_seed own_scoring",
        {"stored_feeds": id_paths.FEEDS},
    ),
    Table(
        "entrants", Entrant, "stage__season__league",
        "stage team seed origin is_late left_at restarts coin_toss final_figures final_name final_coach",
        {"former_teams": id_paths.TEAMS, "removed_fixtures": each(fields(home=_TEAM, away=_TEAM))},
    ),
    Table("byes", Bye, "entrant__stage__season__league", "entrant round instead_of"),
    Table(
        "fixtures", Fixture, "match__league", "stage match slot challenger own_points decides_place",
        {"jokers": id_paths.TEAMS},
    ),
    Table("awards", Award, "entrant__stage__season__league", "entrant points reason"),
    Table("podiums", NamedPodium, "season__league", "season", {"teams": each(row_of("teams"))}),
    Table("news", Post, "league", "author at title is_pinned", {"body": texts.prose}),
    Table(
        "notices", Notice, "league", "at kind",
        {"text": texts.without_hosts, "path": texts.path, "match_id": _MATCH, "key": texts.key},
    ),
    Table("receipts", Receipt, "notice__league", "notice member is_read"),
    Table(
        "log", LogEntry, "league", "at actor former_name kind reason",
        {"text": texts.without_hosts, "team_id": _TEAM, "other_team_id": _TEAM, "match_id": _MATCH},
    ),
]}
# fmt: on

#: These models have no table in an archive. They are grouped by the reason.
LEFT_OUT = {
    "secret": "leagues.Invitation leagues.Channel",
    "the site's own business": "leagues.Delivery transfer.Import transfer.ImportFile transfer.ImportedGame",
    "made afresh": "ratings.Recalculation ratings.Rating ratings.Prediction ratings.Forecast stats.Game "
    "stats.Appearance stats.PlayerTotal stats.Death stats.Honour",
}
