"""The stages and seasons that wait for their commissioner."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.db.models import Count, Max, Q

from competitions.models import Season, Stage
from matches.models import Match
from rulebook.season import cup_draw


def waiting_for_commissioner(league_ids: Iterable[int]) -> Iterator[Stage | Season]:
    """Yield each stage that can be drawn, and each season with nothing left to play. It takes one query."""
    drawn = Q(fixtures__match__is_friendly=False)
    stages = (
        Stage.objects.filter(season__league__in=league_ids, season__final_rules=None)
        .select_related("season__league")
        .annotate(
            last_round=Max("fixtures__match__round"),
            booked=Count("fixtures", filter=drawn),
            played=Count("fixtures", filter=drawn & Q(fixtures__match__status=Match.Status.CONFIRMED)),
        )
    )
    by_season = defaultdict(list)
    for stage in stages.order_by("season", "competition", "step", "id"):
        by_season[stage.season].append(stage)
    for season, own in by_season.items():
        idle = {stage.pk for stage in own if stage.played == stage.booked}
        over = {
            stage.pk
            for stage in own
            if stage.pk in idle and stage.last_round and stage.last_round >= _rounds_due(stage)
        }
        if season.has_ended or len(over) == len(own):
            if len(idle) == len(own):
                yield season
            continue
        # Where the seeds pick, it is the coaches who are waited for.
        yield from (
            stage
            for stage in own
            if stage.has_rounds
            and stage.pk in idle - over
            and stage.sources <= over
            and not (stage.bracket and stage.settings.pairing == "picked")
        )


def _rounds_due(stage: Stage) -> float:
    if stage.bracket and stage.settings.pairing != "seeded":
        # The first round has a place for every team, or for its bye.
        return cup_draw.round_count(2 * len(stage.bracket[0]))
    # A Swiss stage with no set length goes on until its commissioner ends it.
    return (stage.settings.rounds or float("inf")) if stage.format == "swiss" else 0
