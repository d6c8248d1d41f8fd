"""Mending what an older site could store twice: a seed, a shirt number and a receipt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from import_export.archive.reading import Archive

Row = dict[str, Any]
#: These are the values to replace, by the number of the row's line. None means that the row is left out.
Repairs = dict[int, Row | None]


def repairs_of(archive: Archive, table: str) -> Repairs:
    find = {"entrants": _seeds, "players": _shirts, "receipts": _receipts}.get(table)
    return dict(find(archive.rows(table))) if find else {}


def _seeds(rows: Iterable[tuple[int, Row]]) -> Iterator[tuple[int, Row | None]]:
    """Renumber a stage that has a seed twice, from 1 and in the order that it showed."""
    stages = defaultdict(list)
    for line, row in rows:
        stages[row["stage"]].append((row.get("seed", 0), line))
    for entrants in stages.values():
        if len({seed for seed, _line in entrants}) < len(entrants):
            for seed, (_old_seed, line) in enumerate(sorted(entrants), start=1):
                yield line, {"seed": seed}


def _shirts(rows: Iterable[tuple[int, Row]]) -> Iterator[tuple[int, Row | None]]:
    """Mend repeated shirt numbers.

    The first player keeps the number, and the others get the lowest free ones.
    """
    wearers: dict[int, dict[int, int]] = defaultdict(dict)
    repeats = defaultdict(list)
    for line, row in rows:
        if row.get("is_present", True) and wearers[row["team"]].setdefault(row["number"], line) != line:
            repeats[row["team"]].append((line, row["number"]))
    for team, players in repeats.items():
        free = (number for number in count(1) if number not in wearers[team])
        for line, lost_number in players:
            yield line, {"number": next(free), "lost_number": lost_number}


def _receipts(rows: Iterable[tuple[int, Row]]) -> Iterator[tuple[int, Row | None]]:
    first_lines: dict[tuple[int, int], int] = {}
    for line, row in rows:
        if first_lines.setdefault((row["notice"], row["member"]), line) != line:
            yield line, None
