"""The matches that a league has, and what the files that they came from said."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from django.db.models import F
from pydantic import TypeAdapter

from competitions import occasions
from import_export.models import Import, ImportedGame
from import_export.results.games import FileGame, Side
from import_export.results.meetings import Meeting
from import_export.results.names import label_key
from leagues.models import League
from matches.models import Match
from matches.models import Side as MatchSide

SOURCE = TypeAdapter(FileGame)


@dataclass(eq=False)
class KnownMatch(Meeting):
    """Describes a match that the league has.

    Its `game` is the row that gave it its result, if that was kept, and else what the league has.
    """

    id: int = 0
    status: str = ""
    played_at: datetime | None = None
    #: This is the match as the league has it now.
    stored: Meeting | None = None
    #: This is the row of a file that the match came from, with or without a score.
    source: FileGame | None = None
    #: An import made this match, so it is laid out as a sheet had it. A fixture that an import filled is not.
    is_imported: bool = False
    #: The result then came from a file, and no one has corrected it here.
    follows_file: bool = False
    #: An import then has a record of the match.
    is_recorded: bool = False
    #: These two are by team. A race is a key of the league's.
    coaches: dict[str, str] = field(default_factory=dict)
    races: dict[str, str] = field(default_factory=dict)


def known_matches(league: League) -> list[KnownMatch]:
    sides = {
        (each["match_id"], each["role"]): each
        for each in MatchSide.objects.filter(match__league=league).values(
            "match_id",
            "role",
            "team_id",
            "team__name",
            "coach__name",
            "touchdowns",
            "casualties",
            "outcome",
            "value",
        )
    }
    records = ImportedGame.objects.filter(owner__league=league, owner__state=Import.State.DONE).order_by("pk")
    latest = {each["match_id"]: each for each in records.values("match_id", "source", "teams")}
    made = set(records.filter(before__isnull=True).values_list("match_id", flat=True))
    from_files: dict[int, Mapping[str, Any]] = {
        each["pk"]: each
        for each in league.matches.filter(is_imported=True).values(
            "pk", home=F("home_race"), away=F("away_race")
        )
    }
    corrected, known = corrected_matches(league), []
    for match in league.matches.values(
        "pk", "status", "version", "round", "occasion", "played_at", "conceder", "result",
        stage=F("fixture__stage"), format=F("fixture__stage__format"),
        season=F("fixture__stage__season__name"),
    ):  # fmt: skip
        pk = match["pk"]
        if (pk, "home") not in sides or (pk, "away") not in sides:
            # It was made after the sides were read. The import plans again under the league's lock.
            continue
        own = sides[pk, "home"], sides[pk, "away"]
        game = _as_stored(league, match, own, is_from_file=pk in from_files)
        stored = Meeting(
            game, game.home.team, game.away.team, label_key(match["season"] or ""), match["stage"]
        )
        each = KnownMatch(
            **vars(stored), id=pk, status=match["status"], played_at=match["played_at"], stored=stored
        )
        each.is_recorded = pk in latest
        # An archive has no records of imports, but a match that was never changed has its first version.
        each.is_imported = pk in made or (pk in from_files and match["version"] == 1)
        each.follows_file = pk in from_files and pk not in corrected
        each.coaches = {side["team__name"]: side["coach__name"] for side in own}
        each.races = {side["team__name"]: from_files.get(pk, {}).get(side["role"], "") for side in own}
        if pk in latest and latest[pk]["source"]:
            _take_source(each, latest[pk], own)
        known.append(each)
    return known


def _as_stored(
    league: League, match: Mapping[str, Any], own: tuple[Any, Any], is_from_file: bool
) -> FileGame:
    home, away = (Side(each["team__name"]) for each in own)
    if match["status"] == Match.Status.CONFIRMED:
        is_level = own[0]["touchdowns"] == own[1]["touchdowns"]
        for side, each in zip((home, away), own, strict=True):
            side.touchdowns, side.casualties, side.value = (
                each["touchdowns"],
                each["casualties"],
                each["value"],
            )
            side.conceded = match["conceder"] == each["role"] and match["result"] == "conceded"
            side.forfeited = match["result"] == "double_forfeit" or (
                match["conceder"] == each["role"] and not side.conceded
            )
            side.won = is_level and each["outcome"] == "win" and not match["conceder"]
    time = match["played_at"] and match["played_at"].astimezone(league.zone)
    # An imported game with no date has a time that is never on the second.
    day = time.date() if time and not (is_from_file and time.microsecond) else None
    is_numbered = match["round"] and match["format"] != "knock_out"
    round = str(match["round"]) if is_numbered else occasions.round_label(match["occasion"])
    return FileGame("", 0, home, away, season=match["season"] or "", round=round, day=day)


def _take_source(known: KnownMatch, record: Mapping[str, Any], own: tuple[Any, Any]) -> None:
    known.source = SOURCE.validate_python(record["source"])
    # One of the two may since have been merged into another team.
    if record["teams"][0] == own[1]["team_id"] or record["teams"][1] == own[0]["team_id"]:
        known.home, known.away = known.away, known.home
        known.game = replace(known.game, home=known.game.away, away=known.game.home)
    if known.source.is_played:
        known.game = known.source


def corrected_matches(league: League) -> set[int]:
    """Return the matches with a correction that has not been undone. An undo can be undone in its turn."""
    undone, standing = set(), set()
    revisions = league.revisions.exclude(match_id=None).order_by("-pk")
    for pk, undoes, match_id in revisions.values_list("pk", "undoes", "match_id"):
        if pk in undone:
            continue
        if undoes:
            undone.add(undoes)
        elif match_id:
            standing.add(match_id)
    return standing
