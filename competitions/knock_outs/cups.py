"""A knock-out stage as it stands: its bracket, with the teams and matches in it."""

from dataclasses import dataclass, replace

from competitions import queries
from competitions.models import Entrant, Stage, by_team
from matches.models import Match
from rulebook.season import bracket, cup_draw
from rulebook.season.bracket import Bracket, Meeting, Tie


@dataclass
class Pick:
    """Says whose turn it is to pick an opponent, and from whom."""

    picker: Entrant
    options: list[Entrant]


class Cup:
    """Holds a knock-out stage as it stands, with the teams and matches in its bracket."""

    def __init__(
        self, stage: Stage, entrants: list[Entrant] | None = None, fixtures: list[Match] | None = None
    ) -> None:
        """Load the stage, reading whatever is not given. `fixtures` are from `queries.fixtures_by_stage`."""
        self.stage = stage
        entrants = list(stage.entrants.select_related("team__coach")) if entrants is None else entrants
        self.entrants, self.by_team = {each.seed: each for each in entrants}, by_team(entrants)
        self.size = len(entrants)
        self.round_count = cup_draw.round_count(self.size)
        fixtures = queries.fixtures_by_stage([stage])[stage.pk] if fixtures is None else fixtures
        self.matches = {
            (match.round or 0, match.fixture.slot or 0): match
            for match in sorted(fixtures, key=lambda match: (match.round or 0, match.pk))
        }
        self.meetings = {
            key: Meeting(
                self.seeds_in(match), self.by_team[match.winner.team_id].seed if match.winner else None
            )
            for key, match in self.matches.items()
            if match.has_begun
        }
        self.bracket = self._resolve(self.meetings)

    def seeds_in(self, match: Match) -> tuple[int, int]:
        return self.by_team[match.home.team_id].seed, self.by_team[match.away.team_id].seed

    def key_of(self, match: Match) -> tuple[int, int]:
        return next(key for key, each in self.matches.items() if each == match)

    def tie_at(self, key: tuple[int, int], within: Bracket | None = None) -> Tie | None:
        return next((tie for tie in (within or self.bracket).ties if (tie.round, tie.slot) == key), None)

    def name_of(self, seed: int | None) -> str:
        return self.entrants[seed].name if seed else ""

    def round_name(self, tie: Tie) -> str:
        return bracket.round_name(self.size, tie.round, tie.is_for_third)

    def ties_in(self, number: int) -> int:
        return 2 ** (self.round_count - number)

    def with_result(self, match: Match, winner: int | None) -> Bracket:
        """Return the bracket as it would be if this team won the match, or with None if it were unplayed."""
        key, meetings = self.key_of(match), dict(self.meetings)
        meeting = meetings.pop(key, None) or Meeting(self.seeds_in(match))
        if winner:
            meetings[key] = replace(meeting, winner=self.by_team[winner].seed)
        return self._resolve(meetings)

    def _resolve(self, meetings: dict[tuple[int, int], Meeting]) -> Bracket:
        draw = list(self.stage.bracket)
        # A final needs no draw.
        if draw and len(draw) == self.round_count - 1 and len(draw[-1]) == 2:
            draw.append([(0, 1)])
        left = sorted((each.left_at, seed) for seed, each in self.entrants.items() if each.left_at)
        return bracket.resolve(
            self.size, draw, meetings, [seed for _at, seed in left], self.stage.settings.third_place
        )

    def arrivals(self, number: int) -> dict[int, int] | None:
        """Return each seed in a round with its source, or None while the round before is undecided."""
        if number == 1:
            return {seed: seed for seed in self.entrants}
        before = self.bracket.rounds[number - 2]
        through = {tie.through: tie.slot for tie in before if tie.through}
        return through if len(through) == self.ties_in(number - 1) else None

    def divisions(self, number: int) -> dict[int, object]:
        is_wanted = number == 1 and self.stage.settings.divisions_apart
        return {seed: each.origin_id for seed, each in self.entrants.items() if is_wanted and each.origin_id}

    def next_pick(self) -> Pick | None:
        draw, settings = self.stage.bracket, self.stage.settings
        if settings.pairing != "picked" or not draw or (arrivals := self.arrivals(len(draw))) is None:
            return None
        paired = {source for pairing in draw[-1] for source in pairing}
        if not (unpaired := sorted(seed for seed, source in arrivals.items() if source not in paired)):
            return None
        options = cup_draw.pick_options(unpaired, self.divisions(len(draw)), settings.picks_any)
        return Pick(self.entrants[unpaired[0]], [self.entrants[seed] for seed in options])


def cups_of(stages: list[Stage]) -> list[Cup]:
    """Load several knock-outs in the queries that one would take."""
    entrants = list(Entrant.objects.filter(stage__in=stages).select_related("team__coach"))
    fixtures = queries.fixtures_by_stage(stages)
    return [
        Cup(stage, [each for each in entrants if each.stage_id == stage.pk], fixtures[stage.pk])
        for stage in stages
    ]
