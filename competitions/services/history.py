"""A league's history from before Torshov, for an importer that holds the league's lock.

Seasons, competitions and stages are found by name, whatever the case, or made. Matches, fixtures and awards
are always added, so the caller leaves out repeats. The caller also checks its input: names of 1 to 60
characters, two different teams, aware times, and counts up to `past.MOST_OF_A_KIND`. Teams enter a stage as
they turn up in it.

Nothing here logs a match or sends a notice. The caller ends with `matches.services.history.announce`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from competitions import occasions
from competitions.models import MAIN_COMPETITION, NOT_DATED_YET, Award, Entrant, Fixture, Season, Stage
from competitions.services.freezing import freeze
from competitions.services.stages import check_room
from leagues.access import Access
from leagues.models import Member
from matches.models import Match
from matches.services import history as match_history
from matches.services.scheduling import Booking, schedule
from rulebook.match.past import PastResult
from rulebook.match.sheet import Sheet
from rulebook.messages import Message, Text
from teams.models import Team

MATCHES_AT_A_TIME = 500
MAX_ROUND_NAME = 40


@dataclass(frozen=True)
class PastMatch:
    stage: Stage
    home: Team
    away: Team
    played_at: datetime
    result: PastResult | Sheet
    round: int | None = None
    #: A name such as "final" is shown in place of "round 3".
    round_name: Text = ""
    #: This fixture or imported match gets the result, in place of a new match.
    replaces: Match | None = None
    #: The replaced match then keeps its round and its occasion.
    keeps_its_place: bool = False
    #: The home coach comes first. None means the team's present coach.
    coaches: tuple[Member | None, ...] = (None, None)
    needs_winner: bool = False


@dataclass(frozen=True)
class PastFixture:
    stage: Stage
    home: Team
    away: Team
    round: int | None = None
    round_name: Text = ""


def takes_history(stage: Stage) -> bool:
    """Return whether games can be imported into the stage.

    A bracket and a ladder follow from games that they arranged themselves.
    """
    return stage.format not in ("knock_out", "ladder")


def stage(access: Access, season: str, competition: str = "", name: str = "") -> Stage:
    """Find or make a stage by its name.

    A new stage is open play. With no `competition` it is in the season's main one, which is its first.
    Seasons with no dates keep the order in which they were made, so ask for the oldest first. It raises
    `RuleError` past `MAX_STAGES` in a season.
    """
    league = access.league
    own = next((each for each in league.seasons.all() if _same(each.name, season)), None)
    own = own or league.seasons.create(name=season, is_imported=True, began_at=NOT_DATED_YET)
    held = list(own.competitions.all())
    within = next((c for c in held if (_same(c.name, competition) if competition else c.is_main)), None)
    within = within or own.competitions.create(name=competition or MAIN_COMPETITION, is_main=not held)
    found = next((each for each in within.stages.all() if _same(each.name, name)), None)
    if found is None:
        check_room(own, 1)
        return Stage.objects.create(season=own, competition=within, name=name, format="open")
    return found


def new_season(access: Access, name: str) -> Stage:
    """Make a season under a name that is known to be free, and return its one stage."""
    season = access.league.seasons.create(name=name, is_imported=True, began_at=NOT_DATED_YET)
    main = season.competitions.create(name=MAIN_COMPETITION, is_main=True)
    return Stage.objects.create(season=season, competition=main, format="open")


def _same(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()


def enter(places: Iterable[tuple[Stage, Team]]) -> Mapping[tuple[int, int], Entrant]:
    """Enter the teams that are not in yet, with or without a roster.

    Return all entrants, by stage id and team id.
    """
    wanted = dict.fromkeys((stage.pk, team.pk) for stage, team in places)
    entrants = list(Entrant.objects.filter(stage__in={stage_id for stage_id, _team in wanted}))
    found = {(each.stage_id, team_id): each for each in entrants for team_id in each.team_ids}
    last_seeds, new = {each.stage_id: each.seed for each in entrants}, []
    for stage_id, team_id in wanted:
        if (stage_id, team_id) not in found:
            last_seeds[stage_id] = last_seeds.get(stage_id, 0) + 1
            new.append(Entrant(stage_id=stage_id, team_id=team_id, seed=last_seeds[stage_id]))
            found[stage_id, team_id] = new[-1]
    Entrant.objects.bulk_create(new)
    return found


def record(
    access: Access, matches: Sequence[PastMatch], progress: Callable[[float], None] = lambda share: None
) -> list[Match]:
    """Store confirmed matches that change no roster, and return them in the same order.

    Matches that share a time count as played in the order given. A finished season takes them too.
    """
    enter((each.stage, team) for each in matches for team in (each.home, each.away))
    rows = [each.replaces or Match() for each in matches]
    for each, row in zip(matches, rows, strict=True):
        if not each.keeps_its_place:
            row.occasion, row.round = _occasion(each), each.round
    in_order = sorted(zip(matches, rows, strict=True), key=lambda pair: pair[0].played_at)
    for start in range(0, len(rows), MATCHES_AT_A_TIME):
        progress(start / len(rows))
        batch = in_order[start : start + MATCHES_AT_A_TIME]
        match_history.store(
            access,
            [
                match_history.ImportedResult(
                    row, m.home, m.away, m.played_at, m.result, m.coaches, m.needs_winner
                )
                for m, row in batch
            ],
        )
        Fixture.objects.bulk_create(
            (Fixture(stage_id=each.stage.pk, match_id=row.pk) for each, row in batch),
            update_conflicts=True,
            unique_fields=["match"],
            update_fields=["stage"],
        )
        for _each, row in batch:
            # So that memory does not grow with the sheets. It is read again if it is asked for.
            del row.stored_sheet
    return rows


def add_fixtures(access: Access, fixtures: Sequence[PastFixture]) -> list[Match]:
    """Add matches still to be played, for a season that is running."""
    if not fixtures:
        return []
    enter((each.stage, team) for each in fixtures for team in (each.home, each.away))
    matches = schedule(
        access, [Booking(each.home, each.away, _occasion(each), each.round) for each in fixtures]
    )
    Fixture.objects.bulk_create(
        Fixture(stage=each.stage, match=match) for each, match in zip(fixtures, matches, strict=True)
    )
    return matches


def _occasion(game: PastMatch | PastFixture) -> Message:
    name = game.round_name[:MAX_ROUND_NAME] if isinstance(game.round_name, str) else game.round_name
    return occasions.occasion(game.stage.title, game.round, name)


def award(access: Access, awards: Sequence[tuple[Stage, Team, int, Message]]) -> None:
    """Store awards, each given as a stage, a team, the points (negative if docked) and the reason."""
    entrants = enter((stage, team) for stage, team, _points, _reason in awards)
    Award.objects.bulk_create(
        Award(entrant=entrants[stage.pk, team.pk], points=points, reason=reason)
        for stage, team, points, reason in awards
    )


def finish(access: Access, season: Season) -> bool:
    """Finish a season with no prizes, recovery or redraft.

    Return False, and do nothing, if it has matches left to play.
    """
    if Match.objects.filter(fixture__stage__season=season).exclude(status=Match.Status.CONFIRMED).exists():
        return False
    if not season.is_finished:
        freeze(season)
    return True
