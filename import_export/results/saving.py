"""Writing the changes that an import of results has planned."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta

from django.utils import timezone

from competitions.models import Bye, Season, Stage
from competitions.services import history
from competitions.services.history import PastFixture, PastMatch
from import_export.jobs.importer import Job, Progress, part_of
from import_export.models import ImportedGame
from import_export.results import records, tidying
from import_export.results.changes import Changes, Row, TableName
from import_export.results.games import Side, in_gold
from import_export.results.known import SOURCE
from import_export.results.layouts import is_for_play_offs
from import_export.results.names import label_key, tidy
from import_export.results.titles import scoring_of
from leagues.models import League, Member
from matches.models import Match, with_sides
from matches.services import history as match_history
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.match.past import MOST_OF_A_KIND, PastResult, PastSide
from rulebook.messages import message
from rulebook.team.state import PlayerState
from teams.models import Team
from teams.services import history as team_history
from teams.services.history import KnownTeam

#: A game with a date is stored at this time.
NOON = time(12)
#: The rest of the time goes to the statistics.
_WRITING_SHARE = 0.8


def save(job: Job, changes: Changes, report: Progress) -> League:
    with records.noting_what_is_made(job.row, job.into.league):
        writer = _Writer(job, changes)
        writer.write_games(part_of(report, 0, _WRITING_SHARE))
        writer.write_the_rest()
    writer.conclude(part_of(report, _WRITING_SHARE, 1))
    return job.into.league


class _Writer:
    def __init__(self, job: Job, changes: Changes) -> None:
        self.row, self.access, self.league, self.changes = job.row, job.into, job.into.league, changes
        self.old_seasons = set(self.league.seasons.values_list("pk", flat=True))
        ids = [row.twin.id for row in changes.games if row.twin] + [each.id for each in changes.vanished]
        self.earlier = (
            self.league.matches.select_related("fixture").prefetch_related(with_sides()).in_bulk(ids)
        )
        self.before = {pk: records.as_it_is(match) for pk, match in self.earlier.items()}
        self.members = self._make_coaches()
        new = [KnownTeam(name, self.members[each.coach], each.race) for name, each in changes.teams.items()]
        races = {race for row in changes.games for race in row.races.values()} | {each.race for each in new}
        if PLACEHOLDER_RACE in races:
            team_history.add_unknown_race(self.access)
        team_history.teams(self.access, new)
        self.teams = {team.name: team for team in self.league.teams.all()}
        self.stages = {place: self._stage(place) for place in changes.places}

    def _make_coaches(self) -> dict[str, Member]:
        names = [each.coach for each in self.changes.teams.values()]
        members = team_history.coaches(
            self.access, names + [n for row in self.changes.games for n in row.coaches.values()]
        )
        taken = set(self.league.members.values_list("naf_number", flat=True))
        for row in self.changes.games:
            for team, side in row.sides.items():
                member = members.get(row.coaches.get(team, ""))
                if (
                    member
                    and not member.naf_number
                    and not member.user_id
                    and side.naf_number not in {None, *taken}
                ):
                    member.naf_number = side.naf_number
                    member.save(update_fields=["naf_number"])
                    taken.add(side.naf_number)
        return members

    def _stage(self, place: TableName) -> Stage:
        stage = history.stage(self.access, *place)
        if stage.season_id not in self.old_seasons and label_key(place.season) in self.changes.scorings:
            scoring = scoring_of(self.league.rules.table, self.changes, place.season)
            stage.own_scoring = scoring.model_dump(mode="json")
            stage.save(update_fields=["own_scoring"])
        return stage

    def write_games(self, report: Progress) -> None:
        order = {place.season: number for number, place in enumerate(self.changes.places)}
        rows = sorted(self.changes.games, key=lambda row: order[row.place.season])
        games = [self._past_match(row, at) for row, at in zip(rows, self._times(rows), strict=True)]
        matches = history.record(self.access, games, report)
        fixtures = [
            PastFixture(self.stages[row.place], self.teams[row.home], self.teams[row.away], *_round(row))
            for row in self.changes.fixtures
        ]
        matches += history.add_fixtures(self.access, fixtures)
        ImportedGame.objects.bulk_create(
            (
                ImportedGame(
                    owner=self.row,
                    match_id=match.pk,
                    source=SOURCE.dump_python(row.game, mode="json", exclude_defaults=True),
                    teams=[self.teams[row.home].pk, self.teams[row.away].pk],
                    before=self._stored_before(match.pk),
                )
                for row, match in zip(rows + self.changes.fixtures, matches, strict=True)
            ),
            batch_size=500,
        )

    def _stored_before(self, match_id: int) -> object:
        earlier = self.before.get(match_id)
        return earlier and earlier.model_dump(mode="json", exclude_defaults=True)

    def _past_match(self, row: Row, played_at: datetime) -> PastMatch:
        teams, match = [row.home, row.away], self.earlier[row.twin.id] if row.twin else None
        keeps_its_place = bool(row.twin and not row.twin.is_imported)
        if match and keeps_its_place and match.home.team.name != row.home:
            teams.reverse()
        home, away = (_past_side(row.sides[team], row.races.get(team), self.teams[team]) for team in teams)
        result = _result(home, away, *(row.sides[team] for team in teams))
        is_play_off = is_for_play_offs(row.place.stage) or bool(match and match.needs_winner)
        return PastMatch(
            self.stages[row.place],
            self.teams[teams[0]],
            self.teams[teams[1]],
            played_at,
            result,
            *_round(row),
            replaces=match,
            keeps_its_place=keeps_its_place,
            coaches=tuple(self.members.get(row.coaches.get(team, "")) for team in teams),
            needs_winner=is_play_off and row.winner is not None,
        )

    def _times(self, rows: list[Row]) -> Iterator[datetime]:
        """Yield each game's time of play.

        A game with no date follows the last of its season, or else precedes all played here.
        """
        known, now = self.changes.known, timezone.now()
        start = min(
            (m.played_at - timedelta(1) for m in known if m.played_at and not m.is_imported), default=now
        )
        latest = {season: at for at, season in sorted((m.played_at, m.season) for m in known if m.played_at)}
        for row in rows:
            if row.twin and row.twin.played_at and row.day == row.twin.day:
                yield row.twin.played_at
            elif row.day:
                latest[row.season] = datetime.combine(row.day, NOON, self.league.zone)
                yield latest[row.season]
            else:
                moment = now if row.twin and not row.twin.is_imported else latest.get(row.season, start)
                # It is never on the second, which is how a repeat knows that the day is not the file's.
                yield moment.replace(microsecond=moment.microsecond or 1)

    def write_the_rest(self) -> None:
        changes = self.changes
        history.enter((self.stages[place], self.teams[name]) for place, name in changes.entries)
        self._write_byes()
        self._write_awards()
        ImportedGame.objects.bulk_create(
            ImportedGame(owner=self.row, match_id=each.id, before=self._stored_before(each.id))
            for each in changes.vanished
        )
        match_history.remove_results(
            [self.earlier[each.id] for each in changes.vanished if not each.is_imported]
        )
        match_history.delete(
            Match.objects.filter(pk__in=[each.id for each in changes.vanished if each.is_imported])
        )

    def _write_byes(self) -> None:
        byes = [(self.stages[row.place], self.teams[row.home], row) for row in self.changes.byes]
        entrants = history.enter((stage, team) for stage, team, _row in byes)
        Bye.objects.bulk_create(
            Bye(entrant=entrants[stage.pk, team.pk], round=row.round or 1) for stage, team, row in byes
        )
        for stage, touchdowns in {stage: row.game.home.touchdowns or 0 for stage, _team, row in byes}.items():
            stage.stored_settings["bye_touchdowns"] = min(touchdowns, 30)
            stage.save(update_fields=["stored_settings"])

    def _write_awards(self) -> None:
        """Save the rows' bonus points.

        An earlier row's points are taken off by an award, so that taking this back restores them.
        """
        stages = Stage.objects.filter(season__league=self.league).in_bulk()
        earlier = [
            row.twin for row in self.changes.games if row.twin and row.twin.score
        ] + self.changes.vanished
        points: dict[tuple[Stage, str, str], int] = {}
        for game in [*self.changes.games, *earlier]:
            stage, sign = (
                (self.stages[game.place], 1) if isinstance(game, Row) else (stages[game.stage_id], -1)
            )
            for team, side in game.sides.items():
                key = stage, team, game.opponent_of(team)
                points[key] = points.get(key, 0) + sign * side.bonus
        history.award(
            self.access,
            [
                (stage, self.teams[team], each, message("award_against_team", team=opponent))
                for (stage, team, opponent), each in points.items()
                if each
            ],
        )

    def conclude(self, report: Progress) -> None:
        changes, league = self.changes, self.league
        undo = records.Undo(
            team_names={self.teams[name].pk: name for name in changes.team_names},
            season_names=dict(league.seasons.filter(name__in=changes.season_names).values_list("pk", "name")),
        )
        byes = Bye.objects.filter(pk__in=changes.vanished_byes)
        undo.byes = list(byes.values_list("entrant", "round"))
        byes.delete()
        stages = {stage.pk for stage in self.stages.values()} | {each.stage for each in self.before.values()}
        seasons = list(Season.objects.filter(stages__in=stages).distinct())
        tidying.drop_what_has_no_games(league, list(self.before.values()))
        tidying.arrange(league, seasons)
        for season in league.seasons.filter(name__in=changes.seasons_to_finish):
            if history.finish(self.access, season) and season.pk in self.old_seasons:
                undo.ended.append(season.pk)
        tidying.rename(
            league,
            {pk: changes.team_names[name] for pk, name in undo.team_names.items()},
            {pk: changes.season_names[name] for pk, name in undo.season_names.items()},
        )
        tidying.freeze_again(league, seasons)
        match_history.announce(self.access, report)
        # A cup has booked its next round by now.
        booked = league.matches.filter(fixture__stage__season__in=seasons, status=Match.Status.SCHEDULED)
        new = set(booked.values_list("pk", flat=True)) - {each.id for each in changes.known}
        new -= set(self.row.games.values_list("match_id", flat=True))
        ImportedGame.objects.bulk_create(ImportedGame(owner=self.row, match_id=pk) for pk in new)
        undo.finished = list(league.seasons.exclude(final_rules=None).values_list("pk", flat=True))
        self.row.undo = undo.model_dump(mode="json")


def _round(row: Row) -> tuple[int | None, str]:
    return row.round, "" if row.round else tidy(row.game.round)


def _past_side(side: Side, race: str | None, team: Team) -> PastSide:
    """Convert a file's side for storing.

    The file does not say which skills and injuries the players had on the day.
    """
    rows = team.players.filter(pk__in=side.players, folded__isnull=False) if side.players else []
    players = {
        row.pk: PlayerState(id=row.pk, name=row.name, number=row.number, profile=row.state.profile)
        for row in rows
    }
    # The score decides, where the deeds add up to more.
    room = {"touchdown": side.touchdowns or 0, "casualty": side.casualties or 0}
    deeds = []
    for deed in side.deeds:
        room[deed.kind] = room.get(deed.kind, MOST_OF_A_KIND) - 1
        if room[deed.kind] >= 0:
            deeds.append(deed if deed.player in players else replace(deed, player=None))
    return PastSide(
        side.touchdowns or 0,
        side.casualties or 0,
        in_gold(side.value),
        list(players.values()),
        deeds,
        {player: result for player, result in side.suffered.items() if player in players},
        race=race,
        counters=side.counters,
    )


def _result(home: PastSide, away: PastSide, own: Side, theirs: Side) -> PastResult:
    if own.gave_up and theirs.gave_up:
        return PastResult(home, away, "double_forfeit")
    if own.gave_up or theirs.gave_up:
        kind = "walkover" if own.forfeited or theirs.forfeited else "conceded"
        return PastResult(home, away, kind, "home" if own.gave_up else "away")
    return PastResult(home, away, shoot_out_winner="home" if own.won else "away" if theirs.won else None)
