"""A whole season as it stands, in the same few queries however many stages it has."""

from functools import cached_property

from competitions import queries
from competitions.knock_outs.cups import Cup
from competitions.models import Entrant, Season, Stage
from competitions.standings import tables
from matches.models import Match


class SeasonReview:
    """Reads each part of a season when it is first asked for, and never again."""

    def __init__(self, season: Season) -> None:
        self.stages = list(season.stages.all())

    @cached_property
    def entrants(self) -> list[Entrant]:
        return list(tables.entrants(self.stages))

    @cached_property
    def progress(self) -> dict[int, queries.Progress]:
        return queries.progress_of(self.stages)

    @cached_property
    def tables(self) -> tables.Tables:
        return tables.tables_among(self.stages, self.entrants, fixtures=self._fixtures)

    @cached_property
    def _fixtures(self) -> dict[int, list[Match]]:
        return tables.placing_fixtures(self.stages)

    @property
    def results_missing(self) -> int:
        return sum(each.without_result for each in self.progress.values())

    def is_over(self, stage: Stage) -> bool:
        if stage.format != "knock_out":
            return self.progress[stage.pk].completes(stage)
        own = [entrant for entrant in self.entrants if entrant.stage_id == stage.pk]
        return Cup(stage, own, self._fixtures[stage.pk]).bracket.is_over

    def deciding_stages(self) -> list[Stage]:
        """Return each competition's last stage that has been played, or the top one of its divisions."""
        found = []
        for competition in dict.fromkeys(stage.competition_id for stage in self.stages):
            own = [stage for stage in self.stages if stage.competition_id == competition]
            played = [stage for stage in own if self.progress[stage.pk].begun] or own[:1]
            found.append(max(played, key=_lateness))
        return found


def _lateness(stage: Stage) -> tuple[int, bool, int]:
    return stage.step, not stage.is_group, -stage.pk if stage.is_group else stage.pk
