"""Writing the games that an import of results has found to be new."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from competitions.models import Stage
from competitions.services import history
from competitions.services.history import KnownTeam, PastFixture, PastMatch, PastResult, PastSide
from import_export.jobs.importer import Job, Progress, part_of
from import_export.results.footprints import Footprint
from import_export.results.games import FileGame, Side, apart_names
from import_export.results.matching import NOON, Known, Meeting
from import_export.results.names import name_key, team_key
from import_export.results.places import Place, oldest_first
from import_export.results.team_names import NewTeam, tidy
from leagues.models import League
from matches.models import Match
from matches.services.history import announce
from rulebook.match.sheet import SIDES
from rulebook.schema.standings import Margin, Table


@dataclass
class Addition:
    game: FileGame
    row: Meeting
    place: Place
    #: The scheduled match that gets its result.
    fills: Known | None = None


@dataclass
class Additions:
    known: list[Known]
    games: list[Addition] = field(default_factory=list)
    fixtures: list[Addition] = field(default_factory=list)
    #: Teams that are listed for a season, whether or not they played.
    entries: list[tuple[Place, str]] = field(default_factory=list)
    teams: dict[str, NewTeam] = field(default_factory=dict)
    #: The points for each lead, by the key of a season's name.
    scorings: dict[str, dict[int, int]] = field(default_factory=dict)
    last_season_goes_on: bool = False

    @property
    def places(self) -> list[Place]:
        """Oldest season first, and in each its main table first."""
        days: defaultdict[str, list[date]] = defaultdict(list)
        wanted = dict.fromkeys(each.place for each in self.games + self.fixtures if not each.fills)
        wanted |= dict.fromkeys(place for place, _team in self.entries)
        for each in self.games:
            days[each.place.season] += [each.game.day] if each.game.day else []
        seasons = oldest_first({place.season: min(days[place.season], default=None) for place in wanted})
        order, apart = {name: number for number, name in enumerate(seasons)}, tuple(apart_names().values())
        return sorted(wanted, key=lambda p: (order[p.season], bool(p.competition), p.stage.endswith(apart)))


def save(job: Job, new: Additions, report: Progress) -> League:
    access, league, footprint = job.into, job.into.league, Footprint()
    footprint.begin(league)
    old_seasons = set(league.seasons.values_list("pk", flat=True))
    spellings = {name_key(name): name for name in league.members.values_list("name", flat=True)}
    coaches = {
        name: spellings.setdefault(name_key(team.coach), team.coach) for name, team in new.teams.items()
    }
    members = history.coaches(access, coaches.values())
    history.teams(access, [KnownTeam(name, members[coaches[name]], t.race) for name, t in new.teams.items()])
    teams = {team.name: team for team in league.teams.all()}
    stages = {place: history.stage(access, *place) for place in new.places}
    for place, stage in stages.items():
        if stage.season_id not in old_seasons and (scoring := new.scorings.get(team_key(place.season))):
            stage.own_scoring = _table(league.rules.table, scoring).model_dump(mode="json")
            stage.save(update_fields=["own_scoring"])
    filled = Match.objects.in_bulk(each.fills.id for each in new.games if each.fills)
    for match in filled.values():
        footprint.note_filled(match)
    own_stages = Stage.objects.filter(season__league=league).in_bulk()
    matches, awards = [], []
    order = {season: number for number, season in enumerate(dict.fromkeys(place.season for place in stages))}
    games = sorted(new.games, key=lambda each: order.get(each.place.season, len(order)))
    for each, played_at in zip(games, _times(league, games, new.known), strict=True):
        stage = own_stages[each.fills.stage_id] if each.fills else stages[each.place]
        sides = [(teams[each.row.home], each.game.home), (teams[each.row.away], each.game.away)]
        if each.fills and each.fills.home != each.row.home:
            sides.reverse()
        (home, own), (away, theirs) = sides
        matches.append(
            PastMatch(
                stage, home, away, played_at, _result(own, theirs), each.row.round, _round_name(each),
                filled[each.fills.id] if each.fills else None,
            )
        )  # fmt: skip
        for (team, side), (opponent, _side) in (sides, sides[::-1]):
            if side.bonus:
                awards.append((stage, team, side.bonus, _("Against {team}").format(team=opponent.name)))
    history.record(access, matches, part_of(report, 0, 0.8))
    history.enter((stages[place], teams[name]) for place, name in new.entries)
    history.award(access, awards)
    history.add_fixtures(
        access,
        [
            PastFixture(stages[e.place], teams[e.row.home], teams[e.row.away], e.row.round, _round_name(e))
            for e in new.fixtures
        ],
    )
    made = list(
        dict.fromkeys(stage.season for stage in stages.values() if stage.season_id not in old_seasons)
    )
    for season in made[:-1] if new.last_season_goes_on else made:
        history.finish(access, season)
    announce(access, part_of(report, 0.8, 1))
    footprint.end(league)
    job.row.footprint = footprint.model_dump(mode="json")
    return league


def _round_name(each: Addition) -> str:
    return "" if each.row.round else tidy(each.game.round)


def _times(league: League, games: list[Addition], known: list[Known]) -> Iterator[datetime]:
    """A game with no date follows the last of its season, or else comes before all that were played here."""
    now, zone = timezone.now(), league.zone
    start = min((m.played_at - timedelta(1) for m in known if m.played_at and not m.is_imported), default=now)
    timed = sorted((match.played_at, match.season) for match in known if match.played_at)
    latest = {season: played_at for played_at, season in timed}
    for each in games:
        if each.game.day:
            latest[each.row.season] = datetime.combine(each.game.day, NOON, zone)
            yield latest[each.row.season]
        else:
            moment = now if each.fills else latest.get(each.row.season, start)
            # Never on the second, which is how a repeat knows that the day is not the file's.
            yield moment.replace(microsecond=moment.microsecond or 1)


def _result(home: Side, away: Side) -> PastResult:
    sides = [
        PastSide(each.touchdowns or 0, each.casualties or 0, in_gold(each.value)) for each in (home, away)
    ]
    if home.gave_up and away.gave_up:
        return PastResult(sides[0], sides[1], "double_forfeit")
    for role, side in zip(SIDES, (home, away), strict=True):
        if side.gave_up:
            return PastResult(sides[0], sides[1], "walkover" if side.forfeited else "conceded", role)
    return PastResult(
        sides[0], sides[1], shoot_out_winner="home" if home.won else "away" if away.won else None
    )


def in_gold(value: int | None) -> int | None:
    """A team of 1,100,000 is also written as 1100, and in older editions as 110."""
    if not value or value < 40:
        return None
    return value * (10_000 if value < 400 else 1000 if value < 10_000 else 1)


def _table(usual: Table, scoring: dict[int, int]) -> Table:
    """A lead that is greater than any listed scores as the greatest."""
    widest = (min(scoring), 0, max(scoring))
    margins = [Margin(lead=lead, points=points) for lead, points in scoring.items() if lead not in widest]
    loss, draw, win = (scoring[lead] for lead in widest)
    return usual.model_copy(
        update={"win": win, "draw": draw, "loss": loss, "margins": margins, "bonuses": {}}
    )
