"""A stage's matches, round by round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import inf

from django.db.models import Count, F, Max, Q, QuerySet, prefetch_related_objects

from competitions.models import Entrant, Fixture, Season, Stage, by_team
from matches.models import Match, Side
from matches.queries import listed
from rulebook.season.windows import Window
from teams.models import Team
from teams.services.phases import can_start

#: A match that was reset has a history, and so counts as begun.
BEGUN = ~Q(status=Match.Status.SCHEDULED) | Q(corrections__isnull=False)


def by_round() -> QuerySet[Match]:
    return listed().order_by("is_friendly", F("round").asc(nulls_last=True), "id")


def matches_of(stage: Stage) -> QuerySet[Match]:
    return by_round().filter(fixture__stage=stage)


def fixtures_of(stage: Stage) -> QuerySet[Match]:
    """Select the stage's matches, without the friendlies."""
    return matches_of(stage).filter(is_friendly=False)


def fixtures_by_stage(stages: list[Stage]) -> dict[int, list[Match]]:
    """Return each stage's matches in the order of play, without the friendlies.

    Each match has its `fixture`.
    """
    if not stages:
        # Django would run no query, but building one takes a millisecond.
        return {}
    found: dict[int, list[Match]] = {stage.pk: [] for stage in stages}
    matches = listed().filter(fixture__stage__in=stages, is_friendly=False).select_related("fixture")
    for match in in_order_of_play(matches):
        found[match.fixture.stage_id].append(match)
    return found


@dataclass
class Progress:
    """Counts how many of a stage's matches have come how far. Only `without_result` counts friendlies."""

    booked: int = 0
    begun: int = 0
    played: int = 0
    without_result: int = 0
    last_round: int | None = None

    def completes(self, stage: Stage) -> bool:
        """Return whether this finishes the stage.

        It is not for a knock-out, which is over when its bracket says so.
        """
        return 0 < self.booked == self.played and (self.last_round or 0) >= (stage.settings.rounds or 0)


def progress_of(stages: Sequence[Stage]) -> dict[int, Progress]:
    drawn, confirmed = Q(is_friendly=False), Q(status=Match.Status.CONFIRMED)
    kinds = {
        "booked": drawn,
        "begun": drawn & BEGUN,
        "played": drawn & confirmed,
        "without_result": ~confirmed,
    }
    counts = {name: Count("pk", filter=only, distinct=True) for name, only in kinds.items()}
    matches = Match.objects.filter(fixture__stage__in=stages).order_by().values("fixture__stage")
    found = {stage.pk: Progress() for stage in stages}
    for row in matches.annotate(**counts, last_round=Max("round", filter=drawn)):
        stage_id = row.pop("fixture__stage")
        found[stage_id] = Progress(**row)
    return found


def load_fixture(match: Match) -> Fixture | None:
    """Read the match's fixture afresh, and leave it on the match for `fixture_in_preview`."""
    fixtures = Fixture.objects.select_related("stage__season__league", "stage__competition")
    if fixture := fixtures.filter(match=match).first():
        match.fixture = fixture
    return fixture


def fixture_in_preview(match: Match) -> Fixture | None:
    """Return the match's fixture with its season's stages.

    A preview writes nothing, so its parts can share what the first has read.
    """
    if fixture := getattr(match, "fixture", None):
        prefetch_related_objects([fixture.stage.season], "stages")
    return fixture


def without_result(season: Season) -> QuerySet[Match]:
    return by_round().filter(fixture__stage__season=season).exclude(status=Match.Status.CONFIRMED)


def in_order_of_play(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.order_by(F("played_at").asc(nulls_last=True), "id")


def has_begun(stage: Stage, from_round: int | None = None) -> bool:
    matches = fixtures_of(stage)
    return (matches.filter(round__gte=from_round) if from_round else matches).filter(BEGUN).exists()


def missing_pairs(stage: Stage) -> list[tuple[Team, Team]]:
    """Return the pairs of a drawn round robin that have fewer fixtures together than it has legs."""
    entrants = list(stage.entrants.select_related("team"))
    places, met = by_team(entrants), defaultdict[int, set[int]](set)
    sides = Side.objects.filter(match__fixture__stage=stage, match__is_friendly=False)
    for match_id, team_id in sides.values_list("match_id", "team_id"):
        met[match_id].add(places[team_id].pk)
    meetings = Counter(map(frozenset, met.values()))
    return [
        (one.team, other.team)
        for one, other in combinations([each for each in entrants if not each.left_at], 2)
        if meetings[frozenset((one.pk, other.pk))] < (stage.legs or 0)
    ]


def last_round(stage: Stage) -> int:
    return fixtures_of(stage).aggregate(last=Max("round"))["last"] or 0


def other_games(match: Match) -> dict[int, list[Team]]:
    """Return, by round, those of a fixture's two teams that have another game in it."""
    stage = match.fixture.stage
    places = by_team(stage.entrants.all())
    own = {team: side.team for side in match.both_sides for team in places[side.team_id].team_ids}
    sides = Side.objects.filter(match__fixture__stage=stage, match__round__isnull=False, team__in=own)
    found: dict[int, list[Team]] = {}
    for number, team in (
        sides.exclude(match=match).values_list("match__round", "team").order_by("team").distinct()
    ):
        found.setdefault(number or 0, []).append(own[team])
    return found


def siblings(stage: Stage) -> list[Stage]:
    """Return the divisions or groups that the stage is one of, itself included."""
    return [each for each in stage.season.stages.all() if each == stage or stage.is_beside(each)]


def fed_by(stage: Stage) -> list[Stage]:
    return [each for each in stage.season.stages.all() if stage.pk in each.sources]


def places_going_on(stage: Stage) -> int:
    """Count the top places that go on to a later stage of the competition, whatever other groups do."""
    later = [each for each in fed_by(stage) if each.competition_id == stage.competition_id]
    feeds = [feed for each in later for feed in each.feeds if stage.pk in feed.stages]
    return max((feed.last for feed in feeds if feed.first == 1 and not feed.best), default=0)


@dataclass
class Round:
    """Holds one round's matches, byes and dates, for a stage's page."""

    #: This is none for games that coaches arranged.
    number: int | None
    are_friendlies: bool
    matches: list[Match]
    window: Window | None
    resting: list[Team]
    byes: list[Team]

    @property
    def is_over(self) -> bool:
        return all(match.is_confirmed for match in self.matches)


def rounds(
    stage: Stage, entrants: list[Entrant], listed: Iterable[Match], bye_rounds: Iterable[int] = ()
) -> list[Round]:
    """Group the listed matches into rounds.

    The entrants have their byes prefetched. Each of `bye_rounds` is listed, even with no match in it.
    """
    found, schedule = [], stage.schedule
    grouped: dict[tuple[bool, int | None], list[Match]] = {(False, number): [] for number in bye_rounds}
    for match in listed:
        grouped.setdefault((match.is_friendly, match.round), []).append(match)
    for are_friendlies, number in sorted(grouped, key=lambda key: (key[0], key[1] or inf)):
        matches = grouped[are_friendlies, number]
        playing = {side.team_id for match in matches for side in match.both_sides}
        byes = [each.team for each in entrants if any(bye.round == number for bye in each.own_byes)]
        resting = [
            each.team
            for each in entrants
            if number
            and stage.format == "round_robin"
            and not each.left_at
            and playing.isdisjoint(each.team_ids)
            and each.team not in byes
        ]
        window = schedule.window(number) if number else None
        found.append(Round(number, are_friendlies, matches, window, resting, byes))
    return found


@dataclass
class Upcoming:
    """Holds a fixture that is some team's next, and what it waits for."""

    match: Match
    #: These teams have an earlier round to play first.
    waits_for: list[Team]

    @property
    def busy(self) -> list[Team]:
        """Return the teams that cannot start a match just now, such as those in a post-match or a redraft."""
        teams = [side.team for side in self.match.both_sides]
        return [] if self.match.is_open else [team for team in teams if not can_start(team)]


def up_next(matches: Iterable[Match]) -> list[Upcoming]:
    """Return each fixture that is some team's next, with those that are ready first.

    `matches` go by round.
    """
    behind: set[int] = set()
    found = []
    for match in matches:
        if match.round is None or match.is_confirmed:
            continue
        teams = [side.team for side in match.both_sides]
        waits_for = [team for team in teams if team.pk in behind and not match.is_open]
        if len(waits_for) < len(teams):
            found.append(Upcoming(match, waits_for))
        behind.update(team.pk for team in teams)
    return sorted(found, key=lambda each: bool(each.waits_for))
