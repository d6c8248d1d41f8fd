"""What a correction would do to the tables."""

from competitions import queries
from competitions.models import Stage
from competitions.standings import games, tables
from competitions.standings.entrant_rows import as_entrants, entrant_rows_by_stage
from competitions.standings.ladders import Ladder
from matches.models import Match
from rulebook.match.ending import result
from rulebook.match.sheet import Sheet
from rulebook.messages import Message, message
from rulebook.schema import Ruleset
from rulebook.season.rows import Row
from rulebook.team.correcting.differences import Difference


def of_sheet(match: Match, rules: Ruleset, sheet: Sheet | None) -> list[Difference]:
    fixture = queries.fixture_in_preview(match)
    if fixture is None or (match.is_friendly and fixture.stage.season.rules.friendlies.points == "none"):
        return []
    if fixture.stage.format == "ladder" and not match.is_friendly:
        return _on_the_ladder(fixture.stage, match, rules, sheet)
    # A friendly counts in the first stage of each team. In a cup or on a ladder, points place no one.
    candidates = fixture.stage.season.stages.all() if match.is_friendly else [fixture.stage]
    if not (stages := [each for each in candidates if each.format not in ("knock_out", "ladder")]):
        return []
    everyone, sides = as_entrants(entrant_rows_by_stage(stages).values()), games.counted_sides(stages)
    proposed = [side for side in sides if side["match_id"] != match.pk]
    if sheet:
        proposed += games.sides_of(fixture, match, sheet, result.scores(rules, sheet))
    before, after = (
        tables.tables_among(stages, everyone, played=games.games_of(stages, each))
        for each in (sides, proposed)
    )
    found = []
    for stage in stages:
        was = {each.row.team: _standing(each.row) for each in before[stage.pk]}
        found += [
            Difference(what=_called(each.row, stage, stages), before=was[each.row.team], after=now)
            for each in after[stage.pk]
            if (now := _standing(each.row)) != was[each.row.team]
        ]
    return found


def _on_the_ladder(stage: Stage, match: Match, rules: Ruleset, sheet: Sheet | None) -> list[Difference]:
    entrants = as_entrants(entrant_rows_by_stage([stage]).values())
    ladder, names = Ladder(stage, entrants), {each.team_id: each.name for each in entrants}
    before = ladder.order
    outcomes = {side.team_id: result.outcome(rules, sheet, side.role) for side in match.both_sides if sheet}
    ladder.suppose(match.pk, outcomes, was_played=not sheet or rules.results[sheet.result].played)
    return [
        Difference(
            what=names[team],
            before=message("ladder_place", rank=was),
            after=message("ladder_place", rank=now),
        )
        for now, team in enumerate(ladder.order, start=1)
        if (was := before.index(team) + 1) != now
    ]


def _called(row: Row, stage: Stage, stages: list[Stage]) -> str:
    return f"{row.name} ({stage})" if len(stages) > 1 else row.name


def _standing(row: Row) -> Message:
    return message("points_and_place", count=row.points, rank=row.rank)
