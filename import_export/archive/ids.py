"""Renaming a league's ids, on the way into an archive and on the way out of one.

Both ways keep the order of ids, which is why a league gives the same archive on every site that it is on.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import PrivateAttr

from rulebook.match.pre_match.lineup import lineup
from rulebook.match.sheet import SIDES, Sheet
from rulebook.schema import Ruleset

#: Numbers above this stand for rows that were deleted. No row on any site has one.
GONE = 10**15
#: In an archive's links, this stands for the league's address.
NO_SLUG = "-"
_PLAYER_ID = re.compile(r"(?<![0-9A-Za-z])[0-9a-f]{12}(?![0-9A-Za-z])")


class UnknownRow(LookupError):
    """Something refers to a row that the league does not have."""

    def __init__(self, table: str, number: Any) -> None:
        self.table, self.number = table, number


@dataclass(frozen=True)
class Numbering:
    """Holds a table's ids before and after, both ascending."""

    old: Sequence[int]
    new: Sequence[int]


class _WatchedSheet(Sheet):
    """Notes what each id that it is asked for is made from."""

    _labels: dict[str, str] = PrivateAttr(default_factory=dict)

    def id_for(self, label: str) -> str:
        self._labels[made := super().id_for(label)] = label
        return made


class IdMap:
    """Maps a league's old ids to new ones.

    Tell it of every sheet, then of the players, and only then ask it for players.
    """

    def __init__(
        self,
        numberings: Mapping[str, Numbering],
        rules: Callable[[Any], Any],
        is_leaving: bool,
        slug: str,
        first_player: int = 0,
        first_sheet: int = 0,
    ) -> None:
        self.is_leaving = is_leaving
        self.old_slug, self.new_slug = (slug, NO_SLUG) if is_leaving else (NO_SLUG, slug)
        self._numberings, self._rules = numberings, rules
        self._last_player, self._first_sheet = first_player, first_sheet
        self._gone: dict[str, dict[int, int]] = defaultdict(dict)
        self._sheets: dict[str, str] = {}
        self._players: dict[str, str] = {}
        #: This holds the sheet's id and the label of each journeyman, hired and raised player.
        self._guests: dict[str, tuple[str, str]] = {}

    def find(self, table: str, number: int) -> int | None:
        numbering = self._numberings[table]
        place = bisect_left(numbering.old, number)
        return numbering.new[place] if place < len(numbering.old) and numbering.old[place] == number else None

    def row(self, table: str, number: int) -> int:
        if (found := self.find(table, number)) is None:
            raise UnknownRow(table, number)
        return found

    def trace(self, table: str, number: int) -> int:
        """Return the new id of a row that may be gone.

        The log and the journals go on naming a match that was called off, or a team that was deleted.
        """
        if (found := self.find(table, number)) is not None:
            return found
        gone = self._gone[table]
        return gone.setdefault(number, GONE + len(gone) + 1)

    def rules(self, old: Any) -> Any:
        return self._rules(old)

    def sheet(self, old: str) -> str:
        return self._sheets.setdefault(old, f"{self._first_sheet + len(self._sheets) + 1:016x}")

    def meet_sheet(self, stored: Any, rules: Ruleset) -> None:
        sheet = _WatchedSheet.model_validate(stored)
        self.sheet(sheet.id)
        for side in SIDES:
            lineup(rules, sheet, side)
        self._guests |= {made: (sheet.id, label) for made, label in sheet._labels.items()}

    def meet_players(self, players: Iterable[str]) -> None:
        for old in sorted(players):
            if old not in self._guests:
                self.player(old)

    def is_player(self, old: str) -> bool:
        return old in self._players or old in self._guests

    def player(self, old: str) -> str:
        if old not in self._players:
            if old in self._guests:
                # The rules will work this id out again from the sheet's new one.
                sheet, label = self._guests[old]
                renamed = Sheet.model_construct(id=self.sheet(sheet))  # type: ignore[call-arg]
                new = renamed.id_for(self.players_in(label))
            else:
                self._last_player += 1
                new = f"{self._last_player:012x}"
            self._players[old] = new
        return self._players[old]

    def players_in(self, text: str) -> str:
        return _PLAYER_ID.sub(lambda found: self.player(found[0]), text)
