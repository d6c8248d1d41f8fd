"""How a stage's table stood along the way."""

from collections import Counter
from dataclasses import dataclass, replace
from math import ceil

from competitions.models import Stage
from competitions.standings import games, tables
from rulebook.season.games import TableGame, TeamKey
from rulebook.season.table import standings
from rulebook.working import Working
from teams.models import Team

MOST_STEPS = 30
#: Each step is a whole table, so a stage with very many games gets fewer steps.
MOST_GAMES_ADDED_UP = 6000


@dataclass
class Positions:
    """Holds each team's place in a table as it changed through a stage."""

    #: Each step is the round, or in open play the count of games, after which each table stood.
    steps: list[int]
    are_rounds: bool
    #: This lists each team with its rank at each step, in the order of today's table.
    ranks: list[tuple[Team, list[int]]]


def positions(stage: Stage) -> Positions:
    """Return each team's rank after each round.

    Points that were awarded or docked have no date, and count from the last step.
    """
    if stage.format in ("knock_out", "ladder"):
        return Positions([], stage.has_rounds, [])
    entrants, dated = list(tables.entrants([stage])), games.played([stage])[stage.pk]
    numbered = _numbered(stage, games.with_byes(stage, entrants, dated, None))
    steps = sorted({number for number, game in numbered if game.key})
    count = max(2, min(MOST_STEPS, 2 * MOST_GAMES_ADDED_UP // max(len(numbered), 1)))
    steps = steps[:: -ceil(len(steps) / count) or -1][::-1]
    scoring, teams = stage.scoring, {entrant.team_id: entrant.team for entrant in entrants}
    names: dict[TeamKey, str] = {entrant.team_id: entrant.name for entrant in entrants}
    today = tables.figures_of(stage, entrants, Counter())
    earlier = {team: replace(figures, awards=Working()) for team, figures in today.items()}
    ranks: dict[TeamKey, list[int]] = {}
    for step in steps:
        is_last = step == steps[-1]
        so_far = [game for number, game in numbered if number <= step or is_last]
        rows = standings(scoring, names, so_far, today if is_last else earlier)
        ranks = {row.team: [*ranks.get(row.team, []), row.rank] for row in rows}
    return Positions(steps, stage.has_rounds, [(teams[int(key)], each) for key, each in ranks.items()])


def _numbered(stage: Stage, dated: list[games.Dated]) -> list[tuple[int, TableGame]]:
    """Number each game by its step. A friendly goes with the round that was played before it."""
    if not stage.has_rounds:
        return [(count, game) for count, (_round, game) in enumerate(dated, start=1)]
    numbered, latest = [], 1
    for number, game in dated:
        latest = number or latest
        numbered.append((latest, game))
    return numbered
