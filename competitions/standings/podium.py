"""Whom the tables put on a competition's podium, and which dead heats a season's end must settle."""

from itertools import groupby

from competitions import queries
from competitions.models import Entrant, Stage
from competitions.standings.review import SeasonReview


def contenders(review: SeasonReview, stage: Stage) -> list[list[Entrant]]:
    """Return the team in each place from the first, or all the teams that are level for it.

    A team that cannot qualify, such as one that dropped out, is passed over. Groups with no play-offs are of
    equal standing, so their winners are level.
    """
    parts = [stage] if stage.tier else queries.siblings(stage)
    if not any(review.progress[part.pk].begun for part in parts):
        return []
    by_place: dict[int, list[Entrant]] = {}
    for part in parts:
        places: dict[int, int] = {}
        eligible = [each for each in review.tables[part.pk] if not each.row.figures.barred]
        for place, each in enumerate(eligible):
            by_place.setdefault(places.setdefault(each.row.rank, place), []).append(each.entrant)
    return [level for _place, level in sorted(by_place.items()) for _entrant in level]


def dead_heats_over_promotion(review: SeasonReview, divisions: list[Stage]) -> list[list[Entrant]]:
    """Return each set of teams that are level on everything, of which only some would change division."""
    found = []
    for division in (each for each in divisions if each.tier):
        present = [each for each in review.tables[division.pk] if not each.entrant.left_at]
        for _rank, rows in groupby(present, lambda each: each.row.rank):
            level = list(rows)
            if len(zones := {each.row.zone for each in level}) > 1 and zones & {"promotion", "relegation"}:
                found.append([each.entrant for each in level])
    return found
