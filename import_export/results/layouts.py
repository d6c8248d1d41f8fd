"""How the imported tables of a competition stand to each other: side by side, or one after another."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from import_export.results import play_offs
from import_export.results.games import PLAY_OFFS
from import_export.results.meetings import Meeting
from rulebook.text import plain

_DIVISION = re.compile(
    r"(?:div\w*?|tier|league|liga|ligue|serie|avdeling)(\d)|(\d)(?:st|nd|rd|th|e|ere|eme|a)?(?:div|liga)\w*"
)


@dataclass(frozen=True)
class Layout:
    """Says where a stage stands among the others, in the terms of `Stage`."""

    step: int
    is_group: bool
    tier: int | None


def is_for_play_offs(stage_name: str) -> bool:
    return stage_name.endswith(PLAY_OFFS)


def lay_out(tables: Mapping[str, Sequence[Meeting]]) -> dict[str, Layout]:
    """Return each stage's layout, given its games by its name.

    Those that share few teams are groups. Play-offs come last.
    """
    layouts: dict[str, Layout] = {}
    step = 0
    for is_late in (False, True):
        steps: list[list[str]] = []
        entered: set[str] = set()
        for name in [name for name in tables if is_for_play_offs(name) == is_late]:
            teams = {team for game in tables[name] for team in game.teams}
            if not steps or 2 * len(teams & entered) > len(teams):
                steps.append([])
                entered = set()
            steps[-1].append(name)
            entered |= teams
        for step, names in enumerate(steps, start=step + 1):  # noqa: B020
            tiers = [_tier(name) for name in names]
            has_tiers = len(names) > 1 and set(tiers) == set(range(1, len(names) + 1))
            for name, tier in zip(names, tiers, strict=True):
                layouts[name] = Layout(step, len(names) > 1, tier if has_tiers else None)
    return layouts


def _tier(name: str) -> int | None:
    found = _DIVISION.fullmatch(plain(name.removesuffix(PLAY_OFFS)))
    return int(found[1] or found[2]) if found else None


def champion_by_play_offs(ties: Sequence[Meeting]) -> str | None:
    if cup := play_offs.knock_out(ties):
        return cup.champion
    final = play_offs.deciding_final(ties)
    return final.winner if final else None
