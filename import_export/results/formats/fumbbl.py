"""FUMBBL's matches, as JSON or XML, and a tournament's schedule, which adds rounds, forfeits and fixtures."""

import re
from datetime import date
from typing import Annotated, Any
from xml.etree.ElementTree import Element

from pydantic import BeforeValidator, Field

from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.results.games import FileGame, FileResults, Side
from import_export.teams.formats.fumbbl import Count, LenientModel
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.text import _, plain

#: A filler stands in for the missing team of a division with an odd number.
_FILLER = re.compile(r"filler( team)?\W*\d*", re.I)


def _with_name(value: Any) -> Any:
    return value if isinstance(value, dict) else {"name": value}


def _in_gold(value: Any) -> Any:
    return re.sub(r"k$", "000", value) if isinstance(value, str) else value


def _without_time(value: Any) -> Any:
    return value[:10] if isinstance(value, str) else value


class _Named(LenientModel):
    id: str = ""
    name: str = ""


#: Older replies give only the name of a coach or a race.
_Name = Annotated[_Named, BeforeValidator(_with_name)]
_Day = Annotated[date | None, BeforeValidator(_without_time)]


class _Casualties(LenientModel):
    """Counts the casualties that the team inflicted."""

    bh: Count = 0
    si: Count = 0
    rip: Count = 0


class _Team(LenientModel):
    name: str
    score: Count
    coach: _Name = _Named()
    roster: _Name = _Named()
    casualties: _Casualties | None = None
    value: Annotated[inputs.Amount | None, BeforeValidator(_in_gold)] = Field(None, alias="teamValue")


class _Match(LenientModel):
    id: str = ""
    tournament: str = Field("0", alias="tournamentId")
    day: _Day = Field(None, alias="date")
    conceded: str = "None"
    team1: _Team
    team2: _Team


class _Score(LenientModel):
    id: str
    score: Count = 0


class _Result(LenientModel):
    #: This is the match's id. A forfeit has none.
    id: str = "0"
    #: FUMBBL sets this after a draw too.
    winner: str = "0"
    teams: list[_Score] = []


class _Fixture(LenientModel):
    round: str = ""
    modified: _Day = None
    result: _Result = _Result()
    teams: list[_Named] = []


def _is_match(item: Any) -> bool:
    return isinstance(item, dict) and {"team1", "team2"} <= item.keys()


def _is_fixture(item: Any) -> bool:
    return isinstance(item, dict) and {"round", "position", "teams"} <= item.keys()


def items_in_json(data: Any) -> list[dict[str, Any]]:
    """Return the matches and fixtures of one reply, or of several that were saved together."""
    parts = [data]
    if isinstance(data, dict) and not _is_match(data):
        parts = [data.get("schedule"), data.get("matches"), data]
    items: list[Any] = []
    for part in parts:
        if _is_match(part):
            items.append(part)
        elif isinstance(part, list | dict):
            items += part.values() if isinstance(part, dict) else part
    return [item for item in items if _is_match(item) or _is_fixture(item)]


def items_in_xml(root: Element) -> list[dict[str, Any]]:
    """Return the matches in the shape that the JSON has."""
    return [
        {"id": match.get("id"), "date": match.findtext("date"), "team1": _side(home), "team2": _side(away)}
        for match in root.iter("match")
        if (home := match.find("home")) is not None and (away := match.find("away")) is not None
    ]


def _side(side: Element) -> dict[str, Any]:
    casualties = {
        key: side.findtext(f"casualties/{tag}") for key, tag in (("bh", "bh"), ("si", "si"), ("rip", "kill"))
    }
    return {
        "name": side.findtext("name"),
        "coach": side.findtext("coach"),
        "score": side.findtext("touchdowns"),
        "teamValue": side.findtext("teamValue"),
        "casualties": casualties if any(casualties.values()) else None,
    }


class Reader:
    """Collects FUMBBL's matches, each once however many of the files have it."""

    def __init__(self, asker: Asker) -> None:
        self.asker = asker
        #: Matches are keyed by their ids, or by their places if they have none.
        self.matches: dict[str, tuple[FileGame, str]] = {}
        self.fixtures: list[tuple[Upload, int, _Fixture]] = []

    def read(self, upload: Upload, items: list[dict[str, Any]]) -> None:
        source = _("{file}: Match").format(file=upload.name)
        for number, item in enumerate(items, start=1):
            try:
                if _is_fixture(item):
                    self.fixtures.append((upload, number, inputs.read(_Fixture, item)))
                    continue
                match = inputs.read(_Match, item)
                game = _game(source, number, match)
            except RuleError as error:
                self.asker.problem(f"{source} {number}: {error.message}")
                continue
            key = match.id or f"{source} {number}"
            # The XML names no coach, race or tournament, so it does not replace the JSON.
            if key not in self.matches or game.home.race:
                self.matches[key] = game, match.tournament

    def add_to(self, results: FileResults) -> None:
        played = dict(self.matches)
        tournaments = {
            upload.name: played[fixture.result.id][1]
            for upload, _number, fixture in self.fixtures
            if fixture.result.id in played
        }
        scheduled: dict[str, tuple[FileGame, str]] = {}
        for upload, number, fixture in self.fixtures:
            if len(fixture.teams) != 2 or not all(team.name for team in fixture.teams):
                continue
            game = _scheduled(_("{file}: Match").format(file=upload.name), number, fixture)
            if any(_FILLER.fullmatch(side.team) for side in game.sides):
                self.asker.note(game.about(_("left out, as a game against a filler team is a bye")))
                continue
            game, _tournament = played.pop(fixture.result.id, (game, ""))
            game.round = fixture.round
            key = game.source_id or ":".join([fixture.round, *(team.id for team in fixture.teams)])
            scheduled.setdefault(key, (game, tournaments.get(upload.name, upload.name)))
        games = [*scheduled.values(), *played.values()]
        # Tournaments have tables of their own, and FUMBBL's files give only their numbers.
        if len({tournament for _game, tournament in games} - {"0"}) > 1:
            for game, tournament in games:
                if tournament != "0":
                    game.competition = _("Tournament {name}").format(name=tournament)
        results.games += [game for game, _tournament in games]
        results.is_running |= any(not game.is_played for game, _tournament in games)


def _game(source: str, number: int, match: _Match) -> FileGame:
    home, away = (
        Side(
            team.name,
            team.coach.name,
            team.roster.name,
            team.score,
            team.casualties.bh + team.casualties.si + team.casualties.rip if team.casualties else None,
            team.value or None,
        )
        for team in (match.team1, match.team2)
    )
    conceder = plain(match.conceded)
    if conceder not in ("none", "team1", "team2"):
        cause = _("conceded must be None, Team 1 or Team 2, not “{text}”.")
        raise RuleError("invalid", cause.format(text=match.conceded[:60]))
    home.conceded, away.conceded = conceder == "team1", conceder == "team2"
    return FileGame(source, number, home, away, day=match.day, source_id=match.id and f"fumbbl:{match.id}")


def _scheduled(source: str, number: int, fixture: _Fixture) -> FileGame:
    result = fixture.result
    game = FileGame(source, number, Side(fixture.teams[0].name), Side(fixture.teams[1].name))
    if result.id == "0" and result.winner == "0":
        return game
    scores = {each.id: each.score for each in result.teams}
    for side, team in zip(game.sides, fixture.teams, strict=True):
        side.touchdowns = scores.get(team.id, 0)
        side.forfeited = result.id == "0" and team.id != result.winner
    game.day = fixture.modified
    if result.id != "0":
        game.source_id = f"fumbbl:{result.id}"
    return game
