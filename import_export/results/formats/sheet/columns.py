"""Which column holds what, from its heading and a look at its cells."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from import_export.files.cells import cell, whole_number
from import_export.results.formats.sheet import dates, values
from import_export.results.formats.sheet.words import COUNTER, Heading, counter_heading, heading
from rulebook.text import _, plain

SIDES = ("home", "away")
#: These mark a column that is not read, and one that shares its meaning with another.
IGNORE, UNCLEAR = "ignore", "?"
#: This says what a column is called when it holds both sides, or the one side of its row.
_BOTH = {"td": "score", "cas": "casualties", "conceded": "conceded", "forfeited": "forfeited"}
_OF_A_GAME = (
    "date",
    "season",
    "competition",
    "division",
    "round",
    "play_off",
    "tournament",
    "pairing",
    "status",
)
_OF_A_SIDE = ("team", "coach", "race", "td", "cas", "tv", "conceded", "forfeited", "bonus", "won", "result")


def key(side: str, subject: str) -> str:
    """Return the name of the column that holds this subject for this side."""
    return side if subject == "team" else f"{side}_{subject}"


def column_names(counters: Mapping[str, str]) -> dict[str, str]:
    of_a_side = {
        "team": _("team"),
        "td": _("touchdowns"),
        "cas": _("casualties caused"),
        "coach": _("coach"),
        "race": _("race"),
        "tv": _("team value"),
        "conceded": _("conceded, yes or no"),
        "forfeited": _("forfeited, yes or no"),
        "bonus": _("points given or docked"),
        "won": _("won the shoot-out, yes or no"),
        "result": _("result, as W, D, L, C or F"),
        **{COUNTER + key: name for key, name in counters.items()},
    }
    sides = {"home": _("Home: {what}"), "away": _("Away: {what}")}
    return {
        IGNORE: _("Leave it out"),
        **{key(s, subject): sides[s].format(what=what) for subject, what in of_a_side.items() for s in SIDES},
        "pairing": _("Both teams, as Owls vs Newts"),
        "score": _("Score, as 2-1"),
        "casualties": _("Casualties, as 2-1"),
        **{COUNTER + key: _("{counter}, as 2-1").format(counter=name) for key, name in counters.items()},
        "conceded": _("Who conceded"),
        "forfeited": _("Who forfeited"),
        "status": _("Status, such as played or postponed"),
        "date": _("Date"),
        "season": _("Season"),
        "competition": _("Competition"),
        "division": _("Division or group"),
        "round": _("Round"),
        "play_off": _("Play-off game, yes or no"),
        "tournament": _("Tournament game, yes or no"),
    }


def missing(columns: Collection[str]) -> list[str]:
    """Return what a game needs, and no column gives."""
    has_names = "pairing" in columns or {"home_coach", "away_coach"} <= set(columns)
    names = [] if has_names and not {"home", "away"} & set(columns) else ["home", "away"]
    scores = [] if "score" in columns else ["home_td", "away_td"]
    return [column for column in names + scores if column not in columns]


def is_our_own(headings: list[str], place: int) -> bool:
    """Return whether this is the `result` column of Torshov's export.

    The columns after it say all that a game can take from it.
    """
    return headings[place : place + 4] == ["result", "conceder", "home_result", "away_result"]


def guess(
    headings: list[str], sample: list[list[str]], counters: Mapping[str, str] | None = None
) -> list[str]:
    """Return a key of `column_names` for each heading, or `UNCLEAR`.

    It is blank for one that is not known.
    """
    return _Guess(headings, sample, counters or {}).columns


class _Guess:
    def __init__(self, headings: list[str], sample: list[list[str]], counters: Mapping[str, str]) -> None:
        self.headings, self.sample = headings, sample
        self.columns = [""] * len(headings)
        self.found: defaultdict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        meanings = [text and (counter_heading(text, counters) or heading(text)) for text in headings]
        known = {place: each for place, each in enumerate(meanings) if each}
        for place, each in known.items():
            # "A" comes before "B", or after "H".
            has_home = any((o.subject, o.side) == (each.subject, "home") for o in known.values())
            side = each.side if each.side != "a" else "away" if has_home else "home"
            if fitting := self._by_cells(each, place):
                self.found[fitting.subject, side].append((fitting.rank, place))
        self.sides = SIDES
        for subject in (*_OF_A_SIDE, *(COUNTER + key for key in counters)):
            self._place_sides(subject)
        for subject in _OF_A_GAME:
            self._place(self._best(subject), subject)
        if "pairing" in self.columns and "home" in self.columns:
            self.columns[self.columns.index("pairing")] = ""

    def _cells(self, place: int) -> list[str]:
        return [text for cells in self.sample if not values.is_blank(text := cell(cells, place))]

    def _has_numbers(self, place: int) -> bool:
        cells = self._cells(place)
        numbers = [each for text in cells if (each := whole_number(text)) is not None and each < 1000]
        return 2 * len(numbers) > len(cells)

    def _by_cells(self, heading_read: Heading, place: int) -> Heading | None:
        """Settle a heading's meaning from its cells. A "Match", for one, can be two teams or a number."""
        cells = self._cells(place)
        if heading_read.subject == "result":
            if not cells or 2 * sum(any(map(str.isdigit, text)) for text in cells) >= len(cells):
                return heading_read._replace(subject="td", rank=3)
            return heading_read if heading_read.side else None
        if heading_read.subject == "standing" and plain(self.headings[place]) == "played":
            heading_read = Heading("status", "", 2)
        if heading_read.subject == "status" and heading_read.rank > 1:
            # "State" may be a place, and "Played" a date or a count.
            return heading_read if 2 * sum(bool(values.status(text)) for text in cells) > len(cells) else None
        if heading_read.subject == "pairing":
            return heading_read if any(map(values.two_teams, cells)) else None
        if heading_read.subject == "date" and heading_read.rank > 1 and not any(map(dates.readings, cells)):
            return Heading("round", "", 3) if self._has_numbers(place) else None
        if heading_read.subject in ("play_off", "tournament"):
            return heading_read if all(values.truth(text) is not None for text in cells) else None
        return heading_read

    def _best(self, subject: str, side: str = "") -> list[int]:
        found = self.found[subject, side]
        return [place for rank, place in found if rank == min(found)[0]]

    def _place(self, places: list[int], column: str) -> None:
        for place in places:
            self.columns[place] = column if len(places) == 1 else UNCLEAR

    def _place_sides(self, subject: str) -> None:
        home, away, bare = (self._best(subject, side) for side in (*SIDES, ""))
        if not home and not away and len(bare) == 1 and subject.startswith(COUNTER):
            self._place(bare, UNCLEAR if self._has_numbers(bare[0]) else subject)
            return
        if not home and not away and len(bare) == 1 and subject in _BOTH:
            beside = bare[0] + 1
            if subject not in ("td", "cas") or not self._has_numbers(bare[0]):
                self._place(bare, _BOTH[subject])
                return
            # One heading over two columns of numbers, perhaps with a dash between them.
            if not self._cells(beside):
                beside += 1
            if any(self.headings[bare[0] + 1 : beside + 1]) or not self._has_numbers(beside):
                return
            self.columns += [""] * (beside + 1 - len(self.columns))
            bare.append(beside)
        if not home and not away and len(bare) == 2:
            # In the order of the teams.
            home, away = ([bare[self.sides.index(side)]] for side in SIDES)
        elif not home and not away:
            self._place(bare if len(bare) > 2 else [], UNCLEAR)
        else:
            home, away = home or bare, away or bare
        self._place(home, key("home", subject))
        self._place(away, key("away", subject))
        if (
            subject in ("team", "coach")
            and home
            and away
            and ("home" not in self.columns or subject == "team")
        ):
            self.sides = SIDES if home < away else SIDES[::-1]
