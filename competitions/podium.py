"""Whom the tables put on a competition's podium."""

from competitions import queries
from competitions.models import Entrant, Stage
from competitions.review import Review


def contenders(review: Review, stage: Stage) -> list[list[Entrant]]:
    """For each place from the first, its team, or all the teams that are level for it.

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
