"""Saving seeds, of which a stage has each only once. Callers hold the league's lock."""

from collections import Counter
from collections.abc import Iterable, Sequence

from competitions.models import Entrant


def save_seeds(entrants: Sequence[Entrant]) -> None:
    """Save their stages and seeds, which they may have taken from one another."""
    # The database checks each row as it is written, so all of them give up their seeds first.
    Entrant.objects.filter(pk__in=[entrant.pk for entrant in entrants]).update(seed=0)
    Entrant.objects.bulk_update(entrants, ["stage", "seed"], batch_size=200)


def close_gaps(stage_ids: Iterable[int]) -> None:
    """Number each stage's seeds from 1 again, in the order that they have."""
    entrants, counts = list(Entrant.objects.filter(stage__in=stage_ids)), Counter[int]()
    for entrant in entrants:
        counts[entrant.stage_id] += 1
        entrant.seed = counts[entrant.stage_id]
    save_seeds(entrants)
