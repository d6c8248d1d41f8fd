"""The season, competition and round of a game whose own row does not give them."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from import_export.jobs.asking import Asker
from import_export.results.formats.sheet import dates
from import_export.results.formats.sheet.words import CALLED_OFF, COMPETITION, SEASON, TO_COME, round_in
from import_export.results.games import FileGame
from import_export.results.names import team_key
from import_export.results.play_off_rounds import FINAL, UNNAMED, is_play_off, round_of
from rulebook.text import _, listing, plain

#: These are games under the name of a sheet, of a file, or of a title above them.
Named = Sequence[tuple[str, list[FileGame]]]
#: A title that starts like this ends the play-offs above it.
_LEAGUE = re.compile(r"league|regular|saisonregul|championnat|liga|hauptrunde|vorrunde|serie|grunnspill")


@dataclass
class Titles:
    """Remembers what the titles of a sheet have said so far."""

    round: str = ""
    date_text: str = ""
    apart: str = ""
    #: This is a title such as "Postponed". It holds until the next title.
    remark: str = ""
    #: This is the season of the first game under a title of play-offs. They end with it.
    apart_in: str | None = None
    seasons: list[tuple[str, list[FileGame]]] = field(default_factory=list)
    others: list[tuple[str, list[FileGame]]] = field(default_factory=list)
    #: These are where each name last is among the `others`, and where the one that holds now is.
    places: dict[str, int] = field(default_factory=dict)
    place: int = 0
    #: These are the play-offs that stand below each of the `others`, by its place among them.
    play_offs: defaultdict[int, list[FileGame]] = field(default_factory=lambda: defaultdict(list))
    #: These are the line of each title, and whether games stand above the first.
    season_lines: list[int] = field(default_factory=list)
    other_lines: list[int] = field(default_factory=list)
    has_games_before_seasons: bool = False
    has_games_before_others: bool = False

    def read(self, line: int, cells: list[str]) -> bool:
        """Take in a title, and return whether it is a round or a date."""
        first, *rest = [text for text in cells if text]
        if (
            len(parts := re.split(r"\s[-–]\s|[:,(]", first, maxsplit=1)) == 2
            and round_in(parts[0]) is not None
        ):
            first, rest = parts[0].strip(), [parts[1].strip(" )")]
        self.remark = ""
        if round_in(first) is not None:
            self.round, self.date_text = first, next(filter(dates.readings, rest), "")
        elif is_play_off(first):
            self.round, self.date_text, self.apart = first, "", "play_off"
            self.apart_in = None
        elif dates.readings(first):
            self.date_text = first
        elif plain(first) in (TO_COME | CALLED_OFF) - {"open"}:
            self.remark = first
        else:
            self._read_name(line, first)
            return False
        return True

    def _read_name(self, line: int, name: str) -> None:
        key = plain(name)
        if SEASON.fullmatch(key):
            self.seasons.append((name, []))
            self.season_lines.append(line)
            self.round = self.date_text = self.apart = ""
        elif self.apart and name in self.places:
            # A division that is named again within the play-offs has its own there.
            self.place = self.places[name]
        else:
            # After a division's games and then its play-offs, a title is the next division's.
            ends_play_offs = self.place in self.play_offs and self.others[self.place][1]
            if ends_play_offs or COMPETITION.search(key) or (self.apart and _LEAGUE.match(key)):
                self.round = self.date_text = self.apart = ""
            self.place = self.places[name] = len(self.others)
            self.others.append((name, []))
            self.other_lines.append(line)

    def label(self, game: FileGame) -> None:
        if self.apart_in is None:
            self.apart_in = game.season
        elif self.apart and game.season not in ("", self.apart_in):
            self.round = self.apart = ""
        game.round, game.apart = game.round or self.round, game.apart or self.apart
        game.date_text = game.date_text or self.date_text
        self.has_games_before_seasons |= not self.seasons
        self.has_games_before_others |= not self.others and not self.apart
        if self.seasons:
            self.seasons[-1][1].append(game)
        if self.others and self.apart:
            self.play_offs[self.place].append(game)
        elif self.others:
            self.others[self.place][1].append(game)

    def apply(self, asker: Asker) -> set[int]:
        """Name the games after their titles, and return the lines of the titles that were so used."""
        # Play-offs are those of the division above them only if several divisions have their own.
        own = {at: ties for at, ties in self.play_offs.items() if _teams(ties) <= _teams(self.others[at][1])}
        if len(own) > 1:
            for at, ties in own.items():
                self.others[at][1].extend(ties)
        used: set[int] = set()
        label = _("What do these titles stand for?")
        if name_after(asker, "season_titles", label, self.seasons, self.has_games_before_seasons):
            used.update(self.season_lines)
        label = _("What do the titles between the games stand for?")
        if name_after(asker, "titles", label, self.others, self.has_games_before_others):
            used.update(
                line for line, (_name, games) in zip(self.other_lines, self.others, strict=True) if games
            )
        return used


def _teams(games: list[FileGame]) -> set[str]:
    return {team_key(side.team) for game in games for side in game.sides}


def is_label(text: str) -> bool:
    """Return whether the text names a round, a day, a season or a part of one."""
    key = plain(text)
    is_part = is_play_off(text) or SEASON.fullmatch(key) or COMPETITION.match(key)
    return bool(is_part or round_in(text) is not None or dates.readings(text))


def fill_down(asker: Asker, games: list[FileGame], columns: Collection[str], where: str) -> None:
    """Copy a label that is written once over a run of rows, or in a merged cell, to them all."""
    starts = [bool(game.round) for game in games]
    for column in ("season", "competition", "division", "round", "date_text"):
        labels = [getattr(game, column) for game in games if column.removesuffix("_text") in columns]
        if not labels or not labels[0] or all(labels) or any(a and a == b for a, b in pairwise(labels)):
            continue
        # Any game may lack its date, so dates are carried only along with the rounds.
        if column == "date_text" and list(map(bool, labels)) != starts:
            continue
        options = {"above": _("The same as in the row above"), "blank": _("Nothing")}
        label = _("What does a blank season, competition or round mean?")
        if asker.ask("blanks", label, options, "above") == "above":
            note = _("{where}: A blank {column} is taken from the row above.")
            note = note.format(where=where, column=column.removesuffix("_text"))
            if note not in asker.preview.notes[-5:]:
                asker.note(note)
            for before, game in pairwise(games):
                setattr(game, column, getattr(game, column) or getattr(before, column))


def take_play_off_rounds(games: list[FileGame], labelled: list[tuple[FileGame, str]]) -> None:
    """Take a round such as "Semi-final" from a column that is not read, such as Notes."""
    # Beside most games, "Final" only says that the score is.
    is_a_status = 2 * sum(round_of(label) == FINAL for _game, label in labelled) > len(games)
    for game, label in labelled:
        if round_of(label) == UNNAMED:
            game.apart = "play_off"
        elif round_of(game.round) is None and not is_a_status:
            game.round = label


def ask_about_gaps(asker: Asker, games: list[FileGame]) -> None:
    """Ask about a game with no season or division among games that have one, which would make a table of its
    own.
    """
    for column in ("season", "division"):
        labels = [getattr(game, column) for game in games]
        nearest = next(filter(None, labels), "")
        for game, label in zip(games, labels, strict=True):
            nearest = label or nearest
            is_apart = column != "season" and (game.apart or round_of(game.round) is not None)
            if label or not nearest or is_apart:
                continue
            options = {"same": _("The same as the games around it"), "blank": _("It has none")}
            help = game.about(_("its {column} is blank").format(column=column))
            question = _("Which {column} is a game with none in?").format(column=column)
            if (
                asker.ask(f"gaps:{column}", question, options, help=help, memory=f"gaps in {nearest}")
                == "same"
            ):
                setattr(game, column, nearest)


def name_after(asker: Asker, key: str, label: str, named: Named, has_unnamed: bool = False) -> bool:
    """Ask what several names stand for, or one that only some games have, and return whether they
    were used.
    """
    named = [(name, games) for name, games in named if games]
    names = list(dict.fromkeys(name for name, _games in named))
    own = {(game.season, game.competition, game.division) for _name, games in named for game in games}
    if len(names) + has_unnamed < 2:
        return False
    keys = [plain(name) for name in names if not is_play_off(name)]
    usual: str | None = None
    if all(round_in(name) is not None for name in keys):
        usual = "round"
    elif all(SEASON.fullmatch(name) or re.search(r"(?<!\d)(19|20)\d\d(\d\d)?(?!\d)", name) for name in keys):
        usual = "season"
    elif len({each[1:] for each in own}) > 1 or (len(keys) == 1 < len(names) and not has_unnamed):
        usual = "nothing"
    elif all(COMPETITION.search(name) for name in keys) or _part_the_teams(named):
        usual = "competition"
    elif len(own) > 1:
        usual = "nothing"
    options = {
        "season": _("Seasons"),
        "competition": _("Competitions or divisions"),
        "round": _("Rounds"),
        "nothing": _("Nothing: their games belong together"),
    }
    shown = listing(name[:40] for name in names[:8])
    answer = asker.ask(key, label, options, usual, help=shown, memory=f"{key} from {names[0]}")
    if answer and key not in asker.answers:
        asker.note(f"{label} ({shown}) {options[answer]}.")
    seasons = [name for name in names if not is_play_off(name)] if answer == "season" else []
    latest = seasons[0] if len(seasons) == 1 else ""
    for name, games in named if answer else []:
        # Play-offs are those of the season that they name, or else of the one before them.
        latest = max((each for each in seasons if plain(each) in plain(name)), key=len, default=latest)
        for game in games:
            if is_play_off(name):
                game.apart, game.round = "play_off", game.round or name
                game.season = game.season or latest
            elif answer == "competition" and not game.division:
                game.division = name
            elif answer and answer != "nothing":
                setattr(game, answer, getattr(game, answer) or name)
    return answer in ("season", "competition", "round")


def _part_the_teams(named: Named) -> bool:
    """Return whether each name has several games, and no team plays under two in a season."""
    parts = [(name, games) for name, games in named if not is_play_off(name)]
    places = {
        (name, g.season, team_key(side.team)) for name, games in parts for g in games for side in g.sides
    }
    share_a_season = len({place[:2] for place in places}) > len({place[1] for place in places})
    # One round's games, cut in two by a remark, share no team either.
    has_second_games = len(places) < 2 * sum(len(games) for _name, games in parts)
    return share_a_season and has_second_games and len(places) == len({place[1:] for place in places})
