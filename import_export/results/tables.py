"""A file of results as the games of each table."""

from collections import Counter
from dataclasses import dataclass, field

from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.jobs.command_line import require_clear
from import_export.results import merging, repeats
from import_export.results.formats.reading import read_results
from import_export.results.games import FileGame, Side, apart_names, refuse_playing_itself
from import_export.results.names import team_key
from rulebook.season.games import Game, Showing, TeamKey
from rulebook.text import listing

_UNUSED = ("date", "home_tv", "away_tv")


@dataclass
class Competition:
    name: str
    teams: dict[TeamKey, str] = field(default_factory=dict)
    games: list[Game] = field(default_factory=list)
    #: Points given, or with a minus docked.
    awards: Counter[TeamKey] = field(default_factory=Counter)


def read_tables(files: list[Upload], asker: Asker) -> list[Competition]:
    """A row with no score is a game still to be played: its teams get a row in the table."""
    games = read_results(files, asker, _UNUSED).games
    require_clear(asker.preview)
    _merge(games, asker)
    left_out = repeats.to_leave_out(asker, repeats.found_in([game for game in games if game.is_played]))
    games = [game for game in games if id(game) not in left_out]
    require_clear(asker.preview)
    competitions: dict[str, Competition] = {}
    apart = apart_names()
    parts = [(game.season, game.competition, game.division, apart.get(game.apart)) for game in games]
    names = [listing(filter(None, each)) for each in parts]
    commonest = {team_key(name): name for name, _count in reversed(Counter(names).most_common())}
    for game, written in zip(games, names, strict=True):
        name = commonest[team_key(written)]
        competition = competitions.get(team_key(name)) or competitions.setdefault(
            team_key(name), Competition(name)
        )
        for side in game.sides:
            competition.teams.setdefault(team_key(side.team), side.team)
            competition.awards[team_key(side.team)] += side.bonus
        if game.is_played:
            competition.games.append(_game(game))
    return list(competitions.values())


def _merge(games: list[FileGame], asker: Asker) -> None:
    spellings: dict[str, str] = {}
    for name, _count in Counter(side.team for game in games for side in game.sides).most_common():
        spellings.setdefault(team_key(name), name)
    met = ([spellings[team_key(side.team)] for side in game.sides] for game in games)
    merged = merging.ask(asker, merging.offers([], list(spellings.values()), met), {})
    for side in (side for game in games for side in game.sides):
        side.team = merged.get(spellings[team_key(side.team)], side.team)
    refuse_playing_itself(games, asker.preview.problems)


def _game(game: FileGame) -> Game:
    is_forfeit = game.home.forfeited or game.away.forfeited
    return Game(_showing(game.home, game.away), _showing(game.away, game.home), is_forfeit=is_forfeit)


def _showing(own: Side, theirs: Side) -> Showing:
    outcome = None
    if own.gave_up or theirs.gave_up:
        outcome = "loss" if own.gave_up else "win"
    elif own.won or theirs.won:
        outcome = "win" if own.won else "loss"
    casualties = own.casualties or 0
    return Showing(team_key(own.team), own.touchdowns or 0, casualties, casualties, outcome)
